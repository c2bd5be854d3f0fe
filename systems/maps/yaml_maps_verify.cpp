// What `tessera check` says of a pack with YAML maps, once its world is whole.
#include <map>

#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "server/content/prefab_sources.hpp"
#include "systems/items/client_traits.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/yaml_maps.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera {
namespace {

using Source = YamlMaps::Source;

class ItemIds {
 public:
  explicit ItemIds(Pack& pack) : pack_(pack) {}

  // With no source it is from a foreign format, whose own loader judges it.
  void add(const View& thing, const Source* source) {
    const auto* item = thing.get<Item>();
    if (item == nullptr) return;
    const View* same_id = item->id != 0 ? &by_id_.try_emplace(item->id, thing).first->second : nullptr;
    const View* same_look =
        item->shown_as() != 0 ? &by_client_id_.try_emplace(item->shown_as(), thing).first->second : nullptr;
    if (source == nullptr) return;

    if (const int shown = item->client_id.value_or(item->id); shown != 0 && shown < Item::first_client_id) {
      pack_.faults.error(source->file, source->line,
                         fmt::format("{} has {} id {}, but clients know no item below {}.", name_of(thing),
                                     item->client_id ? "client" : "item", shown, Item::first_client_id));
    }
    if (agrees(thing, same_id, fmt::format("item id {}", item->id), *source)) {
      agrees(thing, same_look, fmt::format("client id {}", item->shown_as()), *source);
    }
  }

 private:
  std::string name_of(const View& thing) const {
    if (!thing.prefab()) return "a thing with no prefab";
    return fmt::format("{}\"{}\"", thing.is_plain() ? "" : "a changed ",
                       pack_.prefabs()[thing.prefab()].name);
  }

  bool agrees(const View& thing, const View* first, std::string_view shared, const Source& source) {
    const auto names = first != nullptr ? client_differences(thing, *first) : std::vector<std::string>();
    if (names.empty()) return true;
    pack_.faults.error(
        source.file, source.line,
        fmt::format("{} shares {} with {} but differs in {}, which a client knows by that id. Give "
                    "it an id of its own.",
                    name_of(thing), shared, name_of(*first), join(names, " and ")));
    return false;
  }

  Pack& pack_;
  std::map<std::uint16_t, View> by_id_;
  std::map<std::uint16_t, View> by_client_id_;
};

void check_changed_items(ItemIds& ids, const World& world, const Blueprint& thing, const Source& source) {
  const View changed = world.view(thing);
  if (thing.overrides.get<Item>() != nullptr ||
      !client_differences(changed, View({}, thing.prefab, world.prefabs())).empty()) {
    ids.add(changed, &source);
  }
  for (const Blueprint& child : thing.children) check_changed_items(ids, world, child, source);
  for (const Blueprint& part : thing.parts) check_changed_items(ids, world, part, source);
}

void check_item_ids(Pack& pack, const YamlMaps& maps) {
  const auto& sources = pack.services.get<PrefabSources>().all;
  ItemIds ids(pack);
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) {
    const auto found = sources.find(id);
    const Source source = found != sources.end() ? Source{found->second.file, found->second.line} : Source();
    ids.add({{}, id, pack.prefabs()}, found != sources.end() ? &source : nullptr);
  }
  for (const auto& [thing, source] : maps.things) check_changed_items(ids, *pack.world, thing, source);
}

// A zone alone is nowhere to arrive.
bool is_tile(const World& world, Position position) {
  return world.at(position).has<Ground>() || world.at(position).has<Item>();
}

void check_teleports(Pack& pack, const YamlMaps& maps) {
  for (const auto& [thing, source] : maps.things) {
    const auto destination = pack.world->view(thing).get_or<Teleport>().destination;
    if (!destination || is_tile(*pack.world, *destination)) continue;
    pack.faults.warning(source.file, source.line,
                        fmt::format("the teleport leads to {}, where there is no tile.", *destination));
  }
}

void check_temples(Pack& pack) {
  const Value* towns = nullptr;
  std::string file;
  for (const PackLayer& layer : pack.layers) {
    const Value* world = layer.manifest.find("world");
    if (world == nullptr || world->find("towns") == nullptr) continue;
    towns = world->find("towns");
    file = layer.manifest_file;
  }
  if (towns == nullptr) return;
  const auto written = Reading::items(towns->find("all") != nullptr ? *towns->find("all") : *towns);

  const std::vector<Town> all = pack.world->root().get_or<Towns>().all;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (is_tile(*pack.world, all[index].temple)) continue;
    pack.faults.warning(file, index < written.size() ? written[index].line : towns->line,
                        fmt::format("the temple of \"{}\" is at {}, where there is no tile.", all[index].name,
                                    all[index].temple));
  }
}

void add_facts(Pack& pack, std::vector<Position> tiles) {
  // A map of another format has been counted by its own loader.
  if (pack.facts.find("map") != nullptr) return;
  std::ranges::sort(tiles);
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  std::size_t items = 0;
  for (const Position position : tiles) {
    for (const View thing : pack.world->at(position)) items += thing.has<Item>() ? 1 : 0;
  }
  pack.facts.set("map.tiles", write_value(tiles.size()));
  pack.facts.set("map.items", write_value(items));
  pack.facts.set("towns", write_value(pack.world->root().get_or<Towns>().all));
}

}  // namespace
}  // namespace tessera

TESSERA_PACK_LOADER(yaml_maps_verify, verify) {
  using namespace tessera;
  // Taken, so that the running world does not keep it.
  YamlMaps maps = std::exchange(pack.services.get<YamlMaps>(), {});
  if (!maps.is_present) return;
  check_item_ids(pack, maps);
  check_teleports(pack, maps);
  check_temples(pack);
  add_facts(pack, std::move(maps.tiles));
}
