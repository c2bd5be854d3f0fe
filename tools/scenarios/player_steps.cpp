// What players do. Each step is the messages that a client would send for it.
#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/wearing.hpp"
#include "systems/movement/paths.hpp"
#include "systems/net/screens.hpp"
#include "tools/scenarios/hand.hpp"

namespace tessera::scenarios {
namespace {

namespace client = classic::client;

constexpr std::size_t walk_max = 255;

classic::Direction direction(Step& step, const Value& value) {
  Direction way = Direction::north;
  read_value(value, way, step.reading);
  return net::to_wire(way);
}

Result<> take_step(Step& step, const Value& way) { return send(step, client::Step{direction(step, way)}); }

Result<> turn(Step& step, const Value& way) {
  const classic::Direction facing = direction(step, way);
  if (is_diagonal(net::from_wire(facing))) step.reading.wrong(way, "a diagonal, and nobody faces one.");
  return send(step, client::Turn{facing});
}

// A step at a time, so that stairs do not end it.
Result<> walk_steps(Hand hand, std::span<const classic::Direction> steps) {
  for (const classic::Direction way : steps) {
    if (auto stepped = hand.act(client::Step{way}); !stepped) return stepped;
  }
  return {};
}

Result<> walk(Step& step, const Value& legs) {
  std::vector<classic::Direction> steps;
  if (Reading::items(legs).empty())
    step.reading.wrong(legs, "no way to go. Write north, or [2 north, east].");
  for (const Value& leg : Reading::items(legs)) {
    Value way = leg, number = Value::of_integer(1);
    if (const std::size_t space = leg.text.find(' '); space != std::string::npos) {
      number = leg;
      number.text = leg.text.substr(0, space);
      way.text = trim(leg.text.substr(space));
      if (!parse_integer(number.text)) std::swap(way, number);
    }
    const auto count = static_cast<std::size_t>(step.reading.integer(number, 1, walk_max).value_or(0));
    steps.insert(steps.end(), count, direction(step, way));
    if (steps.size() <= walk_max) continue;
    step.reading.wrong(legs, fmt::format("over {} steps.", walk_max));
    break;
  }
  const std::size_t actor = step.actor();
  return step.can_act() ? walk_steps(Hand(step, actor), steps) : Result<>();
}

Result<> walk_to(Step& step, const Value& where) {
  const Position goal = step.tile(where);
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  if (!hand.player().is_connected()) return fail("{} is not logged in.", hand.player().character.name);
  Position at = hand.self().place().position;
  if (at == goal) return {};
  const auto path = find_path_next_to(step.world(), hand.self(), goal);
  if (!path) {
    return fail("{} finds no way there from {}. A way stays on one floor, and within {} tiles.",
                hand.player().character.name, step.describe(at), path_range);
  }
  client::AutoWalk route;
  for (const Direction way : *path) {
    route.steps.push_back(net::to_wire(way));
    at = at + offset(way);
  }
  const auto last = std::ranges::find(directions, goal - at, offset);
  if (last != directions.end()) route.steps.push_back(net::to_wire(*last));
  return hand.act(route);
}

template <classic::SpeechMode mode>
Result<> speak(Step& step, const Value& words) {
  const bool is_several = words.is_list() && !words.items.empty();
  for (const Value& line : is_several ? std::span(words.items) : std::span(&words, 1)) {
    if (auto said = send(step, client::Say{.mode = mode, .text = text(step, line)}); !said) return said;
  }
  return {};
}

Result<> use(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  const Value* on = step.option("on");
  const Entity target = on != nullptr ? step.thing(*on) : Entity();
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return target ? hand.use_with(thing, target) : hand.use(thing);
}

Result<> look(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return hand.uncover(thing).and_then([&] { return hand.pick(thing); }).and_then([&](client::Pick picked) {
    return hand.act(client::Look{picked.position, picked.item_id, picked.stack_position});
  });
}

// A player stands for the first container that it wears, to itself, and for its tile to others.
Result<classic::Position> drop_point(Step& step, Hand& hand, const Subject& goal) {
  Entity container = goal.kind == Subject::Kind::tile ? Entity() : goal.entity;
  if (container == hand.self().handle()) {
    const auto carried = contents_of(step.world(), container);
    const auto bag =
        std::ranges::find_if(carried, [&](Entity one) { return step.world()[one].has<Container>(); });
    if (bag == carried.end()) return fail("{} carries no container.", hand.player().character.name);
    container = *bag;
  }
  if (step.world()[container].has<Container>()) return hand.mouth_of(container);
  if (goal.kind == Subject::Kind::thing) {
    return hand.uncover(goal.entity)
        .and_then([&] { return hand.pick(goal.entity); })
        .map([](client::Pick under) { return under.position; });
  }
  if (!goal.position) return fail("that is on no tile.");
  return net::to_wire(*goal.position);
}

Result<> move(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  std::optional<Gear> gear;
  Subject goal;
  if (const Value* slot = step.option("slot")) {
    const Reading::Inside inside(step.reading, "slot");
    read_value(*slot, gear.emplace(), step.reading);
    if (step.option("to") != nullptr) step.reading.error(*slot, "give either \"to\" or \"slot\".");
  } else if (const Value* to = step.required("to", "{move: apple, to: bag} or {move: cap, slot: head}")) {
    goal = step.subject(*to);
  }
  std::optional<std::uint8_t> count;
  if (const Value* some = step.option("count")) {
    const Reading::Inside inside(step.reading, "count");
    count = step.reading.integer(*some, 1, 100);
  }
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return hand.uncover(thing)
      .and_then([&]() -> Result<classic::Position> {
        return gear ? client::in_slot(slot_for(*gear)) : drop_point(step, hand, goal);
      })
      .and_then([&](classic::Position to) { return hand.drag(thing, to, count); });
}

Result<> push(Step& step, const Value& what) {
  const Subject named = step.subject(what);
  const Value* to = step.required("to", "{push: Bob, to: b}");
  const Position goal = to != nullptr ? step.tile(*to) : Position{};
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  const View creature =
      named.kind == Subject::Kind::tile ? step.world().at(named.position.value()).find<Creature>() : View();
  const Entity thing = creature ? creature.handle() : step.thing(what);
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return hand.uncover(thing).and_then([&] { return hand.drag(thing, net::to_wire(goal)); });
}

Result<> open_text(Hand& hand, Step& step, Entity thing) {
  const std::size_t before = hand.player().read.size();
  if (auto used = hand.use(thing); !used || hand.player().read.size() > before) return used;
  return fail("using {} opens no text.", step.describe(step.world()[thing]));
}

Result<> read(Step& step, const Value& what) {
  const Entity thing = step.thing(what);
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return open_text(hand, step, thing);
}

Result<> write(Step& step, const Value& words) {
  const std::string written = text(step, words);
  const Value* on = step.required("on", "{write: Hello, on: letter}");
  const Entity thing = on != nullptr ? step.thing(*on) : Entity();
  const std::size_t actor = step.actor();
  if (!step.can_act()) return {};
  Hand hand(step, actor);
  return open_text(hand, step, thing).and_then([&] {
    return hand.act(
        client::WriteText{hand.player().seat->model().told().text_windows.back().window, written});
  });
}

// These name their player, as in `log_out: Bob`.
Player* named_player(Step& step, const Value& name) {
  const std::size_t index = name.is_null() ? step.actor() : step.player(name);
  return step.can_act() ? &step.game().players.at(index) : nullptr;
}

Result<> log_out(Step& step, const Value& name) {
  Player* player = named_player(step, name);
  return player != nullptr ? step.game().act(*player, client::Logout{}) : Result<>();
}

Result<> log_in(Step& step, const Value& name) {
  Player* player = named_player(step, name);
  return player != nullptr ? step.game().log_in(*player) : Result<>();
}

Result<> disconnect(Step& step, const Value& name) {
  Player* player = named_player(step, name);
  return player != nullptr ? step.game().disconnect(*player) : Result<>();
}

}  // namespace

std::vector<Verb> player_verbs() {
  using classic::SpeechMode;
  return {{"step", {"by"}, take_step},
          {"walk", {"by"}, walk},
          {"walk_to", {"by"}, walk_to},
          {"turn", {"by"}, turn},
          {"say", {"by"}, speak<SpeechMode::say>},
          {"whisper", {"by"}, speak<SpeechMode::whisper>},
          {"yell", {"by"}, speak<SpeechMode::yell>},
          {"talk", {"by"}, speak<SpeechMode::npc>},
          {"use", {"on", "by"}, use},
          {"look", {"by"}, look},
          {"move", {"to", "slot", "count", "by"}, move},
          {"push", {"to", "by"}, push},
          {"read", {"by"}, read},
          {"write", {"on", "by"}, write},
          {"log_out", {"by"}, log_out},
          {"log_in", {"by"}, log_in},
          {"disconnect", {"by"}, disconnect}};
}

}  // namespace tessera::scenarios
