// A client's version, as people write it.
#pragma once

#include "server/base/result.hpp"
#include "server/base/text.hpp"
#include "systems/art/dat_layouts.hpp"

namespace tessera::art {

// "860", "8.60" or "8.6".
inline Result<int> parse_version_number(std::string_view text) {
  std::string digits(trim(text));
  if (const std::size_t dot = digits.find('.'); dot != std::string::npos) {
    if (digits.size() - dot == 2) digits += '0';
    if (digits.size() - dot == 3) digits.erase(dot, 1);
  }
  const auto version = parse_integer(digits);
  if (version && *version >= version_min && *version <= version_max) return static_cast<int>(*version);
  return fail("\"{}\" is no client version from {} to {}, such as 860 or 10.98", printable(trim(text)),
              version_min, version_max);
}

}  // namespace tessera::art
