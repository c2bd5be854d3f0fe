// Compiles a Lua pattern to a row of items, and backtracks along it.
#include "server/lua/patterns.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tessera::lua {
namespace {

constexpr std::size_t pattern_bytes_max = 10'000;
constexpr std::size_t captures_max = 32;
constexpr std::size_t steps_per_report = 4096;

using Letters = std::bitset<256>;

Letters range(unsigned char first, unsigned char last) {
  if (first > last) return {};
  return (~Letters{} >> (UINT8_MAX - (last - first))) << first;
}

// What % and then this character stands for, in ASCII whatever the locale.
const Letters& escaped(char name) {
  static const auto table = [] {
    std::array<Letters, 256> all;
    for (std::size_t code = 0; code < all.size(); ++code) all[code].set(code);
    const auto alphabetic = range('a', 'z') | range('A', 'Z');
    const auto digits = range('0', '9');
    const auto define = [&](char lower, const Letters& letters) {
      all[lower] = letters;
      all[lower - 'a' + 'A'] = ~letters;
    };
    define('a', alphabetic);
    define('c', range(0, 31) | range(127, 127));
    define('d', digits);
    define('g', range('!', '~'));
    define('l', range('a', 'z'));
    define('p', range('!', '~') & ~(alphabetic | digits));
    define('s', range('\t', '\r') | range(' ', ' '));
    define('u', range('A', 'Z'));
    define('w', alphabetic | digits);
    define('x', digits | range('a', 'f') | range('A', 'F'));
    define('z', range(0, 0));
    return all;
  }();
  return table[static_cast<unsigned char>(name)];
}

}  // namespace

class Pattern::Compiler {
 public:
  explicit Compiler(std::string_view text) : rest_(text) {}

  Result<Pattern> run() {
    pattern_.items_.reserve(std::min<std::size_t>(rest_.size(), 16));
    while (!rest_.empty()) {
      Item item;
      if (const auto read = read_item(item); !read) return tl::unexpected(read.error());
      pattern_.items_.push_back(item);
    }
    if (innermost_open() != nullptr) return fail("unfinished capture");
    return std::move(pattern_);
  }

 private:
  using Kind = Item::Kind;

  char take() {
    const char letter = rest_.front();
    rest_.remove_prefix(1);
    return letter;
  }

  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  Group* innermost_open() {
    auto& groups = pattern_.groups_;
    const auto open =
        std::find_if(groups.rbegin(), groups.rend(), [](const Group& group) { return !group.close; });
    return open == groups.rend() ? nullptr : &*open;
  }

  Result<> read_item(Item& item) {
    auto& groups = pattern_.groups_;
    const auto place = pattern_.items_.size();
    if (accept("(")) {
      if (groups.size() == captures_max) return fail("too many captures");
      item.kind = Kind::mark;
      groups.push_back({.open = place});
      if (accept(")")) groups.back().close = place;
    } else if (accept(")")) {
      Group* group = innermost_open();
      if (group == nullptr) return fail("invalid pattern capture");
      item.kind = Kind::mark;
      group->close = place;
    } else if (rest_ == "$") {
      take();
      item.kind = Kind::end;
    } else if (accept("%b")) {
      if (rest_.size() < 2) return fail("unbalanced pattern");
      item.kind = Kind::balanced;
      item.opener = take();
      item.closer = take();
    } else if (accept("%f")) {
      if (!accept("[")) return fail("missing '[' after '%f' in pattern");
      item.kind = Kind::frontier;
      return read_set(item.letters);
    } else if (rest_.size() >= 2 && rest_[0] == '%' && rest_[1] >= '0' && rest_[1] <= '9') {
      take();
      item.kind = Kind::copy;
      item.group = static_cast<std::uint8_t>(take() - '1');
      if (item.group >= groups.size() || !groups[item.group].close) return fail("invalid capture index");
    } else {
      if (auto read = read_class(item.letters); !read) return read;
      item.kind = read_repetition();
    }
    return {};
  }

  Kind read_repetition() {
    if (accept("?")) return Kind::optional;
    if (accept("*")) return Kind::any;
    if (accept("+")) return Kind::some;
    return accept("-") ? Kind::fewest : Kind::one;
  }

