// Monsters and NPCs come from the pack, so neither they nor what they carry is saved.
#include "server/content/pack.hpp"
#include "server/world/keeping.hpp"
#include "systems/creatures/creature.hpp"

using namespace tessera;

TESSERA_PACK_LOADER(transience, map) {
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) {
    const View type({}, id, pack.prefabs());
    if (type.has<Creature>() && !is_player(type)) pack.prefabs().amend(id, Transient{});
  }
}
