// A spilt liquid makes a splash, which takes the place of any older one. It fades by decay.
#include "server/prelude.hpp"
#include "systems/items/fluids.hpp"
#include "systems/items/trash.hpp"
#include "systems/movement/terrain.hpp"

Result<> Spill::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const Tile tile = world.at(position);
  const auto splash = world.prefabs().find("splash");
  if (!splash || !tile.has<Ground>() || tile.has<Trash>()) return {};
  Commands commands;
  for (const View old : tile) {
    if (old.has<Splash>()) commands.append(Destroy{old});
  }
  commands.append(Spawn{entity(*splash, Liquid{fluid}), position});
  return transaction.run(std::move(commands));
}
