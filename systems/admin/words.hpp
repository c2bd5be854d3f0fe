// What administrators say to players.
#pragma once

#include "server/engine/commands.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

namespace tessera::admin {

inline std::string with_reason(const std::string& sentence, const std::string& reason) {
  return reason.empty() ? sentence : sentence + " Reason: " + reason;
}

inline Commands tell_everybody(const World& world, const std::string& line) {
  Commands commands;
  for (const Entity player : players_online(world))
    commands.append(Send{Notice{player, line, NoticeKind::warning}});
  return commands;
}

inline Commands expel(std::span<const Entity> players, const std::string& last_words) {
  Commands commands;
  for (const Entity player : players) {
    commands.append(Send{Notice{player, last_words, NoticeKind::warning}});
    commands.append(Emit{LogOut{player, true}});
  }
  return commands;
}

}  // namespace tessera::admin
