// What a name or a password may be: text that a classic client can type and send.
#pragma once

#include "systems/creatures/player.hpp"

namespace tessera {

// In characters. Clients before 10.74 send all three in one RSA block, which has 97 bytes for them.
inline constexpr std::size_t account_name_length_max = 32;
inline constexpr std::size_t character_name_length_max = 30;
inline constexpr std::size_t password_length_max = 32;

// Each takes UTF-8 or Latin-1, and gives the text as it is stored and matched: with accents joined to
// their letters, and a name with single plain spaces between its words. No error repeats a password.
Result<std::string> parse_account_name(std::string_view text);
Result<std::string> parse_character_name(std::string_view text);
Result<std::string> parse_password(std::string_view text);

// A character's name as a player may choose it. It cannot be taken for a pattern in a house's list, for a
// command's punctuation, or for staff: it has none of `reserved_words`.
Result<std::string> parse_chosen_name(std::string_view text, std::span<const std::string> reserved_words);

Result<Group> parse_group(std::string_view text);
std::string group_name(Group group);

// In quotes for a message, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace tessera
