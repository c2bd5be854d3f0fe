// The party signs that a classic client draws on a player.
#pragma once

#include "protocol/classic/version.hpp"
#include "server/world/view.hpp"

namespace tessera::net {

// It follows from the Party and the PartyMember of both, and from the creature's PartySharing.
std::uint8_t shield_seen(const classic::Version& version, const View& viewer, const View& creature);
// For one that has no other skull.
std::uint8_t party_skull_seen(const View& viewer, const View& creature);

}  // namespace tessera::net
