// Where stairs, teleports, piles and ladders lead: for their rules, and for whoever plans a way.
#pragma once

#include "server/world/world.hpp"

namespace tessera {

// Each gives nothing if the tile has no such thing, or if that leads to no tile.
std::optional<Position> stairs_landing(const World& world, Position stairs);
std::optional<Position> teleport_landing(const World& world, Position teleport);

// Where a hole in that tile would drop one: clear of any stairs below.
Position landing_below(const World& world, Position hole);

// Where the chain of stairs and teleports from a tile ends.
Position end_of_chain(const World& world, Position start);

// The tile that a player's step enters: `to`, or by way of a pile the one above or below it.
Position after_climbing(const World& world, Position from, Position to);

// Above a ladder or a rope spot: south of the opening if one can stand there, or else beside it.
std::optional<Position> landing_above(const World& world, Position foot);

}  // namespace tessera
