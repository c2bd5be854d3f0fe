#include "systems/items/belongings.hpp"

#include "systems/creatures/player.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/receiving.hpp"
#include "systems/items/wearing.hpp"

namespace tessera {

std::vector<Entity> carried_by(const World& world, Entity creature) {
  std::vector<Entity> items;
  for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
    if (const View worn = world.slot(creature, slot)) items.push_back(worn);
  }
  for (const Entity held : world[creature].children()) {
    if (world[held].place() == inside(creature)) items.push_back(held);
  }
  for (std::size_t next = 0; next < items.size(); ++next) {
    const auto contents = world[items[next]].children();
    items.insert(items.end(), contents.begin(), contents.end());
  }
  return items;
}

namespace {

// Each try may count and weigh all that is carried, so the places that are turned down must be few.
constexpr int refusals_max = 32;

std::vector<Place> containers_of(const World& world, Entity creature) {
  std::vector<Place> places;
  if (world[creature].has<Container>()) places.push_back(inside(creature));
  for (const Entity carried : carried_by(world, creature)) {
    if (world[carried].has<Container>()) places.push_back(inside(carried));
  }
  return places;
}

bool is_taken_up(const World& world, const Place& place) {
  if (place.kind == Place::Kind::slot) return static_cast<bool>(world.slot(place.parent, place.slot));
  return std::ssize(world[place.parent].children()) >= world[place.parent].get_or<Container>().capacity;
}

// Piles on the way are topped up, so on a refusal some of it may have gone there.
Result<> put_in_first_of(Transaction& transaction, Entity item, std::span<const Place> places) {
  const World& world = transaction.world();
  const Place origin = world[item].place();
  Result<> reason = refuse("There is not enough room.");
  int refusals = 0;
  for (const Place& place : places) {
    const PutItem put{.target = item, .to = place};
    if (is_taken_up(world, place) && !pile_to_top_up(world, put)) continue;
    Result<> outcome = transaction.run(Request{put});
    if (outcome && (!world[item] || world[item].place() == place || world[item].place() != origin)) return {};
    if (outcome || outcome.error().message == wrong_slot) continue;
    reason = std::move(outcome);
    if (++refusals == refusals_max) break;
  }
  return reason;
}

}  // namespace

Result<> Receive::run(Transaction& transaction) const {
  const World& world = transaction.world();
  std::vector<Place> places = containers_of(world, receiver);
  // What is a container itself wears nothing that it is given.
  for (std::uint8_t slot = last_slot; slot >= first_slot && !world[receiver].has<Container>(); --slot)
    places.insert(places.begin(), in_slot(receiver, slot));
  return put_in_first_of(transaction, target, places);
}

Result<> Give::run(Transaction& transaction) const {
  const World& world = transaction.world();
  const Entity item = transaction.context().new_entity();
  if (auto made = transaction.run(Spawn{what, parked, item}); !made) return made;

  // Not as a command, which would take back what has topped up piles.
  Result<> outcome = Receive{receiver, item}.run(transaction);
  const auto feet = world.position_of(receiver);
  if (outcome || !may_drop || !feet) return outcome;
  outcome = transaction.run(Request{PutItem{.target = item, .to = *feet}});
  if (outcome && world[item] && world[item].place() == parked) return refuse("There is not enough room.");
  return outcome;
}

Result<> Stow::run(Transaction& transaction) const {
  return put_in_first_of(transaction, target, containers_of(transaction.world(), receiver));
}

Result<> Consume::run(Transaction& transaction) const {
  const int left = count_of(transaction.world()[target]) - count;
  if (count < 1 || left < 0) return refuse("There are not enough.");
  return transaction.run(left == 0 ? Commands{Destroy{target}} : Commands{Set{target, Count{left}}});
}

}  // namespace tessera
