// How a client's own market lists a ware.
#pragma once

#include "server/world/prefabs.hpp"

namespace tessera::art {

struct MarketEntry {
  std::uint16_t id = 0;
  std::uint16_t category = 0;
  std::string name;  // in Latin-1
  int level = 0;
};

// Nothing, for the blank prefab.
std::optional<MarketEntry> market_entry(const Prefabs& prefabs, PrefabId ware);

}  // namespace tessera::art
