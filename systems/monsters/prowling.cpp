// A brain's steps: to its preferred distance from the quarry, away from it, after its master, home, or at
// random. It decides one step at a time, with at most one search, so it always heads for where the quarry is
// now.
#include "server/prelude.hpp"
#include "systems/monsters/footing.hpp"
#include "systems/monsters/wayfinding.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/speed.hpp"
#include "systems/movement/step.hpp"
#include "systems/things/sight_line.hpp"

namespace {

constexpr int heel_distance = 2;
constexpr Duration search_again_after = 500ms;

class Prowler {
 public:
  Prowler(const Context& ctx, const View& self)
      : pursuit(self.get_or<Pursuit>()),
        ctx_(ctx),
        self_(self),
        brain_(*self.get<Brain>()),
        here_(self.place().position) {}

  std::optional<Direction> decide() {
    if (const View quarry = ctx_.world[self_.get_or<Quarry>().creature]; quarry.place().is_tile())
      return hunt(quarry.place().position);
    pursuit.has_no_way = pursuit.is_desperate = false;
    if (const auto master = ctx_.world.position_of(self_.get_or<Master>().creature);
        master && master->z == here_.z)
      return distance(here_, *master) > heel_distance ? head_for(*master, heel_distance) : std::nullopt;
    const Position home = self_.get_or(Home{here_}).position;
    const int roams = brain_.roams.value_or(ctx_.settings<MonstersSettings>().roam.value);
    if (home.z == here_.z && distance(here_, home) > roams) {
      if (const auto way = head_for(home, std::min(roams, heel_distance))) return way;
    }
    return wander([&](Position to) { return !brain_.roams || distance(to, home) <= roams; });
  }

  Pursuit pursuit;
  bool is_wandering = false;

 private:
  std::optional<Direction> hunt(Position quarry) {
    const int apart = distance(here_, quarry);
    const bool flees = is_fleeing(self_, ctx_.now);
    if (flees || apart < brain_.distance) {
      pursuit.has_no_way = false;
      if (const auto way = away_from(quarry); way || flees) return way;
    }
    const auto is_in_position = [&](Position at) {
      return distance(at, quarry) <= brain_.distance && is_line_clear(ctx_.world, at, quarry);
    };
    if (is_in_position(here_)) {
      pursuit.has_no_way = pursuit.is_desperate = false;
      if (ctx_.dice.chance(brain_.stillness)) return std::nullopt;
      return any_step([&](Position to) { return distance(to, quarry) == apart && is_in_position(to); });
    }
    const auto way = first_step(quarry, brain_.distance, brain_.distance > 1);
    pursuit.has_no_way = !way;
    return way ? way : wander([](Position) { return true; });
  }

  std::optional<Direction> first_step(Position goal, int near, bool needs_line = false) {
    pursuit.next_move = ctx_.now + search_again_after;
    const auto way = ctx_.ask(FindWay{self_, goal, near, needs_line});
    return way ? way->step : std::nullopt;
  }

  // Of a goal beyond a search's range, towards the nearest point within it.
  std::optional<Direction> head_for(Position goal, int near) {
    const Position by = goal - here_;
    const Position seen = here_ + Position{std::clamp(by.x, -path_range, path_range),
                                           std::clamp(by.y, -path_range, path_range)};
    return first_step(seen, seen == goal ? near : path_range / 2);
  }

  // A straight step, unless only a diagonal one gains ground.
  std::optional<Direction> away_from(Position threat) const {
    const auto remoteness = [&](Position at) {
      return std::pair(distance(at, threat), std::abs(at.x - threat.x) + std::abs(at.y - threat.y));
    };
    std::vector<Direction> best;
    auto furthest = remoteness(here_);
    for (const Direction way : directions) {
      const Position to = here_ + offset(way);
      if (is_diagonal(way) && !best.empty()) break;
      if (remoteness(to) < furthest || (best.empty() && remoteness(to) == furthest) ||
          !toll_for(ctx_, self_, ctx_.world.at(to), false))
        continue;
      if (std::exchange(furthest, remoteness(to)) != furthest) best.clear();
      best.push_back(way);
    }
    return best.empty() ? std::nullopt : std::optional(best[ctx_.dice.below(best.size())]);
  }

