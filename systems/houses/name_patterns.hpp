// Matching a name against patterns with * and ?, in time that is linear in the pattern.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

class MatchedName {
 public:
  // A longer name matches only itself, and a lone *.
  static constexpr std::size_t characters_max = 63;

  // The name and the patterns are UTF-8, in one letter case.
  explicit MatchedName(std::string name);
  bool matches(std::string_view pattern, bool has_wildcards) const;

 private:
  std::uint64_t places_of(std::uint32_t character) const;

  std::string name_;
  std::size_t length_ = 0;
  // Bit n is set where the name has that character at index n.
  std::array<std::uint64_t, 128> ascii_{};
  std::vector<std::pair<std::uint32_t, std::uint64_t>> others_;
};

}  // namespace tessera
