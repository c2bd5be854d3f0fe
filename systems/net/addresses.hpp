// IP addresses, for code that does not want Asio's headers.
#pragma once

#include <string>

namespace tessera {

// False too for what is no address at all.
bool is_loopback(const std::string& address);
// An IP address, or "localhost".
bool is_address(const std::string& text);

}  // namespace tessera
