#include "systems/houses/name_patterns.hpp"

#include <algorithm>

namespace tessera {
namespace {

// Its bytes, as one number.
std::uint32_t take_character(std::string_view& text) {
  std::uint32_t character = 0;
  do {
    character = character << 8U | static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
  } while (!text.empty() && (static_cast<unsigned char>(text.front()) & 0xC0U) == 0x80U);
  return character;
}

}  // namespace

MatchedName::MatchedName(std::string name) : name_(std::move(name)) {
  for (std::string_view rest = name_; !rest.empty(); ++length_) {
    const std::uint32_t character = take_character(rest);
    if (length_ >= characters_max) continue;
    const std::uint64_t place = std::uint64_t{1} << length_;
    if (character < ascii_.size()) {
      ascii_.at(character) |= place;
    } else {
      auto known = std::ranges::find_if(others_, [&](const auto& other) { return other.first == character; });
      if (known == others_.end()) known = others_.emplace(known, character, 0);
      known->second |= place;
    }
  }
}

std::uint64_t MatchedName::places_of(std::uint32_t character) const {
  if (character < ascii_.size()) return ascii_.at(character);
  for (const auto& [other, places] : others_) {
    if (other == character) return places;
  }
  return 0;
}

bool MatchedName::matches(std::string_view pattern, bool has_wildcards) const {
  if (!has_wildcards || length_ > characters_max) return pattern == "*" || pattern == name_;
  // Bit n is set while the pattern so far can match the first n characters.
  const std::uint64_t whole = std::uint64_t{1} << length_;
  std::uint64_t reached = 1;
  while (!pattern.empty() && reached != 0) {
    const std::uint32_t character = take_character(pattern);
    if (character == '*') {
      reached |= ~reached + 1;  // the lowest, and all above it
    } else {
      reached = (reached & (character == '?' ? whole - 1 : places_of(character))) << 1U;
    }
  }
  return (reached & whole) != 0;
}

}  // namespace tessera
