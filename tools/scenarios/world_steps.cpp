// What a scenario does to the world itself: time, restarts, and commands.
#include "server/base/text.hpp"
#include "systems/items/belongings.hpp"
#include "tools/scenarios/step.hpp"

namespace tessera::scenarios {
namespace {

constexpr Duration wait_max = 24h * 7;

Duration length_of(Step& step, const Value& value) {
  return step.waits = step.reading.duration(value, 0ms, wait_max).value_or(0ms);
}

Result<> wait(Step& step, const Value& value) {
  const Duration length = length_of(step, value);
  return step.can_act() ? step.game().wait(length) : Result<>();
}

Result<> restart(Step& step, const Value& value) {
  const Duration downtime = value.is_null() ? 0ms : length_of(step, value);
  return step.can_act() ? step.game().restart(downtime) : Result<>();
}

Result<> reload(Step& step, const Value& value) {
  if (!value.is_null()) step.reading.wrong(value, "more than the word alone.");
  return step.can_act() ? step.game().reload() : Result<>();
}

Result<> execute(Step& step, Commands commands) {
  return step.can_act() ? step.game().execute(std::move(commands)) : Result<>();
}

// A tile after `at`, or a container after `in`.
Place destination(Step& step, std::string_view example) {
  if (const Value* in = step.option("in")) {
    if (step.option("at") != nullptr) step.reading.error(*in, R"(give either "at" or "in".)");
    return inside(step.thing(*in));
  }
  const Value* at = step.required("at", example);
  return at != nullptr ? Place(step.tile(*at)) : parked;
}

std::vector<Blueprint> some_blueprints(Step& step, const Value& what) {
  if (Reading::items(what).empty()) step.reading.wrong(what, "no prefab.");
  return step.blueprints(what);
}

Result<> spawn(Step& step, const Value& what) {
  const Place place = destination(step, "{spawn: apple, at: b} or {spawn: apple, in: bag}");
  Commands commands;
  for (Blueprint& one : some_blueprints(step, what)) commands.append(Spawn{std::move(one), place});
  return execute(step, std::move(commands));
}

Result<> give(Step& step, const Value& what) {
  const Value* to = step.required("to", "{give: 3 apple, to: Ann}");
  const Entity receiver = to != nullptr ? step.thing(*to) : Entity();
  Commands commands;
  for (Blueprint& one : some_blueprints(step, what)) commands.append(Give{receiver, std::move(one)});
  return execute(step, std::move(commands));
}

Result<> put(Step& step, const Value& what) {
  return execute(step,
                 {Move{step.thing(what), destination(step, "{put: Ann, at: b} or {put: apple, in: bag}")}});
}

Result<> destroy(Step& step, const Value& what) { return execute(step, {Destroy{step.thing(what)}}); }

Result<> transform(Step& step, const Value& what) {
  Transform command{step.thing(what)};
  if (const Value* into = step.required("into", "{transform: D, into: open door}")) {
    const Reading::Inside inside(step.reading, "into");
    step.reading.read(*into, command.into);
  }
  return execute(step, {command});
}

Result<> set(Step& step, const Value& what) {
  static constexpr std::array<std::string_view, 1> own_keys{"set"};
  if (step.written.items.size() < 2)
    step.reading.error(step.written, "say what to set, as in {set: Ann, level: 20}.");
  return set_attributes(step, step.thing(what), own_keys);
}

const Type* find_doable(Step& step, const Value& name) {
  const Types& types = step.world().prefabs().types();
  std::vector<std::string> known;
  for (const Role role : {Role::command, Role::request, Role::fact}) {
    if (const Type* type = types.find(role, name.text)) {
      step.refuse_if_sealed(name, *type);
      return type;
    }
    std::ranges::move(types.names(role), std::back_inserter(known));
  }
  step.reading.error(
      name, fmt::format("{} is no command, request or event.{}", show(name), did_you_mean(name.text, known)));
  return nullptr;
}

Commands commands_for(const Type& type, const Value& fields, Reading& reading) {
  if (type.role == Role::command) {
    SystemCommand command(type);
    command.read(fields, reading);
    Commands commands;
    commands.append_own(std::move(command));
    return commands;
  }
  Event event(type);
  event.read(fields, reading);
  return type.role == Role::request ? Commands{Request{std::move(event)}} : Commands{Emit{std::move(event)}};
}

Result<> do_by_name(Step& step, const Value& name) {
  const Value* refusal = step.option("refused");
  step.expects = refusal != nullptr;
  std::string reason;
  if (refusal != nullptr) step.reading.read(*refusal, reason);
  const Type* type = find_doable(step, name);
  if (type == nullptr) return {};
  Value fields = step.written;
  std::erase_if(fields.items, [](const Value& field) { return field.key == "do" || field.key == "refused"; });
  const Reading::Inside inside(step.reading, type->name);
  Commands commands = commands_for(*type, step.resolved(fields, *type), step.reading);
  if (refusal == nullptr || !step.can_act()) return execute(step, std::move(commands));

  const auto outcome = step.game().attempt(std::move(commands));
  if (!outcome) return tl::unexpected(outcome.error());
  if (!*outcome && (lower_case(reason) == "true" || outcome->error().message == reason)) return {};
  return fail("expected: refused: {}\nfound:    {}", show(*refusal),
              *outcome ? "it was done" : '"' + outcome->error().message + '"');
}

}  // namespace

Result<> set_attributes(Step& step, Entity entity, std::span<const std::string_view> skipped) {
  Commands commands;
  for (const Value& entry : step.written.items) {
    if (std::ranges::count(skipped, entry.key) > 0) continue;
    const auto& types = step.world().prefabs().types();
    if (types.find(Role::attribute, entry.key) == nullptr) {
      std::vector<std::string> known(skipped.begin(), skipped.end());
      std::ranges::move(types.names(Role::attribute), std::back_inserter(known));
      step.reading.error(entry,
                         fmt::format("{} is no attribute.{}", entry.key, did_you_mean(entry.key, known)));
    } else if (auto attribute = step.attribute(entry, step.world()[entity])) {
      step.refuse_if_sealed(entry, *attribute->type());
      if (attribute->has_value()) {
        commands.append(Set{entity, std::move(*attribute)});
      } else {
        commands.unset(entity, *attribute->type());
      }
    }
  }
  return execute(step, std::move(commands));
}

std::vector<Verb> world_verbs() {
  return {{"wait", {}, wait},          {"restart", {}, restart},           {"reload", {}, reload},
          {"give", {"to"}, give},      {"spawn", {"at", "in"}, spawn},     {"put", {"at", "in"}, put},
          {"destroy", {}, destroy},    {"transform", {"into"}, transform}, {"set", {}, set, true},
          {"do", {}, do_by_name, true}};
}

}  // namespace tessera::scenarios
