// What players do by themselves.
#include "tests/sim/player.hpp"

namespace tessera::sim {
namespace {

constexpr Spot backpack = client::in_slot(3);

Message use(Player& me, const Pick& pick) {
  return client::Use{pick.position, pick.item_id, pick.stack_position, me.byte(0, 3)};
}

// Mostly it keeps its backpack on, or it would soon have nothing to play with.
Message drag(Player& me) {
  const Pick thing = me.find(movable, 35);
  if (thing.position == backpack && me.dice.chance(95)) return use(me, thing);
  return client::Move{thing, me.goal(), me.dice.chance(50) ? std::uint8_t{100} : me.byte(1, 30)};
}

Message walk(Player& me) {
  client::AutoWalk walk{std::vector<classic::Direction>(me.byte(1, 4))};
  for (classic::Direction& step : walk.steps) step = me.direction(3);
  return walk;
}

Message push(Player& me) {
  const bot::KnownCreature* other = me.model.view().creature(me.creature());
  const Spot tile = other != nullptr && other->position ? *other->position : me.near(1);
  return client::Move{{tile, client::any_creature, 1}, me.near(tile, 1)};
}

Message use_tool(Player& me) {
  const Pick held = me.find(tool, 10);
  return client::UseWith{held, me.dice.chance(70) ? me.find(fixture, 100) : me.lying_at(me.near(1))};
}

Message use_hotkey(Player& me) {
  const Pick pick{client::by_hotkey, me.find(movable, 0).item_id};
  return me.dice.chance(50) ? use(me, pick) : client::UseWith{pick, me.find(fixture, 100)};
}

Message look(Player& me) {
  const Pick pick = me.find(movable, 50);
  return client::Look{pick.position, pick.item_id, pick.stack_position};
}

Message write(Player& me) {
  const auto& shown = me.model.told().text_windows;
  return client::WriteText{shown.empty() ? 0 : shown.back().window,
                           me.dice.chance(10) ? "" : fmt::format("Línea \"{}\"\n\\", me.dice.below(1000))};
}

Message buy(Player& me) {
  const auto& shop = me.model.told().shop;
  if (!shop || shop->offers.empty()) return client::ShopClose{};
  const auto& offer = shop->offers[me.dice.below(shop->offers.size())];
  return client::ShopBuy{offer.item_id, offer.fluid, me.byte(1, me.dice.chance(80) ? 2 : 101),
                         me.dice.chance(30), me.dice.chance(20)};
}

constexpr std::array habits{
    Habit{"drag", 3100, drag},
    Habit{"pick up", 500,
          [](Player& me) -> Message {
            return client::Move{me.find(movable, 100), backpack, 100};
          }},
    Habit{"open", 900, [](Player& me) { return use(me, me.find(container, 35)); }},
    Habit{"use an item", 600, [](Player& me) { return use(me, me.find(movable, 20)); }},
    Habit{"use a fixture", 500, [](Player& me) { return use(me, me.find(fixture, 100)); }},
    Habit{"use a tool", 600, use_tool},
    Habit{"use on a creature", 60,
          [](Player& me) -> Message {
            return client::UseOnCreature{me.find(tool, 10), me.creature()};
          }},
    Habit{"use a hotkey", 150, use_hotkey},
    Habit{"equip", 250, [](Player& me) -> Message { return client::Equip{me.find(movable, 0).item_id}; }},
    Habit{"rotate", 60, [](Player& me) -> Message { return client::Rotate{me.find(fixture, 100)}; }},
    Habit{"read", 150, [](Player& me) { return use(me, me.find(writable, 50)); }},
    Habit{"write", 150, write},
    Habit{"close", 100, [](Player& me) -> Message { return client::CloseContainer{me.window()}; }},
    Habit{"go up", 100, [](Player& me) -> Message { return client::UpContainer{me.window()}; }},
    Habit{"turn a page", 60,
          [](Player& me) -> Message {
            return client::SeekInContainer{me.window(), me.byte(0, 80)};
          }},
    Habit{"browse", 60, [](Player& me) -> Message { return client::BrowseField{me.near(1)}; }},
    Habit{"step", 300, [](Player& me) -> Message { return client::Step{me.direction()}; }},
    Habit{"walk", 80, walk},
    Habit{"stop", 50, [](Player&) -> Message { return client::Stop{}; }},
    Habit{"turn", 100, [](Player& me) -> Message { return client::Turn{me.direction(3)}; }},
    Habit{"push", 150, push},
    Habit{"look", 100, look},
    Habit{"say", 40, [](Player&) -> Message { return client::Say{.text = "hello"}; }},
    Habit{"attack", 150, [](Player& me) -> Message { return client::Attack{me.creature()}; }},
    Habit{"follow", 10, [](Player& me) -> Message { return client::Follow{me.creature()}; }},
    Habit{"choose modes", 20,
          [](Player& me) -> Message {
            return client::FightModes{me.byte(1, 3), me.dice.chance(20), me.dice.chance(30)};
          }},
    Habit{"cast", 200, [](Player& me) -> Message { return client::Say{.text = me.spell()}; }},
    Habit{"buy", 250, buy},
    Habit{"sell", 250,
          [](Player& me) -> Message {
            return client::ShopSell{me.find(movable, 0).item_id, 0, me.byte(1, 2), me.dice.chance(70)};
          }},
    Habit{"log out", 12, [](Player&) -> Message { return client::Logout{}; }},
};

// A few messages have one byte changed on their way, which makes requests that no client would send.
void act(Game& game, const Habit& habit) {
  constexpr int garbled_percent = 4;
  const auto session = game.any_player();
  if (!session) return;
  Player me(game, session->model());
  classic::Bytes bytes = net::encoded(session->version, habit.choose(me));
  if (game.dice.chance(garbled_percent) && bytes.size() > 1) {
    const std::size_t index = game.dice.below(bytes.size());
    bytes[index] = game.dice.chance(50) ? me.byte(0, 255) : me.byte(0, 2);
  }
  classic::ByteView payload = bytes;
  if (auto message = decode_client_message(payload, session->version))
    game.send(session, std::move(*message));
}

const bool added = add_habits(habits);

}  // namespace

bool add_habits(std::span<const Habit> all) {
  return std::ranges::all_of(all, [](const Habit& habit) {
    return add_actions({{habit.name, habit.weight, [&habit](Game& game) { act(game, habit); }}});
  });
}

}  // namespace tessera::sim
