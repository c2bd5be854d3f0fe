// Cutting a player's text to a length.
#pragma once

#include <string_view>

namespace tessera {

// Of UTF-8, and never within a character.
inline std::string_view first_characters(std::string_view text, int count) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    const bool starts_one = (static_cast<unsigned char>(text[index]) & 0xC0U) != 0x80U;
    if (starts_one && count-- <= 0) return text.substr(0, index);
  }
  return text;
}

}  // namespace tessera
