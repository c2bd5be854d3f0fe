// Recognises a TFS data/ folder, and reads its files in the order in which they depend on one another.
#include "systems/maps/tfs/character_lists.hpp"
#include "systems/maps/tfs/creature_types.hpp"
#include "systems/maps/tfs/finding.hpp"
#include "systems/maps/tfs/item_types.hpp"
#include "systems/maps/tfs/map.hpp"
#include "systems/maps/tfs/map_source.hpp"
#include "systems/maps/tfs/omissions.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"

namespace tessera::tfs {
namespace {

// What the first stage leaves for the second.
struct Progress {
  Path folder;
  bool has_manifest = false;
  bool wants_map = true;
  std::optional<ItemTypes> types;
};

bool is_data_folder(const Path& folder) {
  const auto world = find_path(folder, "world");
  return find_path(folder, "items/items.otb") || (world && !find_files(*world, {".otbm"}).empty());
}

// Its players know the original's words for a house's lists.
void set_house_words(Pack& pack) {
  if (find_type(Role::settings, "house_words") == nullptr) return;
  using Phrase = std::pair<const char*, const char*>;
  for (const auto& [setting, words] :
       {Phrase{"house_words.guests", "aleta sio"}, Phrase{"house_words.subowners", "aleta som"},
        Phrase{"house_words.door", "aleta grav"}, Phrase{"house_words.throw_out", "alana sio"}}) {
    if (pack.settings.origin(setting) != "default") continue;
    Value sections;
    sections.set(setting, Value::of_text(words));
    pack.settings.apply(sections, pack.folder.string(), pack.faults);
  }
}

TESSERA_PACK_LOADER(tfs_types, types) {
  std::optional<Path> folder;
  std::size_t layer = 0;
  for (std::size_t index = 0; index < pack.layers.size(); ++index) {
    const auto found = find_data_folder(pack.layers[index].folder);
    if (std::error_code error; found && folder && !std::filesystem::equivalent(*found, *folder, error)) {
      return pack.faults.error(
          found->string(), 0,
          fmt::format("a pack can build on one TFS data folder, and has {} already.", folder->string()));
    }
    if (!found || folder) continue;
    folder = found;
    layer = index;
  }
  if (!folder) return;
  pack.services.get<ForeignPrefabs>().layer = layer;
  auto& progress = pack.services.get<Progress>();
  progress.folder = *folder;
  progress.wants_map = std::ranges::count(pack.layers[layer].without, "maps") == 0;
  progress.has_manifest = std::exchange(pack.is_recognised, true);

  auto otb_file = locate(pack.faults, *folder, "items/items.otb");
  if (!otb_file) otb_file = locate(pack.faults, *folder, "items.otb");
  if (!otb_file) {
    return pack.faults.error(folder->string(), 0,
                             "there is no items/items.otb, without which no map can be read.");
  }
  progress.types = load_item_types(pack, *otb_file);
  if (!progress.types) return;
  add_stock_rules(pack, *folder, *progress.types, load_vocations(pack, *folder));
  load_stages(pack, *folder);
  // In TFS they are spells.
  if (!pack.services.get<ScriptedParts>().are_run || !find_path(*folder, "spells/spells.xml"))
    set_house_words(pack);
  load_monster_types(pack, *folder, *progress.types);
  load_npc_types(pack, *folder);
  load_raids(pack, *folder);
  load_character_lists(pack, *folder);
  report_omissions(pack, *folder);

  // These are defined late so that prefabs/ can state them. Where only later layers can, they amend them.
  const auto has_prefabs = [](const PackLayer& each) { return each.subfolder("prefabs").has_value(); };
  if (layer + 1 < pack.layers.size() &&
      std::ranges::none_of(std::span(pack.layers).first(layer + 1), has_prefabs)) {
    define_player(pack);
    define_stock_prefabs(pack, *progress.types);
  }
}

TESSERA_PACK_LOADER(tfs_map, map) {
  auto& progress = pack.services.get<Progress>();
  auto types = std::exchange(progress.types, std::nullopt);
  if (!types) return;
  define_player(pack);
  define_stock_prefabs(pack, *types);
  if (!progress.wants_map) return;
  if (std::ranges::count(pack.layers.back().without, "maps") > 0) return;

  const auto world = locate(pack.faults, progress.folder, "world");
  if (!world) {
    // A pack of its own may take only the item types, and have a map in another format.
    if (!progress.has_manifest)
      pack.faults.error(progress.folder.string(), 0, "there is no world/ with a map.");
    return;
  }
  const auto file = choose_map(pack, progress.folder, *world);
  const auto map = file ? load_tiles(pack, *file, *types) : std::nullopt;
  if (!map) return;
  pack.services.get<MapSource>().file = *file;
  load_places(pack, *map);
  load_spawns(pack, *map);
}

}  // namespace

std::optional<Path> find_data_folder(const Path& folder) {
  if (is_data_folder(folder)) return folder;
  const auto data = find_path(folder, "data");
  return data && is_data_folder(*data) ? data : std::nullopt;
}

}  // namespace tessera::tfs
