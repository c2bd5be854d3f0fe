// Steps that take a player a while: going far, slaying and looting. Each is made of a client's messages.
#include <deque>

#include "systems/combat/targeting.hpp"
#include "systems/items/item.hpp"
#include "systems/magic/spells.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/direction.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/npcs/talk.hpp"
#include "systems/ways/flood.hpp"
#include "tools/scenarios/hand.hpp"
#include "tools/scenarios/itinerary.hpp"

namespace tessera::scenarios {
namespace {

namespace client = classic::client;

constexpr Duration journey_max = 1h;
constexpr Duration held_up_max = 1min;
constexpr Duration glance = 250ms;  // between looks at a fight, or at somebody in the way
constexpr Duration between_cures = 2s;

struct Conduct {
  bool fights = false;
  PrefabId cure;  // a thing to use on oneself, or a spell
};

Conduct read_conduct(Step& step, bool fights) {
  Conduct conduct{flag(step, "fights", fights)};
  const Reading::Inside inside(step.reading, "heals_with");
  if (const Value* cure = step.option("heals_with")) step.reading.read(*cure, conduct.cure);
  return conduct;
}

class Traveller {
 public:
  Traveller(Step& step, std::size_t index, Conduct conduct)
      : step_(step), game_(step.game()), world_(step.world()), hand_(step, index), conduct_(conduct) {}

  // Onto a tile, or beside it if nobody can stand there.
  Result<> go_to(Position tile) {
    if (!hand_.player().is_connected()) return fail("{} is not logged in.", hand_.name());
    const Tile goal = world_.at(tile);
    const bool is_free = goal.has<Door>() || (Ways(world_).is_floor(tile) && !goal.has<BlocksWalking>());
    const Destination destination{tile, is_free ? 0 : 1};
    return keep_on([&] { return destination.holds(here()); }, [&] { return advance(destination); });
  }

  // Beside it, wherever it moves; or within an NPC's hearing, as at a counter.
  Result<> go_to(Entity thing) {
    const bool is_npc =
        world_[thing].has<Creature>() && world_[thing].get<Creature>()->kind == CreatureKind::npc;
    int within = 1;
    const auto destination = [&] {
      return Destination{world_.position_of(thing).value_or(Position{}), within};
    };
    const int hearing = is_npc ? game_.settings().get<NpcsSettings>().range.value : 1;
    return keep_on([&] { return destination().holds(here()); },
                   [&]() -> Result<> {
                     if (!world_.position_of(thing))
                       return fail("it went before {} got there.", hand_.name());
                     while (within < hearing && !plan(destination())) ++within;
                     return destination().holds(here()) ? Result<>() : advance(destination());
                   });
  }

  Result<> slay(Entity victim) {
    const std::string name = step_.describe(world_[victim]);
    const auto has_died = [&] { return game_.fallen.contains(victim); };
    game_.fallen.erase(victim);
    return keep_on(has_died, [&]() -> Result<> {
      const auto at = world_.position_of(victim);
      if (!at) return fail("{} is gone, but did not die.", name);
      const Destination beside{*at, 1};
      if (!beside.holds(here())) return advance(beside);
      if (auto marked = attack(victim); !marked || has_died()) return marked;
      return is_attacking(victim) ? game_.wait(glance) : fail("{} cannot attack {}.", hand_.name(), name);
    });
  }

 private:
  Position here() const { return hand_.self().place().position; }

  Result<> keep_on(const std::function<bool()>& is_done, const std::function<Result<>()>& go_on) {
    const Time end = game_.now() + journey_max;
    for (;;) {
      if (hand_.player().is_dead()) return fail("{} has died.", hand_.name());
      if (!hand_.player().is_connected()) return fail("{} is not logged in.", hand_.name());
      if (is_done()) return {};
      if (game_.now() > end)
        return fail("{} is not done after {} minutes.", hand_.name(), journey_max / 1min);
      // A death cuts an action short, and is the better thing to report.
      if (auto done = needs_cure() ? take_cure() : go_on(); !done && !hand_.player().is_dead()) return done;
    }
  }

  bool needs_cure() const {
    const Health health = hand_.self().get_or<Health>();
    return conduct_.cure && health.now < health.max / 2 && game_.now() >= next_cure_;
  }

  Result<> take_cure() {
    next_cure_ = game_.now() + between_cures;
    const auto* spell = world_.view(conduct_.cure).get<Spell>();
    if (spell != nullptr && !spell->words.empty()) return hand_.act(client::Say{.text = spell->words});
    for (const Entity thing : contents_of(world_, hand_.self())) {
      if (world_[thing].prefab() == conduct_.cure) return hand_.use_with(thing, hand_.self());
    }
    return {};
  }

  bool is_attacking(Entity creature) const {
    const Quarry quarry = hand_.self().get_or<Quarry>();
    return quarry.creature == creature && quarry.is_attacked;
  }

  Result<> attack(Entity creature) {
    if (is_attacking(creature)) return {};
    return hand_.id_of(creature).and_then([&](std::uint32_t id) {
      return hand_.act(client::Attack{id, id});
    });
  }

  // A monster that is beside the player and after it, or in its way.
  Entity foe(Position ahead) const {
    Entity found;
    for (const Position at : conduct_.fights ? square_around(here(), 1) : std::vector<Position>()) {
      const View other = world_.at(at).find<Creature>();
      if (!other || other.get<Creature>()->kind != CreatureKind::monster || !hand_.id_of(other)) continue;
      if (at != ahead && other.get_or<Quarry>().creature != hand_.self().handle()) continue;
      if (!found || is_attacking(other)) found = other;
    }
    return found;
  }

