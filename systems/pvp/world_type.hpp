// Changing the kind of world while it runs, as for an event.
#pragma once

#include "server/engine/context.hpp"
#include "systems/pvp/pvp.hpp"

namespace tessera {

// On the world, in place of `pvp.world`, until a restart.
struct ChosenWorldType {
  static constexpr Traits traits{.saved = false};
  WorldType kind = WorldType::open;
};
TESSERA_ATTRIBUTE(ChosenWorldType, kind)

// The settings, with the kind of world that is in force.
inline PvpSettings pvp_rules(const Context& ctx) {
  PvpSettings rules = ctx.settings<PvpSettings>();
  rules.world = ctx.world.root().get_or(ChosenWorldType{rules.world}).kind;
  return rules;
}

}  // namespace tessera
