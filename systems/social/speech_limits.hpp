// The figures of flood control, and what other rules can do about it.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct FloodSettings {
  using Limit = Ranged<0, 1000>;  // 0 is no limit
  Limit lines = 4;
  RangedDuration<1, 3'600'000> line_every = 2500ms;
  RangedDuration<1, 3'600'000> first_mute = 5s;  // times the square of the offences
  Duration forgotten_after = 24h;
  Ranged<0, 1000> forgiven_lines = 4;  // that an NPC answers and others overhear; they come back as lines do
  Limit receivers = 20;                // different ones, of private messages
  Duration receivers_within = 10min;
  Limit invitations = 10;     // to a party or a channel; they come back as lines do
  Limit guild_commands = 10;  // of those that show something to others; likewise
  bool muted_can_cast = false;
};
TESSERA_SETTINGS(FloodSettings, lines, line_every, first_mute, forgotten_after, forgiven_lines, receivers,
                 receivers_within, invitations, guild_commands, muted_can_cast)

// An allowance is kept as a time: there was none left then, and one has come back each flood.line_every.
inline bool has_allowance(Time counted_from, Time now, const FloodSettings& rules) {
  return now >= counted_from + rules.line_every.value;
}
inline Time less_one(Time counted_from, int most, Time now, const FloodSettings& rules) {
  return std::max(counted_from, now - most * rules.line_every.value) + rules.line_every.value;
}

// Gives back the allowance that the actor's last line used. If it was overheard, only so often.
struct ForgiveLine {
  Entity actor;
};
TESSERA_REQUEST(ForgiveLine, actor)

}  // namespace tessera
