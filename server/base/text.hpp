// Text. Inside the server it is always UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

// Both know the letters of ASCII and Latin-1, which are all that a classic client can type.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

// "PressureSwitch" gives "pressure_switch".
std::string snake_case(std::string_view name);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

// A whole decimal number, with an optional sign and nothing else but surrounding space.
std::optional<std::int64_t> parse_integer(std::string_view text);

bool is_utf8(std::string_view bytes);
std::size_t character_count(std::string_view text);
std::string from_latin1(std::string_view bytes);

// A text file's bytes as UTF-8 with \n line ends. Takes UTF-8 and UTF-16, with or without a
// byte-order mark; anything else is read as Windows-1252, which includes Latin-1's letters.
std::string decode_text(std::string_view bytes);

// With control characters and bytes that are not UTF-8 written as \xNN.
std::string printable(std::string_view text);

// ` Did you mean "cellar key"?` if one of `known` is close to `word`, else nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace tessera
