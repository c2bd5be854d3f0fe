// All the pictures of one look.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "server/base/time.hpp"
#include "systems/art/sprite.hpp"

namespace tessera::art {

enum class Kind : std::uint8_t { item, outfit, effect, missile };
inline constexpr std::array kinds{Kind::item, Kind::outfit, Kind::effect, Kind::missile};
// For each Kind, its section of an art file.
inline constexpr std::array section_names{"items", "outfits", "effects", "missiles"};

constexpr const char* noun_of(Kind kind) {
  return std::array{"item", "outfit", "effect", "missile"}.at(static_cast<std::size_t>(kind));
}

// Effects and missiles are numbered from 1 to this.
inline constexpr int effect_max = 255;

// By what a client picks an item's cell.
enum class Choice : std::uint8_t { position, count, fluid, hook };
inline constexpr std::array pile_counts{1, 2, 3, 4, 5, 10, 25, 50};
inline constexpr std::array facing_names{"north", "east", "south", "west"};

// What clients before 10.50 take for granted.
constexpr Duration usual_frame_time(Kind kind) {
  if (kind == Kind::item) return 500ms;
  return kind == Kind::outfit ? 300ms : 75ms;
}

// Frames, each a grid of which a client shows one cell. That of an outfit has a column for each facing, and
// a row for the body and for each addon. That of a missile is 3 x 3, and each cell flies away from the
// middle.
struct Sheet {
  std::size_t columns = 1;
  std::size_t rows = 1;
  std::vector<Sprite> sprites;  // frame by frame, each row by row; all of one size
  Choice choice = Choice::position;
  std::vector<Duration> frame_times;  // one for each frame, or none for the usual
  std::size_t idle_frames = 1;        // those of an outfit that come before its walk
  bool has_riding = false;            // all of an outfit's frames follow once more, as on a mount
  int west = 0;                       // these two: it is drawn that many pixels further that way
  int north = 0;
  std::optional<int> elevation;
  std::optional<std::uint32_t> minimap_colour;  // 0xRRGGBB

  std::size_t cells() const { return columns * rows; }
  std::size_t seats() const { return has_riding ? 2 : 1; }
  std::size_t frames() const { return sprites.size() / cells() / seats(); }
  // Those for riding count on from the others.
  std::span<const Sprite> frame(std::size_t index) const {
    return std::span(sprites).subspan(index * cells(), cells());
  }
  Duration frame_time(std::size_t index, Kind kind) const {
    return index < frame_times.size() ? frame_times[index] : usual_frame_time(kind);
  }
};

}  // namespace tessera::art
