// A client's messages.
#include "protocol/classic/client_messages.hpp"

#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {
namespace {

using namespace client;
using enum Direction;
using Messages = std::vector<ClientMessage>;

tl::expected<Messages, DecodeError> decoded(ByteView payload, const Version& row = latest()) {
  Messages messages;
  while (!payload.empty()) {
    auto message = decode_client_message(payload, row);
    if (!message) return tl::unexpected(message.error());
    messages.push_back(std::move(*message));
  }
  return messages;
}

TEST(ClientMessages, HaveTheseBytesAndNoShorterOnes) {
  constexpr Position at{0x0102, 0x0304, 7};
  const std::vector<std::pair<ClientMessage, std::string>> layouts{
      {EnterWorld{}, "0F"},
      {Logout{}, "14"},
      {Ping{}, "1D"},
      {Pong{}, "1E"},
      {ExtendedOpcode{9, "x"}, "32 09 0100 78"},
      {AutoWalk{{east, north_east, north, north_west, west, south_west, south, south_east}},
       "64 08 0102030405060708"},
      {Stop{}, "69"},
      {Step{north}, "65"},
      {Step{east}, "66"},
      {Step{south}, "67"},
      {Step{west}, "68"},
      {Step{north_east}, "6A"},
      {Step{south_east}, "6B"},
      {Step{south_west}, "6C"},
      {Step{north_west}, "6D"},
      {Turn{north}, "6F"},
      {Turn{east}, "70"},
      {Turn{south}, "71"},
      {Turn{west}, "72"},
      {Use{at, 0x0506, 2, 3}, "82 0201040307 0605 02 03"},
      {UseWith{{by_hotkey, 0x0506, 0}, {at, 0x0708, 1}}, "83 FFFF000000 0605 00 0201040307 0807 01"},
      {UseOnCreature{{in_slot(6), 0x0506, 0}, 0x10000001}, "84 FFFF060000 0605 00 01000010"},
      {Move{{at, 0x0506, 2}, in_window(3, 4), 99}, "78 0201040307 0605 02 FFFF430004 63"},
      {Equip{0x0506, 1}, "77 0605 01"},
      {Rotate{{at, 0x0506, 2}}, "85 0201040307 0605 02"},
      {Wrap{{at, 0x0506, 2}}, "8B 0201040307 0605 02"},
      {CloseContainer{3}, "87 03"},
      {UpContainer{3}, "88 03"},
      {ResendContainer{3}, "CA 03"},
      {BrowseField{at}, "CB 0201040307"},
      {SeekInContainer{3, 0x0124}, "CC 03 2401"},
      {WriteText{7, "ação"}, "89 07000000 0400 61E7E36F"},
      {AskItemDetails{1, 0x0506, 2}, "F3 01 0605 02"},
      {Look{at, 0x0506, 2}, "8C 0201040307 0605 02"},
      {LookAtCreature{0x10000001}, "8D 01000010"},
      {Say{.text = "ação"}, "96 01 0400 61E7E36F"},
      {Say{.mode = SpeechMode::private_message, .receiver = "Al", .text = "x"}, "96 05 0200416C 010078"},
      {Say{.mode = SpeechMode::channel, .channel = 5, .text = "x"}, "96 07 0500 010078"},
      {Say{.mode = SpeechMode::npc, .text = "x"}, "96 0C 010078"},
      {FightModes{3, true, false, 2}, "A0 03 01 00 02"},
      {Attack{0x40000001, 7}, "A1 01000040 07000000"},
      {Follow{0x40000001, 7}, "A2 01000040 07000000"},
      {JoinAggression{0x10000001}, "8E 01000010"},
      {CloseNpcChannel{}, "9E"},
      {ShopLook{0x0506, 2}, "79 0605 02"},
      {ShopBuy{0x0506, 2, 100, false, true}, "7A 0605 02 64 00 01"},
      {ShopSell{0x0506, 2, 100, true}, "7B 0605 02 64 01"},
      {ShopClose{}, "7C"},
      {Cancel{}, "BE"},
      {ResendTile{at}, "C9 0201040307"}};
  for (const auto& [message, digits] : layouts) {
    SCOPED_TRACE(digits);
    const Bytes bytes = hex(digits);
    EXPECT_EQ(encoded(latest(), message), bytes);
    EXPECT_EQ(decoded(bytes), Messages{message});
    const bool has_options =
        std::holds_alternative<ShopBuy>(message) || std::holds_alternative<ShopSell>(message);
    for (std::size_t size = 1; size < (has_options ? 5 : bytes.size()); ++size) {
      EXPECT_EQ(decoded(ByteView{bytes}.first(size)), tl::unexpected(DecodeError::truncated));
    }
  }
}

TEST(ClientMessages, TheOriginalClientsFormsAreRead) {
  EXPECT_EQ(decoded(hex("7A 0605 02 64")), Messages{(ShopBuy{0x0506, 2, 100})});
  EXPECT_EQ(decoded(hex("7B 0605 02 64")), Messages{(ShopSell{0x0506, 2, 100})});
  EXPECT_EQ(decoded(hex("A1 01000040 14000000 14000000")), Messages{(Attack{0x40000001, 0x14})});
}

TEST(ClientMessages, SeveralInAPacketRoundTripInEveryVersion) {
  for (const Version& row : versions()) {
    Dice dice{row.number};
    Say say{.mode = dice.mode(row.modes.said), .text = dice.text()};
    if (is_private(say.mode)) say.receiver = dice.text();
    if (is_in_channel(say.mode)) say.channel = dice.u16();
    const Messages messages{say,
                            FightModes{1, dice.flip(), dice.flip(), dice.below(row.pvp_modes ? 4 : 1)},
                            AutoWalk{std::vector(dice.u8(), Direction{dice.below(8)})},
                            Use{dice.position(), dice.u16(), dice.u8(), dice.u8()},
                            Look{dice.position(), dice.u16(), dice.u8()},
                            ExtendedOpcode{dice.u8(), dice.text()},
                            Attack{dice.u32(), row.target_sequence ? dice.u32() : 0},
                            Follow{dice.u32(), row.target_sequence ? dice.u32() : 0},
                            ShopBuy{dice.u16(), dice.u8(), dice.u8(), dice.flip(), dice.flip()},
                            ShopSell{dice.u16(), dice.u8(), dice.u8(), dice.flip()},
                            Step{Direction{dice.below(8)}},
                            Turn{dice.facing()}};
    Bytes bytes;
    Writer out{bytes};
    for (const ClientMessage& message : messages) encode(out, row, message);
    EXPECT_EQ(decoded(bytes, row), messages) << row.number;
  }
}

TEST(ClientMessages, AnUnhandledRequestEndsItsPacket) {
  EXPECT_EQ(decoded(hex("65 A9 66 67")), (Messages{Step{north}, Unhandled{0xA9}}));
  EXPECT_EQ(decoded(hex("00 66")), Messages{Unhandled{0x00}});
  EXPECT_EQ(decoded(hex("96 63 0100 78 66")), Messages{Unhandled{0x96}});
}

TEST(ClientMessages, APathMustHoldDirections) {
  EXPECT_EQ(decoded(hex("64 02 01 09")), tl::unexpected(DecodeError::bad_value));
}

TEST(ClientMessages, ALongPathIsCutToItsCount) {
  EXPECT_EQ(decoded(encoded(latest(), ClientMessage{AutoWalk{std::vector(300, west)}})),
            Messages{AutoWalk{std::vector(255, west)}});
}

}  // namespace
}  // namespace tessera::classic::test
