// A pack is a folder of content. The core reads pack.yaml, systems/ and prefabs/; systems register loaders
// for the rest.
#pragma once

#include <functional>
#include <map>

#include "server/base/services.hpp"
#include "server/content/layers.hpp"
#include "server/content/prefab_files.hpp"
#include "server/content/settings.hpp"
#include "server/engine/system.hpp"
#include "server/world/builder.hpp"

namespace tessera {

struct LoadOptions {
  std::vector<std::string> without;  // subfolders that no layer is to give, such as "maps"
  // Each counts as a file in that subfolder of one more layer, after the pack's own.
  std::vector<std::pair<std::string, Document>> documents;
  // By name, the YAML that takes the place of an entry in the pack's own prefabs/. An empty one removes it.
  std::map<std::string, std::string> drafts;
  // To try a change before it is made: for a map or a prefab file, which need not exist, the file to read
  // instead.
  std::map<Path, Path> stand_ins;
};

// All that it takes to load a pack again.
struct PackSource {
  Path folder;
  std::vector<SettingsLayer> operators;
  LoadOptions options;
  std::string stamp;  // of its files, before they were read
};

struct Pack {
  Path folder;
  std::string name;
  Settings settings;
  Faults faults;
  Value facts = Value::map();  // what was read, for `tessera check --json`
  std::unique_ptr<World> world = std::make_unique<World>();
  std::unique_ptr<WorldBuilder> builder = std::make_unique<WorldBuilder>(*world);
  Services services;              // what one stage of a loader leaves for the next
  bool is_recognised = false;     // a loader of a foreign format sets this, since it has no pack.yaml
  std::vector<PackLayer> layers;  // what it extends, and last itself
  std::vector<SystemDefinition> scripts;
  std::shared_ptr<const PackSource> source;

  Prefabs& prefabs() const { return builder->prefabs(); }

  // The file itself, or its stand-in.
  Path to_read(const Path& file) const;
  // At any depth under that subfolder, of one layer after another.
  std::vector<Path> files(std::string_view subfolder,
                          std::initializer_list<std::string_view> extensions) const;
  // Likewise, its YAML. A file that cannot be read is reported and left out.
  std::vector<Document> documents(std::string_view subfolder, Faults& report_to) const;
};

// The stages of a load. Within one, loaders run in the order of their names.
enum class LoadStage : std::uint8_t {
  types,   // prefabs from foreign files; prefabs/ is read next, and may build on them
  map,     // tiles and world attributes, through `builder`; the tiles are built next
  verify,  // `world` is whole; world attributes may still be set
};

// Always returns: look at `faults`. `operators` are the settings from outside the pack, the last winning.
// With `earlier`, it is the next version of those prefabs: see Prefabs::succeed.
Pack load_pack(const Path& folder, std::span<const SettingsLayer> operators, const LoadOptions& options,
               const Prefabs* earlier = nullptr);
Pack load_pack(const Path& folder, std::span<const SettingsLayer> operators = {});
// Only as far as the settings, for commands that need no content.
Pack load_pack_settings(const Path& folder, std::span<const SettingsLayer> operators);

// A reload runs the loaders again, on a worker thread.
bool register_loader(const char* name, LoadStage stage, void (*load)(Pack&));

}  // namespace tessera

#define TESSERA_PACK_LOADER(name, stage)                                                     \
  static void tessera_loader_##name(::tessera::Pack& pack);                                  \
  [[maybe_unused]] static const bool tessera_registered_loader_##name =                      \
      ::tessera::register_loader(#name, ::tessera::LoadStage::stage, tessera_loader_##name); \
  static void tessera_loader_##name(::tessera::Pack& pack)
