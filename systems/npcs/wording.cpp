#include "systems/npcs/wording.hpp"

#include <algorithm>

#include "server/base/text.hpp"

namespace tessera::wording {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_of_a_word(char byte) {
  return (byte >= 'a' && byte <= 'z') || is_digit(byte) || static_cast<unsigned char>(byte) >= 0x80;
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t first = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace

Line::Line(std::string_view text) : text_(lower_case(text)) {}

std::optional<std::size_t> Line::search(std::string_view phrase, bool is_whole) const {
  const std::string wanted = lower_case(trim(phrase));
  if (wanted.empty()) return std::nullopt;
  for (auto at = text_.find(wanted); at != std::string::npos; at = text_.find(wanted, at + 1)) {
    const std::size_t end = at + wanted.size();
    const bool starts = at == 0 || !is_of_a_word(text_[at - 1]);
    if (starts && (!is_whole || end == text_.size() || !is_of_a_word(text_[end]))) return at;
  }
  return std::nullopt;
}

std::optional<std::size_t> Line::find(std::string_view phrase) const { return search(phrase, true); }

bool Line::has_any(std::span<const std::string> phrases) const {
  return std::ranges::any_of(phrases, [this](const std::string& phrase) { return has(phrase); });
}

bool Line::is_any(std::span<const std::string> phrases) const {
  const std::string_view bare = trim(std::string_view(text_).substr(0, text_.find_last_not_of(" .,!?") + 1));
  return std::ranges::any_of(phrases, [&](const std::string& phrase) { return lower_case(phrase) == bare; });
}

std::string Line::without(std::string_view phrase) const {
  const auto at = search(phrase, false);
  return at ? std::string(text_).replace(*at, lower_case(trim(phrase)).size(), " - ") : text_;
}

std::optional<std::size_t> Line::pick(std::span<const std::string> names) const {
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if ((!best || names[index].size() > names[*best].size()) && mentions(names[index])) best = index;
  }
  return best;
}

Result<std::optional<std::int64_t>> Line::number() const {
  std::string word;
  for (const std::string_view part : split(text_, ' ')) {
    if (std::ranges::any_of(part, is_digit)) {
      word += word.empty() ? "" : ",";
      word += part;
    } else if (!word.empty() && !part.empty()) {
      break;
    }
  }
  if (word.empty()) return std::optional<std::int64_t>();
  word.resize(word.find_last_not_of(".,!?") + 1);
  std::string digits(word);
  std::erase(digits, ',');
  const auto number = parse_integer(digits);
  // "1,5" is not 15.
  if (number && *number > 0 && (word == digits || word == grouped(*number))) return number;
  return fail("I cannot count that. Give me a whole number, from 1 up.");
}

std::string links(std::span<const std::string> names) {
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) text += index + 1 == names.size() ? " or " : ", ";
    text += '{';
    text += names[index];
    text += '}';
  }
  return text;
}

std::string gold(std::int64_t amount) { return grouped(amount) + " gold"; }

std::string for_price(std::int64_t price) { return price == 0 ? "for free" : "for " + gold(price); }

}  // namespace tessera::wording
