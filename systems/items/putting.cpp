// What is put somewhere first tops up an equal pile there. The rest takes a place of its own if there is
// room, or else stays behind. Less than a whole pile splits it.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/piles.hpp"
#include "systems/movement/step.hpp"
#include "systems/things/traceless.hpp"

namespace {

// The pile takes the shorter of their clocks, so that no merge makes anything last longer.
Commands merge(const Context& ctx, const View& source, const View& pile, int count) {
  Commands commands{Send{Merged{source, pile, count}}};
  if (count == count_of(source)) commands.append(Set{source, Traceless{}});
  commands.append(Consume{source, count});
  commands.append(Set{pile, Count{count_of(pile) + count}});
  const auto left = ctx.time_left<Decay>(source);
  if (left && *left < ctx.time_left<Decay>(pile).value_or(Duration::max())) {
    commands.append(Unschedule<Decay>{pile});
    commands.append(Schedule{pile, *left, Decay{pile}});
  }
  return commands;
}

Blueprint split_off(const Context& ctx, const View& pile, int count) {
  Blueprint part = part_of(ctx.world, pile, count);
  if (const auto left = life_left(ctx, pile)) part.overrides.set(TimeKept{*left});
  return part;
}

struct TopUpPile {
  PutItem put;
  Entity pile;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const int count = count_put(world, put);
    const int taken = std::min(count, pile_max - count_of(world[pile]));
    if (auto merged = transaction.run(merge(transaction.context(), world[put.target], world[pile], taken));
        !merged)
      return merged;
    // The pile is full now, so naming it asks for a place of its own.
    if (taken < count)
      std::ignore = transaction.run(Request{PutItem{put.actor, put.target, put.to, count - taken, pile}});
    return {};
  }
};
TESSERA_COMMAND(TopUpPile, pile)

// Stairs and teleports may lead it on, to a pile that lies at their end.
struct LandItem {
  Entity item;
  Position aim;

  Result<> run(Transaction& transaction) const {
    if (auto arrived = transaction.run(Request{Arrive{item, aim}}); !arrived) return arrived;
    const World& world = transaction.world();
    const View landed = world[item];
    if (!landed.place().is_tile() || landed.place() == aim) return {};
    const Tile tile = world.at(landed.place().position);
    const View below = tile[tile.index_of(item).value() + 1];
    if (!can_top_up(world, below, landed)) return {};
    return transaction.run(
        merge(transaction.context(), landed, below, std::min(count_of(landed), pile_max - count_of(below))));
  }
};
TESSERA_COMMAND(LandItem, item, aim)

}  // namespace

TESSERA_SYSTEM(putting) {
  system.fallback<PutItem>([](const PutItem& put, const Context& ctx) -> Commands {
    if (const View pile = pile_to_top_up(ctx.world, put)) return {TopUpPile{put, pile}};
    Commands commands;
    Entity moved = put.target;
    if (!is_whole(ctx.world, put)) {
      const int count = count_put(ctx.world, put);
      moved = ctx.new_entity();
      commands.append(Consume{put.target, count});
      commands.append(Spawn{split_off(ctx, ctx.world[put.target], count), parked, moved});
      commands.append(Send{Split{put.target, moved, count}});
    }
    put.to.is_tile() ? commands.append(LandItem{moved, put.to.position})
                     : commands.append(Move{moved, put.to});
    return commands;
  });
}
