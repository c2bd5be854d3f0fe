// The functions of `table`, charged by the elements that they touch.
#include <algorithm>
#include <numeric>
#include <vector>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

constexpr int shifts_per_instruction = 4;

// Narrowed to what lua_rawgeti takes, with room for a loop to step past it.
int position(lua_State* state, std::int64_t index) {
  if (std::abs(index) >= INT32_MAX) raise(state, "position out of bounds");
  return static_cast<int>(index);
}

int length_argument(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  return position(state, static_cast<std::int64_t>(lua_objlen(state, 1)));
}

void copy_element(lua_State* state, int from, int to) {
  lua_rawgeti(state, 1, from);
  lua_rawseti(state, 1, to);
}

int insert(lua_State* state) {
  const int end = length_argument(state) + 1;
  const int arguments = lua_gettop(state);
  if (arguments != 2 && arguments != 3) raise(state, "wrong number of arguments to 'insert'");
  int place = end;
  if (arguments == 3) {
    place = position(state, integer_argument(state, 2));
    // Positions below 1 are hashed, which is slower.
    charge(state, (std::int64_t{end} - place) / shifts_per_instruction + std::max(-place, 0));
    for (int index = end; index > place; --index) copy_element(state, index - 1, index);
  }
  lua_rawseti(state, 1, place);
  return 0;
}

int remove(lua_State* state) {
  const int length = length_argument(state);
  const auto place = integer_argument(state, 2, length);
  if (place < 1 || place > length) return 0;
  charge(state, (length - place) / shifts_per_instruction);
  lua_rawgeti(state, 1, static_cast<int>(place));
  for (auto index = static_cast<int>(place); index < length; ++index) copy_element(state, index + 1, index);
  lua_pushnil(state);
  lua_rawseti(state, 1, length);
  return 1;
}

int move(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  const auto first = integer_argument(state, 2);
  const auto last = integer_argument(state, 3);
  const auto to = integer_argument(state, 4);
  const int target = lua_isnoneornil(state, 5) ? 1 : 5;
  luaL_checktype(state, target, LUA_TTABLE);
  const bool backwards = to > first && to <= last && lua_rawequal(state, 1, target) != 0;
  const Sandbox::Nested nested{state};
  for (std::int64_t done = 0; done <= last - first; ++done) {
    charge(state, 1);
    const auto offset = backwards ? last - first - done : done;
    lua_pushinteger(state, to + offset);
    lua_pushinteger(state, first + offset);
    lua_gettable(state, 1);
    lua_settable(state, target);
  }
  lua_pushvalue(state, target);
  return 1;
}

int concat(lua_State* state) {
  const int length = length_argument(state);
  const auto separator = lua_isnoneornil(state, 2) ? "" : text_argument(state, 2);
  const int first = position(state, integer_argument(state, 3, 1));
  const int last = position(state, integer_argument(state, 4, length));
  std::string text;
  for (int index = first; index <= last; ++index) {
    lua_rawgeti(state, 1, index);
    if (lua_isstring(state, -1) == 0) {
      raise(state, fmt::format("invalid value ({}) at index {} in table for 'concat'",
                               luaL_typename(state, -1), index));
    }
    charge(state, lua_type(state, -1) == LUA_TNUMBER ? 4 : 1);
    const auto part = text_at(state, -1);
    charge_bytes(state, part.size() + separator.size());
    if (index > first) text += separator;
    text += part;
    check_length(state, text.size());
    lua_pop(state, 1);
  }
  push_text(state, text);
  return 1;
}

int maxn(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  double highest = 0;
  std::int64_t count = 0;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1), ++count) {
    if (lua_type(state, -2) == LUA_TNUMBER) highest = std::max(highest, lua_tonumber(state, -2));
  }
  charge(state, count);
  lua_pushnumber(state, highest);
  return 1;
}

// Calls the function at index 2 with the key and the value on top, and leaves its result instead of them.
bool visit_ends_loop(lua_State* state) {
  lua_pushvalue(state, 2);
  lua_insert(state, -3);
  call_back(state, 2, 1);
  return !lua_isnil(state, -1);
}

int foreachi(lua_State* state) {
  const int length = length_argument(state);
  luaL_checktype(state, 2, LUA_TFUNCTION);
  for (int index = 1; index <= length; ++index, lua_pop(state, 1)) {
    lua_pushinteger(state, index);
    lua_rawgeti(state, 1, index);
    if (visit_ends_loop(state)) return 1;
  }
  return 0;
}

int for_each(lua_State* state) {
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_settop(state, 2);
  raw_pairs(state);
  constexpr int iterator = 3;
  constexpr int key = 5;
  for (;; lua_pop(state, 1)) {
    for (int index = iterator; index <= key; ++index) lua_pushvalue(state, index);
    lua_call(state, 2, 2);
    if (lua_isnil(state, -2)) return 0;
    lua_copy(state, -2, key);
    if (visit_ends_loop(state)) return 1;
  }
}

constexpr int comparator = 2;
constexpr int unsorted = 3;

bool comes_before(lua_State* state, int one, int other) {
  const bool custom = !lua_isnil(state, comparator);
  lua_pushvalue(state, comparator);
  lua_rawgeti(state, unsorted, one);
  lua_rawgeti(state, unsorted, other);
  charge(state, 1);
  bool before = false;
  if (custom) {
    lua_call(state, 2, 1);
    before = lua_toboolean(state, -1) != 0;
  } else {
    if (lua_type(state, -1) == LUA_TSTRING) charge_bytes(state, lua_objlen(state, -1));
    before = lua_lessthan(state, -2, -1) != 0;
  }
  lua_settop(state, unsorted);
  return before;
}

// A merge sort of our own: the standard ones may run off the array when a comparator contradicts itself, and
// which pairs they compare differs between libraries. It sorts a copy, which the comparator cannot change.
int sort(lua_State* state) {
  const int length = length_argument(state);
  if (!lua_isnoneornil(state, comparator)) luaL_checktype(state, comparator, LUA_TFUNCTION);
  lua_settop(state, comparator);
  charge(state, length);
  lua_createtable(state, length, 0);
  for (int index = 1; index <= length; ++index) {
    lua_rawgeti(state, 1, index);
    lua_rawseti(state, unsorted, index);
  }

  const Sandbox::Nested nested{state};
  std::vector<int> order(length);
  std::iota(order.begin(), order.end(), 1);
  std::vector<int> merged(length);
  for (std::size_t width = 1; width < order.size(); width *= 2, order.swap(merged)) {
    for (std::size_t start = 0; start < order.size(); start += 2 * width) {
      const auto middle = std::min(start + width, order.size());
      const auto end = std::min(middle + width, order.size());
      for (auto left = start, right = middle, place = start; place < end; ++place) {
        const bool from_right =
            left == middle || (right < end && comes_before(state, order[right], order[left]));
        merged[place] = order[from_right ? right++ : left++];
      }
    }
  }

  for (int index = 1; index <= length; ++index) {
    lua_rawgeti(state, unsorted, order[index - 1]);
    lua_rawseti(state, 1, index);
  }
  return 0;
}

}  // namespace

void add_table(lua_State* state) {
  add_functions(state, {{"concat", concat},
                        {"foreach", for_each},
                        {"foreachi", foreachi},
                        {"insert", insert},
                        {"maxn", maxn},
                        {"move", move},
                        {"remove", remove},
                        {"sort", sort}});
}

}  // namespace tessera::lua
