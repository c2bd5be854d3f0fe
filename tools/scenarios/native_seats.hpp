// Seats whose client is native. Only their file includes Protobuf.
#pragma once

#include "tools/scenarios/host.hpp"

namespace tessera::scenarios {

std::shared_ptr<Seat> native_seat_in_process(Engine& engine, const CharacterEntry& character,
                                             Outfitting outfitting);

// `port` is the server's first.
Result<std::shared_ptr<SocketSeat>> native_seat_over_tcp(std::uint16_t port, const std::string& account,
                                                         const std::string& password,
                                                         const CharacterEntry& character,
                                                         Outfitting outfitting);

}  // namespace tessera::scenarios
