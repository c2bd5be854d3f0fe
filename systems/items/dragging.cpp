// A player drags what is within reach, to a container within reach or to a slot of their own. Dropped on
// a container, it goes inside. Dropped on what else is worn, the two change places.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/trash.hpp"
#include "systems/movement/blocking.hpp"

namespace {

// Holds the old item during a swap. It weighs nothing there, yet has not left its owner.
constexpr std::uint8_t spare_slot = 101;

struct SwapWorn {
  PutItem put;
  Entity worn;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const Place origin = world[put.target].place(), spare = in_slot(put.to.parent, spare_slot);
    const Tile ground = world.at(origin.position);
    if (origin.is_tile() && (ground.has<Trash>() || leads_elsewhere(ground)))
      return refuse("There is not enough room.");
    auto swapped =
        transaction.run({Move{worn, spare}, Request{put}, Request{PutItem{put.actor, worn, origin}}});
    if (swapped && world[worn].place() == spare) return refuse("There is not enough room.");
    return swapped;
  }
};
TESSERA_COMMAND(SwapWorn, worn)

}  // namespace

TESSERA_SYSTEM(dragging) {
  system.runs_before("throwing");
  system.runs_before("hooks");

  system.before<MoveItem>([](const MoveItem& move, const Context& ctx) -> Verdict {
    if (auto near = check_reach(ctx.world, move.actor, move.target); !near) return near;
    if (move.to.kind == Place::Kind::list) return check_reach(ctx.world, move.actor, move.to.parent);
    if (move.to.parent && move.to.parent != move.actor) return refuse("Sorry, not possible.");
    return allow;
  });

  system.fallback<MoveItem>([](const MoveItem& move, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const bool is_to_slot = move.to.kind == Place::Kind::slot;
    if (is_to_slot && (move.to.slot < first_slot || move.to.slot > last_slot))
      return refuse("Sorry, not possible.");
    const View under = is_to_slot ? world.slot(move.actor, move.to.slot) : world[move.onto];
    PutItem put{move.actor, move.target, move.to, move.count};

    if (under.place() != move.to) return {Request{put}};
    if (under.handle() == move.target) return {};
    if (can_top_up(world, under, world[move.target])) {
      put.onto = under;
    } else if (under.has<Container>() && !move.to.is_tile()) {
      put.to = inside(under);
    } else if (is_to_slot) {
      return {SwapWorn{put, under}};
    }
    return {Request{put}};
  });
}
