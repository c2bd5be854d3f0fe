// Finds the files of a pack's NPCs.
#include "server/base/text.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/maps/tfs/creature_types.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"

namespace tessera::tfs {
namespace {

// Returns false if the name is taken.
bool load_npc(Pack& pack, const Path& path, std::string_view name) {
  const std::string prefab = fmt::format("npc {}", name);
  if (pack.prefabs().find(prefab)) return false;
  if (const auto file = XmlFile::read(pack.faults, path, "npc"); file && is_named(file->root(), "npc")) {
    Sheet sheet(pack, *file);
    Attributes attributes = read_npc(sheet, name, pack.services.get<ScriptedParts>().are_run);
    sheet.omit_unread();
    pack.prefabs().define(pack.prefabs().declare(prefab), std::move(attributes));
  }
  return true;
}

// TFS 0.4 may give NPCs other names than those of their files.
void load_listed_npcs(Pack& pack, const Path& list_file) {
  const auto list = XmlFile::read(pack.faults, list_file, "npcs");
  for (const Tag entry : children_named(list ? list->root() : Tag(), "npc")) {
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
