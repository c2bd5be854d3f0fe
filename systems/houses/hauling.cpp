#include "systems/houses/hauling.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/houses/settings.hpp"
#include "systems/items/loose.hpp"

namespace tessera {
namespace {

// It and all that it holds; nothing if one of those is unique, and so must stay.
std::optional<int> size_of_load(const World& world, const View& item) {
  if (item.has<Unique>()) return std::nullopt;
  int size = 1;
  for (const Entity held : item.children()) {
    const auto more = size_of_load(world, world[held]);
    if (!more) return std::nullopt;
    size += *more;
  }
  return size;
}

}  // namespace

bool Hauler::take(Entity thing) {
  const World& world = transaction_.world();
  const View item = world[thing];
  if (!item || item.has<Creature>() || item.has<QuestChest>()) return true;
  const bool goes =
      is_loose(item) && item.has<Item>() &&
      (item.has<Portable>() || transaction_.context().settings<HousesSettings>().sends_furniture);
  if (const auto size = goes ? size_of_load(world, item) : std::nullopt) {
    if (has_taken_ && *size > room_) return false;
    // What is nested too deep to go whole is taken apart.
    if (transaction_.run(carry_(thing))) {
      room_ -= *size;
      has_taken_ = true;
      return true;
    }
  }
  return take_contents(thing);
}

bool Hauler::take_contents(Entity holder) {
  const auto children = transaction_.world()[holder].children();
  const std::vector<Entity> contents(children.begin(), children.end());
  return std::ranges::all_of(contents, [this](Entity held) { return take(held); });
}

std::vector<Entity> things_on(const Tile& tile) {
  std::vector<Entity> things;
  things.reserve(tile.size());
  for (const View thing : tile) things.push_back(thing);
  return things;
}

}  // namespace tessera
