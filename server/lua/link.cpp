// Turns what the files have subscribed into effects, once every name that they might use is known.
#include "server/base/text.hpp"
#include "server/lua/runtime.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

struct Plan {
  std::string file;
  std::vector<Effect> effects;
  std::vector<Ordering> orderings;
};

void check_stage(lua_State* state, const Type& event, Stage stage) {
  if (event.role == Role::request) {
    if (stage == Stage::observe)
      raise_error(state, "{} is a request, which cannot be observed: use `after`.", event.name);
  } else if (stage != Stage::on && (stage != Stage::observe || is_of_lifecycle(event))) {
    raise_error(state, "{} is a fact, which has happened and has no stages: use `on`.", event.name);
  }
}

// A key that is a field of the event wants that value there. Any other is about its target.
void read_filter(lua_State* state, int index, const Type& event, Value& fields, Filter& filter) {
  if (!lua_istable(state, index) || event.role == Role::attribute) return filter.read(state, index);
  const Prefabs& prefabs = Machine::of(state).prefabs();
  const Shape& shape = prefabs.types().shape(event);
  for_each_field(state, index, [&](const std::string& key) {
    const auto field = shape.index_of(key);
    if (!field && key != "prefab" && !parse_integer(key) &&
        prefabs.types().find(Role::attribute, key) == nullptr) {
      std::vector<std::string> known = shape.field_names();
      std::ranges::move(prefabs.types().names(Role::attribute), std::back_inserter(known));
      raise_error(state, "{} is no field of {}, and no attribute.{}", key, event.name,
                  did_you_mean(key, known));
    }
    if (!field) return filter.read_entry(state, key);
    const Value given = value_at(state, -1, shape.parts[*field]);
    Value wanted;
    read_or_raise(state, key,
                  [&](Reading& reading) { read_shaped(shape.parts[*field], given, wanted, reading); });
    fields.set(key, std::move(wanted));
  });
}

void resolve(lua_State* state, const Subscription& subscription, Effect& effect, Runtime::Binding& binding) {
  lua_rawgeti(state, LUA_REGISTRYINDEX, subscription.filters);
  const int filters = lua_gettop(state);
  int next = 1;
  if (subscription.event == "changed") {
    lua_rawgeti(state, filters, next++);
    if (lua_type(state, -1) != LUA_TSTRING)
      raise_error(state, "say of which attribute, as in on(\"changed\", \"health\", ...).");
    effect.event = &attribute_named(state, utf8_at(state, -1));
  } else {
    effect.event = &event_named(state, subscription.event);
  }
  check_stage(state, *effect.event, effect.stage);
  Filter& filter = binding.rest;
  for (; std::cmp_less_equal(next, lua_objlen(state, filters)); ++next) {
    lua_rawgeti(state, filters, next);
    if (lua_islightuserdata(state, -1)) {
      binding.gate = static_cast<const Gate*>(lua_touserdata(state, -1));
    } else {
      read_filter(state, lua_gettop(state), *effect.event, effect.fields, filter);
    }
  }
  const Shape& shape = Machine::of(state).prefabs().types().shape(*effect.event);
  const bool has_target =
      effect.event->role == Role::attribute || shape.index_of("target") || shape.index_of("actor");
  if (!has_target && (filter.prefab || !filter.wanted.empty() || !filter.unwanted.empty()))
    raise_error(state, "{} has no target or actor to narrow it by.", effect.event->name);
  effect.prefab = std::exchange(filter.prefab, {});
  if (filter.wanted.empty()) {
    if (is_of_lifecycle(*effect.event))
      raise_error(state, "say for which attribute, as in on(\"{}\", \"lamp\", ...).", effect.event->name);
    return;
  }
  binding.attribute = filter.wanted.front().type();
  // One with a value makes the better index, but the lifecycle goes by the first.
  auto narrowest = std::ranges::find_if(filter.wanted, &Attribute::has_value);
  if (narrowest == filter.wanted.end() || is_of_lifecycle(*effect.event)) narrowest = filter.wanted.begin();
  effect.narrowing = std::move(*narrowest);
  filter.wanted.erase(narrowest);
}

