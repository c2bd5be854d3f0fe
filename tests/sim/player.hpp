// A player, who goes by what its client shows, and acts through the classic codec.
#pragma once

#include "tests/sim/game.hpp"
#include "tests/sim/lore.hpp"

namespace tessera::sim {

namespace client = classic::client;
using client::Pick;
using Message = classic::ClientMessage;
using Spot = classic::Position;

class Player {
 public:
  Player(Game& game, const bot::Model& model)
      : dice(game.dice), model(model), game_(game), lore_(game.memory.get<Lore>(game.world())) {}

  std::uint8_t byte(int least, int most) { return static_cast<std::uint8_t>(dice.between(least, most)); }
  classic::Direction direction(int last = 7) { return static_cast<classic::Direction>(byte(0, last)); }

  Spot near(Spot tile, int radius) {
    tile.x = static_cast<std::uint16_t>(tile.x + dice.between(-radius, radius));
    tile.y = static_cast<std::uint16_t>(tile.y + dice.between(-radius, radius));
    return tile;
  }
  Spot near(int radius) { return near(model.view().centre().value(), radius); }

  std::uint8_t window() { return model.windows().empty() ? 0 : game_.one_of(model.windows()).first; }
  std::uint32_t creature() {
    return model.view().creatures().empty() ? 0 : game_.one_of(model.view().creatures()).first;
  }

  std::string name() { return Game::name_of(dice.between(1, Game::characters + 1)); }
  std::string spell() { return lore_.words.empty() ? "hm" : game_.one_of(lore_.words); }

  // One of the market's list that was shown last.
  classic::server::MarketOffer listed_offer() {
    const auto& lists = model.society().market_lists;
    if (lists.empty()) return {};
    const bool buys = lists.back().sell.empty() || (!lists.back().buy.empty() && dice.chance(50));
    const auto& offers = buys ? lists.back().buy : lists.back().sell;
    return offers.empty() ? classic::server::MarketOffer() : game_.one_of(offers);
  }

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

  Spot goal() {
    if (dice.chance(20)) return near(dice.chance(80) ? 1 : 5);
    if (model.windows().empty() || dice.chance(20))
      return client::in_slot(dice.chance(50) ? byte(3, 6) : byte(1, 10));
    const std::uint8_t number = window();
    return client::in_window(number, dice.chance(5) ? client::parent_index : byte(0, 9));
  }

  // The loose item on top, or else the last that is fixed.
  Pick lying_at(Spot tile) const {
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
    const Spot centre = model.view().centre().value();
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

inline constexpr auto movable = &Lore::Kind::is_movable, container = &Lore::Kind::is_container,
                      tool = &Lore::Kind::is_tool, fixture = &Lore::Kind::is_fixture,
                      writable = &Lore::Kind::is_writable;

// One kind of message that players send.
struct Habit {
  const char* name;
  int weight;
  Message (*choose)(Player&);
};
bool add_habits(std::span<const Habit> habits);

}  // namespace tessera::sim
