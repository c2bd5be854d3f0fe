#include "systems/components/lots.hpp"

#include "systems/items/moving.hpp"
#include "systems/items/weight.hpp"
#include "systems/movement/step.hpp"

namespace tessera {

std::vector<Blueprint> draw(std::span<const Lot> lots, const Context& ctx) {
  std::vector<Blueprint> drawn;
  for (auto lot = lots.rbegin(); lot != lots.rend(); ++lot) {
    if (!ctx.dice.chance(lot->chance)) continue;
    Blueprint& thing = drawn.emplace_back(lot->what);
    if (const View pile = ctx.world.view(lot->what); pile.has<Stackable>() && lot->count_max > count_of(pile))
      thing.overrides.set(Count{ctx.dice.between(count_of(pile), lot->count_max)});
  }
  return drawn;
}

Result<> leave_at(Transaction& transaction, Entity thing, const Place& place) {
  const World& world = transaction.world();
  const Place origin = world[thing].place();
  if (place.parent) std::ignore = transaction.run(Request{PutItem{.target = thing, .to = place}});
  if (!world[thing] || world[thing].place() != origin) return {};
  const auto tile = place.is_tile() ? place.position : world.position_of(place.parent);
  if (!tile) return refuse();
  // What has a layer is a part of the tile, and neither falls nor sinks.
  if (world[thing].has<Layer>()) return transaction.run(Move{thing, *tile});
  return transaction.run(Request{Arrive{thing, *tile}});
}

}  // namespace tessera
