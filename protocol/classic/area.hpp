// Map descriptions: which tiles a client is sent, in what order, and a writer that streams them.
//
//   auto area = AreaWriter::whole_map(out, version, centre);
//   for_each_tile(view_rect(centre), centre.z, [&](int x, int y, int z) {
//     if (nothing is there) return area.empty_tile();
//     area.begin_tile();
//     area.item(...);
//   });
//   area.finish();
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "protocol/classic/things.hpp"

namespace tessera::classic {

inline constexpr int view_width = 18;
inline constexpr int view_height = 14;
inline constexpr int view_left = 8;  // columns west of the player
inline constexpr int view_top = 6;   // rows north of the player
inline constexpr int surface_floor = 7;
inline constexpr int deepest_floor = 15;

// On the viewer's own floor. Near the edge of the world it reaches past it; those tiles are empty.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const Rect&) const = default;
};

constexpr Rect view_rect(Position centre) {
  return {centre.x - view_left, centre.y - view_top, view_width, view_height};
}

// What a step towards `side` (not a diagonal) brings into view; `centre` is where that step ends.
// A diagonal step is two of these, and the first one's centre has moved along its own axis only.
constexpr Rect row_rect(Position centre, Direction side) {
  const Rect view = view_rect(centre);
  switch (side) {
    case Direction::north: return {view.x, view.y, view.width, 1};
    case Direction::east: return {view.x + view.width - 1, view.y, 1, view.height};
    case Direction::south: return {view.x, view.y + view.height - 1, view.width, 1};
    default: return {view.x, view.y, 1, view.height};
  }
}

struct Floor {
  int z = 0;
  int offset = 0;  // add it to a rectangle's x and y
  bool operator==(const Floor&) const = default;
};

// The floors seen from one, in the order they are sent.
class FloorsInView {
 public:
  constexpr explicit FloorsInView(int viewer_z) {
    const auto add = [&](int z) { floors_[size_++] = {z, viewer_z - z}; };
    if (viewer_z <= surface_floor) {
      for (int z = surface_floor; z >= 0; --z) add(z);
    } else {
      for (int z = viewer_z - 2; z <= std::min(viewer_z + 2, deepest_floor); ++z) add(z);
    }
  }
  constexpr const Floor* begin() const { return floors_.data(); }
  constexpr const Floor* end() const { return floors_.data() + size_; }

 private:
  std::array<Floor, surface_floor + 1> floors_{};
  std::size_t size_ = 0;
};

constexpr bool in_view(Position centre, Position tile) {
  const int offset = centre.z - tile.z;
  const bool floor_seen = centre.z <= surface_floor ? tile.z <= surface_floor
                                                    : offset >= -2 && offset <= 2 && tile.z <= deepest_floor;
  const Rect view = view_rect(centre);
  const int column = tile.x - offset - view.x;
  const int row = tile.y - offset - view.y;
  return floor_seen && column >= 0 && column < view.width && row >= 0 && row < view.height;
}

// Calls visit(x, y, z) in the order of the wire: floor by floor, and column by column.
constexpr void for_each_tile(Rect rect, int viewer_z, auto&& visit) {
  for (const Floor floor : FloorsInView{viewer_z}) {
    for (int x = rect.x; x < rect.x + rect.width; ++x) {
      for (int y = rect.y; y < rect.y + rect.height; ++y) visit(x + floor.offset, y + floor.offset, floor.z);
    }
  }
}

// Writes one message. Give it every tile of the area in order, then call finish().
//
// A tile is (effect: u16)[things][n: u8][FF], where n counts the empty tiles after it. An empty tile
// that no such count covers is only its own [n][FF].
class AreaWriter {
 public:
  // For view_rect(centre).
  static AreaWriter whole_map(Writer& out, const Version& version, Position centre);
  // For row_rect(centre, side).
  static AreaWriter row(Writer& out, const Version& version, Direction side);
  // For that one tile.
  static AreaWriter tile(Writer& out, const Version& version, Position position);

  void empty_tile() { empty_tiles(1); }

  void empty_tiles(int count) {
    run_ += count;
    for (; run_ > run_max; run_ -= run_max + 1) out_.put(std::uint8_t{run_max}, run_mark);
  }

  void begin_tile() {
    end_run();
    if (version_.tile_effects) out_.put(std::uint16_t{0});
    run_ = 0;
    room_ = things_per_tile_max;
  }

  // Things go in stack order, and are dropped once the tile is full. So ask before counting a
  // creature as known.
  bool full() const { return room_ == 0; }
  void item(Item item) { thing(item); }
  void creature(const Creature& creature) { thing(creature); }

  // A whole tile, whose things write_thing has encoded before.
  void encoded_tile(ByteView things) {
    begin_tile();
    for (const std::uint8_t byte : things) out_.put(byte);
  }

  void finish() {
    end_run();
    out_.flush();
  }

 private:
  static constexpr int run_max = 255;
  static constexpr int no_run = -1;
  static constexpr std::uint8_t run_mark = 0xFF;

  AreaWriter(Writer& out, const Version& version) : out_(out), version_(version) {}

  void thing(const auto& thing) {
    if (full()) return;
    --room_;
    write_thing(out_, version_, thing);
  }

  void end_run() {
    if (run_ != no_run) out_.put(static_cast<std::uint8_t>(run_), run_mark);
    run_ = no_run;
  }

  Writer& out_;
  const Version& version_;
  int run_ = no_run;  // the n of the marker that is still to be written
  std::size_t room_ = 0;
};

}  // namespace tessera::classic
