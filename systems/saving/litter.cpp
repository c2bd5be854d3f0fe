// Removing what players and monsters have left lying about.
#include "server/prelude.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/zones.hpp"
#include "systems/saving/tile_reset.hpp"

namespace {

// Destroys what can be carried and the map did not put there, outside houses. What has an action or a unique
// id stays.
struct ClearLitter {
  bool in_protection_zones = false;
  std::int64_t count = 0;  // comes back as the number of piles
  std::vector<Entity> found;
};
TESSERA_REQUEST(ClearLitter, in_protection_zones, count)

void add_litter(const World& world, Position position, std::vector<Entity>& found) {
  std::vector<Blueprint> mapped = world.as_mapped(position);
  for (const View thing : world.at(position)) {
    if (!thing.has<Portable>()) continue;
    const auto original = std::ranges::find(mapped, thing.prefab(), &Blueprint::prefab);
    if (original != mapped.end()) {
      mapped.erase(original);
    } else if (!thing.has<Action>() && !thing.has<Unique>()) {
      found.push_back(thing);
    }
  }
}

}  // namespace

TESSERA_SYSTEM(litter) {
  system.before<ClearLitter>([](ClearLitter& clear, const Context& ctx) -> Verdict {
    for (const Position position : ctx.world.touched_tiles()) {
      const Tile tile = ctx.world.at(position);
      if (!tile.has<HouseZone>() && (clear.in_protection_zones || !tile.has<ProtectionZone>()) &&
          !ctx.world.find(EditedTile{position}))
        add_litter(ctx.world, position, clear.found);
    }
    clear.count = std::ssize(clear.found);
    return allow;
  });

  system.fallback<ClearLitter>([](const ClearLitter& clear, const Context&) {
    Commands commands;
    for (const Entity thing : clear.found) commands.append(Destroy{thing});
    return commands;
  });
}
