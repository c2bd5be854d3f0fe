// The names by which rules refer to things: small values, safe to keep for any time.
#pragma once

#include <compare>
#include <cstdint>

#include "server/world/position.hpp"

namespace tessera {

// A handle. Once its entity is destroyed it resolves to nothing, and never to another entity.
//
//   made in play:  [0][generation: 31, from 1][record: 32]
//   from the map:  [1][unused: 11][z: 4][y: 16][x: 16][ordinal on that tile: 16]
//   a label:       [1][1][a hash of its text: 62]
//
// An entity keeps one handle for life, wherever it goes, so == tells whether two are the same.
class Entity {
 public:
  constexpr Entity() = default;
  static constexpr Entity from_bits(std::uint64_t bits) { return Entity(bits); }
  static constexpr Entity made(std::uint32_t record, std::uint32_t generation) {
    return Entity(std::uint64_t{generation} << 32 | record);
  }
  static constexpr Entity mapped(Position at, std::uint16_t ordinal) {
    const auto field = [](int value, int shift) { return static_cast<std::uint64_t>(value) << shift; };
    return Entity(map_bit | field(at.z, 48) | field(at.y, 32) | field(at.x, 16) | ordinal);
  }

  // Stands for a thing of a blueprint or a map until that is made. It resolves to nothing itself.
  static constexpr Entity label(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return Entity(hash | label_bits);
  }
  constexpr bool is_label() const { return (bits_ & label_bits) == label_bits; }

  // Whether it names anything at all. Whether that still exists is for the world to say.
  constexpr explicit operator bool() const { return bits_ != 0; }
  auto operator<=>(const Entity&) const = default;

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool is_mapped() const { return (bits_ & map_bit) != 0; }
  constexpr std::uint32_t record() const { return static_cast<std::uint32_t>(bits_); }
  constexpr std::uint16_t ordinal() const { return static_cast<std::uint16_t>(bits_); }
  constexpr Position origin() const {
    const auto field = [this](int shift, unsigned mask) { return static_cast<int>(bits_ >> shift & mask); };
    return {field(16, 0xFFFF), field(32, 0xFFFF), field(48, 0xF)};
  }

  static constexpr std::uint32_t generation_max = 0x7FFFFFFF;

 private:
  static constexpr std::uint64_t map_bit = std::uint64_t{1} << 63;
  static constexpr std::uint64_t label_bits = std::uint64_t{3} << 62;
  constexpr explicit Entity(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

// For Boost's hash maps.
constexpr std::size_t hash_value(Entity entity) { return entity.bits(); }

// The default names the blank prefab, which has no attributes.
struct PrefabId {
  std::uint32_t index = 0;

  constexpr explicit operator bool() const { return index != 0; }
  auto operator<=>(const PrefabId&) const = default;
};

// Where an entity is. Each is in exactly one place.
struct Place {
  enum class Kind : std::uint8_t { parked, tile, slot, list };

  Kind kind = Kind::parked;
  std::uint8_t slot = 0;  // of a slot
  Position position;      // of a tile
  Entity parent;          // of a slot or a list

  constexpr Place() = default;
  constexpr Place(Position tile) : kind(Kind::tile), position(tile) {}

  constexpr bool is_tile() const { return kind == Kind::tile; }
  bool operator==(const Place&) const = default;
};

// Kept, but nowhere in the world: an offline character, a depot.
inline constexpr Place parked;

// In the list of `parent`, ahead of what is already there.
constexpr Place inside(Entity parent) {
  Place place;
  place.kind = Place::Kind::list;
  place.parent = parent;
  return place;
}

// In a numbered slot of `parent`, which holds one entity.
constexpr Place in_slot(Entity parent, std::uint8_t slot) {
  Place place = inside(parent);
  place.kind = Place::Kind::slot;
  place.slot = slot;
  return place;
}

}  // namespace tessera
