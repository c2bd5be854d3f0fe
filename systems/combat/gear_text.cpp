#include "systems/combat/gear_text.hpp"

#include "server/base/text.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/progress/vocations.hpp"

namespace tessera {

std::string bonuses_of(const View& item) {
  std::vector<std::string> parts;
  const auto bonus = item.get_or<Bonus>();
  for (const SkillBonus& skill : bonus.skills) {
    if (skill.plus != 0)
      parts.push_back(fmt::format("{} {:+}", write_value(skill.skill).text, skill.plus.value));
  }
  if (bonus.speed != 0) parts.push_back(fmt::format("speed {:+}", bonus.speed / 2));  // as clients show it
  return join(parts, ", ");
}

std::string protections_of(const View& item) {
  std::vector<std::string> parts;
  for (const Value& element : write_value(item.get_or<Protection>()).items) {
    if (element.integer != 0)
      parts.push_back(fmt::format("protection {} {:+}%", element.key, element.integer));
  }
  return join(parts, ", ");
}

std::string figures_of(const View& item) {
  std::vector<std::string> parts;
  const auto add = [&](bool applies, std::string text) {
    if (applies) parts.push_back(std::move(text));
  };
  const auto weapon = item.get_or<Weapon>();
  const int attack = item.has<Weapon>() ? weapon.attack : item.get_or<Projectile>().attack;
  add(weapon.range > 1, fmt::format("Range:{}", weapon.range.value));
  add(attack > 0, fmt::format("Atk:{}", attack));
  add(weapon.element_attack > 0,
      fmt::format("{} {}", weapon.element_attack.value, write_value(weapon.element).text));
  const auto defence = item.get_or<Defence>();
  add(defence.value > 0, fmt::format("Def:{}", defence.value.value) +
                             (defence.modifier != 0 ? fmt::format(" {:+}", defence.modifier.value) : ""));
  add(item.get_or<Armour>().value > 0, fmt::format("Arm:{}", item.get_or<Armour>().value.value));
  for (const std::string& more : {bonuses_of(item), protections_of(item)}) add(!more.empty(), more);
  return parts.empty() ? "" : " (" + join(parts, ", ") + ")";
}

std::string demands_of(const View& item) {
  const auto needs = item.get_or<Requirements>();
  std::vector<std::string> parts;
  if (needs.level > 0) parts.push_back(fmt::format("level {}", needs.level.value));
  if (needs.magic_level > 0) parts.push_back(fmt::format("magic level {}", needs.magic_level.value));
  if (!needs.vocations.empty()) parts.push_back("the vocation " + join(needs.vocations, " or "));
  if (needs.premium) parts.emplace_back("a premium account");
  return parts.empty() ? "" : "\nIt needs " + join(parts, ", ") + ".";
}

}  // namespace tessera
