// A creature can enter a tile that has ground, nothing in the way, and no other creature.
// Players can share a tile in a protection zone.
#include "systems/movement/blocking.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/staff/ghost.hpp"

bool tessera::lets_players_pass(const Tile& tile, const View& creature) {
  if (creature.has<Ghost>()) return true;
  return tile.has<ProtectionZone>() && is_player(creature) && !tile.has<NoSharing>();
}

bool tessera::leads_elsewhere(const Tile& tile) { return tile.has<FloorChange>() || tile.has<Teleport>(); }

Verdict tessera::check_entry(const Tile& tile, const View& walker) {
  if (!tile.has<Ground>()) return refuse("Sorry, not possible.");
  if (tile.has<BlocksWalking>()) return refuse("There is not enough room.");
  const CreatureKind kind = walker.get_or<Creature>().kind;
  if (kind != CreatureKind::player && leads_elsewhere(tile)) return refuse();
  if (kind == CreatureKind::monster && tile.has<ProtectionZone>()) return refuse();
  if (!tile.has<Creature>()) return allow;
  for (const View other : tile) {
    if (!other.has<Creature>() || other.has<Ghost>() || other.handle() == walker.handle()) continue;
    if (kind != CreatureKind::player || !lets_players_pass(tile, other))
      return refuse("There is not enough room.");
  }
  return allow;
}

TESSERA_SYSTEM(blocking) {
  system.before<Enter>([](const Enter& enter, const Context& ctx) -> Verdict {
    return check_entry(ctx.world.at(enter.to), ctx.world[enter.actor]);
  });
}
