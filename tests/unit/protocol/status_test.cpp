#include "protocol/status/status.hpp"

#include <gmock/gmock.h>

#include <random>

#include "protocol/classic/frame.hpp"
#include "protocol/classic/reader.hpp"

namespace tessera::status {
namespace {

TEST(StatusCodec, APollComesBackTheSameAndNoPartOfOneIsTakenForIt) {
  std::mt19937 random(1);
  for (int round = 0; round < 500; ++round) {
    Poll poll{.is_xml = random() % 4 == 0};
    if (!poll.is_xml) poll.topics = static_cast<std::uint16_t>(random());
    if ((poll.topics & topics::one_player) != 0) poll.name = "Zoë" + std::string(random() % 30, 'x');
    const classic::Bytes bytes = encode(poll);
    const classic::ByteView frame = std::span(bytes).subspan(2);
    EXPECT_TRUE(is_poll(frame));
    EXPECT_EQ(decode_poll(frame), poll);
    EXPECT_FALSE(decode_poll(frame.first(random() % frame.size())));
  }
}

TEST(StatusCodec, ALoginWhoseChecksumStartsLikeAPollIsNone) {
  classic::Bytes bytes;
  ASSERT_TRUE(classic::seal({.checksum = true}, classic::Bytes{0xFE}, bytes));
  ASSERT_EQ(bytes.at(2), 0xFF);
  EXPECT_FALSE(is_poll(std::span(bytes).subspan(2)));
}

TEST(StatusCodec, AListTooLongForAnAnswerIsCut) {
  Status status{.motd = std::string(100'000, 'm')};
  status.players.assign(10'000, {"Somebody Long", 8});
  const classic::Bytes all = answer({false, 0xFFFF}, status);
  EXPECT_EQ(classic::Reader(all).get<std::uint16_t>(), all.size() - 2);

  const classic::Bytes list = answer({false, topics::players}, status);
  classic::Reader in(list);
  in.take(3);
  const auto count = in.get<std::uint32_t>();
  EXPECT_GT(count, 2000U);
  EXPECT_EQ(in.rest().size(), count * 19);
}

TEST(StatusCodec, XmlHasNoControlCharacters) {
  const classic::Bytes xml = answer({}, {.motd = "a\x01z"});
  EXPECT_THAT(std::string(xml.begin(), xml.end()), ::testing::HasSubstr("<motd>az</motd>"));
}

}  // namespace
}  // namespace tessera::status
