#include "systems/items/belongings.hpp"

#include "systems/creatures/player.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/weight.hpp"

namespace tessera {

std::vector<Entity> carried_by(const World& world, Entity creature) {
  std::vector<Entity> items;
  for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
    if (const View worn = world.slot(creature, slot)) items.push_back(worn);
  }
  for (std::size_t next = 0; next < items.size(); ++next) {
    const auto contents = world[items[next]].children();
    items.insert(items.end(), contents.begin(), contents.end());
  }
  return items;
}

Result<> Give::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const Entity item = transaction.context().new_entity();
  if (auto made = transaction.run(Spawn{what, parked, item}); !made) return made;

  std::vector<Place> places;
  for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) places.push_back(in_slot(receiver, slot));
  for (const Entity carried : carried_by(world, receiver)) {
    if (world[carried].has<Container>()) places.push_back(inside(carried));
  }
  if (const auto feet = world.position_of(receiver); feet && may_drop) places.emplace_back(*feet);
  for (const Place& place : places) {
    const bool was_put = transaction.run(Request{PutItem{.target = item, .to = place}}).has_value();
    if (was_put && (!world[item] || world[item].place() != parked)) return {};
  }
  return refuse("There is not enough room.");
}

Result<> Consume::run(Transaction& transaction) const {
  const int left = count_of(transaction.world()[target]) - count;
  if (count < 1 || left < 0) return refuse("There are not enough.");
  return transaction.run(left == 0 ? Commands{Destroy{target}} : Commands{Set{target, Count{left}}});
}

}  // namespace tessera
