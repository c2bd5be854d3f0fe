// Lua's patterns, matched without recursion and with every step counted.
#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "server/base/result.hpp"

namespace tessera::lua {

class Pattern {
 public:
  struct Span {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  struct Capture {
    Span span;
    bool is_position = false;
  };

  // Told of the steps taken, every few thousand and at the end of a search. It stops one by throwing.
  using Meter = std::function<void(std::size_t steps)>;

  // A leading ^ is a plain character here: the caller takes it off, and asks for an anchored search.
  static Result<Pattern> compile(std::string_view text);

  // The first match that starts at or after `from`; if anchored, at `from` only.
  std::optional<Span> search(std::string_view subject, std::size_t from, bool anchored, const Meter& meter);

  std::size_t capture_count() const { return groups_.size(); }
  // Of the last match.
  Capture capture(std::size_t index) const;

 private:
  class Compiler;

  // A pattern has no alternatives, so it is a row of items, each of which takes one span of the subject.
  // Those spans are all that backtracking has to remember.
  struct Item {
    enum class Kind : std::uint8_t { one, optional, any, some, fewest, mark, copy, balanced, frontier, end };

    Kind kind = Kind::one;
    char opener = 0;
    char closer = 0;
    std::uint8_t group = 0;
    std::bitset<256> letters;
    Span span;

    bool has(char letter) const { return letters[static_cast<unsigned char>(letter)]; }
  };

  // The marks at which a capture opens and closes. For a position, they are the same one.
  struct Group {
    std::size_t open = 0;
    std::optional<std::size_t> close;
  };

  bool enter(Item& item, std::string_view subject);
  static bool retry(Item& item, std::string_view subject);

  std::vector<Item> items_;
  std::vector<Group> groups_;
  std::size_t steps_ = 0;
};

}  // namespace tessera::lua
