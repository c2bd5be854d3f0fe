// Guild emblems, as classic clients number them.
#pragma once

#include "protocol/classic/version.hpp"
#include "systems/guilds/war.hpp"

namespace tessera::net {

inline std::uint8_t emblem_byte(const World& world, const classic::Version& version, const View& viewer,
                                const View& creature) {
  if (!version.emblems) return 0;
  const Emblem emblem = emblem_seen(world, viewer, creature);
  // The emblems of peace came with the marks.
  return emblem > Emblem::neutral && !version.marks ? std::uint8_t{0} : static_cast<std::uint8_t>(emblem);
}

}  // namespace tessera::net
