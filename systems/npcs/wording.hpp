// Finding words in a customer's line, and making sentences. Letter case never matters.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/base/result.hpp"

namespace tessera::wording {

class Line {
 public:
  explicit Line(std::string_view text);

  // Where that word or phrase first stands, with no letter just before or after it.
  std::optional<std::size_t> find(std::string_view phrase) const;
  bool has(std::string_view phrase) const { return find(phrase).has_value(); }
  bool has_any(std::span<const std::string> phrases) const;
  // Likewise, but it may be the start of a longer word.
  bool mentions(std::string_view phrase) const { return search(phrase, false).has_value(); }

  // Whether it is one of those and no more, but for punctuation.
  bool is_any(std::span<const std::string> phrases) const;
  // In lower case, with a dash in place of the first mention.
  std::string without(std::string_view phrase) const;

  // The index of the longest name that it mentions, so that "long sword" wins over "sword".
  std::optional<std::size_t> pick(std::span<const std::string> names) const;

  // Its first word with a digit. That is an error unless it is a whole number from 1 up, as 1500, 1,500 or 1
  // 500.
  Result<std::optional<std::int64_t>> number() const;

 private:
  std::optional<std::size_t> search(std::string_view phrase, bool is_whole) const;

  std::string text_;
};

// "{a}, {b} or {c}"
std::string links(std::span<const std::string> names);
// "20,000 gold"
std::string gold(std::int64_t amount);
// "for 20 gold", "for free"
std::string for_price(std::int64_t price);

}  // namespace tessera::wording
