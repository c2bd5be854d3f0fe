// Ropes, shovels and picks, and what they work on.
#pragma once

#include "server/reflect/type.hpp"
#include "server/world/view.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera {

struct Rope {};
TESSERA_ATTRIBUTE(Rope)

// A rope leads up from its tile.
struct RopeSpot {};
TESSERA_ATTRIBUTE(RopeSpot)

// A client's click to use means such an item, whatever lies on it.
inline bool is_used_first(const View& item) {
  return item.has<Ladder>() || item.has<Grate>() || item.has<RopeSpot>();
}

enum class DiggingTool : std::uint8_t { shovel, pick };
TESSERA_ENUM(DiggingTool, shovel, pick)

struct Digs {
  DiggingTool as = DiggingTool::shovel;
};
TESSERA_ATTRIBUTE(Digs, as)

// That tool turns it into a hole, which should decay back.
struct Diggable {
  PrefabId into;
  DiggingTool with = DiggingTool::shovel;
};
TESSERA_ATTRIBUTE(Diggable, into, with)

}  // namespace tessera
