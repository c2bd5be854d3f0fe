// What each attribute of an OTBM item means.
#include "systems/maps/tfs/map_items.hpp"

#include "systems/items/item.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::tfs {
namespace {

using formats::OtbmDetails;
using formats::OtbmItem;
using formats::OtbmTile;

// That also bounds the recursion of MapItems::make.
static_assert(formats::otbm_nesting_max <= nesting_max);

}  // namespace

std::optional<Blueprint> MapItems::make(const OtbmTile& tile, std::span<const OtbmItem> items) {
  const OtbmItem& item = items.front();
  const ItemType& type = types_.by_id[item.id];
  if (!type.prefab) {
    warnings_.add(tile.position, "item {} is not in items.otb, and is left out{}.", item.id,
                  std::string_view(items.size() > 1 ? " with its contents" : ""));
    return std::nullopt;
  }
  if (type.is_deprecated)
    warnings_.add(tile.position, "item {} is deprecated, so no client shows it.", item.id);
  Blueprint thing(type.prefab);
  if (item.details) {
    add_amount(tile.position, item, thing);
    add_texts(*item.details, thing);
    add_numbers(tile, *item.details, thing);
    if (item.details->destination) add_destination(tile.position, *item.details->destination, thing);
  }
  for (auto rest = items.subspan(1); !rest.empty();) {
    const auto tree = first_tree(rest);
    if (auto child = make(tile, tree)) thing.children.push_back(std::move(*child));
    rest = rest.subspan(tree.size());
  }
  if (item.details && item.depth == 0) add_rules(thing);
  return thing;
}

// Editors mix up count and charges, so the type decides what the number is.
void MapItems::add_amount(Position at, const OtbmItem& item, Blueprint& thing) {
  const OtbmDetails& details = *item.details;
  if (!details.count && !details.charges) return;
  const View type({}, thing.prefab, prefabs_);
  const int amount = details.count.value_or(details.charges.value_or(0));
  if (type.has<Vessel>() || type.has<Splash>()) {
    if (fluid_numbered(amount) != Fluid::none) thing.overrides.set(Liquid{fluid_numbered(amount)});
  } else if (type.has<Stackable>()) {
    const int wanted = amount > 1 ? amount : details.charges.value_or(amount);
    const int count = std::clamp(wanted, 1, decltype(Count::number)::most);
    if (count != wanted) warnings_.add(at, "a pile of {} of item {} counts as {}.", wanted, item.id, count);
    if (count != 1) thing.overrides.set(Count{count});
  } else if (details.charges || type.has<Charges>()) {
    const int charges = details.charges.value_or(amount);
    if (charges > 0 && charges != type.get_or<Charges>().number) thing.overrides.set(Charges{charges});
  } else if (amount > 1) {
    warnings_.add(at, "item {} is no pile, so its count of {} is ignored.", item.id, amount);
  }
}

void MapItems::add_texts(const OtbmDetails& details, Blueprint& thing) const {
  if (details.text && !details.text->empty()) {
    thing.overrides.set(Inscription{decode_stored(*details.text), decode_stored(details.writer)});
  }
  if (details.description.empty()) return;
  Description description{decode_stored(details.description)};
  if (description.text != View(thing, prefabs_).get_or<Description>().text) {
    thing.overrides.set(std::move(description));
  }
}

void MapItems::add_numbers(const OtbmTile& tile, const OtbmDetails& details, Blueprint& thing) {
  if (const int id = details.action.value_or(0); id != 0) thing.overrides.set(Action{id});
  if (const int town = details.depot.value_or(0); town != 0) thing.overrides.set(DepotLocker{town});
  if (const int id = details.door.value_or(0); id != 0) {
    if (!tile.house) warnings_.add(tile.position, "house door {} is in no house.", id);
    thing.overrides.set(HouseDoor{id});
  }
  if (const int id = details.unique.value_or(0); id != 0) {
    if (const auto [first, is_new] = unique_ids_.emplace(id, tile.position); is_new) {
      thing.overrides.set(Unique{id});
    } else {
      warnings_.add(tile.position, "unique id {} is already used at {}, and is ignored here.", id,
                    first->second);
    }
  }
}

void MapItems::add_destination(Position at, Position destination, Blueprint& thing) {
  if (destination == Position{} || !destination.is_valid()) {
    return warnings_.add(at, "a teleport to {} leads nowhere.", destination);
  }
  thing.overrides.set(Teleport{destination});
  teleports_.emplace_back(at, destination);
}

void MapItems::check_teleports(const PositionSet& tiles) {
  for (const auto& [from, to] : teleports_) {
    if (!tiles.contains(to)) warnings_.add(from, "a teleport leads to {}, where there is no tile.", to);
  }
}

}  // namespace tessera::tfs
