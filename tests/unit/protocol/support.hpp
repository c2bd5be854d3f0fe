// What the protocol tests share: bytes as hex, a few item types, and seeded dice.
#pragma once

#include <gmock/gmock.h>

#include <random>
#include <string>

#include "protocol/classic/server_decoder.hpp"

namespace tessera::classic::test {

inline const Version& version(std::uint32_t number) {
  const Version* found = find_version(number);
  if (found == nullptr) throw std::invalid_argument("no such version");
  return *found;
}

inline const Version& latest() { return version(1098); }

// Spaces only group the digits for the reader.
inline Bytes hex(std::string digits) {
  std::erase(digits, ' ');
  Bytes bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    bytes.push_back(saturate<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16)));
  }
  return bytes;
}

Bytes encoded(const Version& version, const auto&... messages) {
  Bytes bytes;
  Writer out{bytes};
  (encode(out, version, messages), ...);
  return bytes;
}

inline constexpr Item grass{.id = 100};
inline constexpr Item edge{.id = 101};
inline constexpr Item wall{.id = 102};
inline constexpr Item arch{.id = 103};
inline constexpr Item sword{.id = 104};
inline constexpr Item coins{.id = 105, .has_count = true, .count = 7};
inline constexpr Item fire{.id = 106, .animated = true};
inline constexpr Item gems{.id = 107, .has_count = true, .count = 3, .animated = true};

inline std::vector<ItemType> item_types() {
  std::vector<ItemType> types(108);
  for (const Item& item : {grass, edge, wall, arch, sword, coins, fire, gems}) {
    types[item.id] = {.exists = true, .has_count = item.has_count, .animated = item.animated};
  }
  types[grass.id].layer = Layer::ground;
  types[edge.id].layer = Layer::border;
  types[wall.id].layer = Layer::bottom;
  types[arch.id].layer = Layer::top;
  return types;
}

class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  std::uint32_t u32() { return static_cast<std::uint32_t>(engine_()); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(u32() % 0xFFFF); }
  std::uint8_t u8() { return below(256); }
  std::uint8_t below(std::size_t bound) { return saturate<std::uint8_t>(u32() % bound); }
  bool flip() { return below(2) == 0; }
  Position position() { return {u16(), u16(), below(16)}; }
  Direction facing() { return Direction{below(4)}; }

  Bytes bytes(std::size_t size) {
    Bytes bytes(size);
    for (std::uint8_t& byte : bytes) byte = u8();
    return bytes;
  }

  std::string text() {
    constexpr std::array letters{"a", "Z", " ", "7", "ç", "ÿ", "£"};
    std::string text;
    for (int count = below(16); count > 0; --count) text += letters.at(below(letters.size()));
    return text;
  }

  template <class Mode, std::size_t Count>
  Mode mode(const ModeBytes<Mode, Count>& modes) {
    return modes.nearest(Mode{below(Count)});
  }

 private:
  std::mt19937 engine_;
};

}  // namespace tessera::classic::test
