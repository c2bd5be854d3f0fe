// What a classic client shows of its own player. A change marks the parts that it may have altered; between
// inputs those are worked out again, and sent if they differ from what the client was told last.
#pragma once

#include "protocol/classic/server_messages.hpp"
#include "server/world/view.hpp"

namespace tessera::net {

using Parts = std::uint32_t;

namespace parts {
inline constexpr Parts skills = 0xFF;  // a bit for each, in the order of Skill
inline constexpr Parts vitals = 1U << 8;
inline constexpr Parts load = 1U << 9;
inline constexpr Parts standing = 1U << 10;  // the other stats
inline constexpr Parts icons = 1U << 11;
inline constexpr Parts basics = 1U << 12;
inline constexpr Parts all = (1U << 13) - 1;
// A client chooses these two itself, and is told only when the world disagrees.
inline constexpr Parts modes = 1U << 13;
inline constexpr Parts pursuit = 1U << 14;
}  // namespace parts

// Whom a client has marked to attack or to follow.
struct Pursuit {
  std::uint32_t creature_id = 0;
  std::uint32_t sequence = 0;
  bool is_attack = true;
};

struct Dashboard {
  Parts stale = 0;
  std::optional<classic::server::Stats> stats;
  std::optional<classic::server::Skills> skills;
  std::optional<classic::server::States> icons;
  std::optional<classic::server::BasicData> basics;
  std::optional<classic::server::FightModes> modes;
  Pursuit pursuit;
  std::int64_t load = 0;
  Time hungrier_at = Time::max();  // when its food, which it is told in whole minutes, has one less
};

class Client;
class Screens;

// Sends what differs, of the stale parts.
void refresh_dashboard(const Screens& screens, Client& client, Time now);

}  // namespace tessera::net
