// The keys of a table in LuaJIT's own order, which differs from run to run. adapter/lib/odd_keys.lua sorts
// them.
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

int has_odd_keys(lua::Machine& machine, lua_State* state) {
  bool has_one = false;
  std::int64_t count = 0;
  lua_settop(state, 1);
  for (lua_pushnil(state); lua_istable(state, 1) && lua_next(state, 1) != 0; lua_pop(state, 1), ++count) {
    const int type = lua_type(state, -2);
    has_one = has_one || type == LUA_TTABLE || type == LUA_TUSERDATA || type == LUA_TFUNCTION;
  }
  machine.sandbox().charge(state, count);
  lua_pushboolean(state, has_one ? 1 : 0);
  return 1;
}

int all_keys(lua::Machine& machine, lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 1);
  lua_newtable(state);
  int count = 0;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_rawseti(state, 2, ++count)) {
    lua_pop(state, 1);
    lua_pushvalue(state, -1);
  }
  machine.sandbox().charge(state, count);
  return 1;
}

[[maybe_unused]] const bool has_key_natives = register_natives([](lua_State* state) {
  lua::define<has_odd_keys>(state, "has_odd_keys");
  lua::define<all_keys>(state, "all_keys");
});

}  // namespace
}  // namespace tessera::tfs
