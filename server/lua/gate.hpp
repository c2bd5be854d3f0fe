// A filter in C++, for an adapter's handler of a frequent event that seldom concerns it. Starting a handler
// costs many times what such a test does.
#pragma once

#include "server/engine/effect.hpp"
#include "server/lua/machine.hpp"

namespace tessera::lua {

struct Gate {
  bool (*admits)(const Program& program, const Call& call);
};

// To stand among the filters of a subscription. The gate must last as long as the program.
inline void push_gate(lua_State* state, Gate& gate) { lua_pushlightuserdata(state, &gate); }

}  // namespace tessera::lua
