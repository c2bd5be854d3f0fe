#include "systems/net/pointing.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/items/weight.hpp"
#include "systems/net/pages.hpp"
#include "systems/things/look.hpp"

namespace tessera::net {

namespace client = classic::client;

View Pointing::to_use(const client::Pick& pick) const {
  if (pick.position == client::by_hotkey) return first_carried(pick.item_id);
  if (pick.position.x == client::off_map) return if_named(held(pick.position), pick.item_id);
  return if_named(
      screens_.picture.thing_at(client_.version, player_, seen_tile(pick.position), pick.stack_position),
      pick.item_id);
}

View Pointing::to_move(const client::Pick& pick) const {
  if (pick.position.x == client::off_map) return if_named(held(pick.position), pick.item_id);
  const Tile tile = seen_tile(pick.position);
  if (pick.item_id == client::any_creature) return if_named(thing_to_look_at(tile, player_), pick.item_id);
  for (const View thing : tile) {
    if (!thing.has<Layer>() && screens_.picture.item(thing).id != 0) return if_named(thing, pick.item_id);
  }
  return to_use(pick);
}

View Pointing::to_look_at(classic::Position at) const {
  return at.x == client::off_map ? held(at) : thing_to_look_at(seen_tile(at), player_);
}

View Pointing::creature(std::uint32_t id) const {
  const View found = screens_.world[screens_.picture.creature_with(id)];
  const bool is_seen = found.place().is_tile() && can_see(player_.place().position, found.place().position);
  return is_seen && can_perceive(player_, found) ? found : View();
}

// One that merely stands in comes last.
View Pointing::first_carried(std::uint16_t item_id) const {
  View stand_in;
  for (const Entity carried : carried_by(screens_.world, player_)) {
    const View item = if_named(screens_.world[carried], item_id);
    if (item && !client_.dialect.item_type(screens_.picture.item(item).id).is_stand_in) return item;
    if (!stand_in) stand_in = item;
  }
  return stand_in;
}

View Pointing::to_equip(std::uint16_t item_id) const {
  const World& world = screens_.world;
  for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
    const View worn = world.slot(player_, slot);
    const auto* removed = worn.get<WhenRemoved>();
    if (removed != nullptr && if_named({{}, removed->becomes, world.prefabs()}, item_id)) return worn;
  }
  return first_carried(item_id);
}

// The pile may have shrunk since the client saw it.
int Pointing::count_dragged(const View& pile, int count) const {
  const MappedItem& type = client_.dialect.item_type(screens_.picture.item(pile).id);
  const bool is_uncounted = type.packs_measure == Measure::pile && type.measure != Measure::pile;
  return is_uncounted ? count_of(pile) : std::min<int>(count, count_of(pile));
}

View Pointing::held(classic::Position at) const {
  if (const auto open = window(at)) {
    const auto page = page_of(screens_.world, screens_.picture, *open);
    return page && at.z < page->items.size() ? screens_.world[page->items[at.z]] : View();
  }
  const Place slot = place(at);
  return slot.kind == Place::Kind::slot ? screens_.world.slot(player_, slot.slot) : View();
}

Place Pointing::place(classic::Position at) const {
  if (at.x != client::off_map) return from_wire(at);
  if (at.y >= first_slot && at.y <= last_slot) return in_slot(player_, static_cast<std::uint8_t>(at.y));
  const auto open = window(at);
  if (!open) return parked;
  const Place outer = screens_.world[open->shows.parent].place();
  return at.z == client::parent_index && outer.kind == Place::Kind::list ? outer : open->shows;
}

Tile Pointing::seen_tile(classic::Position at) const {
  return screens_.world.at(can_see(player_.place().position, from_wire(at)) ? from_wire(at)
                                                                            : Position{-1, -1, -1});
}

View Pointing::if_named(const View& thing, std::uint16_t item_id) const {
  const bool is_named = thing.has<Creature>() ? item_id == client::any_creature
                                              : screens_.picture.may_show_as(client_, thing, item_id);
  return is_named ? thing : View();
}

std::optional<Window> Pointing::window(classic::Position at) const {
  return at.x == client::off_map ? window_of(player_, at.y - client::first_window) : std::nullopt;
}

}  // namespace tessera::net
