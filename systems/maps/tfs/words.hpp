// What TFS's files call elements, conditions, skills, effects and missiles. Words are given in lower case.
#pragma once

#include "systems/combat/elements.hpp"
#include "systems/conditions/conditions.hpp"

namespace tessera::tfs {

// The value of the pair that starts with that word.
template <class T, std::size_t N>
std::optional<T> meaning_of(const std::pair<std::string_view, T> (&words)[N], std::string_view word) {
  for (const auto& [each, meaning] : words) {
    if (each == word) return meaning;
  }
  return std::nullopt;
}

std::optional<Element> element_named(std::string_view word);
// Damage over time goes by its element's names too.
std::optional<ConditionKind> condition_named(std::string_view word);
std::optional<Skill> skill_named(std::string_view word);

// The numbers of a 10.98 client.
std::optional<std::uint8_t> effect_named(std::string_view word);
std::optional<std::uint8_t> missile_named(std::string_view word);

}  // namespace tessera::tfs
