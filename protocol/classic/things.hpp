// Items and creatures, as a client is told of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

#include "protocol/classic/version.hpp"
#include "protocol/classic/writer.hpp"

namespace tessera::classic {

// A client keeps this many things on a tile, and no stack position may reach it.
inline constexpr std::size_t things_per_tile_max = 10;

// The two flags must be those of the client's Tibia.dat: nothing on the wire says which bytes
// follow an id, so a wrong one shifts the rest of the frame.
struct Item {
  std::uint16_t id = 0;    // the client's id, from 100
  bool has_count = false;  // stackable, a fluid container or a splash
  std::uint8_t count = 0;  // or the fluid
  bool animated = false;
  bool operator==(const Item&) const = default;
};

struct Outfit {
  std::uint16_t look = 0;  // 0 shows `item_id`; with that 0 too, a shimmer
  std::uint8_t head = 0;
  std::uint8_t body = 0;
  std::uint8_t legs = 0;
  std::uint8_t feet = 0;
  std::uint8_t addons = 0;
  std::uint16_t item_id = 0;
  std::uint16_t mount = 0;
  bool operator==(const Outfit&) const = default;
};

struct Light {
  std::uint8_t level = 0;
  std::uint8_t colour = 0;
  bool operator==(const Light&) const = default;
};

enum class CreatureType : std::uint8_t { player, monster, npc };

// Versions without creature types go by these ranges of ids.
inline constexpr std::uint32_t first_player_id = 0x10000000;
inline constexpr std::uint32_t first_monster_id = 0x40000000;
inline constexpr std::uint32_t first_npc_id = 0x80000000;

struct CreatureBody {
  CreatureType type = CreatureType::player;
  std::uint8_t health_percent = 100;
  Direction direction = Direction::south;
  Outfit outfit;
  Light light;
  std::int64_t speed = 0;  // the game's own; the codec halves it for the versions that want that
  std::uint8_t skull = 0;
  std::uint8_t shield = 0;
  std::uint8_t emblem = 0;  // sent only with a new creature
  std::uint8_t speech_bubble = 0;
  bool blocks = true;
  bool operator==(const CreatureBody&) const = default;
};

struct Creature {
  std::uint32_t id = 0;
  bool known = false;           // this client has been sent it as new, and not told to forget it
  std::uint32_t forget_id = 0;  // new only: whose place it takes in the client's memory, or 0
  std::string_view name;        // new only
  CreatureBody body;
  bool operator==(const Creature&) const = default;
};

using Thing = std::variant<Item, Creature>;

// Parts of a message, for encoders: they do not flush.
//
// [id: u16](mark)(count)(animation phase)
inline void write_thing(Writer& out, const Version& version, Item item) {
  constexpr std::uint8_t no_mark = 0xFF;
  constexpr std::uint8_t random_phase = 0xFE;
  version.marks ? out.put(item.id, no_mark) : out.put(item.id);
  if (item.has_count) out.put(item.count);
  if (item.animated && version.animation_phase) out.put(random_phase);
}

void write_thing(Writer& out, const Version& version, const Creature& creature);

}  // namespace tessera::classic
