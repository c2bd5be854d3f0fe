// The server's messages, apart from map descriptions.
#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {
namespace {

using namespace server;
using namespace std::chrono_literals;

constexpr Position at{0x0102, 0x0304, 7};
constexpr std::uint32_t id = 0x10000001;

// The bytes decode to the message, and no beginning of them decodes at all.
void expect_decoded(const Version& row, ByteView bytes, const ServerMessage& message) {
  static const auto types = item_types();
  ServerDecoder decoder{bytes, row, types};
  EXPECT_TRUE(decoder.next({}) == message) << "alternative " << message.index();
  EXPECT_TRUE(decoder.done());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(ServerDecoder(bytes.first(size), row, types).next({}));
  }
}

void expect_bytes(const auto& message, const std::string& digits, const Version& row = latest()) {
  SCOPED_TRACE(digits);
  EXPECT_EQ(encoded(row, message), hex(digits));
  expect_decoded(row, hex(digits), message);
}

TEST(ServerMessages, OfTheSessionHaveTheseBytes) {
  expect_bytes(LoginRefused{"No"}, "14 0200 4E6F");
  expect_bytes(LoginAccepted{.player_id = id, .may_report_bugs = true},
               "17 01000010 3200 030F150D80 03A9FC0380 037DD5B67F 01 00 00 0000 1900");
  expect_bytes(Pending{}, "0A");
  expect_bytes(EnterWorld{}, "0F");
  expect_bytes(Ping{}, "1D");
  expect_bytes(Pong{}, "1E");
  expect_bytes(ExtendedOpcode{}, "32 00 0000");
}

TEST(ServerMessages, OfTilesHaveTheseBytes) {
  expect_bytes(AddThing{at, 2, sword}, "6A 0201040307 02 6800 FF");
  expect_bytes(AddThing{at, 2, gems}, "6A 0201040307 02 6B00 FF 03 FE");
  expect_bytes(TransformThing{{at, 1}, coins}, "6B 0201040307 01 6900 FF 07");
  expect_bytes(RemoveThing{{at, 9}}, "6C 0201040307 09");
  expect_bytes(RemoveThing{{.creature_id = id}}, "6C FFFF 01000010");
  expect_bytes(MagicEffect{at, 11}, "83 0201040307 0B");
  expect_bytes(WorldLight{{250, 215}}, "82 FA D7");
}

TEST(ServerMessages, OfWindowsHaveTheseBytes) {
  expect_bytes(OpenContainer{3, sword, "bag", 8, true, true, 10, 8, {coins, fire}},
               "6E 03 6800FF 0300626167 08 01 01 01 0A00 0800 02 6900FF07 6A00FFFE");
  expect_bytes(CloseContainer{3}, "6F 03");
  expect_bytes(AddToContainer{3, 8, coins}, "70 03 0800 6900FF07");
  expect_bytes(UpdateInContainer{3, 9, coins}, "71 03 0900 6900FF07");
  expect_bytes(RemoveFromContainer{3, 9}, "72 03 0900 0000");
  expect_bytes(RemoveFromContainer{3, 9, coins}, "72 03 0900 6900FF07");
  expect_bytes(TextWindow{7, sword, 512, "ação", "Al", "1"},
               "96 07000000 6800FF 0002 040061E7E36F 0200416C 010031");
}

TEST(ServerMessages, OfWindowsAreShorterInOlderVersions) {
  expect_bytes(OpenContainer{3, sword, "bag", 8, true, false, 1, 0, {coins}},
               "6E 03 6800 0300626167 08 01 01 690007", version(983));
  expect_bytes(AddToContainer{3, 0, coins}, "70 03 690007", version(983));
  expect_bytes(AddToContainer{3, 0, coins}, "70 03 0000 690007", version(984));
  expect_bytes(UpdateInContainer{3, 9, coins}, "71 03 09 690007", version(983));
  expect_bytes(RemoveFromContainer{3, 9}, "72 03 09", version(983));
  expect_bytes(TextWindow{7, sword, 512, "x", "Al", "1"}, "96 07000000 6800 0002 010078 0200416C 010031",
               version(1002));
  expect_bytes(TextWindow{7, sword, 512, "x", "Al"}, "96 07000000 6800 0002 010078 0200416C", version(782));
}