  Result<> read_class(Letters& letters) {
    if (accept("[")) return read_set(letters);
    if (accept(".")) {
      letters.set();
    } else if (accept("%")) {
      if (rest_.empty()) return fail("malformed pattern (ends with '%')");
      letters = escaped(take());
    } else {
      letters[static_cast<unsigned char>(take())] = true;
    }
    return {};
  }

  // After its [. A ] that comes first is a member.
  Result<> read_set(Letters& letters) {
    const bool inverted = accept("^");
    do {
      if (rest_.size() < 2) return fail("malformed pattern (missing ']')");
      const char first = take();
      if (first == '%') {
        letters |= escaped(take());
      } else if (rest_.size() >= 2 && rest_[1] != ']' && accept("-")) {
        letters |= range(first, take());
      } else {
        letters[static_cast<unsigned char>(first)] = true;
      }
    } while (!accept("]"));
    if (inverted) letters.flip();
    return {};
  }

  std::string_view rest_;
  Pattern pattern_;
};

Result<Pattern> Pattern::compile(std::string_view text) {
  if (text.size() > pattern_bytes_max) return fail("a pattern may have at most {} bytes", pattern_bytes_max);
  return Compiler{text}.run();
}

Pattern::Capture Pattern::capture(std::size_t index) const {
  const auto& [open, close] = groups_.at(index);
  return {{items_[open].span.from, items_[close.value_or(open)].span.from}, close == open};
}

// Widens the item's empty span to its first choice, if it has any.
bool Pattern::enter(Item& item, std::string_view subject) {
  const auto from = item.span.from;
  auto& to = item.span.to;
  const auto take_one = [&] {
    const bool taken = to < subject.size() && item.has(subject[to]);
    if (taken) ++to;
    return taken;
  };
  switch (item.kind) {
    case Item::Kind::one: return take_one();
    case Item::Kind::optional: take_one(); return true;
    case Item::Kind::any:
    case Item::Kind::some:
      while (take_one()) ++steps_;
      return item.kind == Item::Kind::any || to > from;
    case Item::Kind::fewest:
    case Item::Kind::mark: return true;
    case Item::Kind::end: return from == subject.size();
    case Item::Kind::frontier:
      return !item.has(from == 0 ? '\0' : subject[from - 1]) &&
             item.has(from == subject.size() ? '\0' : subject[from]);
    case Item::Kind::copy: {
      const auto [span, is_position] = capture(item.group);
      const auto text = subject.substr(span.from, span.to - span.from);
      steps_ += text.size() / 8;
      to += text.size();
      return !is_position && subject.substr(from).starts_with(text);
    }
    case Item::Kind::balanced:
      if (from == subject.size() || subject[to++] != item.opener) return false;
      for (std::size_t depth = 1; to < subject.size(); ++steps_) {
        const char letter = subject[to++];
        if (letter == item.closer) {
          if (--depth == 0) return true;
        } else if (letter == item.opener) {
          ++depth;
        }
      }
      return false;
  }
  return false;
}

// Changes the item's span to its next choice, if it has another.
bool Pattern::retry(Item& item, std::string_view subject) {
  auto& [from, to] = item.span;
  switch (item.kind) {
    case Item::Kind::optional:
    case Item::Kind::any:
    case Item::Kind::some:
      if (to - from == (item.kind == Item::Kind::some ? 1 : 0)) return false;
      --to;
      return true;
    case Item::Kind::fewest:
      if (to == subject.size() || !item.has(subject[to])) return false;
      ++to;
      return true;
    default: return false;
  }
}

std::optional<Pattern::Span> Pattern::search(std::string_view subject, std::size_t from, bool anchored,
                                             const Meter& meter) {
  std::optional<Span> found;
  std::size_t matched = 0;  // items
  while (from <= subject.size()) {
    if (++steps_ >= steps_per_report) meter(std::exchange(steps_, 0));
    const auto at = matched == 0 ? from : items_[matched - 1].span.to;
    if (matched == items_.size()) {
      found = Span{from, at};
      break;
    }
    items_[matched].span = {at, at};
    if (enter(items_[matched], subject)) {
      ++matched;
      continue;
    }
    while (matched > 0 && !retry(items_[matched - 1], subject)) --matched;
    if (matched > 0) continue;
    if (anchored) break;
    ++from;
  }
  meter(std::exchange(steps_, 0));
  return found;
}

}  // namespace tessera::lua
