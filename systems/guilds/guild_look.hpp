// What a look at a player says of its guild.
#pragma once

#include <fmt/format.h>

#include "systems/guilds/guild.hpp"

namespace tessera {

// A sentence after a space, or nothing.
inline std::string describe_membership(const World& world, const View& player, bool is_self) {
  const auto* member = seat_of(world, player).get<GuildSeat>();
  if (member == nullptr) return {};
  return fmt::format(" {} {} of {}{}.", is_self ? "You are" : member->name + " is",
                     rank_name_of(world, player), guild_name_of(world, player),
                     member->title.empty() ? "" : " (" + member->title + ")");
}

}  // namespace tessera
