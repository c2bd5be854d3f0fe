// Writes the bytes of OTB and OTBM files.
#include "tests/support/tfs_files.hpp"

namespace tessera::test::tfs {
namespace {

Nodes joined(Nodes first, const Nodes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Bytes area(int x, int y, int z, int type, const Bytes& data, const Nodes& items) {
  return node(4, position(x & 0xFF00, y & 0xFF00, z), {node(type, u8(x) + u8(y) + data, items)});
}

}  // namespace

Bytes u8(unsigned number) { return {static_cast<char>(number & 0xFF)}; }
Bytes u16(unsigned number) { return u8(number) + u8(number >> 8); }
Bytes u32(std::uint32_t number) { return u16(number) + u16(number >> 16); }
Bytes text(std::string_view bytes) { return u16(bytes.size()).append(bytes); }
Bytes position(int x, int y, int z) { return u16(x) + u16(y) + u8(z); }

Bytes node(int type, const Bytes& data, const Nodes& children) {
  Bytes bytes = u8(0xFE) + u8(type);
  for (const char byte : data) {
    if (static_cast<unsigned char>(byte) >= 0xFD) bytes += u8(0xFD);
    bytes += byte;
  }
  for (const Bytes& child : children) bytes += child;
  return bytes + u8(0xFF);
}

Bytes otb_type(int id, int group, std::uint32_t flags, const Bytes& more) {
  return node(group, u32(flags) + u8(0x10) + text(u16(id)) + u8(0x11) + text(u16(id + 1000)) + more);
}

Bytes otb_file(const Nodes& types) {
  return u32(0) + node(0, u32(0) + u8(1) + text(u32(3) + u32(57) + u32(1) + Bytes(128, '\0')), types);
}

Bytes item(int id, const Bytes& attributes, const Nodes& contents) {
  return node(6, u16(id) + attributes, contents);
}

Bytes tile(int x, int y, int z, const Nodes& items, const Bytes& data) {
  return area(x, y, z, 5, data, items);
}

Bytes house_tile(int x, int y, int z, std::uint32_t house, const Nodes& items, const Bytes& data) {
  return area(x, y, z, 14, u32(house) + data, items);
}

Bytes town(std::uint32_t id, std::string_view name, const Bytes& temple) {
  return node(12, {}, {node(13, u32(id) + text(name) + temple)});
}

Bytes otbm_file(const Nodes& parts, int version, const Bytes& attributes) {
  return u32(0) +
         node(0, u32(version) + u16(256) + u16(256) + u32(3) + u32(57), {node(2, attributes, parts)});
}

SmallPack::SmallPack() {
  write_types({});
  write_items_xml({});
  write_map({});
}

std::string SmallPack::write_types(const Nodes& more) const {
  constexpr std::uint32_t blocking = 1;
  constexpr std::uint32_t carried = 3 << 5;
  constexpr std::uint32_t stackable = 1 << 7;
  constexpr std::uint32_t on_top = 1 << 13;
  const auto order = [](int number) { return u8(0x2B) + text(u8(number)); };
  const Nodes usual{otb_type(grass, 1, 0, u8(0x14) + text(u16(140))),
                    otb_type(stone_floor, 1),
                    otb_type(border, 0, on_top, order(1)),
                    otb_type(wall, 0, on_top | blocking, order(2)),
                    otb_type(arch, 0, on_top, order(3)),
                    otb_type(coin, 0, carried | stackable),
                    otb_type(vial, 12, carried),
                    otb_type(pool, 11, on_top, order(2)),
                    otb_type(bag, 2, carried),
                    otb_type(portal, 0),
                    otb_type(sign, 0),
                    otb_type(rune, 0, carried),
                    otb_type(locker, 0),
                    otb_type(retired, 14),
                    otb_type(marks, 0)};
  return write("items/items.otb", otb_file(joined(usual, more)));
}

std::string SmallPack::write_items_xml(std::string_view more) const {
  // All on line 1, so that a test's own lines count from 2.
  const std::string usual =
      R"(<?xml version="1.0" encoding="UTF-8"?><items>)"
      R"(<item id="109" name="portal"><attribute key="type" value="teleport"/></item>)"
      R"(<item id="110" name="sign"><attribute key="description" value="It is old."/></item>)"
      R"(<item id="111" name="rune"><attribute key="charges" value="3"/></item>)"
      R"(<item id="112" name="locker"><attribute key="type" value="depot"/></item>)";
  return write("items/items.xml", usual + "\n" + std::string(more) + "</items>");
}

std::string SmallPack::write_map(const Nodes& more, int version, const Bytes& attributes) const {
  const Nodes usual{tile(10, 10, 7, {item(grass)}), town(1, "Home", position(10, 10, 7))};
  return write("world/small.otbm", otbm_file(joined(usual, more), version, attributes));
}

}  // namespace tessera::test::tfs