void check_defaults(const Shape& shape, Reading& reading) {
  for (const Shape& part : shape.parts) {
    const Reading::Inside inside(reading, part.name.empty() ? "item" : part.name);
    Value ignored;
    if (!part.initial.is_null()) read_shaped(part, part.initial, ignored, reading);
    check_defaults(part, reading);
  }
}

void check_declarations(const Prefabs& prefabs, Faults& faults) {
  for (const Type* type : prefabs.types().all()) {
    const Declaration* declaration = prefabs.types().declaration(*type);
    if (declaration == nullptr) continue;
    Faults found;
    Reading reading(found, {}, &prefabs);
    const Reading::Inside inside(reading, type->name);
    check_defaults(declaration->shape, reading);
    for (const Fault& fault : found.all())
      faults.error(declaration->file, declaration->line, "the default of " + fault.message);
  }
}

void check_ordering(const Ordering& ordering, const std::map<std::string, Plan>& plans, Faults& faults) {
  std::vector<std::string> known;
  for (const SystemDefinition& system : registered_systems()) known.push_back(system.name);
  if (plans.contains(ordering.other) || std::ranges::count(known, ordering.other) > 0) return;
  for (const auto& [name, plan] : plans) known.push_back(name);
  faults.error(ordering.place.file, ordering.place.line,
               fmt::format("\"{}\" is no system.{}", ordering.other,
                           did_you_mean(plans.contains(ordering.other + ".lua") ? ordering.other + ".lua"
                                                                                : ordering.other,
                                        known)));
}

SystemDefinition system_of(const std::string& name, Plan plan) {
  const std::string file = plan.file;
  const auto define = [plan = std::move(plan)](System& system) {
    for (const Effect& effect : plan.effects) system.add(effect);
    for (const Ordering& ordering : plan.orderings)
      ordering.goes_first ? system.runs_before(ordering.other) : system.runs_after(ordering.other);
  };
  return {name, define, file};
}

}  // namespace

std::vector<SystemDefinition> link(const std::shared_ptr<Runtime>& runtime, const Prefabs& prefabs,
                                   Faults& faults) {
  Machine& machine = *runtime->machine;
  check_declarations(prefabs, faults);
  std::map<std::string, Plan> plans;
  for (const auto& [name, source] : machine.program().sources) {
    if (source.is_system) plans[name].file = source.file;
  }
  for (std::size_t index = 0; index < machine.subscriptions.size(); ++index) {
    const Subscription& subscription = machine.subscriptions[index];
    Effect effect{.stage = subscription.stage};
    Runtime::Binding binding{index};
    const auto failure =
        subscription.event.empty()
            ? std::nullopt
            : machine.work(prefabs, [&](lua_State* state) { resolve(state, subscription, effect, binding); });
    if (failure) {
      faults.error(subscription.handler.file, subscription.handler.line, failure->message);
      continue;
    }
    effect.act = [runtime, binding = std::move(binding)](const Call& call, Transaction& transaction) {
      return runtime->handle(binding, call, transaction);
    };
    std::vector<Effect>& effects = plans.at(subscription.handler.system).effects;
    if (effect.event != nullptr) effects.push_back(effect);
    if (effect.event != nullptr) continue;
    for (const Type* beginning : {&type_of<Booted>(), &type_of<Reloaded>(), &type_of<ScriptsRestarted>()})
      effects.emplace_back(effect).event = beginning;
  }
  for (const Ordering& ordering : machine.orderings) {
    check_ordering(ordering, plans, faults);
    plans.at(ordering.place.system).orderings.push_back(ordering);
  }

  std::vector<SystemDefinition> systems;
  for (auto& [name, plan] : plans) {
    Effect resuming{.event = &type_of<Resume>()};
    resuming.fields.set("system", Value::of_text(name));
    resuming.act = [runtime](const Call& call, Transaction& transaction) {
      return runtime->resume(call, transaction);
    };
    plan.effects.push_back(std::move(resuming));
    systems.push_back(system_of(name, std::move(plan)));
  }
  const auto join_engine = [runtime](System& system) {
    runtime->post = system.inbox();
    runtime->times = &system.service<SystemTimes>();
    system.on<Answered>(
        [runtime](const Answered& answered, const Context&) { return runtime->answer(answered); });
  };
  systems.push_back({"scripts", join_engine, __FILE__});
  return systems;
}

}  // namespace tessera::lua
