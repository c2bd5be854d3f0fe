// The PROXY protocol's header, in both versions.
#include "protocol/proxy/header.hpp"
#include "tests/unit/protocol/support.hpp"

namespace tessera::proxy {
namespace {

using namespace std::string_literals;
using classic::Bytes;
using classic::test::Dice;
using classic::test::hex;

const Route over_v4{false, {{203, 0, 113, 7}, 56324}, {{192, 0, 2, 1}, 443}};
const Route over_v6{true,
                    {{0x20, 1, 0xD, 0xB8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7}, 1},
                    {{0x20, 1, 0xD, 0xB8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 65535}};

Bytes line(const std::string& text) { return {text.begin(), text.end()}; }
Bytes binary(const std::string& digits) { return hex("0d0a0d0a000d0a515549540a" + digits); }

std::optional<Route> route_in(const Bytes& bytes) {
  const Header header = decode_header(bytes).value().value();
  EXPECT_EQ(header.size, bytes.size());
  return header.route;
}

std::optional<HeaderError> fault_in(const Bytes& bytes) {
  const auto header = decode_header(bytes);
  return header ? std::nullopt : std::optional(header.error());
}

TEST(ProxyHeader, Version1IsALineOfText) {
  EXPECT_EQ(route_in(line("PROXY TCP4 203.0.113.7 192.0.2.1 56324 443\r\n")), over_v4);
  EXPECT_EQ(route_in(line("PROXY TCP6 2001:db8::7 2001:DB8:0:0:0:0:0:1 1 65535\r\n")), over_v6);
  EXPECT_EQ(route_in(line("PROXY UNKNOWN\r\n")), std::nullopt);
  EXPECT_EQ(route_in(line("PROXY UNKNOWN " + std::string(91, 'f') + "\r\n")), std::nullopt);
}

TEST(ProxyHeader, Version2IsBinaryAndItsExtensionsArePassedOver) {
  EXPECT_EQ(route_in(binary("21 11 000c cb007107 c0000201 dc04 01bb")), over_v4);
  EXPECT_EQ(route_in(binary("21 11 0011 cb007107 c0000201 dc04 01bb 04 0002 0000")), over_v4);
  EXPECT_EQ(route_in(binary("21 21 0024 20010db8000000000000000000000007 20010db8000000000000000000000001"
                            "0001 ffff")),
            over_v6);
}

TEST(ProxyHeader, LocalAndWhatIsNotTcpOverIpHaveNoRoute) {
  for (const std::string& digits :
       {"20 00 0000"s, "20 11 000c cb007107 c0000201 dc04 01bb"s, "21 00 0000"s,
        "21 12 000c cb007107 c0000201 dc04 01bb"s, "21 31 00d8" + std::string(432, '0')})
    EXPECT_EQ(route_in(binary(digits)), std::nullopt) << digits;
}

TEST(ProxyHeader, EachFaultIsNamed) {
  for (const char* text : {"G", "PROXY\r\n", "proxy ", "\r\n\r\n\r"})
    EXPECT_EQ(fault_in(line(text)), HeaderError::absent) << text;
  for (const char* text : {"PROXY \r\n", "PROXY UDP4 192.0.2.1 192.0.2.2 1 2\r\n", "PROXY  TCP4\r\n"})
    EXPECT_EQ(fault_in(line(text)), HeaderError::unknown_family) << text;
  for (const std::string& rest :
       {"192.0.2.1 192.0.2.2 1"s, "192.0.2.1 192.0.2.2 1 2 "s, "192.0.2.1 192.0.2.2 1 65536"s,
        "192.0.2.1 192.0.2.2 01 2"s, "192.0.2.1 192.0.2.2 -1 2"s, "192.0.2.1 192.0.2.2  2"s,
        "192.0.2.256 192.0.2.2 1 2"s, "192.0.2.01 192.0.2.2 1 2"s, "::1 ::1 1 2"s,
        "192.0.2.1\0 192.0.2.2 1 2"s})
    EXPECT_EQ(fault_in(line("PROXY TCP4 "s.append(rest).append("\r\n"))), HeaderError::bad_addresses) << rest;

  EXPECT_EQ(fault_in(binary("11 11 000c")), HeaderError::unknown_version);
  EXPECT_EQ(fault_in(binary("22 11 000c")), HeaderError::unknown_command);
  EXPECT_EQ(fault_in(binary("21 41 0000")), HeaderError::unknown_family);
  EXPECT_EQ(fault_in(binary("21 13 0000")), HeaderError::unknown_family);
  EXPECT_EQ(fault_in(binary("21 11 000b cb007107 c0000201 dc04 01 bb")), HeaderError::bad_addresses);
}

TEST(ProxyHeader, OneThatIsTooLongIsTurnedDownBeforeItEnds) {
  EXPECT_EQ(fault_in(line("PROXY " + std::string(100, 'f'))), std::nullopt);
  EXPECT_EQ(fault_in(line("PROXY " + std::string(101, 'f'))), HeaderError::too_long);
  EXPECT_EQ(fault_in(binary("21 11 0ff0")), std::nullopt);
  EXPECT_EQ(fault_in(binary("21 11 0ff1")), HeaderError::too_long);
}

TEST(ProxyHeader, AnyRouteComesBackOnceItIsWholeWhateverFollows) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Route any{.is_v6 = dice.flip()};
    for (Endpoint* end : {&any.source, &any.destination}) {
      for (std::uint8_t& byte : std::span(end->address).first(any.is_v6 ? 16 : 4))
        byte = dice.flip() ? 0 : dice.u8();
      end->port = dice.u16();
    }
    const auto route = dice.below(10) == 0 ? std::nullopt : std::optional(any);
    Bytes bytes = encode_header(dice.flip() ? HeaderForm::text : HeaderForm::binary, route);
    const Header expected{bytes.size(), route};
    for (std::size_t size = 0; size < bytes.size(); ++size)
      ASSERT_EQ(decode_header(std::span(bytes).first(size)).value(), std::nullopt);
    std::ranges::copy(dice.bytes(dice.below(200)), std::back_inserter(bytes));
    ASSERT_EQ(decode_header(bytes).value(), expected);
  }
}

}  // namespace
}  // namespace tessera::proxy
