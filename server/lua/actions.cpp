// What scripts do to the world: the primitives, and whatever is described as a command or an event.
#include "server/base/text.hpp"
#include "server/lua/methods.hpp"
#include "server/lua/values.hpp"
#include "server/world/copying.hpp"
#include "server/world/keeping.hpp"

namespace tessera::lua {
namespace {

using Kind = Shape::Kind;

constexpr std::int64_t spawn_cost = 50;

template <class Object>
Object make(lua_State* state, const Type& type, const Value& fields) {
  check_unsealed(state, type);
  Object object(type);
  read_or_raise(state, type.name, [&](Reading& reading) { object.read(fields, reading); });
  return object;
}

Value fields_at(Machine& machine, lua_State* state, int index, const Type& type) {
  if (lua_isnoneornil(state, index)) return Value::map();
  Value fields = value_at(state, index, machine.prefabs().types().shape(type));
  if (!fields.is_map())
    raise_error(state, "the fields of {} are given by name, as {{name = value}}.", type.name);
  return fields;
}

// Naming one that is gone is a slip, which a refusal would hide.
void admit(Machine& machine, lua_State* state, const Type& type, const Value& fields) {
  Run& run = machine.run(state);
  for (const Value& field : fields.items) {
    if (field.kind != Value::Kind::entity) continue;
    if (!exists(run, field.entity))
      raise_error(state, "{}.{} is gone, or its player has logged out. Ask :exists() first.", type.name,
                  field.key);
    if (std::ranges::count(run.admitted, field.entity) == 0 && run.admitted.size() < admitted_max)
      run.admitted.push_back(field.entity);
  }
}

void send(Machine& machine, lua_State* state, Event message) {
  const Run& run = machine.run(state);
  if (message.type()->role != Role::fact)
    raise_error(state, "{} is a request: `run` or `emit` it.", message.type()->name);
  if (run.show == nullptr) return machine.perform(state, Send{std::move(message)});
  // Observers that sent to one another would have no end.
  if (run.outer != nullptr) raise_error(state, "an observer cannot send in answer to another.");
  (*run.show)(message);
}

void emit(Machine& machine, lua_State* state, Event event) {
  if (machine.run(state).show != nullptr) return send(machine, state, std::move(event));
  machine.perform(state, Emit{std::move(event)});
}

// The upvalue is the id of its type. The arguments are the other fields, in order or by name.
int described_method(Machine& machine, lua_State* state) {
  const Type& type =
      *machine.types_by_id.at(static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(1))));
  const Shape& shape = machine.prefabs().types().shape(type);
  const Entity self = existing_at(machine, state, 1);
  const std::size_t receiver = receiver_of(type, shape).value();
  std::vector<const Shape*> rest;
  for (const std::size_t index : arguments_of(type, shape)) rest.push_back(&shape.parts[index]);

  const int count = lua_gettop(state) - 1;
  bool is_named = count == 1 && lua_istable(state, 2);
  if (is_named && !rest.empty() && rest.front()->kind >= Kind::position &&
      (!type.is_declared || rest.size() == 1)) {
    bool has_any = false;
    for_each_field(state, 2, [&](const std::string& key) { has_any = has_any || shape.index_of(key); });
    is_named = has_any;
  }
  Value fields = is_named ? fields_at(machine, state, 2, type) : Value::map();
  if (!is_named && count > 0 &&
      (std::cmp_greater(count, rest.size()) || (type.is_declared && rest.size() > 1))) {
    std::vector<std::string> names;
    names.reserve(rest.size());
    for (const Shape* field : rest) names.push_back(field->name);
    raise_error(state, "{} takes {}.", type.name,
                names.empty()                         ? "no arguments"
                : type.is_declared && rest.size() > 1 ? "a table of " + join(names, ", ")
                                                      : "only " + join(names, ", "));
  }
  for (int index = 0; !is_named && index < count; ++index) {
    const Shape& field = *rest[static_cast<std::size_t>(index)];
    if (!lua_isnil(state, index + 2)) fields.set(field.name, value_at(state, index + 2, field));
  }
  fields.set(shape.parts[receiver].name, Value::of_entity(self));
  return carry_out(machine, state, type, fields);
}

int run_named(Machine& machine, lua_State* state) {
  const Type& type = runnable_named(state, luaL_checkstring(state, 1));
  return carry_out(machine, state, type, fields_at(machine, state, 2, type));
}

