// The conditions that a character logged out with. Each is a row of [code: u8][value], and ends with 254.
// A character's own clock starts at its first login, so the time that is left is also the time that it is
// due.
#include "systems/conditions/conditions.hpp"
#include "systems/migration/blob_reader.hpp"
#include "systems/migration/migration.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera::migration {
namespace {

enum class Code : std::uint8_t {
  type = 1,
  id = 2,
  ticks = 3,
  health_ticks = 4,
  health_gain = 5,
  mana_ticks = 6,
  mana_gain = 7,
  delayed = 8,
  hit = 10,
  speed = 11,
  light_colour = 16,
  light_level = 17,
  skills = 22,
  stats = 23,
  outfit = 24,
  steady_damage = 25,
  is_buff = 26,
  sub_id = 27,
  is_aggressive = 28,
  disables_defence = 29,
  special_skills = 30,
  end = 254
};

// A type is one bit.
constexpr std::uint32_t regeneration_type = 1U << 13, soul_type = 1U << 14;

std::optional<ConditionKind> kind_numbered(std::uint32_t type) {
  using enum ConditionKind;
  constexpr std::array<std::pair<int, ConditionKind>, 18> kinds{{{0, poison},
                                                                 {1, burning},
                                                                 {2, electrified},
                                                                 {3, bleeding},
                                                                 {4, haste},
                                                                 {5, paralysis},
                                                                 {6, outfit},
                                                                 {7, invisible},
                                                                 {8, light},
                                                                 {9, magic_shield},
                                                                 {11, drunk},
                                                                 {13, boost},
                                                                 {15, drowning},
                                                                 {16, muted},
                                                                 {19, boost},
                                                                 {20, freezing},
                                                                 {21, dazzled},
                                                                 {22, cursed}}};
  for (const auto& [bit, kind] : kinds) {
    if (type == 1U << bit) return kind;
  }
  return std::nullopt;
}

template <int least, int most>
void put_within(Ranged<least, most>& field, std::int64_t number) {
  field = static_cast<int>(std::clamp<std::int64_t>(number, least, most));
}

struct OldCondition {
  struct Hit {
    std::int32_t left, change, every;
  };

  std::map<Code, std::vector<std::int32_t>> numbers;
  std::vector<Hit> hits;
  std::string_view outfit;

