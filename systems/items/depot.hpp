// A character's depot is containers in slots that no client is shown. They weigh on nobody.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

inline constexpr std::uint8_t depot_slot = 100;  // of the chest
inline constexpr std::uint8_t inbox_slot = 102;
inline constexpr std::uint8_t locker_slot = 103;  // of the window that shows those two

constexpr bool is_depot_slot(const Place& place) {
  return place.kind == Place::Kind::slot &&
         (place.slot == depot_slot || place.slot == inbox_slot || place.slot == locker_slot);
}

// What goes in one of those slots, still empty.
Blueprint new_depot_part(const World& world, std::uint8_t slot);
// What is in one of those slots. If there is nothing yet, `commands` gets the making of it.
Entity depot_part(const Context& ctx, Entity character, std::uint8_t slot, Commands& commands);

bool is_beside_a_locker(const World& world, Position at);

// What a locker's window shows: the chest, the inbox and the market. Of any other container, nothing.
std::vector<Entity> shown_in_locker(const World& world, const View& locker);
// The container whose window shows this one, if there is one.
View window_parent(const World& world, Entity container);

// Moves an item into a character's depot, online or not, and past its limit: for what must not be lost.
struct Deposit {
  Entity character;
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Deposit, character, target)

}  // namespace tessera
