// string.find, match, gmatch and gsub, charged by the steps that they take.
#include <algorithm>
#include <cstring>

#include "server/lua/library.hpp"
#include "server/lua/patterns.hpp"

namespace tessera::lua {
namespace {

constexpr std::size_t steps_per_instruction = 4;

// One pattern on one subject. Both must stay on the Lua stack.
class Search {
 public:
  Search(lua_State* state, std::string_view subject, std::string_view pattern, bool may_anchor)
      : state_(state), subject_(subject), anchored_(may_anchor && pattern.starts_with('^')) {
    auto compiled = Pattern::compile(pattern.substr(anchored_ ? 1 : 0));
    if (!compiled) raise(state, compiled.error().message);
    charge(state, 2 + std::ssize(pattern) / 2);
    pattern_ = std::move(*compiled);
  }

  bool anchored() const { return anchored_; }
  Pattern::Span span() const { return span_; }
  std::string_view text() const { return text_of(span_); }
  // After an empty match, the next starts one further on.
  std::size_t resumption() const { return std::max(span_.to, span_.from + 1); }

  bool run(std::size_t from) {
    const auto found = pattern_.search(subject_, from, anchored_, [this](std::size_t steps) {
      charge(state_, static_cast<std::int64_t>(1 + steps / steps_per_instruction));
    });
    if (found) span_ = *found;
    return found.has_value();
  }

  // The whole match stands in for the first capture of a pattern that has none.
  void push_capture(std::size_t index) const {
    if (index == 0 && pattern_.capture_count() == 0) return push_text(state_, text());
    if (index >= pattern_.capture_count()) raise(state_, "invalid capture index");
    const auto [span, is_position] = pattern_.capture(index);
    if (is_position) return lua_pushinteger(state_, static_cast<lua_Integer>(span.from) + 1);
    push_text(state_, text_of(span));
  }

  int push_captures(std::size_t at_least) const {
    const auto count = static_cast<int>(std::max(pattern_.capture_count(), at_least));
    luaL_checkstack(state_, count, "too many captures");
    for (int index = 0; index < count; ++index) push_capture(index);
    return count;
  }

 private:
  std::string_view text_of(Pattern::Span span) const {
    return subject_.substr(span.from, span.to - span.from);
  }

