// Reads monsters.xml, and has each file that it lists read.
#include <set>

#include "server/base/text.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/maps/tfs/creature_types.hpp"
#include "systems/maps/tfs/scripted_monsters.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"
#include "systems/monsters/brain.hpp"

namespace tessera::tfs {
namespace {

struct Listed {
  std::string name;
  Path path;
  PrefabId prefab;
};

// Returns whether the file is spelled as the list has it.
bool declare_monster(Pack& pack, const XmlFile& list, Tag entry, const Path& folder, bool is_repeated,
                     std::vector<Listed>& listed) {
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
  } else {
    listed.push_back({name, *path, pack.prefabs().declare("monster " + name)});
  }
  return is_exact;
}

// Once all are declared, since they summon one another.
void define_monsters(Pack& pack, std::span<const Listed> listed, const ItemTypes& types) {
  if (listed.empty()) return;
  Prefabs& prefabs = pack.prefabs();
  Bestiary bestiary{.items_by_name = portable_items_by_name(prefabs, types),
                    .fields = usual_fields(prefabs, types),
                    .runs_scripts = pack.services.get<ScriptedParts>().are_run};
  for (const auto& [name, path, prefab] : listed) {
    const auto file = XmlFile::read(pack.faults, path, "monster");
    if (!file) continue;
    Sheet sheet(pack, *file);
    Attributes attributes = read_monster(sheet, name, bestiary);
    read_for_scripts(pack, sheet, attributes);
    prefabs.define(prefab, std::move(attributes));
    sheet.omit_unread();
  }
  if (bestiary.has_field_flags) return;
  // Before there were flags for it, only those that push items walked through fields.
  for (const Listed& monster : listed) {
    Brain brain = View({}, monster.prefab, prefabs).get_or<Brain>();
    if (!brain.pushes_items) brain.crosses.clear();
    prefabs.amend(monster.prefab, std::move(brain));
  }
}

void warn_of_unlisted(Faults& faults, const Path& list_file, std::span<const Tag> entries) {
  const Path folder = list_file.parent_path();
  std::set<Path> listed{list_file.lexically_normal()};
  for (const Tag entry : entries) {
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

}  // namespace

void load_monster_types(Pack& pack, const Path& folder, const ItemTypes& types) {
  auto monsters = locate(pack.faults, folder, "monster");
  if (!monsters) monsters = locate(pack.faults, folder, "monsters");
  const auto path = monsters ? locate(pack.faults, *monsters, "monsters.xml") : std::nullopt;
  if (monsters && !path && pack.services.get<ScriptedMonsters>().names.empty())
    pack.faults.warning(monsters->string(), 0, "it has no monsters.xml, so no monster is read.");
  const auto list = path ? XmlFile::read(pack.faults, *path, "monsters") : std::nullopt;
  const auto entries = children_named(list ? list->root() : Tag(), "monster");
  std::set<std::string> names;
  std::vector<Listed> listed;
  int files_found = 0;
  for (const Tag entry : entries) {
    const bool is_repeated = !names.insert(lower_case(text_of(entry, "name").value_or(""))).second;
    if (declare_monster(pack, *list, entry, *monsters, is_repeated, listed)) ++files_found;
  }
  for (const std::string& name : pack.services.get<ScriptedMonsters>().names)
    pack.prefabs().declare("monster " + name);
  define_monsters(pack, listed, types);
  if (list) warn_of_unlisted(pack.faults, *path, entries);
  set_fact(pack, "monster_types.listed", entries.size());
  set_fact(pack, "monster_types.distinct_names", names.size());
  set_fact(pack, "monster_types.files_found", files_found);
}

}  // namespace tessera::tfs
