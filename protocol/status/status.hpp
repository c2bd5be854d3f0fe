// The status protocol, which server lists poll at the login port.
//
//   poll    [length: u16][FF][FF]"info"                     answered by bare XML
//           [length: u16][FF][01][topics: u16](name: str)   answered by [length: u16], then a part for each
//           topic
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "protocol/classic/types.hpp"

namespace tessera::status {

namespace topics {
inline constexpr std::uint16_t address = 1 << 0;
inline constexpr std::uint16_t owner = 1 << 1;
inline constexpr std::uint16_t about = 1 << 2;
inline constexpr std::uint16_t counts = 1 << 3;
inline constexpr std::uint16_t map = 1 << 4;
inline constexpr std::uint16_t players = 1 << 5;
inline constexpr std::uint16_t one_player = 1 << 6;  // whether the one named is online
inline constexpr std::uint16_t software = 1 << 7;
}  // namespace topics

struct Poll {
  bool is_xml = true;
  std::uint16_t topics = 0;
  std::string name;  // with `one_player`
  bool operator==(const Poll&) const = default;
};

struct Player {
  std::string name;
  std::int64_t level = 1;
};

// All texts are UTF-8.
struct Status {
  std::string name, address, location, url, motd;
  std::uint16_t port = 0;
  std::string software, release, client;
  std::string owner, email;
  std::int64_t uptime_seconds = 0;
  std::int64_t online = 0, players_max = 0, peak = 0, monsters = 0, npcs = 0;
  double experience_rate = 1, skill_rate = 1, loot_rate = 1, magic_rate = 1;
  std::string map_name, map_author;
  std::uint16_t map_width = 0, map_height = 0;
  std::vector<Player> players;          // cut to what fits an answer
  std::optional<bool> is_named_online;  // without it, that topic is not answered
};

// Both of a frame without its length.
bool is_poll(classic::ByteView frame);
tl::expected<Poll, classic::DecodeError> decode_poll(classic::ByteView frame);

// Both give all the bytes to send.
classic::Bytes encode(const Poll& poll);
classic::Bytes answer(const Poll& poll, const Status& status);

}  // namespace tessera::status
