// A spell is a prefab with a Spell, and with Requirements, a Magic or whatever else an effect of Invoke
// reads.
#pragma once

#include "server/engine/transaction.hpp"

namespace tessera {

enum class SpellGroup : std::uint8_t { attack, healing, support, special };
TESSERA_ENUM(SpellGroup, attack, healing, support, special)

struct Spell {
  using Wait = RangedDuration<0, 86'400'000>;
  std::string words;  // a rune has none
  Ranged<0, 1'000'000> mana = 0;
  Ranged<0, 255> soul = 0;
  Wait cooldown = 2s;
  std::vector<SpellGroup> groups{SpellGroup::support};
  std::optional<Wait> group_cooldown;  // without one, each group's usual
  bool takes_parameter = false;
  bool needs_learning = false;
  bool needs_weapon = false;
  std::optional<bool> is_aggressive;  // without it, its Magic decides
  std::uint8_t icon = 0;              // in a client's cooldown bar
};
TESSERA_ATTRIBUTE(Spell, words, mana, soul, cooldown, groups, group_cooldown, takes_parameter, needs_learning,
                  needs_weapon, is_aggressive, icon)

struct LearnedSpells {
  std::vector<PrefabId> all;
};
TESSERA_ATTRIBUTE(LearnedSpells, all)

// An item that is used on a creature or a tile, to cast its own Spell. One of the pile, or a charge, is
// spent.
struct Rune {};
TESSERA_ATTRIBUTE(Rune)

// An item that is used on a player, who must meet its Requirements. Its Magic happens, and it is spent.
struct Potion {
  PrefabId leaves;  // an empty flask
  std::string sound = "Aaaah...";
};
TESSERA_ATTRIBUTE(Potion, leaves, sound)

// The checks, the costs, Invoke, and the cooldowns.
struct Cast {
  Entity actor;
  PrefabId spell;
  std::string parameter;
  Entity on;                   // a creature; without one, the caster's quarry
  std::optional<Position> at;  // of a rune
};
TESSERA_REQUEST(Cast, actor, spell, parameter, on, at)

// What the spell does. If this is refused, it costs nothing.
struct Invoke {
  Entity actor;
  PrefabId spell;
  std::string parameter;
  Entity on;
  std::optional<Position> at;
};
TESSERA_REQUEST(Invoke, actor, spell, parameter, on, at)

// Sent to the caster: of the spell with that icon, or of a group.
struct CooldownStarted {
  Entity target;
  std::uint8_t icon = 0;
  std::optional<SpellGroup> group;
  Duration length{};
};
TESSERA_EVENT(CooldownStarted, target, icon, group, length)

}  // namespace tessera
