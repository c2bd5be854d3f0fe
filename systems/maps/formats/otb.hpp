// Reads items.otb, the table of item types.
//
//   root:  [flags: u32][1][length: u16][major: u32][minor: u32][build: u32][label]
//   type:  a node whose type is its group: [flags: u32], then any of [key: u8][length: u16][value]
#pragma once

#include <array>
#include <vector>

#include "systems/maps/formats/node_reader.hpp"

namespace tessera::formats {

// Files have other groups too, which say nothing that is used here.
enum class OtbGroup : std::uint8_t {
  none = 0,
  ground = 1,
  container = 2,
  ammunition = 4,
  rune = 6,
  teleport = 7,
  writable = 9,
  key = 10,
  splash = 11,
  vessel = 12,
  deprecated = 14
};

// The numbers of bits.
enum class OtbFlag : std::uint8_t {
  blocks_walking = 0,
  blocks_missiles = 1,
  blocks_paths = 2,
  has_height = 3,
  tool = 4,
  portable = 5,
  movable = 6,
  stackable = 7,
  leads_down = 8,
  leads_north = 9,
  leads_east = 10,
  leads_south = 11,
  leads_west = 12,
  on_top = 13,
  readable = 14,
  hangable = 16,
  hook_east = 17,
  hook_south = 18,
  keeps_time = 19,
  read_from_afar = 20,
  shows_charges = 22,
  animated = 24
};

enum class OtbSlot : std::uint8_t {
  none,
  head,
  body,
  legs,
  back,
  weapon,
  two_handed,
  feet,
  neck,
  ring,
  hand
};
enum class OtbWeapon : std::uint8_t { none, shield = 4 };  // any other is wielded

struct OtbType {
  std::uint16_t id = 0;
  std::uint16_t client_id = 0;
  OtbGroup group = OtbGroup::none;
  std::uint32_t flags = 0;
  std::uint8_t top_order = 0;
  std::uint16_t slowness = 0;
  std::uint16_t light_level = 0;
  std::uint16_t light_colour = 0;

  // Later versions keep these in items.xml. Texts are the file's own bytes.
  std::string name;
  std::string description;
  std::optional<std::uint16_t> capacity;
  double ounces = 0;
  OtbSlot slot = OtbSlot::none;
  OtbWeapon weapon = OtbWeapon::none;
  std::uint16_t rotates_to = 0;
  std::uint16_t decays_to = 0;
  std::uint16_t decay_seconds = 0;

  bool has(OtbFlag flag) const { return (flags >> static_cast<unsigned>(flag) & 1) != 0; }
  bool shows_charges() const { return has(OtbFlag::shows_charges) || group == OtbGroup::rune; }
  // 0 for a ground, 1 for a border, 2 for a wall, 3 for what creatures pass under, and 5 for the rest.
  std::uint8_t layer() const {
    if (group == OtbGroup::ground) return 0;
    if (!has(OtbFlag::on_top)) return 5;
    return top_order == 1 || top_order == 3 ? top_order : 2;
  }
  bool holds_liquid() const { return group == OtbGroup::splash || group == OtbGroup::vessel; }
};

struct Otb {
  std::array<std::uint32_t, 3> version{};
  std::vector<OtbType> types;  // in the file's order; an id may come twice
};

inline constexpr std::size_t otb_types_max = std::size_t{1} << 17;

Result<Otb> read_otb(ByteSource source);

}  // namespace tessera::formats