int ask(Machine& machine, lua_State* state) {
  const Type& type = runnable_named(state, luaL_checkstring(state, 1));
  const Run& run = machine.run(state);
  if (type.role != Role::request)
    raise_error(state, "{} is a command, which has no `before` to ask.", type.name);
  if (run.show != nullptr) raise_error(state, "an observer can only send: ask in `on`.");
  const Value fields = fields_at(machine, state, 2, type);
  admit(machine, state, type, fields);
  auto request = make<Event>(state, type, fields);
  const Result<> verdict = run.context.ask(request);
  if (verdict) {
    push_object(state, request);
    return 1;
  }
  if (verdict.error().message == apology) raise_refusal(state, apology);
  lua_pushnil(state);
  push_string(state, verdict.error().message);
  return 2;
}

Event event_at(Machine& machine, lua_State* state, int index, Entity about = {}) {
  const Type& type = event_named(state, luaL_checkstring(state, index));
  const Shape& shape = machine.prefabs().types().shape(type);
  Value fields = fields_at(machine, state, index + 1, type);
  const char* subject = shape.index_of("target") ? "target" : "actor";
  if (about && shape.index_of(subject) && fields.find(subject) == nullptr)
    fields.set(subject, Value::of_entity(about));
  return make<Event>(state, type, fields);
}

int emit_named(Machine& machine, lua_State* state) {
  emit(machine, state, event_at(machine, state, 1));
  return 0;
}

int send_named(Machine& machine, lua_State* state) {
  send(machine, state, event_at(machine, state, 1));
  return 0;
}

int refuse_with(Machine&, lua_State* state) {
  luaL_optstring(state, 1, "");
  raise_refusal(state, lua_isnoneornil(state, 1) ? "" : utf8_at(state, 1));
}

std::int64_t size_of(const Blueprint& what, const Prefabs& prefabs) {
  std::int64_t size = 1;
  const Prefab& prefab = prefabs[what.prefab];
  for (const auto* all : {&what.children, &what.parts, &prefab.children, &prefab.parts}) {
    for (const Blueprint& part : *all) size += size_of(part, prefabs);
  }
  return size;
}

int spawn(Machine& machine, lua_State* state) {
  const Context& context = machine.transaction(state).context();
  auto what = argument<Blueprint>(state, 1, "what to spawn");
  const auto place = argument<Place>(state, 2, "where to spawn it");
  machine.sandbox().charge(state, spawn_cost * (size_of(what, machine.prefabs()) - 1));
  const Entity made = context.new_entity();
  machine.perform(state, Spawn{std::move(what), place, made});
  push_entity(state, made);
  return 1;
}

int blueprint(Machine& machine, lua_State* state) {
  push_described(state, blueprint_of(machine.run(state).context.world, existing_at(machine, state, 1)));
  return 1;
}

int destroy(Machine& machine, lua_State* state) {
  const View self = existing_at(machine, state, 1);
  if (self.has<Shelf>()) raise_error(state, "a character cannot be destroyed.");
  machine.perform(state, Destroy{self});
  return 0;
}

int move(Machine& machine, lua_State* state) {
  const View self = existing_at(machine, state, 1);
  const auto to = argument<Place>(state, 2, "where to move it");
  if (self.has<Shelf>() && !(to.is_tile() && self.place().is_tile()))
    raise_error(state, "a character moves only from tile to tile. It comes and goes by logging in and out.");
  machine.perform(state, Move{self, to});
  return 0;
}

int transform(Machine& machine, lua_State* state) {
  const Entity self = existing_at(machine, state, 1);
  machine.perform(state, Transform{self, argument<PrefabId>(state, 2, "what to transform it into")});
  return 0;
}

int revert(Machine& machine, lua_State* state) {
  Revert command{existing_at(machine, state, 1)};
  if (!lua_isnoneornil(state, 2)) {
    const Type& type = attribute_named(state, luaL_checkstring(state, 2));
    check_unsealed(state, type);
    command.attribute = &type;
    const Shape& shape = machine.prefabs().types().shape(type);
    if (!lua_isnoneornil(state, 3)) {
      const auto index = shape.index_of(luaL_checkstring(state, 3));
      if (!index) raise_error(state, no_such_field(type, shape, utf8_at(state, 3)));
      command.fields = field_bit(*index);
    }
  }
  machine.perform(state, command);
  return 0;
}

