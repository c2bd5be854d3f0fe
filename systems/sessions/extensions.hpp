// Messages between a pack's scripts and modules of its own in OTClient: "extended opcodes".
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// A player's client has sent this. Nothing vouches for the data.
struct ExtendedOpcode {
  Entity actor;
  std::uint8_t opcode = 0;
  std::string data;
};
TESSERA_EVENT(ExtendedOpcode, actor, opcode, data)

// Sends it to that player, whose client ignores it unless it is OTClient.
struct SendExtendedOpcode {
  static constexpr std::size_t data_length_max = 20'000;
  Entity target;
  std::uint8_t opcode = 0;
  std::string data;
  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(SendExtendedOpcode, target, opcode, data)

}  // namespace tessera
