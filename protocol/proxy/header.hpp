// The PROXY protocol: what a proxy sends ahead of a client's bytes, to say whose they are.
//
//   version 1  PROXY TCP4|TCP6 <source> <destination> <source port> <destination port>\r\n
//              PROXY UNKNOWN<anything>\r\n
//   version 2  [signature: 12][version: 4 bits][command: 4 bits][family: 4 bits][transport: 4 bits]
//              [length of the rest: u16][source][destination][source port: u16][destination port: u16]
//              [extensions], with numbers big-endian
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

namespace tessera::proxy {

inline constexpr std::size_t line_bytes_max = 107;     // of version 1, as it is specified
inline constexpr std::size_t header_bytes_max = 4096;  // of version 2

struct Endpoint {
  std::array<std::uint8_t, 16> address{};  // IPv4 takes the first four, and leaves the rest zero
  std::uint16_t port = 0;
  bool operator==(const Endpoint&) const = default;
};

// A client's TCP connection to the proxy.
struct Route {
  bool is_v6 = false;
  Endpoint source;
  Endpoint destination;
  bool operator==(const Route&) const = default;
};

struct Header {
  std::size_t size = 0;  // the client's own bytes follow
  // None for LOCAL, UNKNOWN, and whatever is not TCP over IP: then the connection is the proxy's own.
  std::optional<Route> route;
  bool operator==(const Header&) const = default;
};

enum class HeaderError { absent, too_long, unknown_version, unknown_command, unknown_family, bad_addresses };
std::string_view describe(HeaderError error);

// Reads the start of a stream. It gives nothing while more bytes could yet make a header, which is never
// so for header_bytes_max of them.
tl::expected<std::optional<Header>, HeaderError> decode_header(std::span<const std::uint8_t> bytes);

enum class HeaderForm { text, binary };
std::vector<std::uint8_t> encode_header(HeaderForm form, const std::optional<Route>& route);

}  // namespace tessera::proxy
