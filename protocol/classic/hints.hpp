// Coloured lines for a client's console, marks for its minimap, and its built-in tutorial.
#pragma once

#include <string>

#include "protocol/classic/version.hpp"
#include "protocol/classic/writer.hpp"

namespace tessera::classic {

enum class ConsoleColour : std::uint8_t { blue, red, orange, loud_orange };

namespace server {

// [0xB4][mode: u8][text]. Its modes are none of a TextMode's.
struct ConsoleText {
  ConsoleColour colour = ConsoleColour::blue;
  std::string text;
};

// [0xDD][position][icon: u8][text]. Nothing, for a version with no shops, which came with it.
struct MapMark {
  static constexpr std::uint8_t opcode = 0xDD;
  Position position;
  std::uint8_t icon = 0;
  std::string text;
};

// [0xDC][number: u8]. Likewise.
struct TutorialHint {
  static constexpr std::uint8_t opcode = 0xDC;
  std::uint8_t number = 0;
};

}  // namespace server

bool is_console_mode(const Version& version, std::uint8_t byte);

void encode(Writer& out, const Version& version, const server::ConsoleText& message);
void encode(Writer& out, const Version& version, const server::MapMark& message);
void encode(Writer& out, const Version& version, const server::TutorialHint& message);

}  // namespace tessera::classic
