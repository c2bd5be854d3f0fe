#include "systems/net/ipv4.hpp"

#include <netdb.h>
#include <netinet/in.h>

#include <bit>
#include <memory>

namespace tessera::net {

Result<std::array<std::uint8_t, 4>> ipv4_of(const std::string& host) {
  const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(host.c_str(), nullptr, &wanted, &first); error != 0)
    return fail("\"{}\" has no IPv4 address: {}", host, gai_strerror(error));
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> found(first, freeaddrinfo);
  return std::bit_cast<std::array<std::uint8_t, 4>>(std::bit_cast<sockaddr_in>(*found->ai_addr).sin_addr);
}

}  // namespace tessera::net
