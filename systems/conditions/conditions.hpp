// What a creature is under for a time. It goes by the creature's own clock, and ends at death.
#pragma once

#include "systems/combat/bonuses.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

// The first eight are damage over time.
enum class ConditionKind : std::uint8_t {
  poison,
  burning,
  electrified,
  bleeding,
  drowning,
  freezing,
  dazzled,
  cursed,
  haste,
  paralysis,
  drunk,
  invisible,
  magic_shield,
  light,
  outfit,
  boost,
  muted
};
TESSERA_ENUM(ConditionKind, poison, burning, electrified, bleeding, drowning, freezing, dazzled, cursed,
             haste, paralysis, drunk, invisible, magic_shield, light, outfit, boost, muted)

constexpr bool does_damage(ConditionKind kind) { return kind <= ConditionKind::cursed; }

struct Hits {
  Ranged<0, 1'000'000> damage = 1;
  Ranged<1, 1'000'000> times = 1;
};
TESSERA_STRUCT(Hits, damage, times)

// Of haste and paralysis: thousandths of the base speed, plus a constant. With `to`, just that speed.
struct SpeedShift {
  Ranged<-1000, 100'000> thousandths = 0;
  Ranged<-65535, 65535> plus = 0;
  std::optional<Ranged<0, 65535>> to;
};
TESSERA_STRUCT(SpeedShift, thousandths, plus, to)

// Each kind reads only the fields that concern it.
struct Condition {
  using Total = Ranged<0, 1'000'000>;
  ConditionKind kind = ConditionKind::poison;
  RangedDuration<0, 31'536'000'000> lasts = 0s;  // 0 is its kind's usual time
  std::string source;                            // there is one condition of each kind and source
  std::vector<Hits> hits;                        // or else they are made from the next three
  Total total = 0;
  Total total_most = 0;                      // the total is drawn up to this
  Total start = 0;                           // the largest hit; 0 is a twentieth of the total
  RangedDuration<0, 86'400'000> every = 0s;  // likewise
  std::optional<SpeedShift> speed;           // without one, the usual haste or paralysis
  Light light;
  Outfit outfit;
  PrefabId like;  // a creature or an item, in place of the outfit
  Bonus bonus;    // of a boost
};
TESSERA_STRUCT(Condition, kind, lasts, source, hits, total, total_most, start, every, speed, light, outfit,
               like, bonus)

struct Affliction {
  Condition what;  // with the hits that are left
  Entity by;
  Duration due{};  // its next hit, or else its end, by the creature's own clock
};
TESSERA_STRUCT(Affliction, what, by, due)

struct Conditions {
  static constexpr Traits traits{.coalesced = true, .sealed = true};
  std::vector<Affliction> all;
};
TESSERA_ATTRIBUTE(Conditions, all)

inline bool is_under(const View& creature, ConditionKind kind) {
  const auto* conditions = creature.get<Conditions>();
  return conditions != nullptr && std::ranges::any_of(conditions->all, [kind](const Affliction& one) {
           return one.what.kind == kind;
         });
}

// It replaces one of the same kind and source only if it has more damage left, or ends later.
struct Afflict {
  Entity target;
  Condition condition;
  Entity actor;
};
TESSERA_REQUEST(Afflict, target, condition, actor)

struct Cure {
  Entity target;
  std::vector<ConditionKind> kinds;  // with none, all
};
TESSERA_REQUEST(Cure, target, kinds)

// These do not befall the creature, or whoever wears this.
struct Immunities {
  std::vector<ConditionKind> kinds;
};
TESSERA_ATTRIBUTE(Immunities, kinds)

// From `start` down to 1, adding up to about the total.
std::vector<Hits> falling_hits(int total, int start);

}  // namespace tessera
