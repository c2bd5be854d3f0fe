#include "systems/net/native/atlas.hpp"

#include "systems/net/native/encoding.hpp"

namespace tessera::native {
namespace {

// Which of a stack are not its scenery. Nothing, unless a client can make that stack of the two.
std::optional<std::vector<StackEntry>> beyond_scenery(std::span<const StackEntry> stack,
                                                      std::span<const TypeNumber> scenery) {
  std::vector<StackEntry> rest;
  for (const StackEntry& entry : stack) {
    const bool is_covering = !rest.empty() && rest.back().as.layer == entry.as.layer;
    if (!scenery.empty() && entry.as.is_still && entry.as.type == scenery.front() && !is_covering) {
      scenery = scenery.subspan(1);
    } else {
      rest.push_back(entry);
    }
  }
  return scenery.empty() ? std::optional(std::move(rest)) : std::nullopt;
}

// A heap loses its lowest loose items.
void thin_out(std::vector<StackEntry>& items, std::size_t items_max) {
  const auto is_loose = [](const StackEntry& entry) { return entry.as.is_loose; };
  const std::ptrdiff_t excess =
      std::ranges::count_if(items, is_loose) - static_cast<std::ptrdiff_t>(items_max);
  if (excess <= 0) return;
  const auto first = std::ranges::find_if(items, is_loose);
  items.erase(first, first + excess);
}

}  // namespace

std::span<const TypeNumber> Chunk::at(Position tile) const {
  if (types.empty()) return {};
  const int index = tile.y % side * side + tile.x % side;
  return std::span(types).subspan(starts.at(index), starts.at(index + 1) - starts.at(index));
}

void Atlas::add_to_stack(const View& thing) {
  if (const Shown as = catalogue_.shown(thing); as.type != 0) stack_.push_back({thing, as});
}

// The world has the loose items last, the newest first.
void Atlas::sort_stack() {
  const auto loose = std::ranges::find_if(stack_, [](const StackEntry& entry) { return entry.as.is_loose; });
  const auto top = std::find_if(stack_.begin(), loose,
                                [](const StackEntry& entry) { return entry.as.layer == v1::LAYER_TOP; });
  std::reverse(loose, stack_.end());
  std::rotate(top, loose, stack_.end());
}

std::span<const StackEntry> Atlas::stack(const Tile& tile) {
  stack_.clear();
  for (const View thing : tile) add_to_stack(thing);
  sort_stack();
  return stack_;
}

std::shared_ptr<const Chunk> Atlas::chunk(Position origin) {
  if (chunks_.size() > sweep_at_) {
    boost::unordered::erase_if(chunks_, [](const auto& entry) { return entry.second.expired(); });
    sweep_at_ = 2 * chunks_.size() + 256;
  }
  std::weak_ptr<const Chunk>& kept = chunks_[key_of(origin)];
  if (auto held = kept.lock()) return held;

  Chunk made;
  v1::Update update;
  v1::Chunk* told = update.mutable_chunk();
  constexpr int tiles = Chunk::side * Chunk::side;
  made.starts.reserve(tiles + 1);
  made.starts.push_back(0);
  for (int index = 0; index < tiles; ++index) {
    const Position at = origin + Position{index % Chunk::side, index / Chunk::side, 0};
    const auto mapped = at.is_valid() ? world_.as_mapped(at) : std::vector<Blueprint>();
    stack_.clear();
    for (const Blueprint& thing : mapped) add_to_stack(world_.view(thing));
    sort_stack();
    for (const StackEntry& entry : stack_) {
      if (entry.as.is_still) made.types.push_back(entry.as.type);
    }
    const auto end = static_cast<std::uint32_t>(made.types.size());
    told->add_heights(end - made.starts.back());
    made.starts.push_back(end);
  }
  stack_.clear();
  if (made.types.empty()) {
    made = {};
  } else {
    put(told->mutable_origin(), origin);
    told->mutable_types()->Add(made.types.begin(), made.types.end());
    TypeNumbers named = made.types;
    std::ranges::sort(named);
    made.piece = piece_of(update, {named.begin(), std::unique(named.begin(), named.end())});
  }
  auto shared = std::make_shared<const Chunk>(std::move(made));
  kept = shared;
  return shared;
}

SharedPiece Atlas::describe(const Tile& tile, const Chunk& chunk) {
  const std::uint64_t key = key_of(tile.position());
  if (const auto known = tiles_.find(key); known != tiles_.end()) return known->second;
  const auto whole = stack(tile);
  auto rest = beyond_scenery(whole, chunk.at(tile.position()));
  if (rest && rest->empty()) return nullptr;

  v1::Update update;
  v1::Tile* told = update.mutable_tile();
  put(told->mutable_position(), tile.position());
  told->set_hides_scenery(!rest);
  if (!rest) rest.emplace(whole.begin(), whole.end());
  thin_out(*rest, tile_items_max_);
  TypeNumbers types;
  for (const StackEntry& entry : *rest) catalogue_.describe(told->add_items(), entry.item, types);
  return tiles_[key] = std::make_shared<const Piece>(piece_of(update, std::move(types)));
}

Piece Atlas::describe_as_empty(Position tile) {
  v1::Update update;
  put(update.mutable_tile()->mutable_position(), tile);
  return piece_of(update);
}

void Atlas::forget_tiles() {
  if (!tiles_.empty()) tiles_ = {};
}

}  // namespace tessera::native
