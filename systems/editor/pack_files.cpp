#include "systems/editor/pack_files.hpp"

#include "server/content/prefab_sources.hpp"
#include "server/content/reload_news.hpp"
#include "server/content/yaml.hpp"
#include "server/prelude.hpp"
#include "systems/editor/workshop.hpp"
#include "systems/maps/tfs/map_source.hpp"

namespace tessera::editor {

std::string stamp_of_file(const Path& file) {
  std::error_code error;
  return fmt::format("{} {}", std::filesystem::last_write_time(file, error).time_since_epoch().count(),
                     std::filesystem::file_size(file, error));
}

std::vector<Path> yaml_files_in(const Path& folder) { return find_files(folder, {".yaml", ".yml"}); }

Value PackFiles::entry_of(std::string_view prefab) const {
  const std::string wanted = lower_case(prefab);
  if (!prefab_files.contains(wanted)) return {};
  Faults none;
  const Value file = parse_yaml(decode_text(bytes.at(prefab_files.at(wanted))), {}, none).value_or(Value());
  for (const Value& entry : file.items) {
    if (lower_case(entry.key) == wanted) return entry.is_null() ? Value::map() : entry;
  }
  return {};
}

namespace {

// Of the world.
struct BootFiles {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::shared_ptr<const PackFiles> files;
};
TESSERA_ATTRIBUTE(BootFiles)

struct FilesReloaded {
  static constexpr Traits traits{.sealed = true};
  std::shared_ptr<const PackFiles> files;
};
TESSERA_EVENT(FilesReloaded)

void find_prefabs(Pack& pack, PackFiles& files) {
  for (const auto& [id, source] : pack.services.get<PrefabSources>().all) {
    if (files.bytes.contains(source.file))
      files.prefab_files[lower_case(pack.prefabs()[id].name)] = source.file;
  }
  // A draft hides where its prefab is written.
  if (pack.source->options.drafts.empty()) return;
  Faults reported_already;
  for (const Document& document : pack.documents("prefabs", reported_already)) {
    for (const Value& entry : document.value.items) {
      if (files.bytes.contains(document.file)) files.prefab_files[lower_case(entry.key)] = document.file;
    }
  }
}

std::shared_ptr<const PackFiles> files_of(Pack& pack) {
  const PackLayer& own = pack.layers.back();
  PackFiles files{.source = pack.source,
                  .name = pack.name,
                  .manifest = own.manifest_file.empty() ? own.folder / "pack.yaml" : Path(own.manifest_file),
                  .maps = find_path(own.folder, "maps").value_or(own.folder / "maps"),
                  .prefabs = find_path(own.folder, "prefabs").value_or(own.folder / "prefabs")};
  const auto keep = [&](const Path& file) {
    if (auto bytes = read_file(file, text_bytes_max)) files.bytes[file] = std::move(*bytes);
  };
  std::ranges::for_each(yaml_files_in(files.prefabs), keep);
  find_prefabs(pack, files);
  std::ranges::for_each(yaml_files_in(files.maps), keep);
  keep(files.manifest);
  for (const PackLayer& layer : pack.layers) {
    for (const Value& entry : item_of(layer.manifest, "world").items)
      files.lists_in_manifests.insert(entry.key);
  }
  if (const auto& map = pack.services.get<tfs::MapSource>(); !map.file.empty()) {
    files.otbm = {map.file, map.houses, map.spawns};
    for (const Path& file : {map.file, map.houses, map.spawns})
      files.otbm->stamps[file] = stamp_of_file(file);
  }
  return std::make_shared<const PackFiles>(std::move(files));
}

}  // namespace
}  // namespace tessera::editor

TESSERA_PACK_LOADER(editor_files, verify) {
  const auto files = editor::files_of(pack);
  pack.builder->set(editor::BootFiles{files});
  pack.services.get<ReloadNews>().all.emplace_back(editor::FilesReloaded{files});
}

TESSERA_SYSTEM(editor_files) {
  auto& shared = system.service<editor::SharedWorkshop>();
  shared.at_boot = shared.latest = system.world().root().get_or<editor::BootFiles>().files;
  system.observe<editor::FilesReloaded>(
      [&shared](const editor::FilesReloaded& news, const Sight&) { shared.latest = news.files; });
}
