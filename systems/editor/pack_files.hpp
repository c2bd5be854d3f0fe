// The files that the editor may write, as they were when the pack was loaded.
#pragma once

#include <map>
#include <set>

#include "server/content/pack.hpp"

namespace tessera::editor {

struct PackFiles {
  std::shared_ptr<const PackSource> source;
  std::string name;
  Path manifest;  // these three need not exist
  Path maps;
  Path prefabs;
  std::map<Path, std::string> bytes;         // of the pack's own YAML
  std::map<std::string, Path> prefab_files;  // by the names of the pack's own prefabs, in lower case
  std::set<std::string> lists_in_manifests;  // of the world's, in any layer

  struct Otbm {
    Path map;
    Path houses;  // these two need not exist
    Path spawns;
    std::map<Path, std::string> stamps;  // of all three
  };
  std::optional<Otbm> otbm;

  // The entry of one of the pack's own prefabs, or null.
  Value entry_of(std::string_view prefab) const;
};

// Changes when the file does.
std::string stamp_of_file(const Path& file);
// The pack's own, whether they were there at the load or not.
std::vector<Path> yaml_files_in(const Path& folder);

}  // namespace tessera::editor
