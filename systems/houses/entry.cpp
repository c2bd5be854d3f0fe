// Only the invited come into a house, by whatever way. Whoever is in one without the right is put at its
// exit.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/guilds/guild.hpp"
#include "systems/houses/rights.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/windows.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/walking.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/messages.hpp"

namespace {

std::optional<Position> way_out(const World& world, HouseId house) {
  const HousePlan* plan = plan_of(world, house);
  return plan != nullptr ? plan->exit : std::nullopt;
}

struct ShowTheDoor {
  Entity target;
  std::uint32_t house = 0;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const auto exit = way_out(world, house);
    if (!exit) return transaction.run(Emit{LogOut{target, true}});
    const Position from = world[target].place().position;
    // No rule may keep them inside.
    if (!transaction.run(Request{Arrive{.target = target, .to = *exit, .is_final = true}})) {
      if (auto moved = transaction.run(Move{target, *exit}); !moved) return moved;
    }
    const auto& effects = transaction.context().settings<EffectsSettings>();
    Commands commands{Emit{StopWalking{target}}};
    if (!world[target].has<Ghost>()) {
      commands.append(Send{Flash{from, effects.puff}});
      commands.append(Send{Flash{*exit, effects.teleport}});
    }
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(ShowTheDoor, target, house)

// A crowd is seen to a few at a time.
struct CheckVisitors {
  static constexpr Traits traits{.saved = false};
  std::vector<Entity> players;
};
TESSERA_EVENT(CheckVisitors, players)

void check_visitor(const Context& ctx, Entity visitor, Commands& commands) {
  const View player = ctx.world[visitor];
  for (const Window& window : player.get_or<Windows>().open) {
    if (!check_invited(ctx, player, house_around(ctx.world, window.shows)))
      commands.append(Emit{CloseWindow{player, window.number}});
  }
  const auto house = house_at(ctx.world, player.place());
  if (house && !check_invited(ctx, player, house)) commands.append(ShowTheDoor{player, *house});
}

bool is_at(const World& world, const View& player, HouseId house) {
  if (house_at(world, player.place()) == house) return true;
  const auto* windows = player.get<Windows>();
  return windows != nullptr && std::ranges::any_of(windows->open, [&](const Window& window) {
           return house_around(world, window.shows) == house;
         });
}

}  // namespace

TESSERA_SYSTEM(house_entry) {
  system.runs_after("arrival");

  system.before<Arrive, Creature>([](Arrive& arrive, const Context& ctx) -> Verdict {
    const auto house = house_at(ctx.world, arrive.to);
    const View comer = ctx.world[arrive.target];
    if (!house || house_at(ctx.world, comer.place()) == house) return allow;
    const bool is_appearing = comer.place() == parked;
    if (!is_player(comer))
      return is_appearing && comer.get_or<Creature>().kind == CreatureKind::npc ? allow : refuse();
    Verdict right = check_invited(ctx, comer, house);
    const auto exit = way_out(ctx.world, *house);
    if (right || !is_appearing || !exit) return right;
    arrive.to = *exit;
    return allow;
  });

  const auto check_target = [](const auto& news, const Context& ctx) {
    Commands commands;
    check_visitor(ctx, news.target, commands);
    return commands;
  };
  system.on<GuildChanged>(check_target);
  system.on<Changed<Staff>>(check_target);
  // A script's move asks no rule.
  system.on<Moved, Character>([check_target](const Moved& moved, const Context& ctx) {
    const auto house = house_at(ctx.world, moved.to);
    return house && house != house_at(ctx.world, moved.from) ? check_target(moved, ctx) : Commands();
  });
  system.on<Moved, Container>([](const Moved& moved, const Context& ctx) {
    Commands commands;
    const auto house = house_around(ctx.world, moved.to);
    if (!house) return commands;
    for (const WatcherAt& near : players_beside(ctx.world, moved.to)) {
      const View player = ctx.world[near.entity];
      if (player.has<Windows>() && house_at(ctx.world, player.place()) != house)
        check_visitor(ctx, player, commands);
    }
    return commands;
  });

  system.on<HouseRightsChanged>([](const HouseRightsChanged& change, const Context& ctx) -> Commands {
    std::vector<Entity> players = players_online(ctx.world);
    std::erase_if(players, [&](Entity player) { return !is_at(ctx.world, ctx.world[player], change.house); });
    return {Emit{CheckVisitors{std::move(players)}}};
  });
  system.on<CheckVisitors>([](CheckVisitors rest, const Context& ctx) {
    constexpr int at_a_time = 8;
    Commands commands;
    for (int count = 0; count < at_a_time && !rest.players.empty(); ++count) {
      check_visitor(ctx, rest.players.back(), commands);
      rest.players.pop_back();
    }
    if (!rest.players.empty()) commands.append(Schedule{{}, 1ms, std::move(rest)});
    return commands;
  });

  system.before<ThrowOut>([](const ThrowOut& order, const Context& ctx) -> Verdict {
    const View target = ctx.world[order.target];
    const auto house = is_player(target) ? house_at(ctx.world, target.place()) : std::nullopt;
    if (order.actor == order.target) return house ? allow : refuse("You are in no house.");
    const HouseRank own = house ? rank_in(ctx, *house, order.actor) : HouseRank::none;
    const bool is_hidden = target.has<Ghost>() && !is_staff(ctx.world[order.actor]);
    if (own < HouseRank::subowner || is_hidden) return refuse("Nobody of that name is in a house of yours.");
    const bool is_above = rank_in(ctx, *house, target) > own || is_staff(target);
    return is_above && !is_staff(ctx.world[order.actor]) ? refuse("You cannot throw them out.") : allow;
  });
  system.fallback<ThrowOut>([](const ThrowOut& order, const Context& ctx) -> Commands {
    const auto house = house_at(ctx.world, ctx.world[order.target].place());
    return house ? Commands{ShowTheDoor{order.target, *house}} : Commands(pass);
  });
}
