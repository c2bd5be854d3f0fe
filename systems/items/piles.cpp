#include "systems/items/piles.hpp"

#include "systems/movement/blocking.hpp"

namespace tessera {
namespace {

// What would not outlast a restart is no part of what an item is.
bool is_of_its_kind(const Type& type) { return type.traits.saved && &type != &type_of<Count>(); }

bool has_all_of(const World& world, const View& item, const View& model) {
  const auto text = [&](const Attribute& attribute) { return attribute.write(&world.prefabs()).to_string(); };
  bool has_all = true;
  model.for_each_attribute([&](const Attribute& wanted) {
    if (!has_all || !is_of_its_kind(*wanted.type())) return;
    const Attribute* own = item.find(*wanted.type());
    has_all = own == &wanted || (own != nullptr && text(*own) == text(wanted));
  });
  return has_all;
}

// Only the top of a tile is topped up, and not where things go on to another tile.
View top_of(const Tile& tile, Entity but) {
  if (leads_elsewhere(tile)) return {};
  for (const View thing : tile) {
    if (!thing.has<Layer>() && thing.handle() != but) return thing;
  }
  return {};
}

}  // namespace

bool can_top_up(const World& world, const View& pile, const View& item) {
  return pile.prefab() == item.prefab() && pile.has<Stackable>() && pile.handle() != item.handle() &&
         count_of(pile) < pile_max && item.children().empty() && has_all_of(world, pile, item) &&
         has_all_of(world, item, pile);
}

View pile_to_top_up(const World& world, const PutItem& put) {
  const View item = world[put.target];
  const auto if_it_fits = [&](const View& pile) {
    return pile.place() == put.to && can_top_up(world, pile, item) ? pile : View();
  };
  if (!item.has<Stackable>()) return {};
  if (put.onto) return if_it_fits(world[put.onto]);
  if (item.place() == put.to) return {};
  if (put.to.is_tile()) return if_it_fits(top_of(world.at(put.to.position), item));
  for (const Entity held : world[put.to.parent].children()) {
    if (const View pile = if_it_fits(world[held])) return pile;
  }
  return {};
}

Blueprint part_of(const World& world, const View& pile, int count) {
  const Attributes& inherited = world.prefabs()[pile.prefab()].attributes;
  Blueprint part(pile.prefab());
  for (const Attribute& own : pile.overrides()) {
    const bool hides = !own.has_value() && inherited.find(*own.type()) != nullptr;
    if (hides || (own.has_value() && is_of_its_kind(*own.type()))) part.overrides.set(own);
  }
  part.overrides.set(Count{count});
  return part;
}

}  // namespace tessera
