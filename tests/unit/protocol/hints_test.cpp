// Coloured console lines, minimap marks and tutorial pages.
#include "protocol/classic/hints.hpp"

#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test::hints {
namespace {

Bytes console_lines(const Version& row) {
  using enum ConsoleColour;
  return encoded(row, server::ConsoleText{blue, ""}, server::ConsoleText{red, ""},
                 server::ConsoleText{orange, ""}, server::ConsoleText{loud_orange, ""});
}

TEST(Hints, EachEraHasItsOwnBytesForTheConsolesColours) {
  EXPECT_EQ(console_lines(version(760)), hex("B4 18 0000 B4 19 0000 B4 10 0000 B4 11 0000"));
  EXPECT_EQ(console_lines(version(860)), hex("B4 1B 0000 B4 12 0000 B4 13 0000 B4 14 0000"));
  EXPECT_EQ(console_lines(version(870)), hex("B4 15 0000 B4 16 0000 B4 0D 0000 B4 0E 0000"));
  EXPECT_EQ(console_lines(latest()), hex("B4 04 0000 B4 0D 0000 B4 24 0000 B4 25 0000"));
}

TEST(Hints, NoColourIsAModeOfText) {
  for (const Version& row : versions()) {
    for (const Version* client : {&row, &original_of(row)}) {
      for (const std::uint8_t byte : client->modes.text.bytes)
        EXPECT_FALSE(is_console_mode(*client, byte)) << row.number;
    }
  }
}

TEST(Hints, OldClientsGetNoMarksAndNoTutorial) {
  const server::MapMark mark{{0x0102, 0x0304, 7}, 3, "a"};
  EXPECT_EQ(encoded(latest(), mark, server::TutorialHint{2}), hex("DD 0201040307 03 010061 DC 02"));
  EXPECT_EQ(encoded(version(760), mark, server::TutorialHint{2}), Bytes());
}

}  // namespace
}  // namespace tessera::classic::test::hints
