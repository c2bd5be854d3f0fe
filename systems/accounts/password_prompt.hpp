// Asks the operator for a password.
#pragma once

#include "server/base/result.hpp"

namespace tessera {

// A valid one: typed twice at a terminal with no echo, or else the first line of standard input.
Result<std::string> ask_for_password(std::string_view account);

}  // namespace tessera
