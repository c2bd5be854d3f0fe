#include "tools/bot/native/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <set>

namespace tessera::bot {
namespace {

constexpr int chunk_side = 16;
constexpr int chunk_tiles = chunk_side * chunk_side;
constexpr int floor_count = 16;

std::string unknown_creature(std::uint64_t id) { return fmt::format("the creature {} is not known", id); }

bool is_facing(int direction) { return direction >= v1::DIRECTION_NORTH && direction <= v1::DIRECTION_WEST; }

}  // namespace

std::string hex_of(const google::protobuf::MessageLite& message) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : message.SerializeAsString()) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

bool NativePosition::sees(NativePosition tile) const {
  const int drawn_x = tile.x + tile.z - z, drawn_y = tile.y + tile.z - z;
  return (z <= 7 ? tile.z <= 7 : std::abs(tile.z - z) <= 2) && drawn_x >= x - 8 && drawn_x <= x + 9 &&
         drawn_y >= y - 6 && drawn_y <= y + 7;
}

std::string NativePosition::text() const { return fmt::format("{},{},{}", x, y, z); }

const v1::ItemType* NativeMap::type(std::uint32_t number) const {
  const auto found = types_.find(number);
  return found != types_.end() ? &found->second.type : nullptr;
}

const v1::Creature* NativeMap::creature(std::uint64_t id) const {
  const auto found = creatures_.find(id);
  return found != creatures_.end() ? &found->second : nullptr;
}

NativeFault NativeMap::check(const v1::Item& item, bool may_lack_type) const {
  if (item.type() == 0 && may_lack_type) return std::nullopt;
  const v1::ItemType* known = type(item.type());
  if (known == nullptr) return fmt::format("the item type {} is not known", item.type());
  if (known->is_stackable() != (item.count() > 0)) return "a count does not fit its type: " + text_of(item);
  if (item.fluid() != v1::FLUID_NONE && !known->holds_fluid()) return "it holds no fluid: " + text_of(item);
  if (item.has_playback() && !known->has_animation()) return "it has no animation: " + text_of(item);
  return std::nullopt;
}

NativeFault NativeMap::take(const v1::ItemType& type) {
  if (type.number() == 0 || type.look() == 0) return "an item type has no number or no look";
  v1::ItemType nameless = type;
  nameless.clear_number();
  nameless.clear_name();
  nameless.clear_is_usable();  // it follows from the rules, which a fresh description does not know
  const std::string text = fmt::format("{} {} ({})", type.look(), type.name(), hex_of(nameless));
  if (types_.emplace(type.number(), KnownType{type, text}).second) return std::nullopt;
  return fmt::format("the item type {} is told twice", type.number());
}

NativeFault NativeMap::take(const v1::Chunk& chunk) {
  const auto origin = NativePosition::of(chunk.origin());
  const std::int64_t total = std::accumulate(chunk.heights().begin(), chunk.heights().end(), std::int64_t{0});
  if (origin.x % chunk_side != 0 || origin.y % chunk_side != 0 || chunk.heights_size() != chunk_tiles ||
      total != chunk.types_size() || total == 0)
    return "the chunk is malformed at " + origin.text();
  for (const std::uint32_t number : chunk.types()) {
    if (type(number) == nullptr) return fmt::format("the item type {} is not known", number);
  }
  Scenery scenery;
  scenery.reserve(chunk_tiles);
  auto next = chunk.types().begin();
  for (const std::uint32_t height : chunk.heights()) {
    scenery.emplace_back(next, next + height);
    next += height;
  }
  if (std::exchange(chunks_[origin], scenery) == scenery)
    return "the chunk is told again at " + origin.text();
  return std::nullopt;
}

NativeFault NativeMap::take(const v1::Tile& tile) {
  const auto at = NativePosition::of(tile.position());
  if (tile.items().empty() && !tile.hides_scenery())
    return tiles_.erase(at) > 0 ? NativeFault() : "the tile was empty already at " + at.text();
  for (const v1::Item& item : tile.items()) {
    if (auto fault = check(item)) return fault;
    if (item.id() == 0) return "an item has no id at " + at.text();
  }
  tiles_[at] = tile;
  return std::nullopt;
}

NativeFault NativeMap::take(const v1::CreatureMoved& moved) {
  if (creature(moved.id()) == nullptr) return unknown_creature(moved.id());
  v1::Creature& mover = creatures_.at(moved.id());
  const auto from = NativePosition::of(mover.position()), to = NativePosition::of(moved.to());
  *mover.mutable_position() = moved.to();
  mover.set_facing(moved.facing());
  const bool is_adjacent = from.z == to.z && std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) == 1;
  if (from == to || (moved.duration_ms() > 0 && !is_adjacent))
    return fmt::format("there is no step from {} to {}", from.text(), to.text());
  return std::nullopt;
}

