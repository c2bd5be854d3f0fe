// The readers of one monster's file, and of one NPC's.
#pragma once

#include <unordered_map>

#include "systems/combat/elements.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/maps/tfs/sheet.hpp"

namespace tessera::tfs {

// What all of a pack's monsters share.
struct Bestiary {
  using ItemsByName = std::unordered_map<std::string, std::vector<PrefabId>>;  // in lower case; by rising id
  using Fields = std::map<Element, PrefabId>;

  ItemsByName items_by_name;
  Fields fields;
  bool has_field_flags = false;  // some file says which fields its monster crosses
  bool runs_scripts = false;
};
Bestiary::ItemsByName portable_items_by_name(const Prefabs& prefabs, const ItemTypes& types);
// Of each element, the first that hurts and decays.
Bestiary::Fields usual_fields(const Prefabs& prefabs, const ItemTypes& types);

// `key` is what spawn files call it; the name inside the file is what players see.
Attributes read_monster(Sheet& sheet, std::string_view key, Bestiary& bestiary);
Attributes read_npc(Sheet& sheet, std::string_view key, bool runs_scripts);

// Its name, health, speed, outfit and skull.
Attributes read_looks(Sheet& sheet, CreatureKind kind, std::string_view key);
// Melee and Abilities.
void read_abilities(Sheet& sheet, const Bestiary& bestiary, Attributes& attributes);
// Corpse and Loot.
void read_loot(Sheet& sheet, const Bestiary& bestiary, Attributes& attributes);

// Of an attack, a summons or a voice. Old files call it `speed`.
std::optional<Duration> read_interval(Sheet& sheet, Tag tag);
void read_skull(Sheet& sheet, Tag tag, Attributes& attributes);

}  // namespace tessera::tfs
