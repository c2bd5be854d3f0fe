// Speaking: aloud, in a channel, or to one player.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// `npc` is the talk between an NPC and a player. `noise` is a gulp or a hiccup, and `spell` the words of one.
// The last three are not heard on the map.
enum class Voice : std::uint8_t { say, whisper, yell, npc, noise, spell, channel, message, broadcast };
TESSERA_ENUM(Voice, say, whisper, yell, npc, noise, spell, channel, message, broadcast)

// Whatever a player types. It is tried as a command, then as a spell, and then goes where its voice says.
struct Say {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
  std::uint16_t channel = 0;
  std::string receiver;  // of a message
  bool is_red = false;   // in a channel or a message; it counts only for staff
};
TESSERA_REQUEST(Say, actor, text, voice, channel, receiver, is_red)

// Sent once for all who hear a line.
struct Heard {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
  std::vector<Entity> listeners;
};
TESSERA_EVENT(Heard, actor, text, voice, listeners)

bool is_overheard(const World& world, const Heard& line);

// A line on the map that was no command and no spell.
struct Spoke {
  Entity actor;
  std::string text;
  Voice voice = Voice::say;
  bool is_overheard = false;  // by another player, who is no ghost
};
TESSERA_EVENT(Spoke, actor, text, voice, is_overheard)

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