TEST(ServerMessages, OfWindowsRoundTripInEveryVersion) {
  for (const Version& row : versions()) {
    SCOPED_TRACE(row.number);
    const auto round_trip = [&](const auto& message) { expect_decoded(row, encoded(row, message), message); };
    round_trip(OpenContainer{15, fire, "bag", 20, false, false, 2, 0, {gems, sword}});
    round_trip(AddToContainer{15, 0, gems});
    round_trip(UpdateInContainer{15, 19, gems});
    round_trip(RemoveFromContainer{15, 19});
    round_trip(TextWindow{1, sword, 9, "ação", "Al", row.text_dates ? "today" : ""});
  }
}

TEST(ServerMessages, OfCreaturesHaveTheseBytes) {
  CreatureBody body{
      CreatureType::monster, 99, Direction::west, {128, 1, 2, 3, 4, 3, 0, 368}, {6, 7}, 220, 8, 9};
  body.speech_bubble = 2;
  const std::string front = "63 03 8000 01020304 03 7001 0607 6E00 08 09";
  expect_bytes(AddThing{at, 1, Creature{.id = id, .known = true, .body = body}},
               "6A 0201040307 01 6200 01000010" + front + "01 02 FF 0000 01");
  body.emblem = 5;
  expect_bytes(AddThing{at, 1, Creature{.id = id, .forget_id = 7, .name = "Al", .body = body}},
               "6A 0201040307 01 6100 07000000 01000010 01 0200416C" + front + "05 01 02 FF 0000 01");
  expect_bytes(CreatureMove{{at, 1}, {5, 6, 7}}, "6D 0201040307 01 0500060007");
  expect_bytes(CreatureTurn{{at, 1}, id, Direction::east}, "6B 0201040307 01 6300 01000010 01 01");
  expect_bytes(CancelWalk{Direction::south}, "B5 02");
  expect_bytes(CreatureHealth{id, 50}, "8C 01000010 32");
  expect_bytes(CreatureSpeed{id, 220, 440}, "8F 01000010 6E00 DC00");
  expect_bytes(CreatureBlocks{id, false}, "92 01000010 00");
  expect_bytes(CreatureOutfit{id, {.item_id = 0x0506}}, "8E 01000010 0000 0605 0000");
}

TEST(ServerMessages, OfThePlayerHaveTheseBytes) {
  expect_bytes(SetSlot{3, fire}, "78 03 6A00 FF FE");
  expect_bytes(EmptySlot{3}, "79 03");
  expect_bytes(Stats{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14min, 30, 16s, 17min},
               "A0 0100 0200 03000000 04000000 0500000000000000 0600 07 6400 0000 0000 0000 6400"
               "0800 0900 0A 0B 0C 0D 0E00 0F00 1000 1100 0000 00");
  Skills skills;
  skills.skills.front() = {11, 10, 50};
  skills.special.back() = {2, 1};
  expect_bytes(skills, "A1 0B00 0A00 32" + std::string(60, '0') + std::string(40, '0') + "0200 0100");
  expect_bytes(States{0x4001}, "A2 0140");
  expect_bytes(BasicData{true, 5, 4, {1, 2}}, "9F 01 05000000 04 0200 0102");
}

TEST(ServerMessages, OfFightsHaveTheseBytes) {
  expect_bytes(Missile{at, {5, 6, 7}, 3}, "85 0201040307 0500060007 03");
  expect_bytes(CreatureLight{id, {6, 215}}, "8D 01000010 06 D7");
  expect_bytes(CreatureSkull{id, 4}, "90 01000010 04");
  expect_bytes(CreatureSquare{id, 9}, "93 01000010 01 09");
  expect_bytes(CreatureSquare{id, 9}, "93 01 01000010 01 09", version(1034));
  expect_bytes(CreatureSquare{id, 9}, "86 01000010 09", version(986));
  expect_bytes(CancelTarget{7}, "A3 07000000");
  expect_bytes(CancelTarget{}, "A3", version(857));
  expect_bytes(Death{80}, "28 00 50");
  expect_bytes(Death{80}, "28 50", version(1054));
  expect_bytes(Death{}, "28", version(861));
  expect_bytes(SpellCooldown{9, 2s}, "A4 09 D0070000");
  expect_bytes(GroupCooldown{2, 1s}, "A5 02 E8030000");
  expect_bytes(FightModes{3, true, false, 2}, "A7 03 01 00 02");
  expect_bytes(FloatingText{at, 180, "12"}, "84 0201040307 B4 02003132", version(871));
  EXPECT_EQ(encoded(version(900), FloatingText{}), Bytes{});
  EXPECT_EQ(encoded(version(862), SpellCooldown{}, GroupCooldown{}, FightModes{}), Bytes{});
}

