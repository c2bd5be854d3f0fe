// Pieces of map, and other groups, that come and go while the world runs.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

// On the entity of each piece, which lies unseen on the tile that the piece was placed at.
struct Piece {
  static constexpr Traits traits{.findable = true};
};
TESSERA_ATTRIBUTE(Piece)

// On a ground that is a part of a group. When it is destroyed, what it covered comes back.
struct Flooring {
  static constexpr Traits traits{.sealed = true};
  PrefabId beneath;  // of a group that a map has placed: the ground that it replaced there
};
TESSERA_ATTRIBUTE(Flooring, beneath)

// A Spawn or a Destroy of a group leads to the same, just after its commit. These two do it all at once, and
// are refused if someone or something that is in the way has nowhere to go.
struct PlacePiece {
  PrefabId piece;
  Position at;
  Entity as;  // as of a Spawn

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(PlacePiece, piece, at, as)

struct RemovePiece {
  Entity target;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(RemovePiece, target)

// Creatures and loose things that are in a wall or in the void there go to the nearest free tile.
struct ClearTile {
  static constexpr Traits traits{.sealed = true};
  Position at;
  std::vector<Entity> spared;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(ClearTile, at, spared)

}  // namespace tessera
