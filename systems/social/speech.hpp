// Speaking aloud.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

enum class Voice : std::uint8_t { say, whisper, yell };
TESSERA_ENUM(Voice, say, whisper, yell)

struct Say {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
};
TESSERA_REQUEST(Say, actor, text, voice)

// Sent once for all who hear a line.
struct Heard {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
  std::vector<Entity> listeners;
};
TESSERA_EVENT(Heard, actor, text, voice, listeners)

// The watchers within a box, corners included.
inline std::vector<Entity> listeners_within(const World& world, Position low, Position high) {
  std::vector<Entity> listeners;
  for (const WatcherAt& watcher : world.watchers(low, high)) listeners.push_back(watcher.entity);
  return listeners;
}

}  // namespace tessera
