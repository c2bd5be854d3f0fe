// `pairs` and `next` in the order of the keys, since LuaJIT's hash order differs from run to run.
//
// A walk is a Lua array of the keys that the table had when it began, sorted. Its element 0 says how many of
// them have been passed.
#include <algorithm>
#include <bit>
#include <vector>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

constexpr int subject = 1;
constexpr int control = 2;

struct Key {
  enum class Rank : std::uint8_t { number, string, boolean, userdata };

  Rank rank = Rank::number;
  int slot = 0;  // in the walk, before it is sorted
  double number = 0;
  std::uint64_t order = 0;
  std::string_view text;

  bool operator<(const Key& other) const {
    if (rank != other.rank) return rank < other.rank;
    if (rank == Rank::number) return number < other.number;
    return rank == Rank::string ? text < other.text : order < other.order;
  }
};

Key key_at(lua_State* state, int index) {
  switch (lua_type(state, index)) {
    case LUA_TNUMBER: return {.number = lua_tonumber(state, index)};
    case LUA_TSTRING: return {.rank = Key::Rank::string, .text = text_at(state, index)};
    case LUA_TBOOLEAN:
      return {.rank = Key::Rank::boolean, .order = lua_toboolean(state, index) != 0 ? 1U : 0U};
    case LUA_TUSERDATA:
    case LUA_TLIGHTUSERDATA:
      if (const auto& order_of = Sandbox::of(state).host().order_of) {
        const auto order = order_of(state, index > 0 ? index : lua_gettop(state) + index + 1);
        if (order) return {.rank = Key::Rank::userdata, .order = *order};
      }
      break;
    default: break;
  }
  // It does not say which key, as that would be the first in hash order.
  raise(
      state,
      "cannot go through a table that has a table, a function or another value with no fixed order as a key; "
      "keep those in a list");
}

// Moves each element of the array on top of the stack from its key's slot to its key's place, cycle by cycle.
void permute(lua_State* state, std::vector<Key>& keys) {
  for (int start = 1; start <= std::ssize(keys); ++start) {
    if (keys[start - 1].slot == start) continue;
    lua_rawgeti(state, -1, start);
    int place = start;
    while (keys[place - 1].slot != start) {
      const int from = std::exchange(keys[place - 1].slot, place);
      lua_rawgeti(state, -2, from);
      lua_rawseti(state, -3, place);
      place = from;
    }
    keys[place - 1].slot = place;
    lua_rawseti(state, -2, place);
  }
}

// The walk starts after the key `after`, if there is one.
void push_walk(lua_State* state, const std::optional<Key>& after) {
  unsigned count = 0;
  for (lua_pushnil(state); lua_next(state, subject) != 0; lua_pop(state, 1)) ++count;
  charge(state, 2 * std::int64_t{count});
  lua_createtable(state, static_cast<int>(count), 0);

  std::vector<Key> keys;
  keys.reserve(count);
  std::size_t text_bytes = 0;
  bool is_sequence = true;
  for (lua_pushnil(state); lua_next(state, subject) != 0;) {
    lua_pop(state, 1);
    auto& key = keys.emplace_back(key_at(state, -1));
    key.slot = static_cast<int>(keys.size());
    text_bytes += key.text.size();
    is_sequence = is_sequence && key.number == key.slot;
    lua_pushvalue(state, -1);
    lua_rawseti(state, -3, key.slot);
  }
  if (!is_sequence) {
    // Not by the comparisons made, whose number follows the hash order.
    const std::size_t rounds = std::bit_width(count);
    charge(state, static_cast<std::int64_t>(count * rounds / 2));
    charge_bytes(state, text_bytes * rounds / 4);
    std::sort(keys.begin(), keys.end());
    permute(state, keys);
  }
  lua_pushinteger(state, after ? std::upper_bound(keys.begin(), keys.end(), *after) - keys.begin() : 0);
  lua_rawseti(state, -2, 0);
}

int passed_in(lua_State* state, int walk) {
  lua_rawgeti(state, walk, 0);
  const auto passed = static_cast<int>(lua_tointeger(state, -1));
  lua_pop(state, 1);
  return passed;
}