  // It keeps the itinerary for as long as that starts here and ends there.
  bool plan(Destination destination) {
    if (!ahead_.empty() && expected_at_ == here() && destination.holds(ahead_.back().to) &&
        !world_.at(ahead_.front().via).has<Creature>())
      return true;
    const auto itinerary = plan_itinerary(world_, hand_.self(), destination, barred_);
    ahead_.clear();
    if (itinerary) ahead_.assign(itinerary->begin(), itinerary->end());
    expected_at_ = here();
    is_fresh_ = true;
    return itinerary.has_value();
  }

  // One way further, or a moment of waiting or fighting.
  Result<> advance(Destination destination) {
    const Position from = here();
    if (!plan(destination)) {
      return fail("{} finds no way from {} to {}.", hand_.name(), step_.describe(from),
                  step_.describe(destination.position));
    }
    const Way way = ahead_.front();
    if (const Entity enemy = foe(way.via)) {
      if (auto marked = attack(enemy); !marked || !world_[enemy]) return marked;
      if (is_attacking(enemy)) return game_.wait(glance);
    }
    if (!is_blocked(way)) {
      if (auto taken = take(way); !taken || !hand_.player().is_connected()) return taken;
    }
    if (here() != from) {
      ahead_.pop_front();
      expected_at_ = way.to;
      held_up_since_.reset();
      is_fresh_ = false;
      return {};
    }
    ahead_.clear();
    if (is_blocked(way)) return wait_for_room(way.via);
    if (is_fresh_) barred_.insert(way.via);
    return {};
  }

  bool is_blocked(const Way& way) const {
    const Tile tile = world_.at(way.via);
    return way.kind == Way::Kind::step && tile.has<Creature>() && !check_entry(tile, hand_.self());
  }

  Result<> wait_for_room(Position at) {
    if (!held_up_since_) held_up_since_ = game_.now();
    if (game_.now() - *held_up_since_ < held_up_max) return game_.wait(glance);
    return fail("{} cannot get past {} at {}.", hand_.name(), step_.describe(world_.at(at).find<Creature>()),
                step_.describe(at));
  }

  Result<> take(const Way& way) {
    const Position from = here();
    const bool is_door_open = way.kind == Way::Kind::door && !world_.at(way.via).has<BlocksWalking>();
    if (world_[way.thing] && !is_door_open) {
      const Entity tool = tool_for(world_, hand_.self(), way);
      if (auto used = tool ? hand_.use_with(tool, way.thing) : hand_.use(way.thing); !used) return used;
      const bool is_opened = way.kind == Way::Kind::door ? !world_.at(way.via).has<BlocksWalking>()
                                                         : leads_elsewhere(world_.at(way.via));
      if (!is_opened || here() != from) return {};
    }
    const auto direction = std::ranges::find(directions, way.via - from, offset);
    return direction != directions.end() ? hand_.act(client::Step{net::to_wire(*direction)}) : Result<>();
  }

  Step& step_;
  Game& game_;
  const World& world_;
  Hand hand_;
  Conduct conduct_;
  std::deque<Way> ahead_;
  Position expected_at_;
  bool is_fresh_ = false;  // since an older one was made, a door may have shut
  std::set<Position> barred_;
  std::optional<Time> held_up_since_;
  Time next_cure_;
};

Result<> go_to(Step& step, const Value& where) {
  const Subject goal = step.subject(where);
  const Position tile = step.tile(where);
  const Conduct conduct = read_conduct(step, false);
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Traveller traveller(step, actor, conduct);
  return goal.kind == Subject::Kind::tile ? traveller.go_to(tile) : traveller.go_to(goal.entity);
}

Result<> slay(Step& step, const Value& whom) {
  const Entity victim = step.creature(whom);
  const Conduct conduct = read_conduct(step, true);
  const std::size_t actor = step.actor();
  return step.can_act() ? Traveller(step, actor, conduct).slay(victim) : Result<>();
}

Result<> loot(Step& step, const Value& what) {
  const Entity named = what.is_null() ? Entity() : step.thing(what);
  std::vector<Pattern> wanted;
  if (const Value* only = step.option("only")) {
    for (const Value& item : Reading::items(*only)) wanted.push_back(step.pattern(item));
  }
  const Conduct conduct = read_conduct(step, false);
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  const World& world = step.world();
  const Entity holder = what.is_null() ? hand.player().last_corpse : named;
  if (!world[holder]) return fail("{} has slain nothing whose corpse is still there.", hand.name());
  Result<> outcome =
      Traveller(step, actor, conduct).go_to(holder).and_then([&] { return hand.open(holder); });
  for (const Entity thing : contents_of(world, holder)) {
    const auto is_it = [&](const Pattern& pattern) { return step.matches(world[thing], pattern); };
    const bool is_wanted =
        wanted.empty() ? world[thing].place() == inside(holder) : std::ranges::any_of(wanted, is_it);
    if (outcome && is_wanted) outcome = hand.stow(thing);
  }
  return outcome.and_then([&]() -> Result<> {
    const auto window = hand.window_on(holder);
    return window ? hand.act(client::CloseContainer{window->number}) : Result<>();
  });
}

}  // namespace

std::vector<Verb> journey_verbs() {
  return {{"go_to", {"fights", "heals_with", "by"}, go_to},
          {"slay", {"fights", "heals_with", "by"}, slay},
          {"loot", {"only", "fights", "heals_with", "by"}, loot}};
}

}  // namespace tessera::scenarios
