// What players do. Each goes by what its client shows, and acts through the classic codec.
#include "tests/sim/game.hpp"
#include "tests/sim/lore.hpp"

namespace tessera::sim {
namespace {

namespace client = classic::client;
using client::Pick;
using Message = classic::ClientMessage;
using Tile = classic::Position;

class Player {
 public:
  Player(Game& game, const bot::Model& model)
      : dice(game.dice), model(model), game_(game), lore_(game.memory.get<Lore>(game.world())) {}

  std::uint8_t byte(int least, int most) { return static_cast<std::uint8_t>(dice.between(least, most)); }
  classic::Direction direction(int last = 7) { return static_cast<classic::Direction>(byte(0, last)); }

  Tile near(Tile tile, int radius) {
    tile.x = static_cast<std::uint16_t>(tile.x + dice.between(-radius, radius));
    tile.y = static_cast<std::uint16_t>(tile.y + dice.between(-radius, radius));
    return tile;
  }
  Tile near(int radius) { return near(model.view().centre().value(), radius); }

  std::uint8_t window() { return model.windows().empty() ? 0 : game_.one_of(model.windows()).first; }
  std::uint32_t creature() {
    return model.view().creatures().empty() ? 0 : game_.one_of(model.view().creatures()).first;
  }

  std::string spell() { return lore_.words.empty() ? "hm" : game_.one_of(lore_.words); }

  // Something of that kind, close by or else carried or in a window. With none, a pick of nothing.
  Pick find(bool Lore::Kind::*kind, int on_map_percent) {
    std::vector<Pick> picks;
    const auto consider = [&](const Pick& pick) {
      if (lore_.of(pick.item_id).*kind) picks.push_back(pick);
    };
    if (dice.chance(on_map_percent)) look_around(dice.chance(85) ? 1 : 3, consider);
    if (picks.empty()) look_in_windows(consider);
    if (picks.empty() || dice.chance(25)) look_at_slots(consider);
    return picks.empty() ? Pick() : game_.one_of(picks);
  }

  Tile goal() {
    if (dice.chance(20)) return near(dice.chance(80) ? 1 : 5);
    if (model.windows().empty() || dice.chance(20))
      return client::in_slot(dice.chance(50) ? byte(3, 6) : byte(1, 10));
    const std::uint8_t number = window();
    return client::in_window(number, dice.chance(5) ? client::parent_index : byte(0, 9));
  }

  // The loose item on top, or else the last that is fixed.
  Pick lying_at(Tile tile) const {
    Pick pick{tile};
    for (std::uint8_t index = 0; const bot::StackedThing& thing : model.view().stack(tile)) {
      if (const auto* item = std::get_if<classic::Item>(&thing)) pick = {tile, item->id, index};
      if (lore_.of(pick.item_id).is_movable) break;
      ++index;
    }
    return pick;
  }

  Dice& dice;
  const bot::Model& model;

 private:
  void look_around(int radius, const auto& consider) const {
    const Tile centre = model.view().centre().value();
    for (int y = centre.y - radius; y <= centre.y + radius; ++y) {
      for (int x = centre.x - radius; x <= centre.x + radius; ++x)
        consider(lying_at({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), centre.z}));
    }
  }

  void look_in_windows(const auto& consider) const {
    for (const auto& [number, window] : model.windows()) {
      for (std::uint8_t index = 0; const classic::Item& item : window.items) {
        consider({client::in_window(number, index), item.id, index});
        ++index;
      }
    }
  }

  void look_at_slots(const auto& consider) const {
    for (const auto& [slot, item] : model.told().inventory) consider({client::in_slot(slot), item.id});
  }

  Game& game_;
  const Lore& lore_;
};

constexpr auto movable = &Lore::Kind::is_movable, container = &Lore::Kind::is_container,
               tool = &Lore::Kind::is_tool, fixture = &Lore::Kind::is_fixture,
               writable = &Lore::Kind::is_writable;

constexpr Tile backpack = client::in_slot(3);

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
  const Tile tile = other != nullptr && other->position ? *other->position : me.near(1);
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

struct Habit {
  const char* name;
  int weight;
  Message (*choose)(Player&);
};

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
  Player me(game, session->model);
  classic::Bytes bytes = net::encoded(game.version, habit.choose(me));
  if (game.dice.chance(garbled_percent) && bytes.size() > 1) {
    const std::size_t index = game.dice.below(bytes.size());
    bytes[index] = game.dice.chance(50) ? me.byte(0, 255) : me.byte(0, 2);
  }
  classic::ByteView payload = bytes;
  if (auto message = decode_client_message(payload, game.version)) game.send(session, std::move(*message));
}

const bool added = std::ranges::all_of(habits, [](const Habit& habit) {
  return add_actions({{habit.name, habit.weight, [&habit](Game& game) { act(game, habit); }}});
});

}  // namespace
}  // namespace tessera::sim
