// The native protocol's framing, and the parsing of what a client sends.
#include "protocol/native/codec.hpp"
#include "tests/unit/protocol/support.hpp"

namespace tessera::native {
namespace {

using classic::test::Dice;
using classic::test::hex;

// All that a stream gives, fed in pieces of random sizes.
std::vector<Bytes> split_at_random(ByteView stream, std::size_t bytes_max, Dice& dice) {
  MessageSplitter splitter(bytes_max);
  std::vector<Bytes> messages;
  while (!stream.empty()) {
    const std::size_t size = std::min<std::size_t>(stream.size(), dice.below(dice.flip() ? 4 : 200));
    splitter.feed(stream.first(size));
    stream = stream.subspan(size);
    while (const auto message = splitter.next().value())
      messages.emplace_back(message->begin(), message->end());
  }
  return messages;
}

v1::ClientMessage any_message(Dice& dice) {
  v1::ClientMessage message;
  switch (dice.below(6)) {
    case 0:
      for (int count = dice.below(4); count > 0; --count) message.mutable_hello()->add_versions(dice.u32());
      message.mutable_hello()->set_client(dice.text());
      break;
    case 1:
      message.mutable_log_in()->set_account(dice.text());
      message.mutable_log_in()->set_password(dice.text());
      break;
    case 2: message.mutable_play()->set_character(dice.text()); break;
    case 3: {
      const Bytes token = dice.bytes(dice.below(256));
      message.mutable_resume()->set_token(token.data(), token.size());
      message.mutable_resume()->set_received(dice.u32());
      break;
    }
    case 4: message.mutable_request()->mutable_ping()->set_number(dice.u32()); break;
    default:  // an empty one
      break;
  }
  return message;
}

TEST(NativeFraming, ALengthIsFourBytesBigEndian) {
  Bytes out;
  append_framed(hex("aabb"), out);
  append_framed({}, out);
  EXPECT_EQ(out, hex("00000002 aabb 00000000"));
  out.clear();
  append_framed(Bytes(0x010203), out);
  EXPECT_EQ(Bytes(out.begin(), out.begin() + 4), hex("00010203"));
}

TEST(NativeFraming, MessagesComeBackHoweverTheStreamIsCut) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    std::vector<Bytes> sent(dice.below(12));
    Bytes stream;
    for (Bytes& bytes : sent) {
      bytes = serialised(any_message(dice));
      append_framed(bytes, stream);
    }
    const std::vector<Bytes> received = split_at_random(stream, 512, dice);
    ASSERT_EQ(received, sent);
    for (const Bytes& bytes : received)
      EXPECT_EQ(serialised(parsed<v1::ClientMessage>(bytes).value()), bytes);
  }
}

TEST(NativeFraming, ALengthOverTheLimitIsAnErrorAtOnceAndForGood) {
  MessageSplitter splitter(2);
  splitter.feed(hex("00000002 aabb 000000"));
  EXPECT_EQ(splitter.next().value().value().size(), 2);
  EXPECT_FALSE(splitter.next().value());
  splitter.feed(hex("03"));
  EXPECT_EQ(splitter.next().error().stated, 3);
  splitter.feed(hex("aabbcc 00000000"));
  EXPECT_FALSE(splitter.next());

  MessageSplitter other(65535);
  other.feed(hex("ffffffff"));
  EXPECT_EQ(other.next().error().stated, 0xFFFF'FFFF);
}

TEST(NativeParsing, AHelloIsReadFromItsBytes) {
  const auto message = parsed<v1::ClientMessage>(hex("0a08 0a02 0107 1202 c3a7")).value();
  EXPECT_THAT(message.hello().versions(), ::testing::ElementsAre(1, 7));
  EXPECT_EQ(message.hello().client(), "ç");
}

TEST(NativeParsing, AnUnknownMemberIsNoKindAndNoError) {
  EXPECT_EQ(parsed<v1::ClientMessage>(hex("fa07 01 00")).value().kind_case(),
            v1::ClientMessage::KIND_NOT_SET);
}

TEST(NativeParsing, WhatIsCutShortOrNotUtf8IsTurnedDownInSilence) {
  ::testing::internal::CaptureStderr();
  for (const char* digits : {"0a05 1203 61", "0a03 1201 ff", "00", "0f"})
    EXPECT_FALSE(parsed<v1::ClientMessage>(hex(digits))) << digits;
  EXPECT_FALSE(parsed<v1::ClientMessage>(Bytes(8192, 0x7B)));  // groups within groups
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace tessera::native
