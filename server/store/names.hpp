// The store goes by names, and a pack may have changed them since it was last run.
#pragma once

#include "server/store/settings.hpp"
#include "server/store/state.hpp"
#include "server/world/world.hpp"

namespace tessera::store {

// The value of a prefab's mark.
std::string identity_of(PrefabId prefab, const Prefabs& prefabs);

// Gives each prefab that the marks name a meaning: the one it is renamed to, or else an empty stand-in.
// Logs what has changed, and returns the marks to add.
Result<Marks> reconcile_names(const Marks& marks, const StoreSettings& settings, Prefabs& prefabs);

// Fails if the store seems to be another pack's.
Result<> check_pack(const Marks& marks, const World& world);

// The key of the mark for one of the map's items, and back.
std::string claim_key(Entity origin, const World& world);
struct Claim {
  Position position;
  std::int64_t nth = 0;
  std::string prefab;
};
std::optional<Claim> parse_claim(std::string_view key);
// Nothing, if the map no longer has it.
Entity find_claimed(const Claim& claim, const World& world);

}  // namespace tessera::store