NativeFault NativeMap::apply(const v1::Update& update) {
  const auto change = [&](std::uint64_t id, auto alter) -> NativeFault {
    if (creature(id) == nullptr) return unknown_creature(id);
    alter(creatures_.at(id));
    return std::nullopt;
  };
  switch (update.kind_case()) {
    case v1::Update::kItemType: return take(update.item_type());
    case v1::Update::kChunk: return take(update.chunk());
    case v1::Update::kChunkDropped:
      if (chunks_.erase(NativePosition::of(update.chunk_dropped().origin())) > 0) return std::nullopt;
      return "a chunk that is not known is dropped";
    case v1::Update::kTile: return take(update.tile());
    case v1::Update::kCreature: creatures_[update.creature().id()] = update.creature(); return std::nullopt;
    case v1::Update::kCreatureMoved: return take(update.creature_moved());
    case v1::Update::kCreatureTurned:
      return change(update.creature_turned().id(),
                    [&](v1::Creature& one) { one.set_facing(update.creature_turned().facing()); });
    case v1::Update::kCreatureHealth:
      return change(update.creature_health().id(),
                    [&](v1::Creature& one) { one.set_health_percent(update.creature_health().percent()); });
    case v1::Update::kCreatureGone:
      return creatures_.erase(update.creature_gone().id()) > 0
                 ? NativeFault()
                 : unknown_creature(update.creature_gone().id());
    default: return std::nullopt;
  }
}

NativeFault NativeMap::check_view(std::uint64_t player) const {
  if (creature(player) == nullptr) return "the player itself is not known";
  const auto centre = NativePosition::of(creature(player)->position());
  std::set<std::uint64_t> ids;
  for (const auto& [at, tile] : tiles_) {
    if (!centre.sees(at)) return "a tile is out of view: " + at.text();
    for (const v1::Item& item : tile.items()) {
      if (!ids.insert(item.id()).second) return "an item is in two places: " + text_of(item);
    }
  }
  for (const auto& [id, one] : creatures_) {
    if (!centre.sees(NativePosition::of(one.position()))) return one.name() + " is out of view";
    if (!is_facing(one.facing()) || one.health_percent() > 100) return one.name() + " is malformed";
  }
  return std::nullopt;
}

std::vector<v1::Item> NativeMap::stack(NativePosition at) const {
  std::vector<v1::Item> items;
  if (at.x < 0 || at.y < 0) return items;
  const auto tile = tiles_.find(at);
  const auto chunk = chunks_.find({at.x - at.x % chunk_side, at.y - at.y % chunk_side, at.z});
  if (chunk != chunks_.end() && (tile == tiles_.end() || !tile->second.hides_scenery())) {
    for (const std::uint32_t number : chunk->second.at(at.y % chunk_side * chunk_side + at.x % chunk_side))
      items.emplace_back().set_type(number);
  }
  if (tile != tiles_.end())
    items.insert(items.end(), tile->second.items().begin(), tile->second.items().end());
  if (items.size() > 1)
    std::ranges::stable_sort(items, {}, [&](const v1::Item& item) { return type(item.type())->layer(); });
  return items;
}

v1::Target NativeMap::target(NativePosition at, const v1::Item& item) {
  v1::Target target;
  if (item.id() != 0) {
    target.set_id(item.id());
    return target;
  }
  target.mutable_scenery()->set_type(item.type());
  v1::Position* position = target.mutable_scenery()->mutable_position();
  position->set_x(at.x);
  position->set_y(at.y);
  position->set_z(at.z);
  return target;
}

std::string NativeMap::text_of(const v1::Item& item) const {
  const auto known = types_.find(item.type());
  std::string text = known != types_.end() ? known->second.text : "no type";
  if (item.id() != 0) text += fmt::format(" #{:x}", item.id());
  if (item.count() != 0) text += fmt::format(" x{}", item.count());
  if (item.fluid() != v1::FLUID_NONE) text += " " + v1::Fluid_Name(item.fluid());
  if (item.faded_percent() != 0) text += fmt::format(" faded {}", item.faded_percent());
  if (item.has_playback()) text += " playback " + hex_of(item.playback());
  return text;
}

std::string NativeMap::picture(NativePosition centre) const {
  std::string text;
  for (int z = 0; z < floor_count; ++z) {
    const NativePosition middle{centre.x + centre.z - z, centre.y + centre.z - z, z};
    if (!centre.sees(middle)) continue;
    for (int y = middle.y - 6; y <= middle.y + 7; ++y) {
      for (int x = middle.x - 8; x <= middle.x + 9; ++x) {
        const std::vector<v1::Item> items = stack({x, y, z});
        if (items.empty()) continue;
        text += NativePosition{x, y, z}.text() + ":";
        for (const v1::Item& item : items) text += " [" + text_of(item) + "]";
        text += '\n';
      }
    }
  }
  for (const auto& [id, one] : creatures_) {
    text += fmt::format("{} at {}, facing {}, health {}: {}\n", one.name(),
                        NativePosition::of(one.position()).text(), static_cast<int>(one.facing()),
                        one.health_percent(), hex_of(one));
  }
  return text;
}

}  // namespace tessera::bot
