// A pack may extend others. Each is a layer, and later layers build on earlier ones.
#pragma once

#include <span>

#include "server/base/faults.hpp"
#include "server/base/files.hpp"
#include "server/reflect/value.hpp"

namespace tessera {

struct PackLayer {
  Path folder;
  std::string manifest_file;  // empty if it has none
  Value manifest;
  std::vector<std::string> without;  // subfolders that are not to be read, such as "maps"
  std::vector<std::size_t> bases;    // the layers that it extends, directly or not

  // Nothing if it has none, or is to do without.
  std::optional<Path> subfolder(std::string_view name) const;
};

inline constexpr std::size_t layers_max = 256;

// What the pack extends, each once and after its own bases, and last the pack itself.
std::vector<PackLayer> read_layers(const Path& folder, Faults& faults);

// Changes when any script, prefab file or pack.yaml of theirs does.
std::string stamp_of(std::span<const PackLayer> layers);

// The project's data/, found from the program in build/PRESET/; failing that, data/ here.
Path default_pack();

}  // namespace tessera
