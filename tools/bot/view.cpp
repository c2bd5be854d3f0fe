// Applies map messages as OTClient does, but reports what OTClient would forgive or only log.
#include "tools/bot/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace tessera::bot {

using namespace classic;

namespace {

template <class... Values>
tl::unexpected<std::string> fault(fmt::format_string<Values...> words, Values&&... values) {
  return tl::unexpected(fmt::format(words, std::forward<Values>(values)...));
}

// A client turns a creature that walks, without being told. A diagonal counts as east or west.
std::optional<Direction> facing_after(Position from, Position to) {
  const int east = to.x - from.x;
  const int south = to.y - from.y;
  if (from == to || from.z != to.z || std::abs(east) > 1 || std::abs(south) > 1) return std::nullopt;
  if (east != 0) return east > 0 ? Direction::east : Direction::west;
  return south > 0 ? Direction::south : Direction::north;
}

}  // namespace

std::string to_string(Position position) {
  return fmt::format("{},{},{}", position.x, position.y, position.z);
}

std::span<const StackedThing> View::stack(Position position) const {
  const auto tile = tiles_.find(position);
  if (tile == tiles_.end()) return {};
  return tile->second;
}

std::optional<std::uint8_t> View::find_item(Position position, std::uint16_t item_id) const {
  std::uint8_t index = 0;
  for (const StackedThing& thing : stack(position)) {
    if (const auto* item = std::get_if<Item>(&thing); item != nullptr && item->id == item_id) return index;
    ++index;
  }
  return std::nullopt;
}

const KnownCreature* View::creature(std::uint32_t id) const {
  const auto found = creatures_.find(id);
  return found == creatures_.end() ? nullptr : &found->second;
}

const KnownCreature* View::visible(std::string_view name) const {
  for (const auto& [id, creature] : creatures_) {
    if (creature.position && creature.name == name) return &creature;
  }
  return nullptr;
}

Outcome View::apply(const server::WholeMap& map) {
  centre_ = map.centre;
  while (!tiles_.empty()) clear(tiles_.begin()->first);
  return fill(map.tiles);
}

Outcome View::apply(const server::MapRow& row) {
  if (!centre_) return fault("a row came before the whole map");
  centre_ = row.centre;
  // The row itself needs no clearing, since nothing is ever kept outside the view.
  for (auto tile = tiles_.begin(); tile != tiles_.end();) {
    const Position position = (tile++)->first;
    if (!in_view(row.centre, position)) clear(position);
  }
  return fill(row.tiles);
}

Outcome View::apply(const server::Tile& tile) {
  if (!centre_ || !in_view(*centre_, tile.position))
    return fault("{} is out of view", to_string(tile.position));
  clear(tile.position);
  return fill({&tile, 1});
}

Outcome View::apply(const server::AddThing& add) {
  return learn(add.thing).and_then(
      [&](const StackedThing& thing) { return insert(add.position, add.stack_position, thing); });
}

Outcome View::apply(const server::TransformThing& transform) {
  return locate(transform.at).and_then([&](Place place) {
    take(place);
    return apply(server::AddThing{place.position, place.index, transform.thing});
  });
}

Outcome View::apply(const server::RemoveThing& remove) {
  return locate(remove.at).map([&](Place place) { take(place); });
}

Outcome View::apply(const server::CreatureMove& move) {
  return locate(move.from).and_then([&](Place place) -> Outcome {
    const auto* id = std::get_if<CreatureId>(&stack(place.position)[place.index]);
    if (id == nullptr) return fault("thing {} at {} is no creature", place.index, to_string(place.position));
    if (const auto facing = facing_after(place.position, move.to))
      creatures_.at(id->value).body.direction = *facing;
    return insert(move.to, server::by_layer, take(place));
  });
}

Outcome View::apply(const server::CreatureTurn& turn) {
  return locate(turn.at).and_then([&](Place place) -> Outcome {
    if (stack(place.position)[place.index] != StackedThing{CreatureId{turn.id}}) {
      return fault("thing {} at {} is not creature {}", place.index, to_string(place.position), turn.id);
    }
    if (version_->turn_blocking) creatures_.at(turn.id).body.blocks = turn.blocks;
    return face(turn.id, turn.direction);
  });
}

Outcome View::apply(const server::CreatureHealth& health) {
  return known(health.id).map(
      [&](KnownCreature* creature) { creature->body.health_percent = health.percent; });
}

Outcome View::apply(const server::CreatureSpeed& speed) {
  return known(speed.id).map([&](KnownCreature* creature) { creature->body.speed = speed.speed; });
}

Outcome View::apply(const server::CreatureBlocks& change) {
  return known(change.id).map([&](KnownCreature* creature) { creature->body.blocks = change.blocks; });
}

Outcome View::apply(const server::CreatureOutfit& outfit) {
  return known(outfit.id).map([&](KnownCreature* creature) { creature->body.outfit = outfit.outfit; });
}

Outcome View::apply(const server::CreatureLight& change) {
  return known(change.id).map([&](KnownCreature* creature) { creature->body.light = change.light; });
}

Outcome View::apply(const server::CreatureSkull& change) {
  return known(change.id).map([&](KnownCreature* creature) { creature->body.skull = change.skull; });
}

