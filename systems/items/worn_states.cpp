// A ring is of its active type while it is in its own slot, and of its resting type anywhere else.
#include "server/prelude.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/wearing.hpp"

TESSERA_SYSTEM(worn_states) {
  const auto wake = [](const auto& arrival, const WhenWorn& worn, const Context& ctx) -> Commands {
    if (!is_worn(ctx.world[arrival.target])) return {};
    return {Transform{arrival.target, worn.becomes}};
  };
  const auto rest = [](const auto& arrival, const WhenRemoved& removed, const Context& ctx) -> Commands {
    if (is_worn(ctx.world[arrival.target])) return {};
    return {Transform{arrival.target, removed.becomes}};
  };
  system.on<Moved, WhenWorn>(wake);
  system.on<Spawned, WhenWorn>(wake);
  system.on<Moved, WhenRemoved>(rest);
  system.on<Spawned, WhenRemoved>(rest);
}