bool stands_at_control(lua_State* state, int walk, int passed) {
  if (passed == 0) return lua_isnil(state, control);
  lua_rawgeti(state, walk, passed);
  const bool same = lua_rawequal(state, -1, control) != 0;
  lua_pop(state, 1);
  return same;
}

// Pushes the next key that still has a value, and that value; or else nil. Returns how many it pushed.
int step(lua_State* state, int walk, int passed) {
  for (;; charge(state, 1)) {
    lua_rawgeti(state, walk, ++passed);
    if (lua_isnil(state, -1)) return 1;
    lua_pushvalue(state, -1);
    lua_rawget(state, subject);
    if (!lua_isnil(state, -1)) break;
    lua_pop(state, 2);
  }
  lua_pushinteger(state, passed);
  lua_rawseti(state, walk, 0);
  return 2;
}

std::optional<Key> control_key(lua_State* state) {
  if (lua_isnil(state, control)) return std::nullopt;
  return key_at(state, control);
}

// Its upvalue is the walk.
int iterate(lua_State* state) {
  luaL_checktype(state, subject, LUA_TTABLE);
  lua_settop(state, control);
  const int walk = lua_upvalueindex(1);
  if (const int passed = passed_in(state, walk); stands_at_control(state, walk, passed))
    return step(state, walk, passed);
  push_walk(state, control_key(state));
  lua_replace(state, walk);
  return step(state, walk, passed_in(state, walk));
}

// Most calls of `next` ask only whether a table is empty, which needs no sorting.
int first_entry(lua_State* state) {
  std::optional<Key> least;
  std::int64_t count = 0;
  std::size_t text_bytes = 0;
  for (lua_pushnil(state); lua_next(state, subject) != 0; ++count) {
    lua_pop(state, 1);
    const auto key = key_at(state, -1);
    text_bytes += key.text.size();
    if (least && !(key < *least)) continue;
    least = key;
    lua_copy(state, -1, control);
  }
  charge(state, count / 2);
  charge_bytes(state, text_bytes / 4);
  if (!least) return 1;
  lua_pushvalue(state, control);
  lua_rawget(state, subject);
  return 2;
}

// Its upvalue holds the unfinished walk of each table, so that a loop over `next` sorts only once.
int next(lua_State* state) {
  luaL_checktype(state, subject, LUA_TTABLE);
  lua_settop(state, control);
  constexpr int walk = 3;
  const int walks = lua_upvalueindex(1);
  lua_pushvalue(state, subject);
  lua_rawget(state, walks);
  const auto remember = [&](bool keep) {
    lua_pushvalue(state, subject);
    keep ? lua_pushvalue(state, walk) : lua_pushnil(state);
    lua_rawset(state, walks);
  };

  if (lua_isnil(state, control)) {
    if (lua_istable(state, walk)) remember(false);
    lua_settop(state, control);
    return first_entry(state);
  }
  if (!lua_istable(state, walk) || !stands_at_control(state, walk, passed_in(state, walk))) {
    lua_settop(state, control);
    push_walk(state, control_key(state));
    remember(true);
  }
  const int results = step(state, walk, passed_in(state, walk));
  if (results == 1) remember(false);
  return results;
}

int pairs(lua_State* state) {
  luaL_checkany(state, subject);
  if (luaL_getmetafield(state, subject, "__pairs") == 0) return raw_pairs(state);
  lua_pushvalue(state, subject);
  call_back(state, 1, 3);
  return 3;
}

}  // namespace

int raw_pairs(lua_State* state) {
  luaL_checktype(state, subject, LUA_TTABLE);
  push_walk(state, std::nullopt);
  lua_pushcclosure(state, iterate, 1);
  lua_pushvalue(state, subject);
  lua_pushnil(state);
  return 3;
}

void add_pairs(lua_State* state) {
  add_functions(state, {{"pairs", pairs}});
  lua_newtable(state);
  lua_newtable(state);
  lua_pushliteral(state, "k");
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
  lua_pushcclosure(state, next, 1);
  lua_setfield(state, -2, "next");
}

}  // namespace tessera::lua
