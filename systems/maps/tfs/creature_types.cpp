// Reads the name, health, speed and looks of monsters and NPCs.
#include "systems/maps/tfs/creature_types.hpp"

#include <set>

#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/tfs/xml_file.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"

namespace tessera::tfs {
namespace {

Health read_health(const XmlFile& file) {
  const Element element = child_named(file.root(), "health");
  const auto now = file.number(element, "now");
  const int max = file.number(element, "max").value_or(now.value_or(Health{}.max));
  if (now > max) file.warn(element, fmt::format("health {} is over the most, and counts as {}.", *now, max));
  return {std::min(now.value_or(max), max), max};
}

Outfit read_outfit(const XmlFile& file, const Prefabs& prefabs) {
  const Element look = child_named(file.root(), "look");
  const auto number = [&](std::string_view key, int most) {
    return static_cast<std::uint16_t>(file.number(look, key, {0, most}).value_or(0));
  };
  const auto colour = [&](std::string_view key) { return number(key, decltype(Outfit::head)::most); };
  Outfit outfit{.look = number("type", 65535),
                .head = colour("head"),
                .body = colour("body"),
                .legs = colour("legs"),
                .feet = colour("feet"),
                .addons = number("addons", decltype(Outfit::addons)::most),
                .mount = number("mount", 65535)};
  if (const int id = number("typeex", 65535); id != 0 && outfit.look == 0) {
    outfit.item = prefabs.find(item_prefab_name(id)).value_or(PrefabId{});
    if (!outfit.item) file.warn(look, fmt::format("it looks like item {}, which is not in items.otb.", id));
  }
  return outfit;
}

// `key` is what spawn files call it; the name inside the file is what players see.
Attributes read_creature(const XmlFile& file, CreatureKind kind, std::string_view key,
                         const Prefabs& prefabs) {
  const bool is_npc = kind == CreatureKind::npc;
  const std::string name(text_of(file.root(), "name").value_or(key));
  const std::string plain = is_npc || name.empty() ? name : "a " + lower_case(name);
  Attributes attributes;
  attributes.set(Creature{kind});
  attributes.set(layers::creature);
  attributes.set(Name{name});
  attributes.set(Description{std::string(text_of(file.root(), "namedescription").value_or(plain))});
  attributes.set(read_health(file));
  attributes.set(Speed{file.number(file.root(), "speed", {0, 65535}).value_or(is_npc ? 100 : 200)});
  attributes.set(read_outfit(file, prefabs));
  return attributes;
}

// Returns whether the file is spelled as the list has it.
bool load_monster(Pack& pack, const XmlFile& list, Element entry, const Path& folder, bool is_repeated) {
  const std::string name = lower_case(text_of(entry, "name").value_or(""));
  const std::string_view relative = text_of(entry, "file").value_or("");
  if (name.empty() || relative.empty()) {
    list.warn(entry, "a monster needs a name and a file; this one is left out.");
    return false;
  }
  const auto path = find_path(folder, relative);
  std::error_code error;
  if (!path || !std::filesystem::is_regular_file(*path, error)) {
    list.warn(entry, fmt::format("there is no file \"{}\", so \"{}\" is left out.", relative, name));
    return false;
  }
  const bool is_exact = std::filesystem::exists(folder / relative, error);
  if (!is_exact) {
    list.warn(entry, fmt::format("\"{}\" is spelled \"{}\" on the disk.", relative,
                                 path->lexically_relative(folder).string()));
  }
  if (is_repeated) {
    list.warn(entry, fmt::format("\"{}\" is listed twice; the first counts.", name));
  } else if (const auto file = XmlFile::read(pack.faults, *path, "monster")) {
    pack.prefabs().define(pack.prefabs().declare("monster " + name),
                          read_creature(*file, CreatureKind::monster, name, pack.prefabs()));
  }
  return is_exact;
}

void warn_of_unlisted(Faults& faults, const Path& list_file, std::span<const Element> entries) {
  const Path folder = list_file.parent_path();
  std::set<Path> listed{list_file.lexically_normal()};
  for (const Element entry : entries) {
    const auto path = find_path(folder, text_of(entry, "file").value_or(""));
    if (path) listed.insert(path->lexically_normal());
  }
  for (const Path& path : find_files(folder, {".xml"})) {
    if (listed.contains(path.lexically_normal())) continue;
    faults.warning(
        list_file.string(), 0,
        fmt::format("it does not list \"{}\", which is left out.", path.lexically_relative(folder).string()));
  }
}

// Returns false if the name is taken.
bool load_npc(Pack& pack, const Path& path, std::string_view name) {
  const std::string prefab = fmt::format("npc {}", name);
  if (pack.prefabs().find(prefab)) return false;
  if (const auto file = XmlFile::read(pack.faults, path, "npc"); file && is_named(file->root(), "npc")) {
    pack.prefabs().define(pack.prefabs().declare(prefab),
                          read_creature(*file, CreatureKind::npc, name, pack.prefabs()));
  }
  return true;
}

// TFS 0.4 may give NPCs other names than those of their files.
void load_listed_npcs(Pack& pack, const Path& list_file) {
  const auto list = XmlFile::read(pack.faults, list_file, "npcs");
  for (const Element entry : children_named(list ? list->root() : Element(), "npc")) {
    const std::string_view name = text_of(entry, "name").value_or("");
    const std::string_view relative = text_of(entry, "file").value_or("");
    const auto path =
        relative.empty() ? std::nullopt : locate(pack.faults, list_file.parent_path(), relative);
    if (path) {
      load_npc(pack, *path, name);
    } else {
      list->warn(entry, fmt::format("there is no file \"{}\", so \"{}\" is left out.", relative, name));
    }
  }
}

}  // namespace

void load_monster_types(Pack& pack, const Path& folder) {
  auto monsters = locate(pack.faults, folder, "monster");
  if (!monsters) monsters = locate(pack.faults, folder, "monsters");
  const auto path = monsters ? locate(pack.faults, *monsters, "monsters.xml") : std::nullopt;
  if (monsters && !path)
    pack.faults.warning(monsters->string(), 0, "it has no monsters.xml, so no monster is read.");
  const auto list = path ? XmlFile::read(pack.faults, *path, "monsters") : std::nullopt;
  const auto entries = children_named(list ? list->root() : Element(), "monster");
  std::set<std::string> names;
  int files_found = 0;
  for (const Element entry : entries) {
    const bool is_repeated = !names.insert(lower_case(text_of(entry, "name").value_or(""))).second;
    if (load_monster(pack, *list, entry, *monsters, is_repeated)) ++files_found;
  }
  if (list) warn_of_unlisted(pack.faults, *path, entries);
  set_fact(pack, "monster_types.listed", entries.size());
  set_fact(pack, "monster_types.distinct_names", names.size());
  set_fact(pack, "monster_types.files_found", files_found);
}

void load_npc_types(Pack& pack, const Path& folder) {
  const auto npcs = locate(pack.faults, folder, "npc");
  std::vector<Path> paths = npcs ? find_files(*npcs, {".xml"}) : std::vector<Path>();
  std::erase_if(paths, [&](const Path& path) { return path.parent_path() != *npcs; });
  const auto list = npcs ? find_path(*npcs, "npcs.xml") : std::nullopt;
  for (const Path& path : paths) {
    if (path == list) continue;
    const std::string name = decode_stored(path.stem().string());
    if (!load_npc(pack, path, name)) {
      pack.faults.warning(path.string(), 0, "another file has this name in another letter case, and counts.");
    }
  }
  if (list) load_listed_npcs(pack, *list);
  set_fact(pack, "npc_files", paths.size());
}

}  // namespace tessera::tfs
