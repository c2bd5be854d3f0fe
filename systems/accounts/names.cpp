// Checks names and passwords, and brings the ways to spell one to a single form.
#include "systems/accounts/names.hpp"

#include <boost/locale/encoding_utf.hpp>

#include "server/base/text.hpp"

namespace tessera {
namespace {

using boost::locale::conv::utf_to_utf;

constexpr char32_t no_break_space = 0xA0;
constexpr char32_t soft_hyphen = 0xAD;

struct Accent {
  char32_t mark;
  std::u32string_view plain;
  std::u32string_view joined;
};

// macOS may write "é" as "e" and a combining mark.
constexpr std::array<Accent, 7> accents{{{0x300, U"AEIOUaeiou", U"ÀÈÌÒÙàèìòù"},
                                         {0x301, U"AEIOUYaeiouy", U"ÁÉÍÓÚÝáéíóúý"},
                                         {0x302, U"AEIOUaeiou", U"ÂÊÎÔÛâêîôû"},
                                         {0x303, U"ANOano", U"ÃÑÕãñõ"},
                                         {0x308, U"AEIOUaeiouy", U"ÄËÏÖÜäëïöüÿ"},
                                         {0x30A, U"Aa", U"Åå"},
                                         {0x327, U"Cc", U"Çç"}}};

std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  for (const char32_t letter : utf_to_utf<char32_t>(is_utf8(text) ? std::string(text) : from_latin1(text))) {
    const auto* accent = std::ranges::find(accents, letter, &Accent::mark);
    if (accent != accents.end() && !letters.empty()) {
      if (const auto index = accent->plain.find(letters.back()); index != std::u32string_view::npos) {
        letters.back() = accent->joined[index];
        continue;
      }
    }
    letters += letter;
  }
  return letters;
}

// Two names must not differ only in what nobody can see.
std::u32string tidied(std::u32string_view letters) {
  std::u32string tidy;
  for (const char32_t letter : letters) {
    if (letter == U' ' || letter == no_break_space) {
      if (!tidy.empty() && tidy.back() != U' ') tidy += U' ';
    } else if (letter != soft_hyphen) {
      tidy += letter == U'’' ? U'\'' : letter;  // editors curl apostrophes unasked
    }
  }
  if (tidy.ends_with(U' ')) tidy.pop_back();
  return tidy;
}

Result<std::string> typeable(const std::u32string& letters, std::string_view subject,
                             std::size_t length_max) {
  if (letters.empty()) return fail("{} is empty", subject);
  for (const char32_t letter : letters) {
    if (letter < 0x20 || (letter >= 0x7F && letter < 0xA0)) {
      return fail("{} has a control character, such as a tab or a line break", subject);
    }
    if (letter > 0xFF) return fail("{} has a character outside Latin-1, which a client cannot type", subject);
  }
  if (letters.size() > length_max) {
    return fail("{} has {} characters; the limit is {}", subject, letters.size(), length_max);
  }
  return utf_to_utf<char>(letters);
}

Result<std::string> parse_name(std::string_view text, std::string subject, std::size_t length_max) {
  const std::u32string letters = tidied(letters_of(text));
  if (!letters.empty()) subject += " " + in_quotes(text);
  return typeable(letters, subject, length_max);
}

bool is_letter(char32_t sign) {
  return (sign >= U'A' && sign <= U'Z') || (sign >= U'a' && sign <= U'z') ||
         (sign >= U'À' && sign != U'×' && sign != U'÷');
}

bool suits_a_name(char32_t sign) {
  return is_letter(sign) || std::u32string_view(U"0123456789 '-").find(sign) != std::u32string_view::npos;
}

}  // namespace

Result<std::string> parse_account_name(std::string_view text) {
  return parse_name(text, "the account name", account_name_length_max);
}

Result<std::string> parse_character_name(std::string_view text) {
  return parse_name(text, "the character name", character_name_length_max);
}

Result<std::string> parse_password(std::string_view text) {
  return typeable(letters_of(text), "the password", password_length_max);
}

Result<std::string> parse_chosen_name(std::string_view text, std::span<const std::string> reserved_words) {
  auto name = parse_character_name(text);
  if (!name) return name;
  std::u32string letters = letters_of(lower_case(*name));
  if (!is_letter(letters.front()) || !std::ranges::all_of(letters, suits_a_name))
    return fail("a character's name starts with a letter, and has only letters, digits, spaces, ' and -");
  if (std::ranges::count_if(letters, is_letter) < 2)
    return fail("a character's name needs at least 2 letters");
  std::ranges::replace_if(letters, std::not_fn(is_letter), U' ');
  const std::string words = " " + utf_to_utf<char>(tidied(letters)) + " ";
  for (const std::string& word : reserved_words) {
    if (words.find(" " + lower_case(word) + " ") != std::string::npos)
      return fail("a character's name may not have the word {}", in_quotes(word));
  }
  return name;
}

Result<Group> parse_group(std::string_view text) {
  constexpr auto groups = codec::values_of(codec::Enumerators<Group>{});
  constexpr auto names = codec::names_of(codec::Enumerators<Group>{});
  const std::string wanted = lower_case(trim(text));
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (wanted == names[index]) return groups[index];
  }
  const std::vector<std::string> known(names.begin(), names.end());
  return fail("the group {} is none of {}.{}", in_quotes(text), join(known, ", "), did_you_mean(text, known));
}

std::string group_name(Group group) { return write_value(group).text; }

std::string in_quotes(std::string_view text) {
  constexpr std::size_t shown_max = 40;
  const std::u32string letters = letters_of(text);
  return fmt::format("\"{}{}\"", utf_to_utf<char>(letters.substr(0, shown_max)),
                     letters.size() > shown_max ? "..." : "");
}

}  // namespace tessera
