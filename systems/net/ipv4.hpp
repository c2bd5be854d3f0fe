// Clients to 10.10 can be sent only to an IPv4 address.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "server/base/result.hpp"

namespace tessera::net {

// Of an address or a host name. A name is looked up, so this belongs in `offload`.
Result<std::array<std::uint8_t, 4>> ipv4_of(const std::string& host);

}  // namespace tessera::net
