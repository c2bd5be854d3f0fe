#include "systems/maps/tfs/combat_keys.hpp"

#include "server/base/text.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/death/death.hpp"
#include "systems/magic/magic.hpp"
#include "systems/maps/tfs/words.hpp"

namespace tessera::tfs {
namespace {

using Percent = Ranged<0, 100>;

// What follows that start of a key, or nothing.
std::string_view after(std::string_view start, std::string_view key) {
  return key.starts_with(start) ? key.substr(start.size()) : std::string_view();
}

}  // namespace

std::string CombatKeys::word() const { return lower_case(text_of(attribute_, "value").value_or("")); }

bool CombatKeys::read(std::string_view key, Tag attribute) {
  attribute_ = attribute;
  if (key == "armor") {
    simple_.set(Armour{value<decltype(Armour::value)>()});
  } else if (key == "defense") {
    defence_.value = value<decltype(Defence::value)>();
  } else if (key == "extradef" || key == "extradefense") {
    defence_.modifier = value<decltype(Defence::modifier)>();
  } else if (key == "preventdrop") {
    if (is_set()) simple_.set(PreventsLoss{});
  } else if (key == "field") {
    read_field();
  } else if (key.starts_with("absorbpercent")) {
    return read_absorption(after("absorbpercent", key));
  } else if (key.starts_with("suppress")) {
    const auto kind = condition_named(after("suppress", key));
    if (kind && is_set()) immunities_.kinds.push_back(*kind);
    return kind.has_value();
  } else {
    return read_weapon(key) || read_bonus(key);
  }
  return true;
}

bool CombatKeys::read_weapon(std::string_view key) {
  if (key == "weapontype") {
    weapon_type_ = word();
  } else if (key == "attack") {
    weapon_.attack = value<Weapon::Figure>();
  } else if (key == "range") {
    weapon_.range = value<decltype(Weapon::range)>();
  } else if (key == "ammotype") {
    weapon_.fires = word();
  } else if (key == "hitchance") {
    weapon_.accuracy = value<decltype(Weapon::accuracy)>();
  } else if (key == "maxhitchance") {
    hit_class_ = value<Percent>();
  } else if (key == "breakchance") {
    break_chance_ = value<Percent>();
  } else if (key == "ammoaction") {
    is_used_up_ = word().starts_with("remove");
    lands_ = word() == "move";
  } else if (key == "shoottype") {
    const auto missile = missile_named(word());
    if (!missile) sheet_.omit(attribute_, fmt::format("the shoottype \"{}\"", word()));
    missile_ = missile.value_or(0);
  } else if (const auto element = element_named(after("element", key))) {
    weapon_.element = *element;
    weapon_.element_attack = value<Weapon::Figure>();
  } else {
    return false;
  }
  return true;
}

bool CombatKeys::read_bonus(std::string_view key) {
  static constexpr std::pair<std::string_view, Odds Bonus::*> odds[]{{"criticalhit", &Bonus::critical},
                                                                     {"lifeleech", &Bonus::life_leech},
                                                                     {"manaleech", &Bonus::mana_leech}};
  const auto bonus = [this]() -> Bonus& { return bonus_ ? *bonus_ : bonus_.emplace(); };
  for (const auto& [start, field] : odds) {
    const std::string_view rest = after(start, key);
    if (rest == "chance") (bonus().*field).chance = value<Percent>();
    if (rest == "amount") (bonus().*field).percent = value<decltype(Odds::percent)>();
    if (rest == "chance" || rest == "amount") return true;
  }
  if (key == "speed") {
    bonus().speed = value<decltype(Bonus::speed)>();
  } else if (key == "invisible") {
    bonus().is_invisible = is_set();
  } else if (key == "manashield") {
    bonus().has_magic_shield = is_set();
  } else if (key == "healthgain" || key == "managain") {
    (key == "managain" ? bonus().mana : bonus().health).amount = value<decltype(Recovery::amount)>();
  } else if (key == "healthticks" || key == "manaticks") {
    (key == "manaticks" ? bonus().mana : bonus().health).every =
        Duration(value<Ranged<100, 86'400'000>>().value);
  } else if (key == "maxhitpoints" || key == "maxhealthpoints" || key == "maxmanapoints") {
    (key == "maxmanapoints" ? bonus().mana_max : bonus().health_max) = value<decltype(Bonus::mana_max)>();
  } else if (key == "magicpoints" || key == "magiclevelpoints") {
    bonus().skills.push_back({Skill::magic, value<decltype(SkillBonus::plus)>()});
  } else if (key == "magicpointspercent" || key == "magiclevelpercent") {
    bonus().skills.push_back({.skill = Skill::magic, .percent = value<decltype(SkillBonus::percent)>()});
  } else if (const auto skill = skill_named(after("skill", key))) {
    bonus().skills.push_back({*skill, value<decltype(SkillBonus::plus)>()});
  } else {
    return false;
  }
  return true;
}

bool CombatKeys::read_absorption(std::string_view word) {
  using enum Element;
  std::vector<Element> elements;
  if (word == "all" || word == "allelements") {
    elements = {physical, fire, energy, earth, ice, holy, death, drowning, life_drain, mana_drain};
  } else if (word == "magic") {
    elements = {fire, energy, earth, ice, holy, death};
  } else if (word == "elements") {
    elements = {fire, energy, earth, ice};
  } else if (const auto element = element_named(word)) {
    elements = {*element};
  } else {
    return false;
  }
  if (!protection_) protection_.emplace();
  const int percent = value<Protection::Percent>();
  for (const Element element : elements) {
    Protection::Percent& sum = (*protection_).*Protection::field(element);
    sum = std::clamp(sum + percent, Protection::Percent::least, Protection::Percent::most);
  }
  return true;
}

// Its keys count in order: `ticks`, `count` and `start` are of the next `damage`, which with no ticks is done
// at once.
void CombatKeys::read_field() {
  const auto element = element_named(word());
  const auto kind = condition_named(word());
  if (!element || !kind) return sheet_.omit(attribute_, fmt::format("the field \"{}\"", word()));
  Field field{*element};
  Condition condition{.kind = *kind};
  int count = 1;
  int start = 0;
  for (const Tag each : children_named(attribute_, "attribute")) {
    const std::string key = lower_case(text_of(each, "key").value_or(""));
    const auto number = [&](int most) { return sheet_.size(each, "value", most).value_or(0); };
    if (key == "ticks") {
      condition.every = Duration(number(86'400'000));
    } else if (key == "count") {
      count = std::max(1, number(decltype(Hits::times)::most));
    } else if (key == "start") {
      start = number(Condition::Total::most);
    } else if (key != "damage" && key != "initdamage") {
      sheet_.omit(each, fmt::format("the key \"{}\" of a field", key));
    } else if (const int damage = number(Condition::Total::most);
               key == "initdamage" || condition.every.value == 0s) {
      field.damage = damage;
    } else if (start > 0) {
      condition.total = damage;
      condition.start = std::exchange(start, 0);
    } else if (damage > 0) {
      condition.hits.push_back({damage, count});
    }
  }
  if (condition.total > 0 || !condition.hits.empty()) field.condition = std::move(condition);
  simple_.set(std::move(field));
}

void CombatKeys::add_weapon(Attributes& changes) const {
  Weapon weapon = weapon_;
  Projectile projectile{.missile = missile_};
  const bool is_ammunition = weapon_type_ == "ammunition" || weapon_type_ == "ammo";
  const bool is_distant = weapon_type_ == "distance" || weapon_type_ == "dist";
  if (is_ammunition || (is_distant && weapon.fires.empty())) {
    projectile.hit_class = hit_class_.value_or(is_ammunition ? 90 : 75);
    projectile.break_chance = is_used_up_ ? 100 : break_chance_.value_or(is_ammunition ? 100 : 0);
    projectile.stays = !lands_;
    // Only of a bow is this key an addition.
    if (const int chance = std::exchange(weapon.accuracy, 0); chance > 0) projectile.hit_chance = chance;
    if (is_ammunition) {
      projectile.kind = weapon.fires;
      projectile.attack = weapon.attack;
      projectile.element = weapon.element;
      projectile.element_attack = weapon.element_attack;
    }
    changes.set(std::move(projectile));
  }
  if (is_distant) {
    weapon.kind = WeaponKind::distance;
    weapon.skill = Skill::distance;
  } else if (weapon_type_ == "wand" || weapon_type_ == "rod") {
    weapon.kind = WeaponKind::wand;
    changes.set(Magic{.aim = Aim::target, .range = weapon.range.value, .missile = missile_});
  } else if (const auto skill = skill_named(weapon_type_); skill && *skill <= Skill::axe) {
    weapon.skill = *skill;
  } else {
    return;
  }
  changes.set(std::move(weapon));
}

void CombatKeys::add_to(Attributes& changes) const {
  for (const Attribute& attribute : simple_) changes.set(attribute);
  if (!weapon_type_.empty()) add_weapon(changes);
  if (defence_.value != 0 || defence_.modifier != 0) changes.set(defence_);
  if (protection_) changes.set(*protection_);
  if (!immunities_.kinds.empty()) changes.set(immunities_);
  if (bonus_) changes.set(*bonus_);
}

}  // namespace tessera::tfs
