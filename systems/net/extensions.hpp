// An extended opcode on its way to a client of any protocol.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera::net {

// Sent for each SendExtendedOpcode.
struct ExtendedOpcodeSent {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::uint8_t opcode = 0;
  std::string data;
};
TESSERA_EVENT(ExtendedOpcodeSent, target, opcode, data)

}  // namespace tessera::net