  std::int32_t number(Code code, std::size_t index = 0) const {
    const auto found = numbers.find(code);
    return found != numbers.end() && index < found->second.size() ? found->second[index] : 0;
  }
};

OldCondition read_condition(BlobReader& blob) {
  OldCondition old;
  while (blob.is_sound()) {
    const auto code = Code{blob.number<std::uint8_t>()};
    if (code == Code::end) break;
    if (code == Code::hit) {
      old.hits.push_back(
          {blob.number<std::int32_t>(), blob.number<std::int32_t>(), blob.number<std::int32_t>()});
    } else if (code == Code::outfit) {
      // It has grown by the colours of a mount, none of which is 254.
      constexpr std::size_t early_size = 12, late_size = 16;
      old.outfit = blob.bytes(blob.rest().find('\xFE', early_size) == early_size ? early_size : late_size);
    } else if (code == Code::delayed || code == Code::is_buff || code == Code::is_aggressive ||
               code == Code::disables_defence) {
      blob.bytes(1);
    } else if (code >= Code::type && code <= Code::special_skills) {
      old.numbers[code].push_back(blob.number<std::int32_t>());
    } else {
      blob.spoil();
    }
  }
  return old;
}

Duration pace_of(std::int32_t milliseconds) {
  return std::clamp<Duration>(Duration(milliseconds), 100ms, 24h);
}

void add_hits(const OldCondition& old, Affliction& one) {
  std::vector<Hits>& hits = one.what.hits;
  for (const OldCondition::Hit& hit : old.hits) {
    Hits next;
    put_within(next.damage, -std::int64_t{hit.change});
    if (hits.empty() || hits.back().damage != next.damage) {
      hits.push_back(next);
    } else {
      put_within(hits.back().times, hits.back().times + 1);
    }
  }
  constexpr Duration steady_pace = 2s;
  one.what.every = old.hits.empty() ? steady_pace : pace_of(old.hits.front().every);
  one.due = old.hits.empty() ? steady_pace : pace_of(old.hits.front().left);
  if (!old.hits.empty() || old.number(Code::steady_damage) == 0) return;
  put_within(hits.emplace_back().damage, -std::int64_t{old.number(Code::steady_damage)});
  put_within(hits.back().times, one.what.lasts.value / steady_pace);
}

Bonus bonus_in(const OldCondition& old) {
  Bonus bonus;
  for (const Skill skill : all_skills) {
    SkillBonus more{skill};
    put_within(more.plus, skill == Skill::magic ? old.number(Code::stats, 3)
                                                : old.number(Code::skills, static_cast<std::size_t>(skill)));
    if (more.plus != 0) bonus.skills.push_back(more);
  }
  put_within(bonus.health_max, old.number(Code::stats, 0));
  put_within(bonus.mana_max, old.number(Code::stats, 1));
  for (std::size_t index = 0; Odds * odds : {&bonus.critical, &bonus.life_leech, &bonus.mana_leech}) {
    put_within(odds->chance, old.number(Code::special_skills, index++));
    put_within(odds->percent, old.number(Code::special_skills, index++));
  }
  put_within(bonus.health.amount, old.number(Code::health_gain));
  put_within(bonus.mana.amount, old.number(Code::mana_gain));
  if (bonus.health.amount > 0) bonus.health.every = pace_of(old.number(Code::health_ticks));
  if (bonus.mana.amount > 0) bonus.mana.every = pace_of(old.number(Code::mana_ticks));
  return bonus;
}

// [look: u16][item: u16], and in the early form [mount: u16][four colours][addons][unused].
Outfit outfit_in(std::string_view bytes, const PackNumbers& numbers) {
  BlobReader blob(bytes);
  Outfit outfit{.look = blob.number<std::uint16_t>()};
  outfit.item = numbers.item(blob.number<std::uint16_t>());
  if (bytes.size() != 12) return outfit;
  outfit.mount = blob.number<std::uint16_t>();
  for (auto* colour : {&outfit.head, &outfit.body, &outfit.legs, &outfit.feet})
    put_within(*colour, blob.number<std::uint8_t>());
  put_within(outfit.addons, blob.number<std::uint8_t>());
  return outfit;
}

Affliction affliction_of(const OldCondition& old, ConditionKind kind, Duration left,
                         const PackNumbers& numbers) {
  Affliction one{.what = {.kind = kind, .lasts = left}, .due = left};
  Condition& what = one.what;
  if (old.number(Code::sub_id) != 0) what.source = std::to_string(old.number(Code::sub_id));
  if (does_damage(kind)) add_hits(old, one);
  if (kind == ConditionKind::haste || kind == ConditionKind::paralysis)
    put_within(what.speed.emplace().plus, old.number(Code::speed));
  if (kind == ConditionKind::light) {
    what.light = {static_cast<std::uint8_t>(old.number(Code::light_level)),
                  static_cast<std::uint8_t>(old.number(Code::light_colour))};
  }
  if (kind == ConditionKind::outfit) what.outfit = outfit_in(old.outfit, numbers);
  if (kind == ConditionKind::boost) what.bonus = bonus_in(old);
  return one;
}

}  // namespace

void add_conditions(Migration& migration, const OldRow& player, Thing& character) {
  constexpr std::int32_t usual_id = -1;  // and not that of a spell
  const std::string& name = migration.players.at(player.number("id")).name;
  const Aptitudes& aptitudes = aptitudes_of(migration.pack, migration.pack.view(character.own));
  Conditions conditions;
  std::optional<Duration> fed, soul;
  for (BlobReader blob(player.bytes("conditions")); !blob.rest().empty();) {
    const OldCondition old = read_condition(blob);
    const auto type = static_cast<std::uint32_t>(old.number(Code::type));
    const Duration left(old.number(Code::ticks));
    if (!blob.is_sound()) {
      migration.report.lose("conditions from a damaged or unknown one on", name);
    } else if (left <= 0ms) {
      continue;
    } else if (type == regeneration_type && old.number(Code::id) == usual_id &&
               old.number(Code::sub_id) == 0) {
      fed = left;
    } else if (type == soul_type) {
      soul = left;
    } else if (const auto kind = kind_numbered(type)) {
      conditions.all.push_back(affliction_of(old, *kind, left, migration.numbers));
    } else {
      migration.report.lose("cooldowns, and other conditions that only make a player wait",
                            fmt::format("type {} of {}, with {} s left", type, name, left / 1s));
    }
  }
  migration.report.count("conditions", std::ssize(conditions.all) + (fed ? 1 : 0) + (soul ? 1 : 0));
  if (fed) {
    character.set(Fed{*fed});
    character.timers.push_back({"regain_health", aptitudes.health.every});
    character.timers.push_back({"regain_mana", aptitudes.mana.every});
  }
  if (soul) {
    migration.world.set_by_name(character, "soul_flow", one_field("until", write_value(*soul)));
    character.timers.push_back({"regain_soul", aptitudes.soul_every});
  }
  if (conditions.all.empty()) return;
  character.timers.push_back({"conditions_due", std::ranges::min(conditions.all, {}, &Affliction::due).due});
  character.set(std::move(conditions));
}

}  // namespace tessera::migration
