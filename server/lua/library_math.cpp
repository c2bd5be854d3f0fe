// The host's dice, and those functions of `math` and `bit` that take any number of arguments.
#include <algorithm>
#include <bit>
#include <cmath>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

std::uint64_t random_bits(lua_State* state) {
  charge(state, 1);
  const auto& source = Sandbox::of(state).host().random_bits;
  if (!source) raise(state, "there are no dice here");
  return source(state);
}

std::int64_t bound_argument(lua_State* state, int index) {
  const double bound = std::floor(number_argument(state, index));
  luaL_argcheck(state, std::abs(bound) <= 0x1p53, index, "number is too large");
  return static_cast<std::int64_t>(bound);
}

int random(lua_State* state) {
  const int arguments = lua_gettop(state);
  if (arguments > 2) raise(state, "wrong number of arguments to 'random'");
  if (arguments == 0) {
    lua_pushnumber(state, static_cast<double>(random_bits(state) >> 11) * 0x1p-53);
    return 1;
  }
  const auto least = arguments == 2 ? bound_argument(state, 1) : 1;
  const auto most = bound_argument(state, arguments);
  luaL_argcheck(state, least <= most, arguments, "interval is empty");
  const auto choices = static_cast<std::uint64_t>(most - least) + 1;
  // The highest draws are thrown away, as they would favour the low results.
  const auto highest_fair = UINT64_MAX - (0 - choices) % choices;
  auto bits = random_bits(state);
  while (bits > highest_fair) bits = random_bits(state);
  lua_pushinteger(state, least + static_cast<std::int64_t>(bits % choices));
  return 1;
}

// The stock versions would read thousands of long strings as numbers, in one uncharged call.
template <class Read, class Combine>
int fold(lua_State* state, Read read, Combine combine) {
  const int arguments = lua_gettop(state);
  if (arguments > 2) charge(state, arguments);
  auto result = read(state, 1);
  for (int index = 2; index <= arguments; ++index) result = combine(result, read(state, index));
  lua_pushnumber(state, result);
  return 1;
}

int min(lua_State* state) {
  return fold(state, number_argument, [](double one, double other) { return one < other ? one : other; });
}

int max(lua_State* state) {
  return fold(state, number_argument, [](double one, double other) { return one > other ? one : other; });
}

// As bit.tobit: the sum has no room for a fraction, so its lowest bits are the rounded number's.
std::int32_t bits_argument(lua_State* state, int index) {
  return static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(number_argument(state, index) + 0x1.8p52));
}

template <class Combine>
int bitwise(lua_State* state) {
  return fold(state, bits_argument, Combine{});
}

}  // namespace

void add_math(lua_State* state) {
  add_functions(
      state, {{"max", max}, {"min", min}, {"random", random}, {"randomseed", [](lua_State*) { return 0; }}});
}

void add_bit(lua_State* state) {
  add_functions(state, {{"band", bitwise<std::bit_and<>>},
                        {"bor", bitwise<std::bit_or<>>},
                        {"bxor", bitwise<std::bit_xor<>>}});
}

}  // namespace tessera::lua
