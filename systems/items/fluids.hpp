// Where liquids come from and go to. What holds one is a Vessel or a Splash with a Liquid.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/items/item.hpp"

namespace tessera {

// It fills vessels, and never runs dry.
struct FluidSource {
  Fluid fluid = Fluid::water;
};
TESSERA_ATTRIBUTE(FluidSource, fluid)

struct Drank {
  Entity actor;
  Fluid fluid = Fluid::none;
};
TESSERA_EVENT(Drank, actor, fluid)

// Makes the prefab "splash". It leaves none where there is no ground or there is Trash, or if the pack has
// none.
struct Spill {
  Position position;
  Fluid fluid = Fluid::water;
  bool is_transient = false;  // not worth saving

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Spill, position, fluid, is_transient)

}  // namespace tessera
