// What rules can show to players, with the Send command, whatever their clients speak.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

enum class NoticeKind : std::uint8_t { status, event, warning, failure, look, greeting, loot };
TESSERA_ENUM(NoticeKind, status, event, warning, failure, look, greeting, loot)

// A line of text for one player.
struct Notice {
  Entity target;
  std::string text;
  NoticeKind kind = NoticeKind::status;
};
TESSERA_EVENT(Notice, target, text, kind)

// A short animation on a tile, for all who see it.
struct Flash {
  Position position;
  std::uint8_t effect = 0;  // its number in the pack's art; 0 shows nothing
};
TESSERA_EVENT(Flash, position, effect)

// Something flies from tile to tile, for all who see either.
struct Flight {
  Position from;
  Position to;
  std::uint8_t missile = 0;  // its number in the pack's art; 0 shows nothing
};
TESSERA_EVENT(Flight, from, to, missile)

struct EffectsSettings {
  std::uint8_t puff = 3;
  std::uint8_t teleport = 11;
};
TESSERA_SETTINGS(EffectsSettings, puff, teleport)

}  // namespace tessera
