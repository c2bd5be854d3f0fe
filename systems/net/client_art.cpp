// Reads the folders under `clients.folder`. Each is named for its versions, and has their items.otb.
#include "systems/net/client_art.hpp"

#include <set>

#include "protocol/classic/reader.hpp"
#include "server/base/text.hpp"
#include "server/content/pack.hpp"
#include "server/content/yaml.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/net/client_folders.hpp"
#include "systems/net/item_map.hpp"

namespace tessera::net {
namespace {

// A Tibia.dat starts [signature: u32][the last item, outfit, effect and missile: u16 each].
void read_last_numbers(const Path& dat, ClientArt& art, Faults& faults) {
  const auto file = read_file(dat, text_bytes_max);
  if (!file) return faults.error(dat.string(), 0, file.error().message);
  const classic::Bytes bytes(file->begin(), file->end());
  classic::Reader in(bytes);
  in.filler(std::uint32_t{0}, std::uint16_t{0});
  for (Numbering* each : {&art.outfits, &art.effects, &art.missiles}) {
    in.u16(each->last);
    if (each->last == 0 || (each != &art.outfits && each->last > UINT8_MAX))
      return faults.error(dat.string(), 0, "it does not start as a Tibia.dat does.");
  }
}

void read_replacements(const Value& value, int from_max, int to_max, std::map<int, int>& replaced,
                       Reading& reading) {
  for (const Value& entry : reading.entries(value)) {
    const Reading::Inside inside(reading, entry.key);
    const auto from = parse_integer(entry.key);
    const auto to = reading.integer(entry, 1, to_max);
    if (!from || *from < 1 || *from > from_max) {
      reading.error(entry, fmt::format("\"{}\" is no number from 1 to {}.", entry.key, from_max));
    } else if (to) {
      replaced[static_cast<int>(*from)] = static_cast<int>(*to);
    }
  }
}

void read_numbering(const Value& value, int most, Numbering& numbering, Reading& reading) {
  static constexpr std::array names{"last", "replace"};
  reading.check_keys(value, names);
  if (const Value* last = reading.field(value, names, 0))
    numbering.last = static_cast<int>(reading.integer(*last, 1, most).value_or(numbering.last));
  if (const Value* replace = reading.field(value, names, 1))
    read_replacements(*replace, most, std::min(numbering.last, most), numbering.replaced, reading);
}

void read_replaced_items(const Value& value, const Prefabs& prefabs, ClientArt& art, Reading& reading) {
  static constexpr std::array names{"replace"};
  reading.check_keys(value, names);
  const Value* replace = reading.field(value, names, 0);
  if (replace == nullptr) return;
  read_replacements(*replace, UINT16_MAX, UINT16_MAX, art.replaced_items, reading);
  const ItemMap map = map_items(prefabs, art.items, art.replaced_items);
  std::map<int, std::uint16_t> shown;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    if (const auto type = View({}, id, prefabs).get_or<Item>(); type.shown_as() != 0)
      shown.try_emplace(type.id, map.at(type.shown_as()).id);
  }
  for (const auto& [from, to] : art.replaced_items) {
    const auto wanted = std::ranges::find(art.items, to, &formats::OtbType::id);
    if (!shown.contains(from)) {
      reading.error(*replace, fmt::format("the pack has no item {}.", from));
    } else if (wanted == art.items.end()) {
      reading.error(*replace, fmt::format("this items.otb has no item {}.", to));
    } else if (wanted->client_id != shown[from]) {
      reading.error(*replace,
                    fmt::format("{} cannot show as {}, which is stacked or blocks otherwise.", from, to));
    }
  }
}

void read_ids(const Path& file, const Prefabs& prefabs, ClientArt& art, Faults& faults) {
  static constexpr std::array names{"items", "outfits", "effects", "missiles"};
  const auto yaml = read_yaml(file, faults);
  if (!yaml || yaml->is_null()) return;
  Reading reading(faults, file.string());
  reading.check_keys(*yaml, names);
  for (const Value& entry : reading.entries(*yaml)) {
    const Reading::Inside inside(reading, entry.key);
    if (entry.key == "items") read_replaced_items(entry, prefabs, art, reading);
    if (entry.key == "outfits") read_numbering(entry, UINT16_MAX, art.outfits, reading);
    if (entry.key == "effects") read_numbering(entry, UINT8_MAX, art.effects, reading);
    if (entry.key == "missiles") read_numbering(entry, UINT8_MAX, art.missiles, reading);
  }
}

Result<> read_items(const Path& folder, ClientArt& art) {
  const auto file = find_path(folder, "items.otb");
  if (!file) return fail("it has no items.otb");
  art.file = file->string();
  Faults faults;
  auto source = tfs::open_binary(faults, *file);
  if (!source) return fail("items.otb: {}", faults.all().front().message);
  auto otb = formats::read_otb(std::move(*source));
  if (!otb) return fail("items.otb: {}", otb.error().message);
  art.items = std::move(otb->types);
  return check_item_table(art.items);
}

std::optional<ClientArt> read_art(const Path& folder, const Prefabs& prefabs, const ClientArts& others,
                                  Faults& faults) {
  ClientArt art;
  const auto read = parse_versions(std::array{folder.filename().string()}).and_then([&](Versions versions) {
    art.versions = std::move(versions);
    for (std::size_t other = 0; other < others.all.size(); ++other) {
      for (const classic::Version* version : art.versions) {
        if (contains(others.all[other]->versions, version->number))
          return Result<>(fail("\"{}\" is for {} too", others.folders[other], dotted(version->number)));
      }
    }
    return art.versions.empty() ? fail("its name is no client version") : read_items(folder, art);
  });
  if (!read) {
    faults.error(folder.string(), 0, read.error().message + ".");
    return std::nullopt;
  }
  const classic::ArtCounts& counts = art.versions.back()->art;
  art.outfits.last = counts.outfits;
  art.effects.last = counts.effects;
  art.missiles.last = counts.missiles;
  if (const auto dat = find_path(folder, "Tibia.dat")) read_last_numbers(*dat, art, faults);
  if (const auto ids = find_path(folder, "ids.yaml")) read_ids(*ids, prefabs, art, faults);
  return art;
}

// That of the last layer that has one.
std::optional<Path> find_art_folder(const Pack& pack, const std::string& name) {
  if (std::error_code error; Path(name).is_absolute())
    return std::filesystem::exists(name, error) ? std::optional<Path>(name) : std::nullopt;
  for (auto layer = pack.layers.rbegin(); layer != pack.layers.rend(); ++layer) {
    if (auto found = find_path(layer->folder, name)) return found;
  }
  return std::nullopt;
}

TESSERA_PACK_LOADER(client_art, verify) {
  ClientArts arts;
  for (const Path& each : client_folders(pack, pack.faults)) {
    // That is art for browsers, with the pack's own ids.
    if (has_sprites(each) && !find_path(each, "items.otb")) continue;
    auto art = read_art(each, pack.prefabs(), arts, pack.faults);
    if (!art) continue;
    arts.folders.push_back(each.filename().string());
    arts.all.push_back(std::make_shared<const ClientArt>(std::move(*art)));
  }
  if (!arts.all.empty()) pack.builder->set(std::move(arts));
}

}  // namespace

std::vector<Path> client_folders(const Pack& pack, Faults& faults) {
  const std::string& name = pack.settings.get<ClientsSettings>().folder;
  if (name.empty()) return {};
  const auto folder = find_art_folder(pack, name);
  if (!folder) {
    if (const std::string origin = pack.settings.origin("clients.folder"); origin != "default")
      faults.error(origin, 0, fmt::format("clients.folder is \"{}\", which is not there.", name));
    return {};
  }
  std::error_code error;
  std::set<Path> folders;
  for (std::filesystem::directory_iterator next(*folder, error), end; !error && next != end;
       next.increment(error)) {
    std::error_code unreadable;
    if (next->is_directory(unreadable) && !next->path().filename().string().starts_with('.'))
      folders.insert(next->path());
  }
  if (error) {
    faults.error(folder->string(), 0, error.message());
    return {};
  }
  if (const auto astray = find_path(*folder, "items.otb"))
    faults.error(astray->string(), 0, "it belongs in a folder that is named for its version, such as 860.");
  return {folders.begin(), folders.end()};
}

}  // namespace tessera::net
