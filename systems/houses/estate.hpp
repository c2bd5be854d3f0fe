// What is saved of a house. Each ownership is a parked entity, the estate, which holds its lists. It ends
// with that ownership, so whatever names it, a deed or an open list, is void from then on.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/creatures/player.hpp"
#include "systems/houses/plans.hpp"

namespace tessera {

struct Estate {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::uint32_t house = 0;
};
TESSERA_ATTRIBUTE(Estate, house)

// On an estate.
struct Householder {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::int64_t character = 0;  // as in Character
};
TESSERA_ATTRIBUTE(Householder, character)

// On an estate. Its times are the calendar's.
struct Tenancy {
  std::string owner;
  std::int64_t price = 0;  // that the house was bought for
  std::int64_t rent = 0;   // that was paid for the last period
  std::optional<Time> paid_until;
  std::optional<Time> eviction;  // since a warning
};
TESSERA_ATTRIBUTE(Tenancy, owner, price, rent, paid_until, eviction)

// On an estate or a removal: its tiles as the map had them, to tell what an edit has changed.
struct HouseTiles {
  static constexpr Traits traits{.sealed = true};
  std::vector<Position> all;  // in order
};
TESSERA_ATTRIBUTE(HouseTiles, all)

// A parked entity that takes all that it holds, and all on its HouseTiles, to a character's inbox.
struct HouseRemoval {
  static constexpr Traits traits{.sealed = true};
  std::uint32_t house = 0;
  std::int64_t heir = 0;  // as in Character
  std::string letter;     // that comes last
  std::int64_t refund = 0;
};
TESSERA_ATTRIBUTE(HouseRemoval, house, heir, letter, refund)

// On a removal: nobody has any right to that house until it is done.
struct HouseShut {
  static constexpr Traits traits{.findable = true, .sealed = true};
  std::uint32_t house = 0;
};
TESSERA_ATTRIBUTE(HouseShut, house)

inline View estate_of(const World& world, HouseId house) { return world.find(Estate{house}); }
inline bool is_shut(const World& world, HouseId house) { return bool(world.find(HouseShut{house})); }

// The estate of a character, or nothing.
inline View estate_owned_by(const World& world, const View& character) {
  const auto* number = character.get<Character>();
  return number != nullptr ? world.find(Householder{number->id}) : View();
}

// Ends the house's ownership if it has one, and starts that of `owner` if there is one, with no questions
// asked. The old owner need not be in memory.
struct ConveyHouse {
  static constexpr Traits traits{.sealed = true};
  std::uint32_t house = 0;
  Entity owner;
  Tenancy terms;
  std::string letter;  // for the old owner, like the refund
  std::int64_t refund = 0;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ConveyHouse, house, owner, letter, refund)

// A name is empty for nobody.
struct HouseChangedHands {
  std::uint32_t house = 0;
  std::string from;
  std::string to;
};
TESSERA_EVENT(HouseChangedHands, house, from, to)

// All that the old owner had in it has left it.
struct HouseEmptied {
  std::uint32_t house = 0;
};
TESSERA_EVENT(HouseEmptied, house)

// Sent when a balance has got back what was paid for a house that the map no longer has.
struct HouseRefunded {
  static constexpr Traits traits{.audited = true};
  Entity target;
  std::int64_t amount = 0;
};
TESSERA_EVENT(HouseRefunded, target, amount)

}  // namespace tessera
