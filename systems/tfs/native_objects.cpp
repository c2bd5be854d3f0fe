// TFS scripts tell objects from tables by `type(x) == "userdata"`. Ours have no bytes of their own: what one
// stands for is a table that only the adapter reaches.
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

// (metatable, state)
int box(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  luaL_checktype(state, 2, LUA_TTABLE);
  lua_newuserdata(state, 0);
  lua_pushvalue(state, 2);
  lua_setfenv(state, -2);
  lua_pushvalue(state, 1);
  lua_setmetatable(state, -2);
  return 1;
}

int unbox(lua_State* state) {
  if (lua_type(state, 1) != LUA_TUSERDATA || lua_objlen(state, 1) != 0) return 0;
  lua_getfenv(state, 1);
  return 1;
}

[[maybe_unused]] const bool has_object_natives = register_natives([](lua_State* state) {
  lua_pushcfunction(state, box);
  lua_setfield(state, -2, "box");
  lua_pushcfunction(state, unbox);
  lua_setfield(state, -2, "unbox");
});

}  // namespace
}  // namespace tessera::tfs
