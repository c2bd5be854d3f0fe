// A layer that differs is made anew as a whole, which also brings back its order.
#include "systems/saving/tile_reset.hpp"

#include <map>

#include "server/prelude.hpp"
#include "server/world/groups.hpp"
#include "server/world/keeping.hpp"
#include "server/world/map_links.hpp"
#include "server/world/references.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/things/traceless.hpp"

namespace {

struct Settle {
  Entity target;
};
TESSERA_EVENT(Settle, target)

// A handle of another of the map's things counts as what it stands for.
std::vector<std::string> saved_attributes(const World& world, const View& thing) {
  std::map<Entity, Entity> meanings;
  for (const MapLink& link : thing.get_or<MapLinks>().all) meanings[link.to] = Entity::label(link.key);
  std::vector<std::string> all;
  for (const Attribute& own : thing.overrides()) {
    if (!own.type()->traits.saved || own.type() == &type_of<Initialised>()) continue;
    Value fields = own.write(&world.prefabs());
    remap(fields, [&](Entity handle) { return meanings.contains(handle) ? meanings.at(handle) : handle; });
    all.push_back(own.type()->name + fields.to_string());
  }
  std::ranges::sort(all);
  return all;
}

bool is_like(const World& world, const View& thing, const Blueprint& original) {
  const auto contents = contents_of(original, world.prefabs());
  return thing.prefab() == original.prefab &&
         saved_attributes(world, thing) == saved_attributes(world, world.view(original)) &&
         std::ranges::equal(thing.children(), contents, [&](Entity child, const Blueprint* content) {
           return is_like(world, world[child], *content);
         });
}

struct Stratum {
  std::vector<Entity> things;
  std::vector<Blueprint> originals;
};

// By layer; loose things have none.
std::map<std::optional<int>, Stratum> differences(const World& world, Position position) {
  std::map<std::optional<int>, Stratum> strata;
  const auto stratum_of = [&](const View& thing) -> Stratum& {
    return strata[thing.has<Layer>() ? std::optional<int>(thing.get<Layer>()->order) : std::nullopt];
  };
  for (const View thing : world.at(position)) {
    if (!thing.has<Creature>()) stratum_of(thing).things.push_back(thing);
  }
  for (std::uint16_t ordinal = 0; Blueprint & original : world.as_mapped(position)) {
    original.overrides.set(FromMap{ordinal++});
    if (!world.view(original).has<Creature>()) stratum_of(world.view(original)).originals.push_back(original);
  }
  std::erase_if(strata, [&](const auto& entry) {
    return std::ranges::equal(
        entry.second.things, entry.second.originals,
        [&](Entity thing, const Blueprint& original) { return is_like(world, world[thing], original); });
  });
  return strata;
}

}  // namespace

bool tessera::differs_from_map(const World& world, Position position) {
  return !differences(world, position).empty();
}

Result<> ResetTile::run(Transaction& transaction) const {
  auto strata = differences(transaction.world(), position);
  Commands commands;
  for (const auto& [layer, stratum] : strata) {
    for (const Entity thing : stratum.things) {
      commands.append(Unset<Assembly>{thing});  // its parts are for their own tiles to reset
      commands.append(Set{thing, Traceless{}});
      commands.append(Destroy{thing});
    }
  }
  for (auto& [layer, stratum] : strata) {
    if (!layer) std::ranges::reverse(stratum.originals);  // the newest lies first
    for (Blueprint& original : stratum.originals) commands.append(Spawn{std::move(original), position});
  }
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(tile_reset) {
  system.on<Spawned, FromMap>(
      [](const Spawned& made, const Context&) -> Commands { return {Emit{Settle{made.target}}}; });
  system.on<Settle, FromMap>(
      [](const Settle& settle, const Context&) -> Commands { return {Unset<FromMap>{settle.target}}; });
}
