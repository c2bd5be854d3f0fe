// The functions of `string` that take no pattern, charged by the bytes that they handle.
#include <algorithm>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

std::string_view slice(std::string_view text, std::int64_t first, std::int64_t last) {
  first = std::max<std::int64_t>(place_in(text, first), 1);
  last = std::min<std::int64_t>(place_in(text, last), std::ssize(text));
  return first > last ? "" : text.substr(first - 1, last - first + 1);
}

int sub(lua_State* state) {
  const auto text = text_argument(state, 1);
  const auto first = integer_argument(state, 2);
  push_text(state, slice(text, first, integer_argument(state, 3, -1)));
  return 1;
}

int byte(lua_State* state) {
  const auto text = text_argument(state, 1);
  const auto first = integer_argument(state, 2, 1);
  const auto bytes = slice(text, first, integer_argument(state, 3, first));
  const auto count = static_cast<int>(bytes.size());
  if (lua_checkstack(state, count) == 0) raise(state, "string slice too long");
  charge(state, count);
  for (const char letter : bytes) lua_pushinteger(state, static_cast<unsigned char>(letter));
  return count;
}

int from_bytes(lua_State* state) {
  const int count = lua_gettop(state);
  charge(state, count);
  std::string text;
  for (int index = 1; index <= count; ++index) {
    const auto code = integer_argument(state, index);
    luaL_argcheck(state, code >= 0 && code <= UINT8_MAX, index, "invalid value");
    text += static_cast<char>(code);
  }
  push_text(state, text);
  return 1;
}

template <char From, char To>
int change_case(lua_State* state) {
  std::string text{text_argument(state, 1)};
  for (char& letter : text) {
    if (letter >= From && letter <= From + ('z' - 'a')) letter = static_cast<char>(letter - From + To);
  }
  push_text(state, text);
  return 1;
}

int reverse(lua_State* state) {
  const auto text = text_argument(state, 1);
  push_text(state, std::string{text.rbegin(), text.rend()});
  return 1;
}

int rep(lua_State* state) {
  const auto part = text_argument(state, 1);
  const auto count = std::clamp<std::int64_t>(integer_argument(state, 2), 0, INT32_MAX);
  const auto separator = lua_isnoneornil(state, 3) ? "" : text_argument(state, 3);
  const auto size = count == 0 ? 0 : count * (part.size() + separator.size()) - separator.size();
  check_length(state, size);
  std::string text;
  text.reserve(size);
  if (count > 0) text += part;
  if (count > 1) text += separator;
  while (text.size() < size) text.append(text, 0, size - text.size());
  push_text(state, text);
  return 1;
}

// %[flags][width][.precision]letter
struct Conversion {
  std::string_view whole;
  std::size_t width = 0;
  std::optional<std::size_t> precision;
};

Conversion conversion_at(std::string_view text) {
  std::size_t at = std::min(text.find_first_not_of("-+ #0", 1), text.size());
  const auto two_digits = [&] {
    std::size_t number = 0;
    for (const auto end = std::min(at + 2, text.size()); at < end && text[at] >= '0' && text[at] <= '9';
         ++at) {
      number = number * 10 + (text[at] - '0');
    }
    return number;
  };
  Conversion conversion{.width = two_digits()};
  if (at < text.size() && text[at] == '.') {
    ++at;
    conversion.precision = two_digits();
  }
  conversion.whole = text.substr(0, at + 1);
  return conversion;
}

// Leaves the argument as a string or a number. Returns the fewest bytes that it can add to the result.
std::size_t prepare(lua_State* state, const Conversion& conversion, int index) {
  const char letter = conversion.whole.back();
  if (letter == 's' || letter == 'q') {
    luaL_checkany(state, index);
    push_as_text(state, index);
    lua_replace(state, index);
    const auto size = lua_objlen(state, index);
    return std::max(conversion.width,
                    letter == 's' ? std::min(size, conversion.precision.value_or(size)) : size);
  }
  if (std::string_view{"diuoxXceEfFgGaA"}.find(letter) == std::string_view::npos) {
    raise(state, fmt::format("invalid option '{}' to 'format'", conversion.whole.substr(0, 20)));
  }
  number_argument(state, index);
  return conversion.width;
}

// The stock function, its upvalue, gets only arguments that it can neither fail on nor show the address of.
int format(lua_State* state) {
  const int arguments = lua_gettop(state);
  auto rest = text_argument(state, 1);
  charge_bytes(state, 4 * rest.size());
  std::size_t size = 0;
  int index = 1;
  for (auto at = rest.find('%'); at != std::string_view::npos; at = rest.find('%')) {
    const auto conversion = conversion_at(rest.substr(at));
    rest.remove_prefix(at + conversion.whole.size());
    if (conversion.whole != "%%") size += prepare(state, conversion, ++index);
    check_length(state, size);
  }
  charge(state, 2 * std::int64_t{index});
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  lua_call(state, arguments, 1);
  size = lua_objlen(state, -1);
  charge_bytes(state, size);
  check_length(state, size);
  return 1;
}

}  // namespace

void add_string(lua_State* state) {
  add_functions(state, {{"byte", byte},
                        {"char", from_bytes},
                        {"lower", change_case<'A', 'a'>},
                        {"rep", rep},
                        {"reverse", reverse},
                        {"sub", sub},
                        {"upper", change_case<'a', 'A'>}});
  wrap_function(state, "format", format);
}

}  // namespace tessera::lua
