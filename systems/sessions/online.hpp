// Finding those who are playing.
#pragma once

#include "server/base/text.hpp"
#include "server/world/world.hpp"
#include "systems/creatures/player.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

inline std::vector<Entity> players_online(const World& world) {
  std::vector<Entity> players = world.all<Character>();
  std::erase_if(players, [&](Entity character) { return !world[character].place().is_tile(); });
  return players;
}

// In any letter case; ghosts too.
inline View player_named(const World& world, std::string_view name) {
  const std::string wanted = lower_case(name);
  for (const Entity player : players_online(world)) {
    if (lower_case(world[player].get_or<Name>().text) == wanted) return world[player];
  }
  return {};
}

}  // namespace tessera
