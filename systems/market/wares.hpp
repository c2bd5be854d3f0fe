// What the market deals in.
#pragma once

#include <map>

#include "server/world/world.hpp"

namespace tessera {

// A named item that can be carried, and of which a new one is as good as an old: no coin, nothing that decays
// or comes with contents, and nothing Unmarketable.
bool is_ware(const Prefabs& prefabs, PrefabId prefab);

// Clients name a ware by its picture. Of wares that share one, that is the first.
std::map<int, PrefabId> wares_by_client_id(const Prefabs& prefabs);

// Whether it is empty, and differs from its prefab in nothing but its count.
bool is_as_new(const World& world, const View& item);

// All that is in the character's depot chest and inbox, at any depth.
std::vector<Entity> stored_by(const World& world, Entity character);

}  // namespace tessera
