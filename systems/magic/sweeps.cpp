// Lets a script cover an area of any shape, and learn who stands in it, with no call for each tile.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight_line.hpp"

namespace {

// Asking it fills in the last two fields, and running it shows the effect too. It skips walls and stairs.
struct SweepArea {
  Position corner;                    // in the north-west
  std::vector<std::string> rows;      // `x` is a tile of the area
  std::optional<Position> seen_from;  // with one, only tiles that have a clear line from there
  bool spares_zones = false;          // protection zones
  bool takes_one = false;             // of each tile's creatures: `preferred`, or else the top one
  Entity preferred;
  std::uint8_t effect = 0;
  bool lists_tiles = false;
  std::vector<Position> tiles;
  std::vector<Entity> creatures;
};
TESSERA_REQUEST(SweepArea, corner, rows, seen_from, spares_zones, takes_one, preferred, effect, lists_tiles,
                tiles, creatures)

constexpr int sweep_side_max = 127;

std::vector<Position> swept_tiles(const World& world, const SweepArea& sweep) {
  std::vector<Position> tiles;
  for (int y = 0; y < std::ssize(sweep.rows); ++y) {
    for (int x = 0; x < std::ssize(sweep.rows[y]); ++x) {
      const Position at = sweep.corner + Position{x, y};
      if (sweep.rows[y][x] != 'x' || !at.is_valid()) continue;
      const Tile tile = world.at(at);
      if (tile.has<BlocksMissiles>() || leads_elsewhere(tile) ||
          (sweep.spares_zones && tile.has<ProtectionZone>()))
        continue;
      if (!sweep.seen_from || is_line_clear(world, *sweep.seen_from, at)) tiles.push_back(at);
    }
  }
  return tiles;
}

bool is_sweep_bounded(const SweepArea& sweep) {
  const auto fits = [](const auto& side) { return std::ssize(side) <= sweep_side_max; };
  return fits(sweep.rows) && std::ranges::all_of(sweep.rows, fits) &&
         distance(sweep.corner, sweep.seen_from.value_or(sweep.corner)) <= 2 * sweep_side_max;
}

void gather_creatures(const Tile& tile, SweepArea& sweep) {
  Entity one;
  for (const View thing : tile) {
    if (!thing.has<Creature>()) continue;
    if (!sweep.takes_one) sweep.creatures.push_back(thing);
    if (!one || one != sweep.preferred) one = thing;
  }
  if (sweep.takes_one && one) sweep.creatures.push_back(one);
}

}  // namespace

TESSERA_SYSTEM(sweeps) {
  system.before<SweepArea>([](SweepArea& sweep, const Context& ctx) -> Verdict {
    if (!is_sweep_bounded(sweep)) return fail("An area has at most {0} rows of {0}.", sweep_side_max);
    std::vector<Position> tiles = swept_tiles(ctx.world, sweep);
    sweep.creatures.clear();
    for (const Position at : tiles) gather_creatures(ctx.world.at(at), sweep);
    if (sweep.lists_tiles) sweep.tiles = std::move(tiles);
    return allow;
  });

  system.fallback<SweepArea>([](const SweepArea& sweep, const Context& ctx) {
    Commands commands;
    if (sweep.effect == 0) return commands;
    for (const Position at : swept_tiles(ctx.world, sweep)) commands.append(Send{Flash{at, sweep.effect}});
    return commands;
  });
}
