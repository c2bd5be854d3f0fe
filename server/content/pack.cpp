#include "server/content/pack.hpp"

#include <map>

#include "server/content/prefab_files.hpp"
#include "server/content/yaml.hpp"

namespace tessera {
namespace {

std::multimap<std::pair<LoadStage, std::string>, void (*)(Pack&)>& loaders() {
  static std::multimap<std::pair<LoadStage, std::string>, void (*)(Pack&)> all;
  return all;
}

void run_stage(Pack& pack, LoadStage stage) {
  for (const auto& [key, load] : loaders()) {
    if (key.first == stage) load(pack);
  }
}

struct Manifest {
  std::string file;
  Value world;
};

Manifest read_manifest(Pack& pack, std::span<const SettingsLayer> operators) {
  Manifest manifest;
  SettingsLayer own;
  std::error_code error;
  pack.name = std::filesystem::weakly_canonical(pack.folder, error).filename().string();
  auto path = find_path(pack.folder, "pack.yaml");
  if (!path) path = find_path(pack.folder, "pack.yml");
  if (path) {
    pack.is_recognised = true;
    own.source = manifest.file = path->string();
    const Value file = read_yaml(*path, pack.faults).value_or(Value());
    Reading reading(pack.faults, manifest.file);
    reading.check_keys(file, std::array{"name", "settings", "world"});
    if (const Value* settings = file.find("settings")) own.sections = *settings;
    if (const Value* world = file.find("world")) manifest.world = *world;
    const Reading::Inside inside(reading, "name");
    if (const Value* name = file.find("name")) reading.read(*name, pack.name);
  }
  pack.settings = combine_settings(own, operators, pack.faults);
  return manifest;
}

void read_world_attributes(Pack& pack, const Manifest& manifest) {
  Reading reading(pack.faults, manifest.file, &pack.prefabs());
  const Reading::Inside inside(reading, "world");
  for (const Value& entry : reading.entries(manifest.world)) {
    if (auto attribute = read_attribute(entry, {}, reading)) pack.builder->set(std::move(*attribute));
  }
}

}  // namespace

Pack load_pack_settings(const Path& folder, std::span<const SettingsLayer> operators) {
  Pack pack{.folder = folder};
  read_manifest(pack, operators);
  return pack;
}

Pack load_pack(const Path& folder, std::span<const SettingsLayer> operators) {
  Pack pack{.folder = folder};
  const Manifest manifest = read_manifest(pack, operators);
  if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
    pack.faults.error(folder.string(), 0, "there is no such folder. Name a pack with --pack.");
    return pack;
  }

  run_stage(pack, LoadStage::types);
  if (const auto prefabs = find_path(folder, "prefabs")) {
    load_prefab_files(find_files(*prefabs, {".yaml", ".yml"}), pack.prefabs(), pack.faults);
  }
  read_world_attributes(pack, manifest);
  run_stage(pack, LoadStage::map);
  for (const std::string& left_out : pack.builder->finish()) {
    pack.faults.error(folder.string(), 0, "the tile at " + left_out);
  }
  if (!pack.is_recognised) {
    pack.faults.error(folder.string(), 0,
                      "this is no pack: it has no pack.yaml, and is in no other known format.");
    return pack;
  }
  run_stage(pack, LoadStage::verify);
  return pack;
}

bool register_loader(const char* name, LoadStage stage, void (*load)(Pack&)) {
  loaders().emplace(std::pair(stage, name), load);
  return true;
}

}  // namespace tessera