int schedule(Machine& machine, lua_State* state) {
  const Entity owner = existing_at(machine, state, 1);
  const auto after = argument<Duration>(state, 2, "the delay");
  // Waits are timers too, and have a limit of their own.
  const int limit = machine.program().limits.timers;
  if (std::cmp_greater_equal(machine.run(state).context.timer_count(owner), limit + machine.waits_in_all))
    raise_error(state, "it has {} timers already (lua.timers). To replace one, use reschedule.", limit);
  machine.perform(state, Schedule{owner, after, event_at(machine, state, 3, owner)});
  return 0;
}

int unschedule(Machine& machine, lua_State* state) {
  const Entity owner = existing_at(machine, state, 1);
  const Type& type = event_named(state, luaL_checkstring(state, 2));
  check_unsealed(state, type);
  Commands commands;
  commands.unschedule(owner, type);
  machine.perform(state, std::move(commands));
  return 0;
}

int time_left(Machine& machine, lua_State* state) {
  const Entity owner = existing_at(machine, state, 1);
  const auto left =
      machine.run(state).context.time_left(owner, event_named(state, luaL_checkstring(state, 2)));
  if (!left) return 0;
  lua_pushnumber(state, std::chrono::duration<double>(*left).count());
  return 1;
}

int emit_about(Machine& machine, lua_State* state) {
  const Entity self = existing_at(machine, state, 1);
  emit(machine, state, event_at(machine, state, 2, self));
  return 0;
}

}  // namespace

const Type& runnable_named(lua_State* state, const std::string& name) {
  const Types& types = Machine::of(state).prefabs().types();
  for (const Role role : {Role::command, Role::request}) {
    if (const Type* type = types.find(role, name)) return *type;
  }
  if (types.find(Role::fact, name) != nullptr) raise_error(state, "{} is a fact: `emit` or `send` it.", name);
  std::vector<std::string> known = types.names(Role::command);
  std::ranges::move(types.names(Role::request), std::back_inserter(known));
  raise_error(state, "{} is no command or request.{}", name, did_you_mean(name, known));
}

int carry_out(Machine& machine, lua_State* state, const Type& type, const Value& fields) {
  admit(machine, state, type, fields);
  if (type.role == Role::request) {
    auto request = make<Event>(state, type, fields);
    machine.perform(state, request);
    push_object(state, request);
    return 1;
  }
  if (type.role == Role::fact) {
    emit(machine, state, make<Event>(state, type, fields));
    return 0;
  }
  Commands commands;
  commands.append_own(make<SystemCommand>(state, type, fields));
  machine.perform(state, std::move(commands));
  return 0;
}

bool push_described_method(lua_State* state, const std::string& name) {
  Machine& machine = Machine::of(state);
  const Type* type = method_type(machine.prefabs().types(), name);
  if (type == nullptr) return false;
  lua_pushinteger(state, machine.remember(*type));
  lua_pushcclosure(state, guarded<described_method>, 1);
  return true;
}

std::vector<std::string> method_names(lua_State* state) {
  const Types& types = Machine::of(state).prefabs().types();
  std::vector<std::string> names;
  lua_getfield(state, LUA_REGISTRYINDEX, methods_name);
  for_each_field(state, lua_gettop(state), [&](const std::string& name) { names.push_back(name); });
  lua_pop(state, 1);
  for (const Type* type : types.all()) {
    if (method_type(types, type->name) == type && !type->traits.sealed) names.push_back(type->name);
  }
  std::ranges::sort(names);
  return names;
}

void open_actions(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, methods_name);
  define<destroy>(state, "destroy");
  define<blueprint>(state, "blueprint");
  define<move>(state, "move");
  define<transform>(state, "transform");
  define<revert>(state, "revert");
  define<schedule>(state, "schedule");
  define<unschedule>(state, "unschedule");
  define<time_left>(state, "time_left");
  define<emit_about>(state, "emit");
  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  push_string(state, apology);
  lua_setfield(state, -2, "apology");
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  define<spawn>(state, "spawn");
  define<run_named>(state, "run");
  define<ask>(state, "ask");
  define<emit_named>(state, "emit");
  define<send_named>(state, "send");
  define<refuse_with>(state, "refuse");
}

}  // namespace tessera::lua
