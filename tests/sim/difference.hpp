// Where two long texts part, for a message.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>

namespace tessera::sim {

inline std::string difference(std::string_view expected, std::string_view found) {
  constexpr std::size_t before_max = 150, length_max = 400;
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(expected, found).in1 - expected.begin());
  const std::size_t line = expected.substr(0, same).rfind('\n') + 1;
  const std::size_t from = std::max(line, same - std::min(same, before_max));
  const auto excerpt = [&](std::string_view text) {
    return text.substr(from, std::min(text.find('\n', from) - from, length_max));
  };
  return fmt::format("expected \"{}\", found \"{}\"", excerpt(expected), excerpt(found));
}

}  // namespace tessera::sim
