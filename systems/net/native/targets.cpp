#include "systems/net/native/targets.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/net/native/encoding.hpp"

namespace tessera::native {

bool Targets::is_on_seen_tile(const View& thing) const {
  return thing.place().is_tile() && can_see(player_.place().position, thing.place().position);
}

std::optional<Position> Targets::tile(const v1::Position& at) const {
  const Position position = position_in(at);
  return position.is_valid() && can_see(player_.place().position, position) ? std::optional(position)
                                                                            : std::nullopt;
}

View Targets::creature(std::uint64_t id) const {
  const View found = describer_.world[entity_of(id)];
  return found.has<Creature>() && is_on_seen_tile(found) && can_perceive(player_, found) ? found : View();
}

View Targets::held(std::uint64_t id) const {
  const View item = describer_.world[entity_of(id)];
  if (describer_.catalogue.shown(item).type == 0) return {};
  const Place place = item.place();
  if (place == in_slot(player_, place.slot) && place.slot >= first_slot && place.slot <= last_slot)
    return item;
  for (const Window& window : player_.get_or<Windows>().open) {
    if (std::ranges::count(page_shown(describer_, window).items, item.handle()) > 0) return item;
  }
  return {};
}

View Targets::container(std::uint64_t id) const {
  const View found = describer_.world[entity_of(id)];
  if (!found.has<Container>()) return {};
  for (const Window& window : player_.get_or<Windows>().open) {
    const Entity open = window.shows.parent;
    if (open == found.handle() || window_parent(describer_.world, open).handle() == found.handle())
      return found;
  }
  return found.place().is_tile() ? View() : held(id);
}

View Targets::with_id(std::uint64_t id) const {
  const View thing = describer_.world[entity_of(id)];
  if (thing.has<Creature>()) return creature(id);
  if (thing.place().is_tile())
    return is_on_seen_tile(thing) && describer_.catalogue.shown(thing).type != 0 ? thing : View();
  const auto open = player_.get_or<Windows>().open;
  return thing && std::ranges::count(open, inside(thing), &Window::shows) > 0 ? thing : held(id);
}

View Targets::uppermost(Position at) const {
  const Tile there = describer_.world.at(at);
  View found;
  for (const View thing : there) {
    if (thing.has<Creature>() && can_perceive(player_, thing)) found = thing;
  }
  return found ? found : uppermost_item(at);
}

View Targets::uppermost_item(Position at) const {
  View found;
  for (const StackEntry& entry : describer_.atlas.stack(describer_.world.at(at))) {
    if (entry.as.is_loose || !found || found.has<Layer>()) found = entry.item;
  }
  return found;
}

View Targets::first_carried(std::uint32_t look) const {
  for (const Entity carried : carried_by(describer_.world, player_)) {
    const View item = describer_.world[carried];
    if (look != 0 && describer_.catalogue.shown(item).look == look) return item;
  }
  return {};
}

View Targets::find(const v1::Target& target) const {
  if (target.has_id()) return with_id(target.id());
  if (target.has_carried_look()) return first_carried(target.carried_look());
  if (!target.has_tile() && !target.has_scenery()) return {};
  const auto at = tile(target.has_tile() ? target.tile() : target.scenery().position());
  if (!at) return {};
  if (target.has_tile()) return uppermost(*at);
  View found;
  for (const StackEntry& entry : describer_.atlas.stack(describer_.world.at(*at))) {
    if (entry.as.type == target.scenery().type()) found = entry.item;
  }
  return found;
}

View Targets::item(const v1::Target& target) const {
  if (const auto at = target.has_tile() ? tile(target.tile()) : std::nullopt) return uppermost_item(*at);
  const View found = find(target);
  return found.has<Creature>() ? View() : found;
}

View Targets::to_use(const v1::Target& target) const {
  if (const auto at = target.has_tile() ? tile(target.tile()) : std::nullopt) {
    for (const StackEntry& entry : describer_.atlas.stack(describer_.world.at(*at))) {
      if (entry.as.is_used_first) return entry.item;
    }
  }
  return item(target);
}

View Targets::uncovered(const v1::Target& target) const {
  const View found = find(target);
  const bool is_covered = found.place().is_tile() && describer_.catalogue.shown(found).is_loose &&
                          uppermost_item(found.place().position).handle() != found.handle();
  return is_covered ? held(id_of(found)) : found;
}

bool Targets::seems_walkable(const Tile& tile, bool is_goal) const {
  bool has_ground = false;
  for (const View thing : tile) {
    const Shown as = describer_.catalogue.shown(thing);
    if (as.blocks_walking || (as.is_shunned && !is_goal)) return false;
    has_ground = has_ground || as.is_ground;
  }
  return has_ground;
}

View Targets::to_equip(const v1::Target& target) const {
  const World& world = describer_.world;
  for (std::uint8_t slot = first_slot; target.carried_look() != 0 && slot <= last_slot; ++slot) {
    const View worn = world.slot(player_, slot);
    const auto* removed = worn.get<WhenRemoved>();
    if (removed != nullptr &&
        describer_.catalogue.shown({{}, removed->becomes, world.prefabs()}).look == target.carried_look())
      return worn;
  }
  const View found = item(target);
  return world.outermost(found).handle() == player_.handle() ? found : View();
}

}  // namespace tessera::native