  lua_State* state_;
  std::string_view subject_;
  bool anchored_;
  Pattern pattern_;
  Pattern::Span span_;
};

std::size_t start_argument(lua_State* state, std::string_view subject) {
  return std::clamp<std::int64_t>(place_in(subject, integer_argument(state, 3, 1)) - 1, 0,
                                  std::ssize(subject));
}

int push_nil(lua_State* state) {
  lua_pushnil(state);
  return 1;
}

int push_span(lua_State* state, Pattern::Span span) {
  lua_pushinteger(state, static_cast<lua_Integer>(span.from) + 1);
  lua_pushinteger(state, static_cast<lua_Integer>(span.to));
  return 2;
}

// Unlike std::string_view::find, memmem is not quadratic.
int find_plain(lua_State* state, std::string_view subject, std::string_view wanted, std::size_t from) {
  const auto rest = subject.substr(from);
  const auto* found =
      static_cast<const char*>(memmem(rest.data(), rest.size(), wanted.data(), wanted.size()));
  const std::size_t skipped = found == nullptr ? rest.size() : found - rest.data();
  charge_bytes(state, skipped + wanted.size());
  return found == nullptr ? push_nil(state)
                          : push_span(state, {from + skipped, from + skipped + wanted.size()});
}

bool is_plain(std::string_view pattern) {
  return std::none_of(pattern.begin(), pattern.end(), [](char letter) {
    return letter == '^' || letter == '$' || letter == '*' || letter == '+' || letter == '?' ||
           letter == '.' || letter == '(' || letter == '[' || letter == '%' || letter == '-';
  });
}

int find(lua_State* state) {
  const auto subject = text_argument(state, 1);
  const auto pattern = text_argument(state, 2);
  const auto from = start_argument(state, subject);
  if (lua_toboolean(state, 4) != 0 || is_plain(pattern)) return find_plain(state, subject, pattern, from);
  Search search{state, subject, pattern, true};
  if (!search.run(from)) return push_nil(state);
  push_span(state, search.span());
  return 2 + search.push_captures(0);
}

int match(lua_State* state) {
  const auto subject = text_argument(state, 1);
  Search search{state, subject, text_argument(state, 2), true};
  return search.run(start_argument(state, subject)) ? search.push_captures(1) : push_nil(state);
}

// Its upvalues are the subject, the pattern and where to go on from.
int next_match(lua_State* state) {
  Search search{state, text_at(state, lua_upvalueindex(1)), text_at(state, lua_upvalueindex(2)), false};
  if (!search.run(lua_tointeger(state, lua_upvalueindex(3)))) return 0;
  lua_pushinteger(state, static_cast<lua_Integer>(search.resumption()));
  lua_replace(state, lua_upvalueindex(3));
  return search.push_captures(1);
}

int gmatch(lua_State* state) {
  text_argument(state, 1);
  text_argument(state, 2);
  lua_settop(state, 2);
  lua_pushinteger(state, 0);
  lua_pushcclosure(state, next_match, 3);
  return 1;
}

void append(lua_State* state, std::string& result, std::string_view text) {
  check_length(state, result.size() + text.size());
  charge_bytes(state, text.size());
  result += text;
}

void append_template(lua_State* state, std::string& result, const Search& search, std::string_view rest) {
  for (auto at = rest.find('%'); at != std::string_view::npos && at + 1 < rest.size(); at = rest.find('%')) {
    charge(state, 1);
    append(state, result, rest.substr(0, at));
    const char name = rest[at + 1];
    if (name >= '1' && name <= '9') {
      search.push_capture(name - '1');
      append(state, result, text_at(state, -1));
      lua_pop(state, 1);
    } else {
      append(state, result, name == '0' ? search.text() : rest.substr(at + 1, 1));
    }
    rest.remove_prefix(at + 2);
  }
  append(state, result, rest);
}

void append_replacement(lua_State* state, std::string& result, const Search& search) {
  if (lua_isstring(state, 3) != 0) return append_template(state, result, search, text_at(state, 3));
  if (lua_istable(state, 3)) {
    const Sandbox::Nested nested{state};
    search.push_capture(0);
    lua_gettable(state, 3);
  } else {
    lua_pushvalue(state, 3);
    call_back(state, search.push_captures(1), 1);
  }
  const bool replaced = lua_toboolean(state, -1) != 0;
  if (replaced && lua_isstring(state, -1) == 0) {
    raise(state, fmt::format("invalid replacement value (a {})", luaL_typename(state, -1)));
  }
  append(state, result, replaced ? text_at(state, -1) : search.text());
  lua_pop(state, 1);
}

int gsub(lua_State* state) {
  const auto subject = text_argument(state, 1);
  Search search{state, subject, text_argument(state, 2), true};
  luaL_argcheck(state, lua_isstring(state, 3) != 0 || lua_istable(state, 3) || lua_isfunction(state, 3), 3,
                "string/function/table expected");
  const auto most = std::min(integer_argument(state, 4, INT64_MAX), search.anchored() ? 1 : INT64_MAX);
  std::string result;
  std::int64_t count = 0;
  std::size_t copied = 0;
  for (std::size_t from = 0; count < most && search.run(from); from = search.resumption(), ++count) {
    append(state, result, subject.substr(copied, search.span().from - copied));
    append_replacement(state, result, search);
    copied = search.span().to;
  }
  append(state, result, subject.substr(copied));
  push_text(state, result);
  lua_pushinteger(state, count);
  return 2;
}

}  // namespace

void add_matching(lua_State* state) {
  add_functions(state, {{"find", find}, {"gmatch", gmatch}, {"gsub", gsub}, {"match", match}});
}

}  // namespace tessera::lua
