// The prefabs of a TFS pack's creatures: "monster rat", "npc Alice" and "player".
#pragma once

#include "systems/maps/tfs/data_folder.hpp"

namespace tessera::tfs {

void load_monster_types(Pack& pack, const Path& folder, const ItemTypes& types);
void load_npc_types(Pack& pack, const Path& folder);
// The prefabs "raid NAME", after the monsters.
void load_raids(Pack& pack, const Path& folder);

// After the pack's own prefabs, which may have one.
void define_player(Pack& pack);

}  // namespace tessera::tfs
