// A component works through plain attributes, which the other rules read. YAML gets those as it is read:
// see server/content/implied.hpp. This does the same for a component that is given in play.
#pragma once

#include "server/content/implied.hpp"
#include "server/engine/system.hpp"

namespace tessera {

// One with no value is none.
Commands follow_change(const World& world, Entity entity, const Attribute& before, const Attribute& after);
Commands follow_spawn(const World& world, Entity entity, const Type& component);

template <IsAttribute A>
void keep_implied(System& system) {
  system.on<Changed<A>>([](const Changed<A>& change, const Context& ctx) {
    const auto boxed = [](const A* value) { return value != nullptr ? Attribute(*value) : Attribute(); };
    return follow_change(ctx.world, change.target, boxed(change.before), boxed(change.after));
  });
  system.on<Spawned, A>([](const Spawned& made, const Context& ctx) {
    return follow_spawn(ctx.world, made.target, type_of<A>());
  });
}

// The flag, or its absence.
template <IsAttribute A>
Attribute flag_if(bool is_set) {
  return is_set ? Attribute(A{}) : Attribute(type_of<A>());
}

}  // namespace tessera