  std::optional<Direction> wander(const std::function<bool(Position)>& suits) {
    if (brain_.wanders_every.value == 0ms || !is_due(pursuit.next_wander, ctx_.now)) return std::nullopt;
    pursuit.next_wander = ctx_.now + brain_.wanders_every.value;
    is_wandering = true;
    return any_step(suits);
  }

  std::optional<Direction> any_step(const std::function<bool(Position)>& suits) const {
    std::vector<Direction> ways;
    for (const Direction way : std::span(directions).first(4)) {
      if (suits(here_ + offset(way)) && toll_for(ctx_, self_, ctx_.world.at(here_ + offset(way)), false))
        ways.push_back(way);
    }
    return ways.empty() ? std::nullopt : std::optional(ways[ctx_.dice.below(ways.size())]);
  }

  const Context& ctx_;
  View self_;
  const Brain& brain_;
  Position here_;
};

Commands wait_for_turn(const Context& ctx, const View& creature, Time turn) {
  return ctx.time_left<Prowl>(creature) ? Commands()
                                        : Commands{Schedule{creature, turn - ctx.now, Prowl{creature}}};
}

Time turn_of(const View& creature) {
  return std::max(creature.get_or<NextStep>().at, creature.get_or<Pursuit>().next_move);
}

struct TakeTurn {
  static constexpr Traits traits{.sealed = true};
  Entity actor;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const World& world = ctx.world;
    Prowler prowler(ctx, world[actor]);
    const auto way =
        speed_of(world[actor], ctx.settings<MovementSettings>()) > 0 ? prowler.decide() : std::nullopt;
    Pursuit& pursuit = prowler.pursuit;
    const bool has_stepped = way && transaction.attempt([&] {
      return clear_way(transaction, actor, world[actor].place().position + offset(*way)).and_then([&] {
        return transaction.run(Request{Step{actor, *way}});
      });
    });

    const View self = world[actor];
    const auto quarry = world.position_of(self.get_or<Quarry>().creature);
    const Position here = self.place().position;
    Commands commands;
    if (has_stepped) {
      const Duration rest = self.get_or<NextStep>().at - ctx.now;
      pursuit.next_move =
          ctx.now + (quarry && distance(here, *quarry) <= 1 && !is_fleeing(self, ctx.now) ? 2 * rest : rest);
      commands.append(Unschedule<Prowl>{self});
      if (!prowler.is_wandering) commands.append(Schedule{self, pursuit.next_move - ctx.now, Prowl{self}});
    } else if (quarry && self.get_or<Facing>().direction != facing_towards(here, *quarry)) {
      commands.append(Request{Turn{self, facing_towards(here, *quarry)}});
    }
    if (self && !codec::is_same(pursuit, self.get_or<Pursuit>())) commands.append(Set{self, pursuit});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(TakeTurn, actor)

}  // namespace

TESSERA_SYSTEM(prowling) {
  system.fallback<Prowl, Brain>([](const Prowl& prowl, const Context& ctx) -> Commands {
    const View creature = ctx.world[prowl.actor];
    if (creature.has<Asleep>() || !creature.place().is_tile()) return {};
    if (turn_of(creature) <= ctx.now) return {TakeTurn{creature}};
    return creature.has<Quarry>() || creature.has<Master>() ? wait_for_turn(ctx, creature, turn_of(creature))
                                                            : Commands();
  });

  system.on<QuarryMoved, Brain>([](const QuarryMoved& moved, const Context& ctx) -> Commands {
    const View creature = ctx.world[moved.actor];
    return turn_of(creature) <= ctx.now ? Commands{Emit{Prowl{creature}}}
                                        : wait_for_turn(ctx, creature, turn_of(creature));
  });
}
