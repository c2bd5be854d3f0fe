// Speaking aloud.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// `npc` is the talk between an NPC and a player. `noise` is a gulp or a hiccup, and `spell` the words of one.
enum class Voice : std::uint8_t { say, whisper, yell, npc, noise, spell };
TESSERA_ENUM(Voice, say, whisper, yell, npc, noise, spell)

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

// A line that was no command and no spell.
struct Spoke {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
};
TESSERA_EVENT(Spoke, actor, text, voice)

// For all who would hear it say something. No rule hears of it.
struct Utter {
  Entity actor;
  std::string text;
  Voice voice = Voice::noise;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Utter, actor, text, voice)

// The watchers within a box, corners included.
inline std::vector<Entity> listeners_within(const World& world, Position low, Position high) {
  std::vector<Entity> listeners;
  for (const WatcherAt& watcher : world.watchers(low, high)) listeners.push_back(watcher.entity);
  return listeners;
}

}  // namespace tessera
