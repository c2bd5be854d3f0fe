#include "systems/accounts/networks.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "server/base/text.hpp"
#include "systems/accounts/names.hpp"

namespace tessera {
namespace {

using AddressBytes = std::array<std::uint8_t, 16>;

// An IPv4 address is kept as IPv6 maps it, behind these bits.
constexpr std::array<std::uint8_t, 12> mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t mapped_bits = 96, address_bits = 128;

Network network_of(const AddressBytes& address, std::size_t bits) {
  const bool is_v4 =
      bits >= mapped_bits && std::equal(mapped_prefix.begin(), mapped_prefix.end(), address.begin());
  AddressBytes first = address, last = address;
  for (std::size_t bit = bits; bit < address_bits; ++bit) {
    const auto mask = static_cast<std::uint8_t>(0x80U >> bit % 8);
    first.at(bit / 8) &= static_cast<std::uint8_t>(~mask);
    last.at(bit / 8) |= mask;
  }
  const auto key = [&](const AddressBytes& bytes) {
    std::string hex = is_v4 ? "4:" : "6:";
    for (const std::uint8_t byte : bytes) hex += fmt::format("{:02x}", byte);
    return hex;
  };
  std::array<char, INET6_ADDRSTRLEN> spelt{};
  inet_ntop(is_v4 ? AF_INET : AF_INET6, &first.at(is_v4 ? mapped_prefix.size() : 0), spelt.data(),
            spelt.size());
  std::string text = spelt.data();
  if (bits < address_bits) text += fmt::format("/{}", is_v4 ? bits - mapped_bits : bits);
  return {std::move(text), key(first), key(last)};
}

}  // namespace

Result<Network> parse_network(std::string_view text) {
  const std::vector<std::string_view> parts = split(trim(text), '/');
  // A link-local peer comes with its interface, as "fe80::1%eth0".
  const std::string host(parts.empty() ? "" : parts[0].substr(0, parts[0].find('%')));
  AddressBytes address{};
  std::ranges::copy(mapped_prefix, address.begin());
  const bool is_v4 = host.find(':') == std::string::npos;
  if (parts.size() > 2 || host.find('\0') != std::string::npos ||
      inet_pton(is_v4 ? AF_INET : AF_INET6, host.c_str(), &address.at(is_v4 ? mapped_prefix.size() : 0)) != 1)
    return fail("{} is no address or range, as 203.0.113.7, 203.0.113.0/24 or 2001:db8::/32",
                in_quotes(text));
  const std::int64_t most = is_v4 ? 32 : 128;
  const std::int64_t length = parts.size() == 2 ? parse_integer(parts[1]).value_or(-1) : most;
  if (length < 0 || length > most)
    return fail("{} needs a prefix length from 0 to {} after its /", in_quotes(text), most);
  return network_of(address, address_bits - static_cast<std::size_t>(most - length));
}

Result<Network> household_of(std::string_view address) {
  auto single = parse_network(address);
  return single && single->first.starts_with('6') ? parse_network(single->text + "/64") : single;
}

}  // namespace tessera
