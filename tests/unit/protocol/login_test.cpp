// The first packet, and the login server's answer.
#include "protocol/classic/hello.hpp"
#include "protocol/classic/login_answer.hpp"
#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {
namespace {

constexpr XteaKey key{1, 2, 3, 4};
const std::string key_hex = "01000000 02000000 03000000 04000000";

Bytes block(const std::string& digits) {
  RsaBlock plain{};
  std::ranges::copy(hex(digits), plain.begin());
  const RsaBlock cipher = RsaKey::standard().encrypt(plain).value();
  return {cipher.begin(), cipher.end()};
}

Bytes frame(bool checksum, std::initializer_list<Bytes> parts) {
  Bytes payload;
  for (const Bytes& part : parts) Writer{payload}.bytes(part);
  Bytes out;
  EXPECT_TRUE(seal({.checksum = checksum}, payload, out));
  return out;
}

tl::expected<Hello, DecodeError> decoded(const Bytes& whole_frame) {
  return decode_hello(ByteView{whole_frame}.subspan(2), RsaKey::standard());
}

std::optional<DecodeError> fault(const Bytes& whole_frame) {
  const auto hello = decoded(whole_frame);
  return hello ? std::nullopt : std::optional{hello.error()};
}

TEST(Hello, ALoginRequestHasTheseBytes) {
  const Bytes bytes = frame(
      true, {hex("01 0200 4A04 4A040000 00000000 00000000 00000000 00"),
             block("00" + key_hex + "0100 61 0200 7077"), hex("01 01 0000 0000"), block("00 0100 39 00")});
  const Credentials credentials{.account = "a", .password = "pw", .token = "9"};
  EXPECT_EQ(encode_hello(latest(), {.key = key, .credentials = credentials}, RsaKey::standard()), bytes);
  EXPECT_EQ(decoded(bytes).value().credentials, credentials);
}

TEST(Hello, AGameLoginHasTheseBytes) {
  const Bytes bytes = frame(true, {hex("0A 0A00 4A04 4A040000 0000 00"),
                                   block("00" + key_hex + "00 0100 6B 0200 416C 04030201 05")});
  const Credentials credentials{.session_key = "k", .character = "Al", .challenge = {0x01020304, 5}};
  EXPECT_EQ(encode_hello(latest(), {HelloKind::game, 10, key, credentials}, RsaKey::standard()), bytes);
  EXPECT_EQ(decoded(bytes).value().credentials, credentials);
  EXPECT_TRUE(is_otclient(decoded(bytes).value().system));
}

TEST(Hello, AnOldClientsFillerIsIgnored) {
  const Hello hello =
      decoded(frame(false, {hex("0A 0200 F802 00 07B20100 0200 416C 0100 70"), Bytes(99, 7)})).value();
  EXPECT_EQ(hello.number, 760);
  EXPECT_EQ(hello.credentials, (Credentials{.account = "111111", .password = "p", .character = "Al"}));
  EXPECT_FALSE(hello.framing.checksum || hello.framing.cipher);
}

TEST(Hello, RoundTripsInEveryVersion) {
  for (const Version& row : versions()) {
    for (const HelloKind kind : {HelloKind::login, HelloKind::game}) {
      SCOPED_TRACE(row.number);
      Dice dice{row.number};
      const bool game = kind == HelloKind::game;
      ClientHello sent{.kind = kind, .key = {dice.u32(), dice.u32(), dice.u32(), dice.u32()}};
      Credentials& credentials = sent.credentials;
      if (game && row.session_key) {
        credentials.session_key = dice.text();
      } else {
        credentials.account = row.account_names ? dice.text() : std::to_string(dice.u32());
        credentials.password = dice.text();
        if (row.authenticator) credentials.token = dice.text();
      }
      if (game) credentials.character = dice.text();
      if (game && row.challenge) credentials.challenge = {dice.u32(), dice.u8()};

      const Hello hello = decoded(encode_hello(row, sent, RsaKey::standard()).value()).value();
      EXPECT_EQ(hello.kind, kind);
      EXPECT_TRUE(hello.listed);
      EXPECT_EQ(hello.version, &row);
      EXPECT_EQ(hello.credentials, credentials);
      EXPECT_EQ(hello.key, row.encryption ? sent.key : XteaKey{});
      EXPECT_EQ(hello.framing.checksum, row.checksum);
      EXPECT_EQ(hello.framing.cipher.has_value(), row.encryption);
    }
  }
}

TEST(Hello, AnUnlistedVersionStillGivesItsFraming) {
  const Bytes secrets = block("00" + key_hex + "FFFFFFFF");
  const Bytes signatures(12);
  const std::vector<std::pair<std::uint32_t, Bytes>> packets{
      {859, frame(true, {hex("01 0200 5B03"), signatures, secrets})},
      {1100, frame(true, {hex("01 0200 4C04 4C040000"), signatures, hex("00"), secrets, Bytes(140)})},
      {1310, frame(true, {hex("0A 0200 1E05 1E050000 0500 31332E3130 0000 00"), secrets})},
      {760, frame(true, {hex("0A 0200 4A04 F8020000 0000 00"), secrets})}};
  for (const auto& [number, bytes] : packets) {
    const Hello hello = decoded(bytes).value();
    EXPECT_EQ(hello.number, number);
    EXPECT_FALSE(hello.listed);
    EXPECT_EQ(hello.key, key);
    EXPECT_TRUE(hello.framing.checksum && hello.framing.cipher);
  }
  const Hello ancient = decoded(frame(false, {hex("01 0200 C602"), signatures})).value();
  EXPECT_EQ(ancient.number, 710);
  EXPECT_FALSE(ancient.listed || ancient.framing.cipher);
}

TEST(Hello, AStatusPollIsToldApart) {
  EXPECT_EQ(decoded(hex("0600 FF FF 696E666F")).value().kind, HelloKind::status);
}

TEST(Hello, DamageIsRefused) {
  const Bytes head = hex("0A 0200 4A04 4A040000 0000 00");
  EXPECT_EQ(fault(frame(true, {hex("47")})), DecodeError::unknown_opcode);
  EXPECT_EQ(fault(frame(true, {head, Bytes(127)})), DecodeError::truncated);
  EXPECT_EQ(fault(frame(true, {head, block("01")})), DecodeError::bad_rsa_block);
  EXPECT_EQ(fault(frame(true, {head, Bytes(128, 0xFF)})), DecodeError::bad_rsa_block);
  EXPECT_EQ(fault(frame(true, {head, block("00" + key_hex + "00 FF00")})), DecodeError::truncated);
  EXPECT_EQ(fault(frame(false, {head, block("00")})), DecodeError::bad_checksum);
}

TEST(Hello, WhatDoesNotFitIsNotSent) {
  EXPECT_EQ(encode_hello(latest(), {.credentials = {.password = std::string(120, 'p')}}, RsaKey::standard()),
            tl::unexpected(EncodeError::too_long));
  EXPECT_EQ(encode_hello(version(772), {.credentials = {.account = "ann"}}, RsaKey::standard()),
            tl::unexpected(EncodeError::bad_value));
}

CharacterList list_for(const Version& row) {
  CharacterList list{.motd_number = 1, .motd = "Hi", .characters = {{"Al", 0}}};
  ListedWorld& world = list.worlds.emplace_back(ListedWorld{.name = "W", .port = 7172});
  if (row.session_key) list.session_key = "k";
  if (row.world_list) world.host = "h";
  if (!row.world_list) world.ipv4 = {127, 0, 0, 1};
  if (row.account_status) list.premium = true;
  if (!row.account_status) list.premium_days = 9;
  return list;
}

TEST(LoginAnswer, HasTheseBytes) {
  EXPECT_EQ(encoded(latest(), LoginRefusal{"No"}), hex("0B 0200 4E6F"));
  EXPECT_EQ(encoded(version(860), LoginRefusal{"No"}), hex("0A 0200 4E6F"));
  EXPECT_EQ(
      encoded(latest(), list_for(latest())),
      hex("14 0400 310A4869  28 0100 6B  64 01 00 010057 010068 041C 00  01 00 0200416C  00 01 00000000"));
  EXPECT_EQ(encoded(version(860), list_for(version(860))),
            hex("14 0400 310A4869  64 01 0200416C 010057 7F000001 041C  0900"));
}

TEST(LoginAnswer, RoundTripsInEveryVersion) {
  for (const Version& row : versions()) {
    const LoginRefusal refusal{"ação"};
    EXPECT_EQ(decode_login_answer(encoded(row, refusal), row), LoginAnswer{refusal}) << row.number;
    Bytes bytes = encoded(row, list_for(row));
    EXPECT_EQ(decode_login_answer(bytes, row), LoginAnswer{list_for(row)}) << row.number;
    bytes.pop_back();
    EXPECT_FALSE(decode_login_answer(bytes, row)) << row.number;
  }
}

TEST(LoginAnswer, LongListsAreCutAndCharactersWithoutAWorldLeftOut) {
  for (const Version* row : {&version(860), &latest()}) {
    CharacterList list = list_for(*row);
    list.worlds.resize(300, list.worlds.front());
    list.characters = {{"Lost", 255}};
    list.characters.resize(300, {"Al", 0});
    const auto read = std::get<CharacterList>(decode_login_answer(encoded(*row, list), *row).value());
    EXPECT_EQ(read.worlds.size(), row->world_list ? 255 : 1);
    EXPECT_EQ(read.characters, std::vector<ListedCharacter>(255, {"Al", 0}));
  }
}

}  // namespace
}  // namespace tessera::classic::test
