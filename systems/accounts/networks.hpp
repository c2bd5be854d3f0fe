// Ranges of IP addresses, as bans name them.
#pragma once

#include <string>

#include "server/base/result.hpp"

namespace tessera {

struct Network {
  std::string text;  // one spelling for each range: "203.0.113.7", "2001:db8::/32"
  // Its ends, as keys that sort as the addresses do. No range has both IPv4 and IPv6 addresses.
  std::string first;
  std::string last;

  bool contains(const Network& other) const { return first <= other.first && other.last <= last; }
};

// An IPv4 or IPv6 address, with or without a prefix length. "::ffff:203.0.113.7" is an IPv4 address.
Result<Network> parse_network(std::string_view text);

// What one household has: that IPv4 address, or the /64 of an IPv6 one.
Result<Network> household_of(std::string_view address);

}  // namespace tessera
