#include "server/engine/tracer.hpp"

#include "server/engine/command.hpp"

namespace tessera {
namespace {

bool is_within(const Place& subject, Entity entity, const World& world) {
  if (subject.is_tile()) return entity && world.position_of(entity) == subject.position;
  for (; entity; entity = world[entity].place().parent) {
    if (entity == subject.parent) return true;
  }
  return false;
}

bool names_subject(const Place& subject, const Value& fields, const World& world) {
  const Value tile = subject.is_tile() ? write_value(subject.position) : Value();
  return std::ranges::any_of(fields.items, [&](const Value& field) {
    return field.entity ? is_within(subject, field.entity, world) : subject.is_tile() && field == tile;
  });
}

void tell_command(Tracer::Step& step, std::string_view name,
                  std::initializer_list<std::pair<std::string_view, Value>> fields) {
  if (step.commands.size() >= Tracer::commands_max) return;
  Value& command = step.commands.emplace_back();
  command.set("command", Value::of_text(name));
  for (const auto& [key, value] : fields) command.set(key, value);
}

}  // namespace

void Tracer::begin_input(Time now) {
  std::erase_if(watches, [&](const auto& entry) { return entry.second.until < now; });
}

Tracer::Audience Tracer::audience_of(const Event& event, const World& world) const {
  const Value fields = event.write(&world.prefabs());
  Audience audience = 0, bit = 1;
  for (const auto& [name, watch] : watches) {
    if (is_within(watch.subject, event.target(), world) || names_subject(watch.subject, fields, world))
      audience |= bit;
    bit <<= 1;
  }
  return audience;
}

Tracer::Step Tracer::begin(const Effect& effect, const Event& event, const Sight& sight, std::size_t depth) {
  const auto* change = event.get<AttributeChanged>();
  return {.time = sight.now,
          .input = sight.input,
          .depth = depth,
          .event = change != nullptr   ? "changed " + change->after.type()->name
                   : event.has_value() ? event.type()->name
                                       : "commands",
          .fields = event.write(&sight.world.prefabs()),
          .system = effect.system,
          .stage = effect.stage};
}

void Tracer::add(Step& step, const Change& change, const Prefabs& prefabs) {
  const std::pair<std::string_view, Value> entity{"entity", write_value(change.entity)},
      prefab{"prefab", write_value(change.prefab, &prefabs)}, to{"to", write_value(change.to)};
  switch (change.kind) {
    case Change::Kind::spawn: return tell_command(step, "spawn", {entity, prefab, to});
    case Change::Kind::destroy: return tell_command(step, "destroy", {prefab});
    case Change::Kind::move: return tell_command(step, "move", {entity, to});
    case Change::Kind::transform: return tell_command(step, "transform", {entity, prefab});
    case Change::Kind::attribute: break;
  }
  tell_command(step, change.after.has_value() ? "set" : "unset",
               {entity, {change.attribute->name, change.after.write(&prefabs)}});
}

void Tracer::add(Step& step, const Command& deferred, const Prefabs& prefabs) {
  const auto event = [&](const Event& given) {
    return std::pair<std::string_view, Value>("event", to_value(given, &prefabs));
  };
  if (const auto* emit = std::get_if<Emit>(&deferred.what)) tell_command(step, "emit", {event(emit->event)});
  if (const auto* send = std::get_if<Send>(&deferred.what)) tell_command(step, "send", {event(send->event)});
  if (const auto* timer = std::get_if<Schedule>(&deferred.what))
    tell_command(step, "schedule", {event(timer->event), {"after", write_value(timer->after)}});
  if (const auto* timer = std::get_if<UnscheduleType>(&deferred.what))
    tell_command(step, "unschedule", {{"event", Value::of_text(timer->event->name)}});
  if (std::holds_alternative<Launch>(deferred.what)) tell_command(step, "launch", {});
}

void Tracer::leave(Step step, Audience audience) {
  ended_.emplace(ended_.begin() + static_cast<std::ptrdiff_t>(open_.back()), std::move(step), audience);
  open_.pop_back();
  if (!open_.empty()) return;
  for (const auto& [each, wanted] : std::exchange(ended_, {})) {
    for (Audience bit = 1; auto& [name, watch] : watches) {
      if ((wanted & std::exchange(bit, bit << 1)) != 0) watch.steps.push_back(each);
      if (watch.steps.size() <= steps_max) continue;
      watch.steps.pop_front();
      ++watch.dropped;
    }
  }
}

}  // namespace tessera
