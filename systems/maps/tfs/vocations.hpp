// The prefabs "vocation knight" and so on, and the stages of experience.
#pragma once

#include <map>

#include "server/content/pack.hpp"

namespace tessera::tfs {

// A key is a name in lower case, as in Vocation. That of id 0 is "none", whatever its name.
struct VocationNames {
  std::map<int, std::string> by_id;
  std::map<std::string, std::string> promoted_from;
  std::string name_of_none = "none";

  std::string key_of(const std::string& name) const { return name == name_of_none ? "none" : name; }
  bool has(const std::string& key) const {
    return std::ranges::any_of(by_id, [&](const auto& entry) { return entry.second == key; });
  }
};

// Without XML/vocations.xml it defines nothing, and gives the usual names.
VocationNames load_vocations(Pack& pack, const Path& folder);

// Sets `rates.stages` from XML/stages.xml, if those are enabled and nobody else has given that.
void load_stages(Pack& pack, const Path& folder);

}  // namespace tessera::tfs
