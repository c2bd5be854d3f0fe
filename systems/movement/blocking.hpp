// Where a creature can stand.
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/view.hpp"

namespace tessera {

Verdict check_entry(const Tile& tile, const View& walker);

// Whether other players can walk onto the tile that this creature is on.
bool lets_players_pass(const Tile& tile, const View& creature);

// Stairs, a hole or a teleport.
bool leads_elsewhere(const Tile& tile);

}  // namespace tessera
