#include "systems/things/copy.hpp"

#include "server/world/copying.hpp"
#include "server/world/references.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/item.hpp"

namespace tessera {

Result<> Copy::run(Transaction& transaction) const {
  const World& world = transaction.world();
  if (!world[target]) return refuse("It is no longer there.");
  if (target == world.root().handle()) return refuse("The world cannot be copied.");
  Blueprint copy = blueprint_of(world, target);
  bool has_character = world[target].has<Character>();
  for_each_listed(copy, [&](Blueprint& thing) {
    has_character = has_character || is_player(world.view(thing));
    if (thing.overrides.get<Unique>() != nullptr) thing.overrides.erase(type_of<Unique>());
  });
  if (has_character) return refuse("A character cannot be copied.");
  return transaction.run(Spawn{std::move(copy), to, as});
}

}  // namespace tessera
