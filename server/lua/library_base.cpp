// The global functions whose stock versions would swallow a budget, show an address or reach a shared
// metatable.
#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

// Unwinding is slow.
constexpr int instructions_per_error = 100;

// Calls the function at index 2 with all that is above it. Index 1 is left alone.
bool attempt(lua_State* state) {
  auto& sandbox = Sandbox::of(state);
  const Sandbox::Nested nested{state};
  sandbox.charge(state, 4);
  int status = LUA_OK;
  const auto body = [state, &status] {
    status = lua_pcall(state, lua_gettop(state) - 2, LUA_MULTRET, 0);
    return status == LUA_OK && Sandbox::of(state).exhaustion().empty();
  };
  if (sandbox.host().protect) {
    sandbox.host().protect(body);
  } else {
    body();
  }
  // Raised again as it is, since it names the line at which the budget ran out.
  if (status != LUA_OK && !sandbox.exhaustion().empty()) lua_error(state);
  sandbox.charge(state, status == LUA_OK ? 0 : instructions_per_error);
  return status == LUA_OK;
}

int report(lua_State* state, bool succeeded) {
  lua_pushboolean(state, succeeded ? 1 : 0);
  lua_replace(state, 1);
  return lua_gettop(state);
}

int pcall(lua_State* state) {
  luaL_checkany(state, 1);
  lua_pushnil(state);
  lua_insert(state, 1);
  return report(state, attempt(state));
}

// The handler runs once the call is undone. As Lua's own error handler, it could be run from inside the hook,
// where no instruction is counted.
int xpcall(lua_State* state) {
  luaL_checktype(state, 2, LUA_TFUNCTION);
  lua_pushvalue(state, 2);
  lua_remove(state, 2);
  lua_insert(state, 1);
  if (attempt(state)) return report(state, true);
  lua_pushvalue(state, 1);
  lua_insert(state, 2);
  attempt(state);
  lua_settop(state, 2);
  return report(state, false);
}

int tostring(lua_State* state) {
  luaL_checkany(state, 1);
  push_as_text(state, 1);
  return 1;
}

int tonumber(lua_State* state) {
  luaL_checkany(state, 1);
  if (lua_type(state, 1) == LUA_TSTRING) charge_bytes(state, lua_objlen(state, 1));
  const auto base = integer_argument(state, 2, 10);
  if (base == 10) {
    int valid = 0;
    lua_pushnumber(state, lua_tonumberx(state, 1, &valid));
    if (valid == 0) lua_pushnil(state);
    return 1;
  }
  text_argument(state, 1);
  luaL_argcheck(state, base >= 2 && base <= 36, 2, "base out of range");
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_pushvalue(state, 1);
  lua_pushinteger(state, base);
  lua_call(state, 2, 1);
  return 1;
}

int unpack(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  const auto first = integer_argument(state, 2, 1);
  const auto last = integer_argument(state, 3, static_cast<std::int64_t>(lua_objlen(state, 1)));
  if (first > last) return 0;
  const auto count = last - first + 1;
  if (count > LUAI_MAXCSTACK || lua_checkstack(state, static_cast<int>(count)) == 0) {
    raise(state, "too many results to unpack");
  }
  charge(state, count);
  for (auto index = first; index <= last; ++index) {
    lua_pushinteger(state, index);
    lua_rawget(state, 1);
  }
  return static_cast<int>(count);
}

// Strings and userdata share theirs with every script, and with the host.
int getmetatable(lua_State* state) {
  luaL_checkany(state, 1);
  if (luaL_getmetafield(state, 1, "__metatable") != 0) return 1;
  if (!lua_istable(state, 1) || lua_getmetatable(state, 1) == 0) lua_pushnil(state);
  return 1;
}

int setmetatable(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  luaL_argcheck(state, lua_istable(state, 2) || lua_isnil(state, 2), 2, "nil or table expected");
  if (luaL_getmetafield(state, 1, "__metatable") != 0) raise(state, "cannot change a protected metatable");
  if (lua_istable(state, 2)) {
    for (const char* field : {"__mode", "__gc"}) {
      lua_pushstring(state, field);
      lua_rawget(state, 2);
      if (!lua_isnil(state, -1)) raise(state, no_weak_tables);
    }
  }
  lua_settop(state, 2);
  lua_setmetatable(state, 1);
  return 1;
}

}  // namespace

void push_as_text(lua_State* state, int index) {
  const int type = lua_type(state, index);
  if (type == LUA_TSTRING || type == LUA_TNUMBER) {
    lua_pushvalue(state, index);
  } else if (type == LUA_TBOOLEAN) {
    lua_pushstring(state, lua_toboolean(state, index) != 0 ? "true" : "false");
  } else if (luaL_getmetafield(state, index, "__tostring") != 0) {
    lua_pushvalue(state, index);
    call_back(state, 1, 1);
  } else {
    lua_pushstring(state, lua_typename(state, type));
  }
  if (lua_tostring(state, -1) == nullptr) raise(state, "'__tostring' must return a string");
}

void add_base(lua_State* state) {
  add_functions(state, {{"getmetatable", getmetatable},
                        {"pcall", pcall},
                        {"setmetatable", setmetatable},
                        {"tostring", tostring},
                        {"unpack", unpack},
                        {"xpcall", xpcall}});
  wrap_function(state, "tonumber", tonumber);
}

}  // namespace tessera::lua
