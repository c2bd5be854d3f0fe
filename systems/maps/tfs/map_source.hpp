// In Pack::services: which files the OTBM map came from, for whoever writes it back.
#pragma once

#include "server/base/files.hpp"

namespace tessera::tfs {

struct MapSource {
  Path file;  // empty, if the pack has no such map
  // These two need not exist.
  Path houses;
  Path spawns;
};

}  // namespace tessera::tfs
