// A call that is put off, for addEvent. As in TFS it outlasts a reload: its old scripts are kept until it is
// made.
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

// (owner, seconds, function)
int call_later(lua::Machine& machine, lua_State* state) {
  const Entity owner = lua::existing_at(machine, state, 1);
  const auto delay = lua::argument<Duration>(state, 2, "the delay");
  luaL_checktype(state, 3, LUA_TFUNCTION);
  machine.transaction(state);
  const lua::Thread thread = machine.take_thread();
  lua_pushvalue(state, 3);
  machine.prepare(thread, state);
  const auto waiting = std::make_shared<lua::Waiting>(machine, thread, machine.run(state));
  waiting->event = "a timer";
  waiting->actor = waiting->subject = {};
  waiting->keeper = machine.shared_from_this();
  machine.perform(state, Schedule{owner, delay, lua::Resume{{}, waiting->handler.system, waiting}});
  return 0;
}

[[maybe_unused]] const bool has_timer_natives =
    register_natives([](lua_State* state) { lua::define<call_later>(state, "call_later"); });

}  // namespace
}  // namespace tessera::tfs
