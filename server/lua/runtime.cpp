#include "server/lua/runtime.hpp"

#include "server/base/log.hpp"
#include "server/lua/values.hpp"
#include "server/world/keeping.hpp"

namespace tessera::lua {
namespace {

void push_change(lua_State* state, const AttributeChanged& change) {
  lua_createtable(state, 0, 3);
  push_entity(state, change.target);
  lua_setfield(state, -2, "target");
  for (const auto& [name, attribute] :
       {std::pair("before", &change.before), std::pair("after", &change.after)}) {
    if (!attribute->has_value()) continue;
    push_object(state, *attribute);
    lua_setfield(state, -2, name);
  }
}

void push_outcome(lua_State* state, const Outcome& outcome) {
  lua_createtable(state, 0, 2);
  lua_pushboolean(state, outcome ? 1 : 0);
  lua_setfield(state, -2, "ok");
  if (outcome) return;
  push_string(state, outcome.error().message);
  lua_setfield(state, -2, "reason");
}

void lay_over_request(lua_State* state, const Value& changes, Event& request) {
  Event amended = request;
  read_or_raise(state, request.type()->name, [&](Reading& reading) { amended.read(changes, reading); });
  request = std::move(amended);
}

// Takes over the fields that the handler has changed in the table at that index.
void amend(lua_State* state, int table, Event& request) {
  const Prefabs& prefabs = Machine::of(state).prefabs();
  const Shape& shape = prefabs.types().shape(*request.type());
  const Value old = request.write(&prefabs);
  Value changed = value_at(state, table, shape);
  if (!changed.is_map()) raise_error(state, "a request has only named fields.");
  for (const Value& field : old.items) {
    if (changed.find(field.key) == nullptr) changed.set(field.key, {});
  }
  std::erase_if(changed.items, [&](const Value& field) {
    const Value* was = old.find(field.key);
    return was != nullptr && *was == field;
  });
  if (!changed.items.empty()) lay_over_request(state, changed, request);
}

// Takes over just the fields that the table at that index has.
void change_fields(lua_State* state, int table, Event& request) {
  const Shape& shape = Machine::of(state).prefabs().types().shape(*request.type());
  lay_over_request(state, value_at(state, table, shape), request);
}

View subject_of(const Event& event, const World& world) {
  if (const auto* destroyed = event.get<Destroyed>()) return world.view(destroyed->last);
  if (const auto* ended = event.get<Deinit>()) return world.view(ended->last);
  return world[event.target()];
}

}  // namespace

// What the scripts hold can all be made again, so the cure for too much of it is a fresh start.
std::optional<Outcome> Runtime::watch(const Run& run,
                                      const std::function<std::optional<Outcome>(Machine&)>& body) {
  const std::shared_ptr<Machine> current = machine;
  const std::uint64_t failures = current->failures;
  auto outcome = body(*current);
  if (current->failures > failures && times != nullptr) times->of(run.handler.system).failures += 1;
  current->failures = failures;
  if (current->is_running() || !current->holds_too_much()) return outcome;

  log::error(
      "the scripts hold over lua.megabytes, most recently in {}. They start afresh, and their waits are "
      "cancelled",
      run.handler.file);
  Faults faults;
  auto fresh = Machine::start(current->shared_program(), run.context.world.prefabs(), nullptr, faults);
  fresh->run_second_stage(run.context.world.prefabs(), nullptr, faults);
  faults.log(0);
  if (fresh->subscriptions.size() != current->subscriptions.size()) return outcome;
  current->is_abandoned = true;
  machine = std::move(fresh);
  if (post) post(ScriptsRestarted{});
  return outcome;
}

std::optional<Outcome> Runtime::handle(const Binding& binding, const Call& call, Transaction& transaction) {
  const World& world = call.context.world;
  if (binding.gate != nullptr && !binding.gate->admits(machine->program(), call)) return std::nullopt;
  if (!binding.rest.admits(subject_of(call.event, world), world.prefabs())) return std::nullopt;
  const auto* change = call.event.get<AttributeChanged>();
  if (change != nullptr && change->before.has_value() == change->after.has_value() &&
      change->before.write(&world.prefabs()) == change->after.write(&world.prefabs()))
    return std::nullopt;
  const Subscription& subscription = machine->subscriptions.at(binding.subscription);
  const Stage stage = subscription.stage;
  const bool is_task = subscription.event.empty();
  Run run{.handler = subscription.handler,
          .context = call.context,
          .transaction = stage == Stage::before || stage == Stage::observe ? nullptr : &transaction,
          .show = stage == Stage::observe ? &call.show : nullptr,
          .event = is_task ? std::string_view("a task") : subscription.event,
          .actor = call.event.actor(),
          .subject = call.event.target()};
  // A script's own event may be a timer's, whose entities have logged out since.
  if (!call.event.type()->is_declared) run.admitted = {run.actor, run.subject};
  run.push_arguments = [&](lua_State* state) {
    if (is_task) return 0;
    change != nullptr ? push_change(state, *change) : push_object(state, call.event);
    if (binding.attribute != nullptr)
      push_attribute(state, run.subject, *binding.attribute,
                     subject_of(call.event, world).find(*binding.attribute));
    if (stage == Stage::after) push_outcome(state, call.outcome);
    return lua_gettop(state);
  };
  run.amend = [&](lua_State* state) {
    if (stage == Stage::before) amend(state, 1, call.event);
    if (lua_istable(state, 2) && stage != Stage::after && call.event.type()->role == Role::request)
      change_fields(state, 2, call.event);
  };
  machine->note_input(call.sight.input);
  return watch(run, [&](Machine& current) { return current.call(run); });
}

std::optional<Outcome> Runtime::resume(const Call& call, Transaction& transaction) {
  const auto& resume = call.event.as<Resume>();
  Waiting& waiting = *resume.waiting;
  if (waiting.is_over() || (!waiting.keeper && !waiting.is_of(*machine))) return allow;
  Run run{.handler = waiting.handler,
          .context = call.context,
          .transaction = &transaction,
          .event = waiting.event,
          .actor = waiting.actor,
          .subject = waiting.subject};
  const Entity fetched =
      waiting.shelf.empty() ? Entity() : call.context.world.find(Shelf{waiting.shelf}).handle();
  run.admitted = {fetched};
  const Thread thread = waiting.take();
  if (run.subject && !exists(run, run.subject)) {
    machine->drop_thread(thread);
    return allow;
  }
  run.push_arguments = [&](lua_State* state) {
    if (resume.answer.has_value()) push_object(state, resume.answer);
    if (fetched) push_entity(state, fetched);
    return lua_gettop(state);
  };
  if (const std::shared_ptr<Machine> old = waiting.keeper; old && old != machine) {
    old->note_input(call.sight.input);
    auto outcome = old->resume(run, thread);
    if (old->holds_too_much() && !std::exchange(old->is_abandoned, true))
      log::error("the scripts of before a reload hold over lua.megabytes. Their timers are cancelled");
    return outcome;
  }
  machine->note_input(call.sight.input);
  return watch(run, [&](Machine& current) { return current.resume(run, thread); });
}

Commands Runtime::answer(const Answered& answered) const {
  const auto found = machine->tickets.find(answered.ticket);
  const auto waiting = found != machine->tickets.end() ? found->second.lock() : nullptr;
  if (!waiting) return {};
  return {Emit{Resume{waiting->actor, waiting->handler.system, waiting, answered.answer}}};
}

Result<> Runtime::run_command(const std::string& name, const Value& fields, Transaction& transaction) {
  const Types& types = transaction.world().prefabs().types();
  const Value* target = fields.find("target");
  Run run{.handler = machine->commands.at(name),
          .context = transaction.context(),
          .transaction = &transaction,
          .event = name,
          .subject = target != nullptr ? target->entity : Entity(),
          .is_command = true};
  run.push_arguments = [&](lua_State* state) {
    push_object(state, *types.find(Role::command, name), fields);
    return 1;
  };
  std::optional<SystemTimes::Span> timed;
  if (times != nullptr) timed.emplace(*times, times->of(run.handler.system));
  return watch(run, [&](Machine& current) { return current.call(run); }).value_or(allow);
}

}  // namespace tessera::lua
