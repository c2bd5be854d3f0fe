// What the steps of players share.
#pragma once

#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"
#include "systems/items/weight.hpp"
#include "systems/net/pages.hpp"
#include "systems/net/screens.hpp"
#include "tools/scenarios/step.hpp"

namespace tessera::scenarios {

// One player's mouse: it points at things on the map, in slots, and in windows, which it opens as needed.
class Hand {
 public:
  Hand(Step& step, std::size_t index)
      : step_(step), game_(step.game()), world_(step.world()), player_(game_.players.at(index)) {}

  Result<> act(const classic::ClientMessage& message) { return game_.act(player_, message); }
  View self() const { return game_.character_of(player_); }
  const Player& player() const { return player_; }
  const std::string& name() const { return player_.character.name; }
  // Only while the player is connected.
  const bot::Society& society() const { return player_.seat->model().society(); }

  // As the battle list names it.
  Result<std::uint32_t> id_of(Entity creature) const {
    for (const auto& [id, known] : player_.seat->model().view().creatures()) {
      if (known.position && game_.screens().picture.creature_with(id) == creature) return id;
    }
    return fail("{} does not see {}.", name(), step_.describe(world_[creature]));
  }

  Result<> use(Entity thing) {
    if (world_[thing].has<Creature>()) return fail("a client cannot use a creature.");
    return uncover(thing)
        .and_then([&] { return pick(thing); })
        .and_then([&](const classic::client::Pick& picked) {
          std::uint8_t window = 0;
          while (window + 1 < windows_max && window_of(self(), window)) ++window;
          return act(classic::client::Use{picked.position, picked.item_id, picked.stack_position, window});
        });
  }

  Result<> use_with(Entity tool, Entity target) {
    return uncover(tool).and_then([&] { return uncover(target); }).and_then([&]() -> Result<> {
      const auto held = pick(tool), picked = pick(target);
      if (!held || !picked) return tl::unexpected((held ? picked : held).error());
      return act(classic::client::UseWith{*held, *picked});
    });
  }

  // Where to drop a thing so that it goes into a container, which this opens.
  Result<classic::Position> mouth_of(Entity container) {
    constexpr std::uint8_t empty_place = 200;
    return open(container).map(
        [&] { return classic::client::in_window(window_on(container).value().number, empty_place); });
  }

  // Into the first container that it carries and that has room, or else the first.
  Result<> stow(Entity thing) {
    std::vector<Entity> bags = contents_of(world_, self());
    std::erase_if(bags, [&](Entity one) { return !world_[one].has<Container>(); });
    if (bags.empty()) return fail("{} carries no container.", name());
    const auto roomy = std::ranges::find_if(bags, [&](Entity bag) {
      return std::ssize(world_[bag].children()) < world_[bag].get_or<Container>().capacity;
    });
    return uncover(thing)
        .and_then([&] { return mouth_of(roomy != bags.end() ? *roomy : bags.front()); })
        .and_then([&](classic::Position to) { return drag(thing, to); });
  }

  // Opens the containers that it is in.
  Result<> uncover(Entity thing) {
    if (!player_.is_connected()) return fail("{} is not logged in.", player_.character.name);
    const Place place = world_[thing].place();
    return place.kind == Place::Kind::list ? open(place.parent) : Result<>();
  }

  Result<> open(Entity container) {
    if (window_on(container)) return {};
    if (auto used = use(container); !used || window_on(container)) return used;
    return fail("{} cannot open {}.", player_.character.name, step_.describe(world_[container]));
  }

  std::optional<Window> window_on(Entity container) const {
    for (const Window& window : self().get_or<Windows>().open) {
      if (window.shows == inside(container)) return window;
    }
    return std::nullopt;
  }

  Result<classic::client::Pick> pick(Entity thing) const {
    const net::Picture& picture = game_.screens().picture;
    const View shown = world_[thing];
    const Place place = shown.place();
    const std::uint16_t id = shown.has<Creature>() ? classic::client::any_creature : game_.item(shown).id;
    if (id != 0 && place.is_tile() && can_see(self().place().position, place.position)) {
      const Tile tile = world_.at(place.position);
      const std::size_t depth =
          picture.stack_position(game_.version(), self(), tile, tile.index_of(thing).value());
      return classic::client::Pick{net::to_wire(place.position), id, static_cast<std::uint8_t>(depth)};
    }
    if (id != 0 && place == in_slot(self(), place.slot) && place.slot <= last_slot)
      return classic::client::Pick{classic::client::in_slot(place.slot), id};
    for (const Window& window : self().get_or<Windows>().open) {
      const auto page = net::page_of(world_, picture, window);
      for (std::uint8_t index = 0; page && index < std::min<std::size_t>(page->items.size(), UINT8_MAX);
           ++index) {
        if (page->items[index] == thing)
          return classic::client::Pick{classic::client::in_window(window.number, index), id, index};
      }
    }
    return fail("{} does not see {}.", player_.character.name, step_.describe(shown));
  }

  Result<> drag(Entity thing, classic::Position to, std::optional<std::uint8_t> count = {}) {
    return pick(thing).and_then([&](const classic::client::Pick& picked) {
      return act(classic::client::Move{picked, to, count.value_or(count_of(world_[thing]))});
    });
  }

 private:
  Step& step_;
  Game& game_;
  const World& world_;
  Player& player_;
};

// For steps that are one message, which is made whether or not there is a game.
inline Result<> send(Step& step, const classic::ClientMessage& message) {
  const std::size_t actor = step.actor();
  return step.can_act() ? Hand(step, actor).act(message) : Result<>();
}

inline bool flag(Step& step, const char* key, bool otherwise = false) {
  const Reading::Inside inside(step.reading, key);
  if (const Value* value = step.option(key)) step.reading.read(*value, otherwise);
  return otherwise;
}

inline std::string text(Step& step, const Value& value) {
  constexpr std::size_t text_max = 4000;
  std::string words;
  step.reading.read(value, words);
  if (character_count(words) > text_max)
    step.reading.wrong(value, fmt::format("over {} characters.", text_max));
  return words;
}

}  // namespace tessera::scenarios
