// Words on the map whose look, place and listener a script chooses. No rule hears of them.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// The last two are orange.
enum class CaptionStyle : std::uint8_t { say, whisper, yell, npc, noise, loud_noise };
TESSERA_ENUM(CaptionStyle, say, whisper, yell, npc, noise, loud_noise)

// For all within a window of it, on its floor. A loud one goes twice as far, and to the floors in sight.
struct Caption {
  Entity actor;
  std::string text;
  CaptionStyle style = CaptionStyle::noise;
  std::optional<Position> position;  // without one, the actor's
  Entity listener;                   // if given, it alone, wherever it is
  bool is_discreet = false;          // only for those who can perceive the actor

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Caption, actor, text, style, position, listener, is_discreet)

// Sent once for all who get it.
struct CaptionShown {
  Entity actor;
  std::string text;
  CaptionStyle style = CaptionStyle::noise;
  Position position;
  std::vector<Entity> listeners;
};
TESSERA_EVENT(CaptionShown, actor, text, style, position, listeners)

}  // namespace tessera
