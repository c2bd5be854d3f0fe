// The kinds of speech and of text, and the byte that stands for each in a version.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace tessera::classic {

enum class SpeechMode : std::uint8_t {
  say,
  whisper,
  yell,
  private_message,
  channel,
  channel_highlight,
  spell,
  npc,  // to an NPC when a client sends it, by one when the server does
  broadcast,
  gamemaster_channel,
  gamemaster_private,
  monster_say,
  monster_yell,
};
inline constexpr std::size_t speech_mode_count = 13;

enum class TextMode : std::uint8_t {
  status,
  login,
  warning,
  event,
  failure,
  look,
  loot,
  damage_dealt,
  damage_taken,
  damage_others,
  heal,
  heal_others,
  experience,
  experience_others,
  guild,
  party_management,
  party,
  market,  // a box over the market's window
};
inline constexpr std::size_t text_mode_count = 18;

// A version's byte for each mode, or 0 where it has none. The first mode stands in for those.
template <class Mode, std::size_t Count>
struct ModeBytes {
  std::array<std::uint8_t, Count> bytes{};
  bool operator==(const ModeBytes&) const = default;

  constexpr bool has(Mode mode) const { return bytes.at(static_cast<std::size_t>(mode)) != 0; }
  constexpr Mode nearest(Mode mode) const { return has(mode) ? mode : Mode{}; }
  constexpr std::uint8_t byte_of(Mode mode) const {
    return bytes.at(static_cast<std::size_t>(nearest(mode)));
  }
  constexpr std::optional<Mode> mode_of(std::uint8_t byte) const {
    for (std::size_t index = 0; byte != 0 && index < Count; ++index) {
      if (bytes[index] == byte) return static_cast<Mode>(index);
    }
    return std::nullopt;
  }
};

struct Modes {
  ModeBytes<SpeechMode, speech_mode_count> said;   // by a client
  ModeBytes<SpeechMode, speech_mode_count> heard;  // by a client
  ModeBytes<TextMode, text_mode_count> text;
  bool operator==(const Modes&) const = default;
};

constexpr bool is_private(SpeechMode mode) {
  return mode == SpeechMode::private_message || mode == SpeechMode::gamemaster_private;
}

constexpr bool is_in_channel(SpeechMode mode) {
  return mode == SpeechMode::channel || mode == SpeechMode::channel_highlight ||
         mode == SpeechMode::gamemaster_channel;
}

// Whether it is shown over the speaker's tile.
constexpr bool is_on_map(SpeechMode mode) {
  return !is_private(mode) && !is_in_channel(mode) && mode != SpeechMode::broadcast;
}

constexpr bool is_in_channel(TextMode mode) { return mode >= TextMode::guild && mode <= TextMode::party; }

// How many numbers float up from a tile along with the text.
constexpr std::size_t amounts_shown(TextMode mode) {
  if (mode > TextMode::experience_others) return 0;
  if (mode >= TextMode::heal) return 1;
  return mode >= TextMode::damage_dealt ? 2 : 0;
}

}  // namespace tessera::classic
