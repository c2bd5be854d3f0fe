// Decodes the nodes of items.otb.
#include "systems/maps/formats/otb.hpp"

#include <algorithm>

#include <bit>

namespace tessera::formats {
namespace {

enum class Key : std::uint8_t {
  version = 0x01,
  id = 0x10,
  client_id = 0x11,
  name = 0x12,
  description = 0x13,
  slowness = 0x14,
  slot = 0x15,
  capacity = 0x16,
  weight = 0x17,
  rotation = 0x1E,
  decay = 0x25,
  weapon = 0x26,
  light = 0x2A,
  top_order = 0x2B
};

// Of up to eight bytes.
std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
    number = number << 8 | static_cast<std::uint8_t>(*byte);
  }
  return number;
}

void read_attribute(NodeReader& reader, OtbType& type) {
  const Key key{reader.u8()};
  const std::string value = reader.text();
  const auto number = [&]<class Number>(Number) {
    if (value.size() != sizeof(Number)) {
      reader.refuse(fmt::format("attribute {} has {} bytes in place of {}", static_cast<int>(key),
                                value.size(), sizeof(Number)));
    }
    return static_cast<Number>(little_endian(value));
  };
  // Editors disagree on the sizes of these, so what is missing counts as zero.
  const auto part = [&](std::size_t at, std::size_t size) {
    return static_cast<std::uint16_t>(little_endian(value.substr(std::min(at, value.size()), size)));
  };
  switch (key) {
    case Key::slot: type.slot = static_cast<OtbSlot>(part(0, 1)); break;
    case Key::weapon: type.weapon = static_cast<OtbWeapon>(part(0, 1)); break;
    case Key::rotation: type.rotates_to = part(0, 2); break;
    case Key::decay:
      type.decays_to = part(0, 2);
      type.decay_seconds = part(2, 2);
      break;
    case Key::id: type.id = number(std::uint16_t{}); break;
    case Key::client_id: type.client_id = number(std::uint16_t{}); break;
    case Key::name: type.name = value; break;
    case Key::description: type.description = value; break;
    case Key::slowness: type.slowness = number(std::uint16_t{}); break;
    case Key::capacity: type.capacity = number(std::uint16_t{}); break;
    case Key::weight: type.ounces = std::bit_cast<double>(number(std::uint64_t{})); break;
    case Key::top_order: type.top_order = number(std::uint8_t{}); break;
    case Key::light: {
      const std::uint32_t light = number(std::uint32_t{});
      type.light_level = static_cast<std::uint16_t>(light);
      type.light_colour = static_cast<std::uint16_t>(light >> 16);
      break;
    }
    default: break;
  }
}

void read_root(NodeReader& reader, Otb& otb) {
  reader.u32();
  while (reader.has_data()) {
    const Key key{reader.u8()};
    const std::string value = reader.text();
    if (key != Key::version) continue;
    if (value.size() < sizeof(otb.version)) return reader.refuse("the version is too short");
    for (std::size_t part = 0; part < otb.version.size(); ++part) {
      otb.version.at(part) = static_cast<std::uint32_t>(little_endian(value.substr(4 * part, 4)));
    }
  }
}

// Tables before 7.55 have no layer for borders: there 1 is a wall, and 2 what creatures pass under.
void make_room_for_borders(Otb& otb) {
  const auto has_order = [&](int order) {
    return std::ranges::count(otb.types, order, &OtbType::top_order) > 0;
  };
  if (!has_order(1) || !has_order(2) || has_order(3)) return;
  for (OtbType& type : otb.types) {
    if (type.top_order == 1 || type.top_order == 2) ++type.top_order;
  }
}

}  // namespace

Result<Otb> read_otb(ByteSource source) {
  NodeReader reader(std::move(source));
  Otb otb;
  reader.open("OTBI");
  read_root(reader, otb);
  while (const auto group = reader.next_child()) {
    OtbType type{.group = OtbGroup{*group}, .flags = reader.u32()};
    while (reader.has_data()) read_attribute(reader, type);
    reader.leave();
    if (otb.types.size() == otb_types_max) {
      reader.refuse(fmt::format("there are more than {} item types", otb_types_max));
    }
    if (!reader.error()) otb.types.push_back(std::move(type));
  }
  reader.close();
  make_room_for_borders(otb);
  if (!reader.error()) return otb;
  if (otb.types.empty()) return tl::unexpected(*reader.error());
  return fail("{} (after item {})", reader.error()->message, otb.types.back().id);
}

}  // namespace tessera::formats
