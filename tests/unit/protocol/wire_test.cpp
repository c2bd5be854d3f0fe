// Versions, fields, ciphers and frames: everything below a message.
#include <cstring>
#include <future>

#include "protocol/classic/frame.hpp"
#include "protocol/classic/rsa.hpp"
#include "tests/unit/protocol/support.hpp"

namespace tessera::classic::test {
namespace {

using testing::HasSubstr;

Bytes written(std::string_view text) {
  Bytes bytes;
  Writer{bytes}.text(text);
  return bytes;
}

TEST(Versions, AreFoundByTheirExactNumber) {
  EXPECT_EQ(versions().front().number, 740);
  EXPECT_EQ(versions().back().number, 1098);
  for (const Version& row : versions()) EXPECT_EQ(find_version(row.number), &row);
  EXPECT_EQ(find_version(859), nullptr);
  EXPECT_EQ(find_version(65536 + 860), nullptr);
  EXPECT_EQ(nearest_version(859).number, 857);
  EXPECT_EQ(nearest_version(0).number, 740);
  EXPECT_EQ(nearest_version(1310).number, 1098);
  EXPECT_EQ(version(980).protocol, 971);
  EXPECT_EQ(latest().known_creatures_max, 1300);
}

TEST(Fields, NumbersAreClampedToTheirField) {
  Bytes bytes;
  Writer out{bytes};
  out.u8(300);
  out.u16(-1);
  out.u16(70'000);
  out.u32(0x01020304);
  out.decimal(1e30);
  out.flush();
  EXPECT_EQ(bytes, hex("FF 0000 FFFF 04030201 03FEFFFFFF"));
}

TEST(Fields, AWriterAppendsAnyAmountInOrder) {
  Bytes bytes{0xAA};
  Writer out{bytes};
  for (std::uint32_t number = 0; number < 1000; ++number) out.put(std::uint8_t{1}, number);
  out.flush();
  Reader in{bytes};
  EXPECT_EQ(in.get<std::uint8_t>(), 0xAA);
  for (std::uint32_t number = 0; number < 1000; ++number) {
    ASSERT_EQ(in.get<std::uint8_t>(), 1);
    ASSERT_EQ(in.get<std::uint32_t>(), number);
  }
  EXPECT_TRUE(in.done());
}

TEST(Fields, TextIsLatin1OnTheWireAndUtf8Here) {
  const Bytes wire = written("ação");
  EXPECT_EQ(wire, hex("0400 61E7E36F"));
  std::string text;
  Reader{wire}.text(text);
  EXPECT_EQ(text, "ação");
}

TEST(Fields, EveryByteOfAClientsTextComesBack) {
  Bytes wire = hex("0001");
  for (int byte = 0; byte < 256; ++byte) wire.push_back(saturate<std::uint8_t>(byte));
  std::string text;
  Reader{wire}.text(text);
  EXPECT_EQ(written(text), wire);
}

TEST(Fields, WhatLatin1LacksBecomesOneQuestionMark) {
  EXPECT_EQ(written("ł€😀!"), written("??\?!"));
  EXPECT_EQ(written("\x80z\xE2\x82z\xC3"), written("?z?z?"));
}

TEST(Fields, ALongTextIsCutToItsCount) {
  std::string text;
  for (int count = 0; count < 70'000; ++count) text += "é";
  const Bytes wire = written(text);
  EXPECT_EQ(Reader{wire}.get<std::uint16_t>(), 65535);
  EXPECT_EQ(wire.size(), 2 + 65535);
  EXPECT_EQ(wire.back(), 0xE9);
}

TEST(Fields, AReadersFirstFaultSticks) {
  const Bytes bytes = hex("010203");
  Reader in{bytes};
  EXPECT_EQ(in.get<std::uint32_t>(), 0);
  EXPECT_EQ(in.get<std::uint8_t>(), 0);
  in.fail(DecodeError::bad_value);
  EXPECT_EQ(in.result(1), tl::unexpected(DecodeError::truncated));
}

// The cipher as it was published, one block at a time.
void plain_xtea(const XteaKey& key, Bytes& bytes) {
  for (std::size_t at = 0; at + 8 <= bytes.size(); at += 8) {
    std::array<std::uint32_t, 2> half{};
    std::memcpy(half.data(), &bytes[at], 8);
    for (std::uint32_t round = 0, sum = 0; round < 32; ++round) {
      half[0] += (((half[1] << 4) ^ (half[1] >> 5)) + half[1]) ^ (sum + key[sum & 3]);
      sum += 0x9E3779B9;
      half[1] += (((half[0] << 4) ^ (half[0] >> 5)) + half[0]) ^ (sum + key[(sum >> 11) & 3]);
    }
    std::memcpy(&bytes[at], half.data(), 8);
  }
}

TEST(Xtea, MatchesThePublishedVector) {
  Bytes bytes = hex("44434241 48474645");
  Xtea{{0x00010203, 0x04050607, 0x08090A0B, 0x0C0D0E0F}}.encrypt(bytes);
  EXPECT_EQ(bytes, hex("D0F37D49 B52C6172"));
}

TEST(Xtea, MatchesThePlainCipherAtEveryLength) {
  Dice dice{1};
  for (std::size_t size = 0; size < 300; ++size) {
    const XteaKey key{dice.u32(), dice.u32(), dice.u32(), dice.u32()};
    const Bytes plain = dice.bytes(size);
    Bytes expected = plain;
    plain_xtea(key, expected);
    Bytes bytes = plain;
    Xtea{key}.encrypt(bytes);
    ASSERT_EQ(bytes, expected) << size;
    Xtea{key}.decrypt(bytes);
    ASSERT_EQ(bytes, plain) << size;
  }
}

bool round_trips(const RsaKey& key, std::uint32_t seed) {
  Dice dice{seed};
  for (int count = 0; count < 20; ++count) {
    RsaBlock plain{};
    std::ranges::copy(dice.bytes(127), plain.begin() + 1);
    const RsaBlock cipher = key.encrypt(plain).value();
    if (cipher == plain || key.decrypt(cipher) != plain) return false;
  }
  return true;
}

TEST(Rsa, TheStandardKeyHasTheModulusThatClientsKnow) {
  RsaBlock number{};
  std::ranges::copy(hex("9B646903B45B07AC956568D87353BD7165139DD7940703B03E6DD079399661B4"
                        "A837AA60561D7CCB9452FA0080594909882AB5BCA58A1A1B35F8B1059B72B121"
                        "2611C6152AD3DBB3CFBEE7ADC142A75D3D75971509C321C5C24A5BD51FD460F0"
                        "1B4E15BEB0DE1930528A5D3F15C1E3CBF5C401D6777E10ACAAB33DBE8D5B7FF5"),
                    number.begin());
  EXPECT_EQ(RsaKey::standard().decrypt(number), tl::unexpected(DecodeError::bad_rsa_block));
  EXPECT_EQ(RsaKey::standard().encrypt(number), tl::unexpected(EncodeError::too_long));
  // An odd power leaves minus one as it is.
  --number.back();
  EXPECT_EQ(RsaKey::standard().encrypt(number), number);
}

TEST(Rsa, ServesSeveralThreadsAtOnce) {
  std::vector<std::future<bool>> runs;
  for (const std::uint32_t seed : {1, 2, 3, 4}) {
    runs.push_back(std::async(std::launch::async, round_trips, RsaKey::standard(), seed));
  }
  for (auto& run : runs) EXPECT_TRUE(run.get());
}

TEST(Rsa, TakesAnOperatorsPrimesAndSaysWhatIsWrongWithOthers) {
  const std::string p =
      "12963262673270674234798908229857710163849273419498625298950764434638158556076087"
      "301298380953218461777416394499901685107377581765991379004758971043680677407";
  const std::string q =
      "12872647532262932711026793215776906340796619597048622848988068874252370446327367"
      "981114816462094986086260147855206001161890363562785760393950353557798725231";
  EXPECT_TRUE(round_trips(RsaKey::from_primes(p, q).value(), 1));
  EXPECT_TRUE(round_trips(RsaKey::from_primes(q, p).value(), 1));

  const auto fault = [](const std::string& first, const std::string& second) {
    const auto key = RsaKey::from_primes(first, second);
    return key ? "none" : key.error();
  };
  EXPECT_THAT(fault("", q), HasSubstr("decimal"));
  EXPECT_THAT(fault("0x11", q), HasSubstr("decimal"));
  EXPECT_THAT(fault("7", "11"), HasSubstr("1024 bits"));
  EXPECT_THAT(fault(p.substr(0, p.size() - 1) + "5", q), HasSubstr("prime"));
  EXPECT_THAT(fault(p, p), HasSubstr("differ"));
}

TEST(Frames, HaveTheseBytes) {
  Bytes out;
  ASSERT_TRUE(seal(framing_of(version(760), {}), hex("1E"), out));
  EXPECT_EQ(out, hex("0100 1E"));
  out.clear();
  ASSERT_TRUE(seal(framing_of(latest(), {1, 2, 3, 4}), hex("1E"), out));
  EXPECT_EQ(out, hex("0C00 91047815 D0F11374B35794AA"));
  out.clear();
  seal_challenge({0x01020304, 5}, out);
  EXPECT_EQ(out, hex("0C00 35001F01 06001F0403020105"));
  EXPECT_EQ(open_challenge(ByteView{out}.subspan(2)), (Challenge{0x01020304, 5}));
}

TEST(Frames, SurviveAnySplittingOfTheStreamInEveryVersion) {
  for (const Version& row : versions()) {
    Dice dice{row.number};
    const Framing framing = framing_of(row, {dice.u32(), dice.u32(), dice.u32(), dice.u32()});
    std::vector<Bytes> sent;
    Bytes stream;
    for (int count = 0; count < 8; ++count) {
      ASSERT_TRUE(seal(framing, sent.emplace_back(dice.bytes(1 + dice.below(60))), stream));
    }
    FrameSplitter splitter{100};
    std::vector<Bytes> received;
    for (Reader in{stream}; !in.done();) {
      splitter.feed(in.take(std::min<std::size_t>(dice.below(90), in.rest().size())));
      for (auto frame = splitter.next().value(); !frame.empty(); frame = splitter.next().value()) {
        const ByteView payload = open(framing, frame).value();
        received.emplace_back(payload.begin(), payload.end());
      }
    }
    EXPECT_EQ(received, sent) << row.number;
    EXPECT_EQ(splitter.pending(), 0);
  }
}

TEST(Frames, ABadLengthIsAnErrorBeforeTheBodyComes) {
  FrameSplitter oversized{100};
  oversized.feed(hex("6500"));
  EXPECT_EQ(oversized.next().map([](auto) { return 0; }), tl::unexpected(DecodeError::too_long));
  FrameSplitter empty{100};
  empty.feed(hex("0000"));
  EXPECT_EQ(empty.next().map([](auto) { return 0; }), tl::unexpected(DecodeError::bad_length));
}

TEST(Frames, DamageIsRefused) {
  const auto fault = [](const Framing& framing, Bytes frame) {
    const auto payload = open(framing, frame);
    return payload ? std::nullopt : std::optional{payload.error()};
  };
  const Framing encrypted{.cipher = Xtea{{1, 2, 3, 4}}};
  EXPECT_EQ(fault({.checksum = true}, hex("00000000 1E")), DecodeError::bad_checksum);
  EXPECT_EQ(fault({.checksum = true}, hex("01")), DecodeError::bad_checksum);
  EXPECT_EQ(fault(encrypted, Bytes(7)), DecodeError::bad_length);
  EXPECT_EQ(fault(encrypted, {}), DecodeError::bad_length);
  Bytes overstated = hex("0700 000000000000");
  encrypted.cipher->encrypt(overstated);
  EXPECT_EQ(fault(encrypted, overstated), DecodeError::bad_length);
}

TEST(Frames, TheLargestPayloadFitsAndALargerOneAppendsNothing) {
  const Framing framing = framing_of(latest(), {1, 2, 3, 4});
  Bytes out;
  EXPECT_FALSE(seal(framing, Bytes(payload_size_max + 1), out));
  EXPECT_TRUE(out.empty());
  const Bytes payload = Dice{1}.bytes(payload_size_max);
  ASSERT_TRUE(seal(framing, payload, out));
  EXPECT_EQ(Reader{out}.get<std::uint16_t>(), out.size() - 2);
  EXPECT_TRUE(std::ranges::equal(open(framing, std::span{out}.subspan(2)).value(), payload));
}

}  // namespace
}  // namespace tessera::classic::test