Outcome View::apply(const server::CreatureShield& change) {
  return known(change.id).map([&](KnownCreature* creature) { creature->body.shield = change.shield; });
}

Outcome View::face(std::uint32_t id, Direction direction) {
  return known(id).map([&](KnownCreature* creature) { creature->body.direction = direction; });
}

View::Result<KnownCreature*> View::known(std::uint32_t id) {
  const auto found = creatures_.find(id);
  if (found == creatures_.end()) return fault("creature {} is unknown", id);
  return &found->second;
}

View::Result<View::Place> View::locate(const server::ThingAt& at) {
  if (at.creature_id != 0) {
    return known(at.creature_id).and_then([&](const KnownCreature* creature) -> Result<Place> {
      if (!creature->position) return fault("creature {} is on no tile", creature->id);
      const auto things = stack(*creature->position);
      const auto found = std::ranges::find(things, StackedThing{CreatureId{creature->id}});
      return Place{*creature->position, saturate<std::uint8_t>(found - things.begin())};
    });
  }
  if (at.stack_position >= things_per_tile_max) {
    return fault("stack position {} at {} is 10 or more", at.stack_position, to_string(at.position));
  }
  if (at.stack_position >= stack(at.position).size()) {
    return fault("stack position {} at {} names nothing", at.stack_position, to_string(at.position));
  }
  return Place{at.position, at.stack_position};
}

View::Result<StackedThing> View::learn(const Thing& thing) {
  if (const auto* item = std::get_if<Item>(&thing)) return *item;
  const auto& told = std::get<Creature>(thing);
  if (told.known) {
    return known(told.id).map([&](KnownCreature* creature) -> StackedThing {
      const std::uint8_t emblem = creature->body.emblem;
      creature->body = told.body;
      creature->body.emblem = emblem;
      return CreatureId{told.id};
    });
  }
  if (const KnownCreature* forgotten = creature(told.forget_id);
      forgotten != nullptr && forgotten->position) {
    return fault("creature {} is to be forgotten, but stands at {}", told.forget_id,
                 to_string(*forgotten->position));
  }
  creatures_.erase(told.forget_id);
  KnownCreature& learnt = creatures_[told.id];
  learnt = {told.id, std::string{told.name}, told.body, learnt.position};
  if (creatures_.size() > version_->known_creatures_max) {
    return fault("more than {} creatures are known", version_->known_creatures_max);
  }
  return CreatureId{told.id};
}

Outcome View::insert(Position position, std::uint8_t index, const StackedThing& thing) {
  if (!centre_ || !in_view(*centre_, position)) return fault("{} is out of view", to_string(position));
  const bool placed = index != server::by_layer;
  if (placed && index >= things_per_tile_max) {
    return fault("stack position {} at {} is 10 or more", index, to_string(position));
  }
  if (placed && index > stack(position).size()) {
    return fault("stack position {} at {} names nothing", index, to_string(position));
  }
  if (const auto* id = std::get_if<CreatureId>(&thing)) {
    auto& standing = creatures_.at(id->value).position;
    if (standing) {
      return fault("creature {} is on two tiles: {} and {}", id->value, to_string(*standing),
                   to_string(position));
    }
    standing = position;
  }

  auto& things = tiles_[position];
  const std::size_t at = placed ? index : index_by_layer(things, layer_of(thing));
  things.insert(things.begin() + saturate<std::ptrdiff_t>(at), thing);
  if (things.size() > things_per_tile_max) take({position, things_per_tile_max});
  if (!std::ranges::is_sorted(things, {}, [&](const StackedThing& each) { return layer_of(each); })) {
    return fault("the stack at {} is out of order", to_string(position));
  }
  return {};
}

StackedThing View::take(Place place) {
  auto& things = tiles_.at(place.position);
  const StackedThing taken = things.at(place.index);
  things.erase(things.begin() + place.index);
  if (things.empty()) tiles_.erase(place.position);
  lift(taken);
  return taken;
}

void View::clear(Position position) {
  for (const StackedThing& thing : stack(position)) lift(thing);
  tiles_.erase(position);
}

void View::lift(const StackedThing& thing) {
  if (const auto* id = std::get_if<CreatureId>(&thing)) creatures_.at(id->value).position.reset();
}

Outcome View::fill(std::span<const server::Tile> tiles) {
  for (const server::Tile& tile : tiles) {
    std::uint8_t index = 0;
    for (const Thing& thing : tile.things) {
      if (auto added = apply(server::AddThing{tile.position, index++, thing}); !added) return added;
    }
  }
  return {};
}

Layer View::layer_of(const StackedThing& thing) const {
  const auto* item = std::get_if<Item>(&thing);
  return item == nullptr ? Layer::creature : item_types_.at(item->id).layer;
}

std::size_t View::index_by_layer(std::span<const StackedThing> things, Layer layer) const {
  const bool newest_last =
      layer < Layer::creature || (layer == Layer::creature && version_->creatures_oldest_first);
  return saturate<std::size_t>(std::ranges::count_if(things, [&](const StackedThing& other) {
    return newest_last ? layer_of(other) <= layer : layer_of(other) < layer;
  }));
}

}  // namespace tessera::bot