TEST(ServerMessages, OfShopsHaveTheseBytes) {
  const ShopOffer offer{0x0506, 2, "x", 3, 4, 5};
  const std::string digits = "0605 02 010078 03000000 04000000 05000000";
  expect_bytes(OpenShop{"Al", {offer}}, "7A 0200416C 0100" + digits);
  expect_bytes(OpenShop{"", {offer}}, "7A 0100" + digits, version(900));
  expect_bytes(OpenShop{"", {offer}}, "7A 01" + digits, version(860));
  expect_bytes(ShopGoods{9, {{0x0506, 3}}}, "7B 0900000000000000 01 0605 03");
  expect_bytes(ShopGoods{9, {{0x0506, 3}}}, "7B 09000000 01 0605 03", version(972));
  expect_bytes(CloseShop{}, "7C");
  EXPECT_EQ(encoded(version(811), OpenShop{}, ShopGoods{}, CloseShop{}), Bytes{});
}

TEST(ServerMessages, AShopIsCutToWhatItsMessageHolds) {
  const auto shop = [](std::size_t count) {
    return OpenShop{"", std::vector(count, ShopOffer{.name = "axe"})};
  };
  EXPECT_EQ(encoded(version(860), shop(300)), encoded(version(860), shop(255)));
  EXPECT_EQ(encoded(latest(), shop(70'000)), encoded(latest(), shop(shop_bytes_max / 20)));
  EXPECT_EQ(encoded(latest(), ShopGoods{0, std::vector(300, Sellable{100, 1000})}),
            encoded(latest(), ShopGoods{0, std::vector(255, Sellable{100, 255})}));
}

TEST(ServerMessages, OfWordsHaveTheseBytes) {
  expect_bytes(Speech{9, "Al", 8, SpeechMode::yell, at, 0, "ação"},
               "AA 09000000 0200416C 0800 03 0201040307 0400 61E7E36F");
  expect_bytes(Speech{.mode = SpeechMode::channel, .channel = 5}, "AA 00000000 0000 0000 07 0500 0000");
  expect_bytes(Speech{.mode = SpeechMode::private_message}, "AA 00000000 0000 0000 04 0000");
  expect_bytes(Text{TextMode::look, "x"}, "B4 16 010078");
  expect_bytes(Text{TextMode::failure, "x"}, "B4 15 010078");
  expect_bytes(Text{TextMode::heal, "x", at, {{{5, 6}}}}, "B4 19 0201040307 05000000 06 010078");
  expect_bytes(Text{TextMode::damage_taken, "x", at, {{{5, 6}, {7, 8}}}},
               "B4 18 0201040307 05000000 06 07000000 08 010078");
}

TEST(ServerMessages, OldVersionsGetWhatTheyCanShow) {
  const Version& old = version(760);
  expect_bytes(LoginAccepted{.player_id = id}, "0A 01000010 3200 00", old);
  expect_bytes(Ping{}, "1E", old);
  expect_bytes(AddThing{at, by_layer, gems}, "6A 0201040307 6B00 03", old);
  EXPECT_EQ(encoded(old, Pending{}, EnterWorld{}, BasicData{}), Bytes{});
  EXPECT_EQ(encoded(old, States{0x4001}), hex("A2 01"));
  EXPECT_EQ(encoded(old, Text{TextMode::heal, "x", at}), hex("B4 15 010078"));
  EXPECT_EQ(encoded(old, Speech{.mode = SpeechMode::npc, .position = at}), hex("AA 0000 01 0201040307 0000"));
  EXPECT_EQ(
      encoded(old, Stats{.health = 70'000, .health_max = -1, .free_capacity = 399, .experience = 1LL << 40}),
      hex("A0 FFFF 0000 0300 FFFFFFFF 0000 00 0000 0000 00 00 00"));
}

TEST(ServerMessages, ADiagonalFacesEastOrWest) {
  EXPECT_EQ(encoded(latest(), CancelWalk{Direction::north_east}, CancelWalk{Direction::south_west}),
            hex("B501 B503"));
}

TEST(ServerMessages, ALongListIsCutToItsCount) {
  EXPECT_EQ(encoded(latest(), BasicData{.spells = Bytes(70'000, 1)}),
            encoded(latest(), BasicData{.spells = Bytes(65'535, 1)}));
}

// Each of these rolls only the fields that the version carries.
CreatureBody random_body(Dice& dice, const Version& row) {
  CreatureBody body{.health_percent = dice.u8(), .direction = dice.facing(), .speed = 2LL * dice.u8()};
  body.outfit = dice.flip() ? Outfit{.item_id = dice.u16()} : Outfit{128, dice.u8(), dice.u8(), dice.u8()};
  if (row.addons && body.outfit.look != 0) body.outfit.addons = dice.below(4);
  if (row.mounts) body.outfit.mount = dice.u16();
  if (row.speech_bubbles) body.speech_bubble = dice.u8();
  if (row.creature_blocking) body.blocks = dice.flip();
  return body;
}

Stats random_stats(Dice& dice, const Version& row) {
  Stats stats{
      .health = dice.u16(), .free_capacity = 100LL * dice.u16(), .experience = dice.u32(), .soul = dice.u8()};
  if (row.stamina) stats.stamina = 1min * dice.u16();
  if (row.base_values) stats.base_speed = 2LL * dice.u8();
  if (row.offline_training) stats.offline_training = 1min * dice.u16();
  return stats;
}

Speech random_speech(Dice& dice, const Version& row) {
  Speech speech{.speaker = dice.text(), .mode = dice.mode(row.modes.heard), .text = dice.text()};
  if (row.statement_ids) speech.statement_id = dice.u32();
  if (row.speaker_level) speech.level = dice.u16();
  if (is_on_map(speech.mode)) speech.position = dice.position();
  if (is_in_channel(speech.mode)) speech.channel = dice.u16();
  return speech;
}

Text random_text(Dice& dice, const Version& row) {
  Text text{dice.mode(row.modes.text), dice.text()};
  for (Amount& amount : std::span{text.amounts}.first(amounts_shown(text.mode))) {
    text.position = dice.position();
    amount = {dice.u32(), dice.u8()};
  }
  return text;
}

TEST(ServerMessages, RoundTripInEveryVersion) {
  for (const Version& row : versions()) {
    SCOPED_TRACE(row.number);
    Dice dice{row.number};
    const auto check = [&](const auto&... messages) {
      (expect_decoded(row, encoded(row, messages), messages), ...);
    };
    const ThingAt thing{dice.position(), dice.below(10)};
    const std::string name = dice.text();
    Skills skills;
    for (Skill& skill : skills.skills) skill = {dice.u8(), row.base_values ? dice.u8() : 0, dice.u8()};

    check(LoginAccepted{.player_id = dice.u32()}, Ping{}, Pong{}, skills, States{dice.u8()});
    check(AddThing{dice.position(), by_layer, Creature{id, false, dice.u32(), name, random_body(dice, row)}});
    check(AddThing{dice.position(), by_layer,
                   Creature{.id = id, .known = true, .body = random_body(dice, row)}});
    check(TransformThing{thing, gems}, CreatureMove{thing, dice.position()}, SetSlot{dice.u8(), coins});
    check(CreatureTurn{thing, dice.u32(), dice.facing()}, CreatureSpeed{dice.u32(), 0, 2LL * dice.u8()});
    check(random_stats(dice, row), random_speech(dice, row), random_text(dice, row));
    check(Missile{dice.position(), dice.position(), dice.u8()}, CreatureSquare{dice.u32(), dice.u8()});
    check(CreatureLight{dice.u32(), {dice.u8(), dice.u8()}}, CreatureSkull{dice.u32(), dice.u8()});
    check(CancelTarget{row.target_sequence ? dice.u32() : 0}, row.death_penalty ? Death{dice.u8()} : Death{});
    if (!row.text_amounts) check(FloatingText{dice.position(), dice.u8(), dice.text()});
    if (row.cooldowns) check(SpellCooldown{dice.u8(), 1ms * dice.u32()}, GroupCooldown{dice.u8(), 2s});
    if (row.pvp_modes) check(FightModes{dice.u8(), dice.flip(), dice.flip(), dice.u8()});
    if (row.shops) {
      const ShopOffer offer{dice.u16(), dice.u8(), dice.text(), dice.u32(), dice.u32(), dice.u32()};
      check(OpenShop{row.shop_name ? name : "", {offer, offer}}, CloseShop{});
      check(ShopGoods{dice.u32(), {{dice.u16(), dice.u8()}}});
    }
    if (row.basic_data) check(BasicData{.vocation = dice.u8(), .spells = dice.bytes(dice.below(9))});
  }
}

}  // namespace
}  // namespace tessera::classic::test
