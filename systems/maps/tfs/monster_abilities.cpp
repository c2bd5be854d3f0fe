// A monster's attacks and defences.
#include "server/base/text.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/items/decay.hpp"
#include "systems/maps/tfs/creature_files.hpp"
#include "systems/maps/tfs/scripted_parts.hpp"
#include "systems/maps/tfs/words.hpp"
#include "systems/monsters/abilities.hpp"

namespace tessera::tfs {
namespace {

constexpr int day_ms = 86'400'000;
constexpr int range_max = 22;

// One <attack> or <defense>. Servers before TFS have other keys, and say `type` beside `name`.
class AbilityTag {
 public:
  AbilityTag(Sheet& sheet, const Bestiary& bestiary, Tag tag)
      : sheet_(sheet),
        bestiary_(bestiary),
        tag_(tag),
        type_(sheet.word(tag, "type")),
        name_(sheet.word(tag, "name")) {}

  bool is_melee() const { return name_ == "melee" || type_ == "melee"; }

  // A Melee has no area and shows nothing.
  bool is_plain() const {
    return !text_of(tag_, "radius") && !text_of(tag_, "length") && sheet_.children(tag_).empty();
  }

  Melee melee() {
    const Amount damage = amount();
    Melee melee{.max = damage.max, .min = damage.min, .every = every(), .chance = chance()};
    const auto skill = size("skill", 1'000'000);
    const auto attack = size("attack", 1'000'000);
    if (skill && attack) {
      melee.min = 0;
      melee.max = melee_max(*skill, *attack);
    }
    for (const auto* key :
         {"fire", "poison", "energy", "drown", "freeze", "dazzle", "curse", "bleed", "physical"}) {
      const int total = size(key, Condition::Total::most).value_or(0);
      if (total > 0)
        melee.conditions.push_back({.kind = condition_named(key).value(), .total = total, .every = tick()});
    }
    // In TFS too it reaches only what is adjacent.
    sheet_.text(tag_, "range");
    sheet_.text(tag_, "target");
    return melee;
  }

  // For all melee attacks but a monster's first plain one.
  Ability melee_ability() {
    Melee blow = melee();
    Magic magic{.damage = Amount{blow.min, blow.max},
                .meets_defence = true,
                .meets_armour = true,
                .conditions = std::move(blow.conditions)};
    read_shape(magic, true);
    read_show(magic);
    magic.range = 1;
    return {.magic = std::move(magic), .every = blow.every, .chance = blow.chance};
  }

  // Nothing, after an omission, if it cannot be honoured.
  std::optional<Ability> ability(bool is_attack) {
    Ability ability;
    if (bestiary_.runs_scripts && (text_of(tag_, "script") || !is_built_in())) return scripted(is_attack);
    if (const auto script = text_of(tag_, "script")) {
      sheet_.drop(tag_, fmt::format("the script \"{}\"", *script));
      return std::nullopt;
    }
    if (!read_kind(ability.magic)) {
      sheet_.skip(tag_);
      return std::nullopt;
    }
    read_shape(ability.magic, is_attack);
    read_show(ability.magic);
    ability.every = every();
    ability.chance = chance();
    return ability;
  }

