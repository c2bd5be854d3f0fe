// Who may do what in a house.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/houses/plans.hpp"

namespace tessera {

enum class HouseRank : std::uint8_t { none, guest, subowner, owner };
TESSERA_ENUM(HouseRank, none, guest, subowner, owner)

// Asked at each act. Unless a `before` effect gives the rank, the deed and the lists do; staff rank as
// owners.
struct RankInHouse {
  Entity actor;
  std::uint32_t house = 0;
  std::optional<HouseRank> rank;
};
TESSERA_REQUEST(RankInHouse, actor, house, rank)

// Emit this when somebody may have lost the right. They are put out, or out of bed.
struct HouseRightsChanged {
  std::uint32_t house = 0;
};
TESSERA_EVENT(HouseRightsChanged, house)

// Puts the target, who is in the house, at its exit.
struct ThrowOut {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(ThrowOut, actor, target)

inline constexpr const char* house_is_shut = "The house is shut until it has been emptied.";

// While a house is shut, nobody has one.
HouseRank rank_in(const Context& ctx, HouseId house, Entity creature);

// Allows where there is no house.
Verdict check_invited(const Context& ctx, Entity creature, std::optional<HouseId> house);

// The house that a tile is in, or a container. What a creature has is in none.
std::optional<HouseId> house_around(const World& world, const Place& place);

inline std::optional<HouseId> house_holding(const World& world, Entity item) {
  return house_around(world, inside(item));
}

}  // namespace tessera
