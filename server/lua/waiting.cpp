// Handlers that go on later: wait, await, task and fetch. Each is a timer or an event that owns a coroutine.
#include "server/lua/values.hpp"
#include "server/store/events.hpp"

namespace tessera::lua {
namespace {

constexpr Duration default_patience = 60s;

void check_room(Machine& machine, lua_State* state) {
  machine.transaction(state);
  const int limit = machine.program().limits.waits;
  if (machine.waits[machine.run(state).handler.system] >= limit)
    raise_error(state, "this file has {} waits and tasks already (lua.waits).", limit);
}

std::shared_ptr<Waiting> suspend(Machine& machine, lua_State* state) {
  check_room(machine, state);
  if (lua_isyieldable(state) == 0)
    raise_error(state, "a script cannot wait inside try, pcall or a library's callback.");
  const Run& run = machine.run(state);
  if (run.is_command)
    raise_error(state, "a command is over when it returns, so it cannot wait. Let it start a task.");
  auto waiting = std::make_shared<Waiting>(machine, Thread{state}, run);
  if (!exists(run, run.subject) || is_shelved(run.context.world, run.subject)) waiting->subject = {};
  return waiting;
}

// The last step of each kind of wait, after all that could raise an error.
int yield(Machine& machine, lua_State* state, Waiting& waiting) {
  waiting.own(machine.hand_over_thread());
  return lua_yield(state, 0);
}

Resume resumption(const std::shared_ptr<Waiting>& waiting) {
  return {waiting->actor, waiting->handler.system, waiting};
}

// A shelf would stop the timer, so the world keeps those of characters.
void set_timer(Machine& machine, lua_State* state, const std::shared_ptr<Waiting>& waiting, Duration length) {
  const bool may_be_shelved = machine.run(state).context.world.outermost(waiting->subject).has<Shelf>();
  machine.perform(state, Schedule{may_be_shelved ? Entity() : waiting->subject, length, resumption(waiting)});
}

int wait(Machine& machine, lua_State* state) {
  const auto length = argument<Duration>(state, 1, "the time to wait");
  const auto waiting = suspend(machine, state);
  set_timer(machine, state, waiting, length);
  return yield(machine, state, *waiting);
}

int await(Machine& machine, lua_State* state) {
  const Type& type = runnable_named(state, luaL_checkstring(state, 1));
  const Shape& shape = machine.prefabs().types().shape(type);
  if (!shape.index_of("ticket")) raise_error(state, "{} gives no answer to await: `run` it.", type.name);
  Value fields = lua_isnoneornil(state, 2) ? Value::map() : value_at(state, 2, shape);
  const Duration patience =
      lua_isnoneornil(state, 3) ? default_patience : argument<Duration>(state, 3, "the time to wait");
  const auto waiting = suspend(machine, state);
  waiting->ticket = machine.new_ticket(waiting);
  fields.set("ticket", Value::of_integer(waiting->ticket));
  carry_out(machine, state, type, fields);
  set_timer(machine, state, waiting, patience);
  return yield(machine, state, *waiting);
}

int fetch(Machine& machine, lua_State* state) {
  const std::string key = argument<std::string>(state, 1, "the key");
  const auto waiting = suspend(machine, state);
  waiting->shelf = key;
  machine.perform(state, Emit{Fetch{key, resumption(waiting)}});
  return yield(machine, state, *waiting);
}

int task(Machine& machine, lua_State* state) {
  if (!machine.is_running()) {
    machine.subscriptions.push_back({machine.handler_at(state, 1)});
    return 0;
  }
  check_room(machine, state);
  luaL_checktype(state, 1, LUA_TFUNCTION);
  const Thread thread = machine.take_thread();
  lua_pushvalue(state, 1);
  machine.prepare(thread, state);
  const auto waiting = std::make_shared<Waiting>(machine, thread, machine.run(state));
  waiting->event = "a task";
  waiting->actor = waiting->subject = {};
  machine.perform(state, Schedule{.event = resumption(waiting)});
  return 0;
}

}  // namespace

void open_waiting(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  define<await>(state, "await");
  define<fetch>(state, "fetch");
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  define<wait>(state, "wait");
  define<task>(state, "task");
}

}  // namespace tessera::lua
