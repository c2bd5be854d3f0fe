// What an old owner had in a house goes to their inbox, a slice at a time. Each item is in the one or the
// other, so after a restart the work just goes on. The doors are shut behind it. A character is read and
// written whole, so what would swell the inbox too far waits in the removal, and follows as its owner makes
// room.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/hauling.hpp"
#include "systems/houses/rights.hpp"
#include "systems/houses/settings.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/sessions/session.hpp"

namespace {

constexpr Duration wait_for_inbox = 5s;

// On a removal that has left the house, and still holds things.
struct RemovalWaits {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(RemovalWaits)

// It is done after a round of all tiles that finds nothing.
struct RemovalProgress {
  std::size_t next_tile = 0;
  bool has_found = false;  // in this round
};
TESSERA_STRUCT(RemovalProgress, next_tile, has_found)

struct SliceIsDue {
  static constexpr Traits traits{.saved = false};
  Entity target;
  RemovalProgress progress;
};
TESSERA_EVENT(SliceIsDue, target, progress)

struct HeirFetched {
  static constexpr Traits traits{.saved = false};
  Entity target;
  RemovalProgress progress;
};
TESSERA_EVENT(HeirFetched, target, progress)

Commands next_slice(Entity removal, Duration wait, RemovalProgress progress) {
  return {Unschedule<SliceIsDue>{removal}, Schedule{removal, wait, SliceIsDue{removal, progress}}};
}

bool clear_house_tile(Transaction& transaction, Hauler& hauler, Position at) {
  const World& world = transaction.world();
  for (const Entity thing : things_on(world.at(at))) {
    if (!hauler.take(thing)) return false;
  }
  const View door = world.at(at).find<Door>();
  if (door.get_or<Door>().state == DoorState::open && !world.at(at).has<Creature>())
    std::ignore = transaction.run(Transform{door, door.get_or<Door>().closed});
  return true;
}

bool is_inbox_swollen(const Context& ctx, Entity heir) {
  const int items_max =
      ctx.settings<InboxSettings>().items_max.value + ctx.settings<HousesSettings>().inbox_excess_max.value;
  return count_items(ctx.world, ctx.world.slot(heir, inbox_slot), items_max) > items_max;
}

Commands keep_the_rest(const View& removal, const View& heir) {
  Commands commands = next_slice(removal, wait_for_inbox, {});
  if (removal.has<RemovalWaits>()) return commands;
  const auto terms = removal.get_or<HouseRemoval>();
  commands.append(Set{removal, RemovalWaits{}});
  commands.append(Set{removal, HouseRemoval{terms.house, terms.heir}});
  commands.append(Unset<HouseShut>{removal});
  commands.append(Unset<HouseTiles>{removal});
  if (heir) {
    commands.append(SendLetter{heir, "Your inbox is full. The rest of your things follow as you make room.",
                               "The landlord"});
  }
  return commands;
}

Commands finish_removal(const View& removal, const View& heir) {
  const auto terms = removal.get_or<HouseRemoval>();
  Commands commands = removal.children().empty() ? Commands{Destroy{removal}} : keep_the_rest(removal, heir);
  if (removal.has<HouseShut>()) commands.append(Emit{HouseEmptied{terms.house}});
  if (!heir) return commands;
  if (const std::int64_t refund = std::min(terms.refund, BankBalance::most - balance_of(heir)); refund > 0) {
    commands.append(Set{heir, BankBalance{balance_of(heir) + refund}});
    commands.append(Send{HouseRefunded{heir, refund}});
  }
  if (!terms.letter.empty()) commands.append(SendLetter{heir, terms.letter, "The landlord"});
  return commands;
}

struct HaulSlice {
  static constexpr Traits traits{.sealed = true};
  Entity removal;
  RemovalProgress start;

  Result<> run(Transaction& transaction) const {
    constexpr std::size_t tiles_max = 128;
    const World& world = transaction.world();
    const auto terms = world[removal].get_or<HouseRemoval>();
    const Entity heir = world.find(Character{terms.heir});
    const bool must_wait = heir && is_inbox_swollen(transaction.context(), heir);
    const auto carry = [&](Entity item) -> Commands {
      if (must_wait) return {Move{item, inside(removal)}};
      if (heir) return {Deliver{heir, item}};
      return {Move{item, parked}, Set{item, Displaced{"", fmt::format("house {}", terms.house),
                                                      "its owner is not in the store"}}};
    };
    Hauler hauler(transaction, transaction.context().settings<HousesSettings>().slice_items, carry);
    const std::vector<Position> tiles = world[removal].get_or<HouseTiles>().all;

    RemovalProgress progress = start;
    bool has_room = must_wait || hauler.take_contents(removal);
    const std::size_t end = std::min(tiles.size(), start.next_tile + tiles_max);
    while (has_room && progress.next_tile < end) {
      has_room = clear_house_tile(transaction, hauler, tiles[progress.next_tile]);
      if (has_room) ++progress.next_tile;
    }
    progress.has_found = progress.has_found || hauler.has_taken();
    if (!has_room || progress.next_tile < tiles.size())
      return transaction.run(next_slice(removal, 1ms, progress));
    if (progress.has_found) return transaction.run(next_slice(removal, 1ms, {}));
    return transaction.run(finish_removal(world[removal], world[heir]));
  }
};
TESSERA_COMMAND(HaulSlice, removal)

}  // namespace

TESSERA_SYSTEM(house_removals) {
  system.on<Start, HouseRemoval>([](const Start& start, const HouseRemoval& removal, const Context&) {
    Commands commands = next_slice(start.target, 1ms, {});
    commands.append(Emit{HouseRightsChanged{removal.house}});
    return commands;
  });

  system.on<SliceIsDue, HouseRemoval>([](const SliceIsDue& due, const HouseRemoval& removal,
                                         const Context& ctx) {
    if (ctx.world[due.target].has<RemovalWaits>() &&
        !ctx.world.find(Character{removal.heir}).place().is_tile())
      return next_slice(due.target, wait_for_inbox, {});
    // In case the heir cannot be read now.
    Commands commands = next_slice(due.target, 1min, due.progress);
    commands.append(Emit{Fetch{character_shelf(removal.heir).key, HeirFetched{due.target, due.progress}}});
    return commands;
  });
  system.on<HeirFetched, HouseRemoval>([](const HeirFetched& fetched, const Context&) {
    return Commands{HaulSlice{fetched.target, fetched.progress}};
  });
}
