#include "protocol/classic/hints.hpp"

#include <algorithm>

#include "protocol/classic/server_layouts.hpp"

namespace tessera::classic {
namespace {

constexpr std::size_t console_length_max = 8000;
constexpr std::size_t mark_length_max = 200;

// In the order of ConsoleColour. Newer clients take modes of speech for these. Older ones have blue after
// their last mode of text, and red after that or else just before their orange ones.
std::array<int, 4> console_modes(const Version& version) {
  const auto& heard = version.modes.heard;
  const int orange = heard.byte_of(SpeechMode::monster_say), loud = heard.byte_of(SpeechMode::monster_yell);
  if (version.text_amounts)
    return {heard.byte_of(SpeechMode::private_message), heard.byte_of(SpeechMode::broadcast), orange, loud};
  const int blue = version.modes.text.byte_of(TextMode::failure) + 1;
  return {blue, heard.has(SpeechMode::npc) ? orange - 1 : blue + 1, orange, loud};
}

}  // namespace

bool is_console_mode(const Version& version, std::uint8_t byte) {
  return std::ranges::count(console_modes(version), byte) > 0;
}

void encode(Writer& out, const Version& version, const server::ConsoleText& message) {
  out.u8(server::Opcode::text);
  out.u8(console_modes(version).at(static_cast<std::size_t>(message.colour)));
  out.text(message.text, console_length_max);
  out.flush();
}

void encode(Writer& out, const Version& version, const server::MapMark& message) {
  if (!version.shops) return;
  out.u8(server::MapMark::opcode);
  out.position(message.position);
  out.u8(message.icon);
  out.text(message.text, mark_length_max);
  out.flush();
}

void encode(Writer& out, const Version& version, const server::TutorialHint& message) {
  if (!version.shops) return;
  out.put(server::TutorialHint::opcode, message.number);
  out.flush();
}

}  // namespace tessera::classic
