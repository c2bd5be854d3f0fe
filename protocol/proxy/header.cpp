#include "protocol/proxy/header.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>
#include <string>

namespace tessera::proxy {
namespace {

using namespace std::string_view_literals;
using Octets = std::span<const std::uint8_t>;
using Decoded = tl::expected<std::optional<Header>, HeaderError>;

constexpr auto text_signature = "PROXY "sv;
constexpr auto binary_signature = "\r\n\r\n\0\r\nQUIT\n"sv;
constexpr std::size_t fixed_bytes = 16;  // of version 2, up to its addresses

constexpr unsigned binary_version = 2;
constexpr unsigned command_local = 0, command_proxy = 1;
constexpr unsigned family_v4 = 1, family_v6 = 2, family_last = 3;
constexpr unsigned transport_stream = 1, transport_last = 2;

// As far as they go.
bool agrees_with(Octets bytes, std::string_view signature) {
  const Octets start = bytes.first(std::min(bytes.size(), signature.size()));
  return std::equal(start.begin(), start.end(), signature.begin());
}

std::size_t address_bytes(bool is_v6) { return is_v6 ? 16 : 4; }

std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  for (const char letter : line) {
    if (letter == ' ') {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  return words;
}

std::optional<Endpoint> endpoint_of(bool is_v6, const std::string& address, const std::string& port) {
  Endpoint endpoint;
  if (address.find('\0') != std::string::npos ||
      inet_pton(is_v6 ? AF_INET6 : AF_INET, address.c_str(), endpoint.address.data()) != 1)
    return std::nullopt;
  std::from_chars(port.data(), port.data() + port.size(), endpoint.port);
  // That also turns down a sign, a leading zero and a number too big.
  if (std::to_string(endpoint.port) != port) return std::nullopt;
  return endpoint;
}

Decoded decode_text(Octets bytes) {
  const Octets window = bytes.first(std::min(bytes.size(), line_bytes_max));
  const std::string text(window.begin(), window.end());
  const std::size_t end = text.find("\r\n");
  if (end == std::string::npos) {
    if (text.size() == line_bytes_max) return tl::unexpected(HeaderError::too_long);
    return std::nullopt;
  }
  const std::vector<std::string> words = words_of(text.substr(0, end));
  const std::string& family = words.at(1);
  if (family == "UNKNOWN") return Header{end + 2};
  if (family != "TCP4" && family != "TCP6") return tl::unexpected(HeaderError::unknown_family);
  if (words.size() != 6) return tl::unexpected(HeaderError::bad_addresses);
  const bool is_v6 = family == "TCP6";
  const auto source = endpoint_of(is_v6, words[2], words[4]);
  const auto destination = endpoint_of(is_v6, words[3], words[5]);
  if (!source || !destination) return tl::unexpected(HeaderError::bad_addresses);
  return Header{end + 2, Route{is_v6, *source, *destination}};
}

std::uint16_t number_at(Octets bytes, std::size_t at) {
  return static_cast<std::uint16_t>(bytes[at] << 8U | bytes[at + 1]);
}

Decoded decode_binary(Octets bytes) {
  if (bytes.size() < fixed_bytes) return std::nullopt;
  const unsigned version = bytes[12] >> 4U, command = bytes[12] & 0xFU;
  const unsigned family = bytes[13] >> 4U, transport = bytes[13] & 0xFU;
  const std::size_t size = fixed_bytes + number_at(bytes, 14);
  if (version != binary_version) return tl::unexpected(HeaderError::unknown_version);
  if (command > command_proxy) return tl::unexpected(HeaderError::unknown_command);
  if (size > header_bytes_max) return tl::unexpected(HeaderError::too_long);
  if (bytes.size() < size) return std::nullopt;
  if (command == command_local) return Header{size};
  if (family > family_last || transport > transport_last) return tl::unexpected(HeaderError::unknown_family);
  if (transport != transport_stream || (family != family_v4 && family != family_v6)) return Header{size};

  Route route{.is_v6 = family == family_v6};
  const std::size_t width = address_bytes(route.is_v6);
  const Octets body = bytes.first(size).subspan(fixed_bytes);
  if (body.size() < 2 * width + 4) return tl::unexpected(HeaderError::bad_addresses);
  std::ranges::copy(body.first(width), route.source.address.begin());
  std::ranges::copy(body.subspan(width, width), route.destination.address.begin());
  route.source.port = number_at(body, 2 * width);
  route.destination.port = number_at(body, 2 * width + 2);
  return Header{size, route};
}

std::string encode_text(const std::optional<Route>& route) {
  std::string line(text_signature);
  if (!route) return line + "UNKNOWN\r\n";
  line += route->is_v6 ? "TCP6" : "TCP4";
  for (const Endpoint& end : {route->source, route->destination}) {
    std::array<char, INET6_ADDRSTRLEN> spelt{};
    inet_ntop(route->is_v6 ? AF_INET6 : AF_INET, end.address.data(), spelt.data(), spelt.size());
    line.append(" ").append(spelt.data());
  }
  for (const Endpoint& end : {route->source, route->destination})
    line.append(" ").append(std::to_string(end.port));
  return line + "\r\n";
}

std::string encode_binary(const std::optional<Route>& route) {
  const auto pair = [](std::size_t high, std::size_t low) {
    return std::string{static_cast<char>(high), static_cast<char>(low)};
  };
  std::string header(binary_signature);
  if (!route) return header + pair(binary_version << 4U | command_local, 0) + pair(0, 0);
  const std::size_t width = address_bytes(route->is_v6);
  header += pair(binary_version << 4U | command_proxy,
                 (route->is_v6 ? family_v6 : family_v4) << 4U | transport_stream);
  header += pair(0, 2 * width + 4);
  for (const Endpoint& end : {route->source, route->destination}) {
    const Octets address = std::span(end.address).first(width);
    header.append(address.begin(), address.end());
  }
  for (const Endpoint& end : {route->source, route->destination}) header += pair(end.port >> 8U, end.port);
  return header;
}

}  // namespace

std::string_view describe(HeaderError error) {
  switch (error) {
    case HeaderError::absent: return "it does not start with a PROXY header";
    case HeaderError::too_long: return "its PROXY header is too long";
    case HeaderError::unknown_version: return "its PROXY header is of an unknown version";
    case HeaderError::unknown_command: return "its PROXY header has an unknown command";
    case HeaderError::unknown_family: return "its PROXY header has an unknown family of addresses";
    case HeaderError::bad_addresses: return "its PROXY header has unsound addresses";
  }
  return "its PROXY header is unsound";
}

Decoded decode_header(Octets bytes) {
  if (agrees_with(bytes, text_signature)) return decode_text(bytes);
  if (agrees_with(bytes, binary_signature)) return decode_binary(bytes);
  return tl::unexpected(HeaderError::absent);
}

std::vector<std::uint8_t> encode_header(HeaderForm form, const std::optional<Route>& route) {
  const std::string header = form == HeaderForm::text ? encode_text(route) : encode_binary(route);
  return {header.begin(), header.end()};
}

}  // namespace tessera::proxy