 private:
  std::optional<int> size(std::string_view key, int most) { return sheet_.size(tag_, key, most); }
  Duration every() { return read_interval(sheet_, tag_).value_or(2s); }
  Duration tick() { return Duration(size("tick", day_ms).value_or(0)); }
  Duration duration() { return Duration(std::max(1, size("duration", day_ms).value_or(10'000))); }
  int chance() { return size(spelling(tag_, {"chance", "probability"}), 100).value_or(100); }

  Amount amount(int most = damage_max) {
    const int first = size(spelling(tag_, {"min", "mindamage"}), most).value_or(0);
    const int second = size(spelling(tag_, {"max", "maxdamage"}), most).value_or(0);
    return {std::min(first, second), std::max(first, second)};
  }

  bool omit(const std::string& what) {
    sheet_.omit(tag_, what);
    return false;
  }

  // What comes before that ending of its name, or nothing.
  std::string_view stem(std::string_view ending) const {
    return std::string_view(name_).substr(0, name_.ends_with(ending) ? name_.size() - ending.size() : 0);
  }

  bool is_built_in() const {
    const auto kind = condition_named(stem("condition"));
    const std::array others{"bleed",     "healing", "speed",  "outfit",
                            "invisible", "drunk",   "effect", "strength"};
    return type_ == "distance" || element_named(name_) || element_named(stem("field")) ||
           (kind && does_damage(*kind)) || std::ranges::count(others, name_) > 0;
  }

  // Its shape and its looks are the script's, so all other keys count for nothing.
  Ability scripted(bool is_attack) {
    const auto signed_figure = [&](std::string_view key) {
      return sheet_.number(tag_, key, {-damage_max, damage_max}).value_or(0);
    };
    const TfsAbility what{.spell = name_,
                          .script = std::string(text_of(tag_, "script").value_or("")),
                          .min = signed_figure("min"),
                          .max = signed_figure("max"),
                          .is_attack = is_attack,
                          .needs_target = sheet_.flag(tag_, "target").value_or(false),
                          .needs_direction = sheet_.flag(tag_, "direction").value_or(false),
                          .file = sheet_.file.name(),
                          .line = sheet_.file.line_of(tag_)};
    const PrefabId prefab = sheet_.prefabs.declare(fmt::format(
        "{} {} {}..{}{}{}", is_attack ? "attack" : "defence", what.script.empty() ? name_ : what.script,
        what.min, what.max, what.needs_target ? " aimed" : "", what.needs_direction ? " ahead" : ""));
    if (sheet_.prefabs[prefab].attributes.get<TfsAbility>() == nullptr) {
      Attributes attributes;
      attributes.set(what);
      sheet_.prefabs.define(prefab, std::move(attributes));
    }
    Ability ability{.spell = prefab,
                    .magic = {.range = size("range", range_max).value_or(0)},
                    .every = every(),
                    .chance = chance()};
    sheet_.skip(tag_);
    return ability;
  }

  bool read_kind(Magic& magic) {
    if (const auto element =
            name_ == "bleed" || type_ == "distance" ? Element::physical : element_named(name_)) {
      magic.element = *element;
      magic.damage = amount();
      magic.meets_armour =
          sheet_.flag(tag_, "checkarmor").value_or(name_ == "physical" || type_ == "distance");
      magic.meets_defence = sheet_.flag(tag_, "checkshield").value_or(false);
      if (type_ == "distance") magic.missile = missile_named(name_).value_or(0);
    } else if (name_ == "healing") {
      magic.health = amount();
    } else if (name_ == "speed") {
      return read_speed(magic);
    } else if (name_ == "outfit") {
      const PrefabId like =
          text_of(tag_, "item") ? sheet_.item(tag_, "item") : sheet_.monster(tag_, "monster");
      magic.conditions.push_back({.kind = ConditionKind::outfit, .lasts = duration(), .like = like});
      return static_cast<bool>(like);
    } else if (name_ == "invisible" || name_ == "drunk") {
      magic.conditions.push_back(
          {.kind = name_ == "drunk" ? ConditionKind::drunk : ConditionKind::invisible, .lasts = duration()});
    } else if (const auto of_field = element_named(stem("field"))) {
      const auto field = bestiary_.fields.find(*of_field);
      if (field == bestiary_.fields.end())
        return omit(fmt::format("\"{}\", since items.xml has no such field", name_));
      magic.element = *of_field;
      magic.field = field->second;
    } else if (const auto kind = condition_named(stem("condition")); kind && does_damage(*kind)) {
      return read_lingering(magic, *kind);
    } else if (name_ != "effect" && name_ != "strength") {
      return omit(fmt::format("the spell \"{}\", which is left to a script", name_));
    }
    return true;
  }

  bool read_speed(Magic& magic) {
    const auto change = [&](std::string_view key) {
      const auto given = sheet_.number(tag_, key, {.least = -Bounds{}.most});
      using Thousandths = decltype(SpeedShift::thousandths);
      return std::clamp(given.value_or(0), Thousandths::least, Thousandths::most);
    };
    int thousandths = change(spelling(tag_, {"speedchange", "minspeedchange"}));
    if (const int most = change("maxspeedchange"); most != 0) thousandths = (thousandths + most) / 2;
    if (thousandths == 0) return omit("a change of speed with no \"speedchange\"");
    magic.conditions.push_back({.kind = thousandths > 0 ? ConditionKind::haste : ConditionKind::paralysis,
                                .lasts = duration(),
                                .speed = SpeedShift{thousandths}});
    return true;
  }

  bool read_lingering(Magic& magic, ConditionKind kind) {
    const Amount total = amount(Condition::Total::most);
    if (total.max == 0) return omit(fmt::format("\"{}\" with no damage", name_));
    const int start = size("start", Condition::Total::most).value_or(0);
    magic.conditions.push_back({.kind = kind,
                                .total = std::max<int>(1, total.min),
                                .total_most = total.max.value,
                                .start = start <= total.min ? start : 0,
                                .every = tick()});
    return true;
  }

  void read_shape(Magic& magic, bool is_attack) {
    const auto radius = size("radius", decltype(magic.radius)::most);
    const int length = size("length", decltype(magic.length)::most).value_or(0);
    const int spread = size("spread", decltype(magic.spread)::most).value_or(3);
    const bool has_target = sheet_.flag(tag_, "target").value_or(false);
    magic.range = size("range", range_max).value_or(0);
    if (radius) {
      magic.radius = std::max(1, *radius);
    } else if (length > 0) {
      magic.length = length;
      magic.spread = spread;
    }
    if (is_attack && (radius ? has_target : length == 0)) {
      magic.aim = Aim::target;
    } else {
      magic.aim = length > 0 ? Aim::ahead : Aim::self;
    }
  }

  void read_show(Magic& magic) {
    for (const Tag each : sheet_.children(tag_)) {
      const std::string key = sheet_.word(each, "key");
      const std::string word = sheet_.word(each, "value");
      if (key != "areaeffect" && key != "shooteffect") {
        sheet_.drop(each, key.empty() ? fmt::format("<{}> in an attack", each.name())
                                      : fmt::format("the key \"{}\" of an attack", key));
        continue;
      }
      const auto number = key == "areaeffect" ? effect_named(word) : missile_named(word);
      if (!number) sheet_.omit(each, fmt::format("the {} \"{}\"", key, word));
      (key == "areaeffect" ? magic.effect : magic.missile) = number.value_or(0);
    }
  }

  Sheet& sheet_;
  const Bestiary& bestiary_;
  Tag tag_;
  std::string type_;
  std::string name_;
};

}  // namespace

std::optional<Duration> read_interval(Sheet& sheet, Tag tag) {
  const auto given = sheet.size(tag, spelling(tag, {"interval", "speed", "cycleticks"}), day_ms);
  return given ? std::optional(std::max(Duration(*given), Interval::shortest)) : std::nullopt;
}

Bestiary::Fields usual_fields(const Prefabs& prefabs, const ItemTypes& types) {
  Bestiary::Fields fields;
  for (const ItemType& type : types.by_id) {
    const View item({}, type.prefab, prefabs);
    if (item.has<Field>() && item.get<Field>()->is_harmful() && item.has<Decays>())
      fields.try_emplace(item.get<Field>()->element, type.prefab);
  }
  return fields;
}

void read_abilities(Sheet& sheet, const Bestiary& bestiary, Attributes& attributes) {
  Abilities abilities;
  for (const bool is_attack : {true, false}) {
    const Tag list = sheet.child(sheet.root(), is_attack ? "attacks" : "defenses");
    for (const Tag tag : sheet.children(list)) {
      if (text_of(tag, "immunity")) continue;
      AbilityTag each(sheet, bestiary, tag);
      if (!text_of(tag, "name") && !text_of(tag, "type") && !text_of(tag, "script")) {
        sheet.drop(tag, fmt::format("<{}> with no name", tag.name()));
      } else if (!each.is_melee()) {
        if (auto ability = each.ability(is_attack)) abilities.all.push_back(std::move(*ability));
      } else if (attributes.get<Melee>() == nullptr && each.is_plain()) {
        attributes.set(each.melee());
      } else {
        abilities.all.push_back(each.melee_ability());
      }
    }
  }
  if (!abilities.all.empty()) attributes.set(std::move(abilities));
}

}  // namespace tessera::tfs
