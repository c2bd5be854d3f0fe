// A pack's prefabs and art as the two files that a classic client reads.
#pragma once

#include "systems/art/art.hpp"

namespace tessera::art {

// Both files start with it.
inline constexpr std::string_view client_file_signature = "SSET";

struct ClientFiles {
  std::string dat;
  std::string spr;
  std::size_t items = 0;      // client ids that a prefab has
  std::size_t stand_ins = 0;  // those of them that have no art
  std::size_t sprites = 0;
};

// `version` is from version_min to version_max. Fails if it cannot number that many sprites.
Result<ClientFiles> make_client_files(const Prefabs& prefabs, const Art& art, int version);

}  // namespace tessera::art
