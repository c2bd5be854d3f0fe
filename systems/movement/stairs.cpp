// Stairs and ramps lead up, one tile on in their direction. Holes lead down, clear of any stairs below.
#include "server/prelude.hpp"
#include "systems/movement/landings.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"

namespace {

bool leads(const Tile& tile, FloorWay way) {
  if (!tile.has<FloorChange>()) return false;
  for (const View thing : tile) {
    const auto* change = thing.get<FloorChange>();
    if (change != nullptr && std::ranges::count(change->ways, way) > 0) return true;
  }
  return false;
}

// How far the stairs on a tile carry one along the floor.
Position shift_of(const Tile& tile) {
  const auto by = [&](FloorWay way, int tiles) { return leads(tile, way) ? tiles : 0; };
  return {by(FloorWay::east, 1) + by(FloorWay::far_east, 2) - by(FloorWay::west, 1),
          by(FloorWay::south, 1) + by(FloorWay::far_south, 2) - by(FloorWay::north, 1), 0};
}

}  // namespace

Position tessera::landing_below(const World& world, Position hole) {
  const Position below = hole + Position{0, 0, 1};
  if (leads(world.at(below + Position{0, -1}), FloorWay::far_south)) return below + Position{0, -2};
  if (leads(world.at(below + Position{-1, 0}), FloorWay::far_east)) return below + Position{-2, 0};
  return below - shift_of(world.at(below));
}

std::optional<Position> tessera::stairs_landing(const World& world, Position stairs) {
  const Tile tile = world.at(stairs);
  if (!tile.has<FloorChange>()) return std::nullopt;
  const Position landing = leads(tile, FloorWay::down) ? landing_below(world, stairs)
                                                       : stairs + shift_of(tile) + Position{0, 0, -1};
  return world.at(landing).empty() ? std::nullopt : std::optional(landing);
}

TESSERA_SYSTEM(stairs) {
  system.on<Arrive>([](const Arrive& arrive, const Context& ctx) -> Commands {
    const auto landing = arrive.is_final ? std::nullopt : stairs_landing(ctx.world, arrive.to);
    if (!landing) return pass;
    return {Request{arrive.led_to(*landing)}};
  });
}
