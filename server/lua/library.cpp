// Which of LuaJIT's functions a script gets, and the checks that ours share.
#include "server/lua/library.hpp"

#include <algorithm>
#include <cmath>

namespace tessera::lua {
namespace {

// Pushes a new table with only these of a stock library's fields.
void push_allowed(lua_State* state, lua_CFunction open, const char* library,
                  std::initializer_list<const char*> names) {
  lua_pushcfunction(state, open);
  lua_call(state, 0, 0);
  lua_newtable(state);
  lua_getglobal(state, library);
  for (const char* name : names) {
    lua_getfield(state, -1, name);
    lua_setfield(state, -3, name);
  }
  lua_pop(state, 1);
}

void set_string_methods(lua_State* state) {
  lua_pushliteral(state, "");
  lua_newtable(state);
  lua_pushvalue(state, -3);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  lua_pop(state, 1);
}

}  // namespace

int open_libraries(lua_State* state) {
  push_allowed(state, luaopen_base, "_G",
               {"assert", "error", "ipairs", "rawequal", "rawget", "rawset", "select", "tonumber", "type"});
  add_base(state);
  add_pairs(state);

  push_allowed(state, luaopen_string, "string", {"format", "len"});
  add_string(state);
  add_matching(state);
  set_string_methods(state);
  lua_setfield(state, -2, "string");

  push_allowed(state, luaopen_table, "table", {"getn"});
  add_table(state);
  lua_setfield(state, -2, "table");

  push_allowed(state, luaopen_math, "math",
               {"abs", "acos",  "asin", "atan",  "atan2", "ceil",  "cos", "cosh",  "deg",
                "exp", "floor", "fmod", "frexp", "huge",  "ldexp", "log", "log10", "modf",
                "pi",  "pow",   "rad",  "sin",   "sinh",  "sqrt",  "tan", "tanh"});
  add_math(state);
  lua_setfield(state, -2, "math");

  push_allowed(state, luaopen_bit, "bit",
               {"arshift", "bnot", "bswap", "lshift", "rol", "ror", "rshift", "tobit", "tohex"});
  add_bit(state);
  lua_setfield(state, -2, "bit");

  lua_newtable(state);
  add_os(state);
  lua_setfield(state, -2, "os");

  lua_replace(state, LUA_GLOBALSINDEX);
  return 0;
}

void add_functions(lua_State* state, std::initializer_list<luaL_Reg> functions) {
  for (const auto& [name, function] : functions) {
    lua_pushcfunction(state, function);
    lua_setfield(state, -2, name);
  }
}

void wrap_function(lua_State* state, const char* name, lua_CFunction wrapper) {
  lua_getfield(state, -1, name);
  lua_pushcclosure(state, wrapper, 1);
  lua_setfield(state, -2, name);
}

void raise(lua_State* state, std::string_view message, int level) {
  lua_Debug frame{};
  while (lua_getstack(state, level, &frame) != 0 && lua_getinfo(state, "l", &frame) != 0 &&
         frame.currentline <= 0)
    ++level;
  luaL_where(state, level);
  lua_pushlstring(state, message.data(), message.size());
  lua_concat(state, 2);
  lua_error(state);
  __builtin_unreachable();
}

std::string_view text_at(lua_State* state, int index) {
  std::size_t size = 0;
  const char* text = lua_tolstring(state, index, &size);
  return text == nullptr ? "" : std::string_view{text, size};
}

std::string_view text_argument(lua_State* state, int index) {
  std::size_t size = 0;
  const char* text = luaL_checklstring(state, index, &size);
  return {text, size};
}

double number_argument(lua_State* state, int index) {
  if (lua_type(state, index) == LUA_TSTRING) charge_bytes(state, lua_objlen(state, index));
  return luaL_checknumber(state, index);
}

std::int64_t integer_argument(lua_State* state, int index) {
  const double number = number_argument(state, index);
  return std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -0x1p53, 0x1p53));
}

std::int64_t integer_argument(lua_State* state, int index, std::int64_t if_absent) {
  return lua_isnoneornil(state, index) ? if_absent : integer_argument(state, index);
}

void check_length(lua_State* state, std::size_t bytes) {
  if (bytes <= Sandbox::string_bytes_max) return;
  raise(state, fmt::format("a string may have at most {} bytes", Sandbox::string_bytes_max));
}

void push_text(lua_State* state, std::string_view text) {
  check_length(state, text.size());
  charge_bytes(state, text.size());
  lua_pushlstring(state, text.empty() ? "" : text.data(), text.size());
}

void call_back(lua_State* state, int arguments, int results) {
  const Sandbox::Nested nested{state};
  charge(state, 2);
  lua_call(state, arguments, results);
}

}  // namespace tessera::lua
