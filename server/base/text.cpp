#include "server/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <numeric>

namespace tessera {
namespace {

namespace utf = boost::locale::utf;

// Takes one character off the front. Where the bytes are not UTF-8, takes one byte and gives nothing.
std::optional<char32_t> take_character(std::string_view& text) {
  const auto* next = text.begin();
  const utf::code_point point = utf::utf_traits<char>::decode(next, text.end());
  const bool valid = point != utf::illegal && point != utf::incomplete;
  text.remove_prefix(valid ? static_cast<std::size_t>(next - text.begin()) : 1);
  return valid ? std::optional<char32_t>(point) : std::nullopt;
}

void append(std::string& text, char32_t point) {
  utf::utf_traits<char>::encode(point, std::back_inserter(text));
}

// In ASCII and Latin-1 alike, a small letter is its capital plus 0x20.
std::string shift_case(std::string_view text, bool to_lower) {
  std::string shifted;
  shifted.reserve(text.size());
  while (!text.empty()) {
    const char first = text.front();
    const auto point = take_character(text);
    if (!point) {
      shifted += first;
      continue;
    }
    const char32_t capital = to_lower ? *point : *point - 0x20;
    const bool is_letter =
        (capital >= U'A' && capital <= U'Z') || (capital >= 0xC0 && capital <= 0xDE && capital != 0xD7);
    append(shifted, !is_letter ? *point : to_lower ? capital + 0x20 : capital);
  }
  return shifted;
}

std::string from_windows1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  static_assert(from_0x80.size() == 32);
  std::string text;
  for (const unsigned char byte : bytes) {
    append(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const unsigned char high = bytes[big_endian ? at : at + 1];
    const unsigned char low = bytes[big_endian ? at + 1 : at];
    units += static_cast<char16_t>(high << 8 | low);
  }
  std::string text;
  for (auto next = units.begin(); next != units.end();) {
    const auto second = next + 1;
    const utf::code_point point = utf::utf_traits<char16_t>::decode(next, units.end());
    const bool valid = point != utf::illegal && point != utf::incomplete;
    append(text, valid ? point : U'\uFFFD');
    if (!valid) next = second;
  }
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return from_utf16(bytes, bytes[0] == 0);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string(bytes) : from_windows1252(bytes);
}

// Letters to add, drop, change or swap.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) { return shift_case(text, true); }
std::string upper_case(std::string_view text) { return shift_case(text, false); }

std::string snake_case(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z' && !snake.empty()) snake += '_';
    snake += letter;
  }
  return lower_case(snake);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end()) return std::nullopt;
  return number;
}

bool is_utf8(std::string_view bytes) {
  if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; })) return true;
  while (!bytes.empty()) {
    if (!take_character(bytes)) return false;
  }
  return true;
}

std::size_t character_count(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_character(text);
  return count;
}

std::string from_latin1(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) append(text, byte);
  return text;
}

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  std::size_t kept = 0;
  char previous = 0;
  for (const char byte : text) {
    if (byte != '\n' || previous != '\r') text[kept++] = byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  text.resize(kept);
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const unsigned char first = text.front();
    const auto point = take_character(text);
    if (point && *point >= 0x20 && (*point < 0x7F || *point >= 0xA0)) {
      append(shown, *point);
    } else {
      shown += fmt::format("\\x{:02X}", point ? static_cast<unsigned>(*point) : first);
    }
  }
  return shown;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> known) {
  constexpr std::size_t length_max = 100;
  if (word.size() > length_max) return {};
  const std::string wanted = lower_case(word);
  const std::string* nearest = nullptr;
  std::size_t least = wanted.size() / 3 + 2;
  for (const std::string& name : known) {
    if (name.size() >= wanted.size() + least || wanted.size() >= name.size() + least) continue;
    const std::size_t distance = edit_distance(wanted, lower_case(name));
    if (distance < least && distance < wanted.size()) nearest = &name, least = distance;
  }
  return nearest != nullptr ? fmt::format(" Did you mean \"{}\"?", *nearest) : std::string();
}

}  // namespace tessera
