// Only the invited touch what is in a house, or put anything there. Each act is judged by where the thing is
// then.
#include "systems/houses/rights.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/houses/estate.hpp"
#include "systems/houses/lists.hpp"
#include "systems/items/item.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/items/windows.hpp"
#include "systems/items/writing.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/mechanisms/tools.hpp"
#include "systems/movement/making_way.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/trade/trade.hpp"

namespace {

HouseRank stock_rank(const Context& ctx, HouseId house, const View& creature) {
  if (!creature.has<Character>()) return HouseRank::none;
  if (is_staff(creature)) return HouseRank::owner;
  const View estate = estate_of(ctx.world, house);
  if (!estate) return HouseRank::none;
  if (estate.get_or<Householder>().character == creature.get_or<Character>().id) return HouseRank::owner;
  if (is_listed(ctx, estate, {HouseListKind::subowners}, creature)) return HouseRank::subowner;
  return is_listed(ctx, estate, {HouseListKind::guests}, creature) ? HouseRank::guest : HouseRank::none;
}

Verdict check_touch(const Context& ctx, Entity actor, Entity thing) {
  return check_invited(ctx, actor, house_holding(ctx.world, thing));
}

}  // namespace

HouseRank tessera::rank_in(const Context& ctx, HouseId house, Entity creature) {
  if (is_shut(ctx.world, house)) return HouseRank::none;
  const auto asked = ctx.ask(RankInHouse{creature, house});
  return asked ? asked->rank.value_or(HouseRank::none) : HouseRank::none;
}

Verdict tessera::check_invited(const Context& ctx, Entity creature, std::optional<HouseId> house) {
  if (!house || rank_in(ctx, *house, creature) != HouseRank::none) return allow;
  return refuse(is_shut(ctx.world, *house) ? house_is_shut : "You are not invited.");
}

std::optional<HouseId> tessera::house_around(const World& world, const Place& place) {
  if (!place.parent) return house_at(world, place);
  const View outermost = world.outermost(place.parent);
  return outermost.has<Creature>() ? std::nullopt : house_at(world, outermost.place());
}

TESSERA_SYSTEM(house_rights) {
  system.before<RankInHouse>([](RankInHouse& asked, const Context& ctx) -> Verdict {
    if (!asked.rank) asked.rank = stock_rank(ctx, asked.house, ctx.world[asked.actor]);
    return allow;
  });

  const auto check_target = [](const auto& act, const Context& ctx) -> Verdict {
    return check_touch(ctx, act.actor, act.target);
  };
  system.before<Rotate>(check_target);
  system.before<Write>(check_target);
  system.before<ToggleWindow>(check_target);
  system.before<OfferTrade>(check_target);

  // A door goes by its own list.
  system.before<Use>([](const Use& use, const Context& ctx) -> Verdict {
    const View thing = ctx.world[use.target];
    const bool has_list = thing.has<Door>() && thing.has<HouseDoor>() && thing.place().is_tile();
    return has_list ? allow : check_touch(ctx, use.actor, use.target);
  });
  system.before<UseWith>([](const UseWith& use, const Context& ctx) -> Verdict {
    if (auto right = check_touch(ctx, use.actor, use.target); !right) return right;
    const Place aim = ctx.world[use.on].place();
    const Tile tile = ctx.world.at(aim.position);
    if (ctx.world[use.target].has<Rope>() && aim.is_tile() &&
        (tile.has<FloorChange>() || tile.has<Grate>())) {
      const Position below = aim.position + Position{0, 0, 1};
      if (auto right = check_invited(ctx, use.actor, house_at(ctx.world, below)); !right) return right;
    }
    // A rope or a field that is aimed at a creature acts on its tile.
    return check_invited(ctx, use.actor, house_around(ctx.world, aim));
  });

  const auto check_move = [](const auto& move, const Context& ctx) -> Verdict {
    if (!is_player(ctx.world[move.actor])) return allow;
    const auto from = house_holding(ctx.world, move.target), to = house_around(ctx.world, move.to);
    if (auto right = check_invited(ctx, move.actor, from); !right || from == to) return right;
    return check_invited(ctx, move.actor, to);
  };
  system.before<MoveItem>(check_move);
  system.before<PutItem>(check_move);

  // At the end of stairs or a teleport, nobody knows who threw it.
  system.before<Arrive, Item>([](const Arrive& arrive, const Context& ctx) -> Verdict {
    const auto house = house_at(ctx.world, arrive.to);
    if (!house) return allow;
    if (is_shut(ctx.world, *house)) return refuse(house_is_shut);
    if (arrive.trail.empty() || house_at(ctx.world, arrive.trail.front()) == house) return allow;
    return refuse("Nothing can be thrown into a house that way.");
  });

  system.before<Browse>([](const Browse& browse, const Context& ctx) {
    return check_invited(ctx, browse.actor, house_at(ctx.world, browse.position));
  });
  const auto check_window = [](const auto& act, const Context& ctx) -> Verdict {
    const auto window = window_of(ctx.world[act.actor], act.number);
    return window ? check_invited(ctx, act.actor, house_around(ctx.world, window->shows)) : allow;
  };
  system.before<ShowParent>(check_window);
  system.before<TurnPage>(check_window);

  system.before<Push>([](const Push& push, const Context& ctx) {
    return check_invited(ctx, push.actor, house_at(ctx.world, ctx.world[push.target].place()));
  });
  // A step can shove a crate on to the tile behind it.
  system.before<MakeWay>([](const MakeWay& way, const Context& ctx) -> Verdict {
    if (!ctx.world.at(way.to).has<Movable>()) return allow;
    const Position behind = way.to + (way.to - ctx.world[way.actor].place().position);
    return check_invited(ctx, way.actor, house_at(ctx.world, behind));
  });
}
