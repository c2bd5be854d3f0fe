// What a spell, a rune, a potion, a wand or a monster's ability does.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/combat/damage.hpp"
#include "systems/conditions/conditions.hpp"

namespace tessera {

enum class Basis : std::uint8_t { fixed, magic, weapon };
TESSERA_ENUM(Basis, fixed, magic, weapon)

// Drawn from min to max. Unless it is fixed, each gains a fifth of the level, and its factor times the
// magic level, or times the weapon's skill and attack.
struct Amount {
  Ranged<0, damage_max> min = 0;
  Ranged<0, damage_max> max = 0;
  Basis by = Basis::fixed;
  double min_factor = 0;
  double max_factor = 0;
};
TESSERA_STRUCT(Amount, min, max, by, min_factor, max_factor)

// Where the middle of its area is. A rune's is always where it is used.
enum class Aim : std::uint8_t { self, target, ahead, target_or_ahead };
TESSERA_ENUM(Aim, self, target, ahead, target_or_ahead)

struct Magic {
  Aim aim = Aim::self;
  Ranged<0, 30> range = 0;  // to its target; 0 is as far as one sees
  // Rows, drawn facing north. `x` is a tile that is hit, `X` the middle, and `o` a middle that is spared.
  std::vector<std::string> area;
  Ranged<0, 8> radius = 0;   // or a disc
  Ranged<0, 30> length = 0;  // or a beam
  Ranged<0, 30> spread = 0;  // which widens each that many tiles
  Element element = Element::physical;
  std::optional<Amount> damage;
  bool meets_defence = false;
  bool meets_armour = false;
  std::optional<Amount> health;
  std::optional<Amount> mana;
  std::vector<Condition> conditions;
  std::vector<ConditionKind> cures;
  PrefabId field;
  Duration challenges{};  // monsters turn on the caster for that long
  std::uint8_t effect = 0;
  std::uint8_t missile = 0;
};
TESSERA_ATTRIBUTE(Magic, aim, range, area, radius, length, spread, element, damage, meets_defence,
                  meets_armour, health, mana, conditions, cures, field, challenges, effect, missile)

// It does damage, lays a field, or gives a condition that nobody wants.
bool is_aggressive(const Magic& magic);

// One end of an Amount that is not fixed.
int figure_of(int level, std::int64_t basis, double factor, double constant);
// The least and the most.
std::pair<int, int> span_of(const Amount& amount, int level, std::int64_t basis);

// Lets it happen, at no cost. With neither a target nor a position, its aim decides.
Result<> unleash(Transaction& transaction, Entity caster, const Magic& magic, Entity target = {},
                 std::optional<Position> at = {}, Blow blow = Blow::magic);

// The same, as a command.
struct Unleash {
  Entity actor;
  Magic magic;
  Entity target;
  std::optional<Position> at;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Unleash, actor, magic, target, at)

}  // namespace tessera
