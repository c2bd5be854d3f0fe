#include "systems/net/native/surroundings.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/things/sight.hpp"

namespace tessera::native {
namespace {

// A chunk is told once it is this near to the view, and dropped once it is this far from it.
constexpr int chunk_lead = 2;
constexpr int chunk_lag = 18;

// Corners included.
struct Extent {
  Position low;
  Position high;
};

// What a viewer has of a floor, if it sees that, and a margin.
Extent extent_of_view(Position centre, int floor, int margin = 0) {
  const int shift = centre.z - floor;
  const auto within = [](int number) { return std::clamp(number, 0, Position::xy_max); };
  return {{within(centre.x + shift - 8 - margin), within(centre.y + shift - 6 - margin), floor},
          {within(centre.x + shift + 9 + margin), within(centre.y + shift + 7 + margin), floor}};
}

bool sees_floor(Position centre, int floor) {
  const int shift = centre.z - floor;
  return can_see(centre, {centre.x + shift, centre.y + shift, floor});
}

template <class T>
void drop_repeats(std::vector<T>& all) {
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
}

Piece chunk_dropped(Position origin) {
  v1::Update update;
  put(update.mutable_chunk_dropped()->mutable_origin(), origin);
  return piece_of(update);
}

}  // namespace

void Surroundings::mark_tile(Position tile) {
  if (stale_tiles_.size() == marks_max) return mark_all();
  if (stale_tiles_.empty() || stale_tiles_.back() != tile) stale_tiles_.push_back(tile);
}

void Surroundings::mark_creature(Entity creature) {
  if (stale_creatures_.size() == marks_max) return mark_all();
  if (stale_creatures_.empty() || stale_creatures_.back() != creature) stale_creatures_.push_back(creature);
}

// After a second move, a tile may have been out of view when it changed, and be in view again.
void Surroundings::mark_own_move() {
  if (std::exchange(has_moved_, true)) mark_all();
}

void Surroundings::refresh_chunks(Describer& describer, Outbox& outbox, Position centre) {
  // Those of floors that are out of sight stay, for the way back.
  boost::unordered::erase_if(chunks_, [&](const auto& entry) {
    const Position origin = position_of_key(entry.first);
    const auto [low, high] = extent_of_view(centre, origin.z, chunk_lag);
    const bool is_near = origin.x + Chunk::side > low.x && origin.x <= high.x &&
                         origin.y + Chunk::side > low.y && origin.y <= high.y;
    if (!is_near && !entry.second->types.empty()) outbox.add(chunk_dropped(origin));
    return !is_near;
  });
  if (is_scenery_stale_) {
    for (auto& [key, chunk] : chunks_) {
      const auto old = std::exchange(chunk, describer.atlas.chunk(position_of_key(key)));
      if (old->piece.bytes == chunk->piece.bytes) continue;
      outbox.add(chunk->types.empty() ? chunk_dropped(position_of_key(key)) : chunk->piece);
    }
  }
  for (int floor = 0; floor <= Position::z_max; ++floor) {
    if (!sees_floor(centre, floor)) continue;
    const auto [low, high] = extent_of_view(centre, floor, chunk_lead);
    for (int y = Chunk::origin_of(low).y; y <= high.y; y += Chunk::side) {
      for (int x = Chunk::origin_of(low).x; x <= high.x; x += Chunk::side) {
        const std::uint64_t key = key_of({x, y, floor});
        if (!chunks_.contains(key))
          outbox.add(chunks_.emplace(key, describer.atlas.chunk({x, y, floor})).first->second->piece);
      }
    }
  }
}

// Its creatures are only marked.
void Surroundings::refresh_tile(Describer& describer, Outbox& outbox, Position position) {
  const Tile tile = describer.world.at(position);
  const Chunk& chunk = *chunks_.at(key_of(Chunk::origin_of(position)));
  SharedPiece now = tile.empty() && chunk.types.empty() ? nullptr : describer.atlas.describe(tile, chunk);
  if (now) {
    SharedPiece& told = tiles_[key_of(position)];
    if (!told || told->bytes != now->bytes) outbox.add(*now);
    told = std::move(now);
  } else if (tiles_.erase(key_of(position)) > 0) {
    outbox.add(Atlas::describe_as_empty(position));
  }
  if (!tile.has<Creature>()) return;
  for (const View thing : tile) {
    if (thing.has<Creature>()) stale_creatures_.push_back(thing.handle());
  }
}

void Surroundings::shift_view(Describer& describer, Outbox& outbox, Position centre) {
  refresh_chunks(describer, outbox, centre);
  boost::unordered::erase_if(tiles_, [&](const auto& entry) {
    const bool has_left = !can_see(centre, position_of_key(entry.first));
    if (has_left) outbox.add(Atlas::describe_as_empty(position_of_key(entry.first)));
    return has_left;
  });
  for (const auto& [creature, told] : creatures_) {
    if (!can_see(centre, told.position) || describer.world[creature].place() != Place(told.position))
      stale_creatures_.push_back(creature);
  }
  for (int floor = 0; floor <= Position::z_max; ++floor) {
    if (!sees_floor(centre, floor)) continue;
    const auto [low, high] = extent_of_view(centre, floor);
    for (Position at = low; at.y <= high.y; ++at.y) {
      for (at.x = low.x; at.x <= high.x; ++at.x) {
        if (can_see(centre, at) && (is_all_stale_ || !can_see(centre_, at)))
          refresh_tile(describer, outbox, at);
      }
    }
  }
  centre_ = centre;
}

void Surroundings::refresh_creatures(Describer& describer, Outbox& outbox, const View& player) {
  if (are_creatures_stale_ || is_all_stale_) {
    for (const auto& [creature, told] : creatures_) stale_creatures_.push_back(creature);
  }
  drop_repeats(stale_creatures_);
  for (const Entity handle : stale_creatures_) {
    const View creature = describer.world[handle];
    const Place place = creature.place();
    if (creature.has<Creature>() && place.is_tile() && can_see(centre_, place.position) &&
        can_perceive(player, creature)) {
      describer.portraits.tell(outbox, creatures_[handle], player, creature);
    } else if (creatures_.erase(handle) > 0) {
      Portraits::tell_gone(outbox, handle);
    }
  }
}

void Surroundings::refresh(Describer& describer, Outbox& outbox, const View& player) {
  const Position centre = player.place().position;
  if (is_all_stale_ || centre != centre_) shift_view(describer, outbox, centre);
  drop_repeats(stale_tiles_);
  for (const Position tile : stale_tiles_) {
    if (can_see(centre, tile)) refresh_tile(describer, outbox, tile);
  }
  refresh_creatures(describer, outbox, player);
  stale_tiles_.clear();
  stale_creatures_.clear();
  has_moved_ = are_creatures_stale_ = is_all_stale_ = is_scenery_stale_ = false;
}

}  // namespace tessera::native
