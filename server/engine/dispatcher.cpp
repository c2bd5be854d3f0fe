// The stages of an event. What happens at a commit is in dispatcher_commit.cpp.
#include "server/engine/dispatcher.hpp"

#include <set>

#include "server/base/log.hpp"
#include "server/base/text.hpp"

namespace tessera {
namespace {

// Bounds requests that each make several more, which no limit on depth would end in time.
constexpr std::size_t effects_max = 10 * Dispatcher::events_max;

// Changes of an attribute are routed by that attribute.
const Type& route_of(const Event& event) {
  const auto* changed = event.get<AttributeChanged>();
  return changed != nullptr && changed->after.type() != nullptr ? *changed->after.type() : *event.type();
}

// To be called while an exception is being handled.
void log_failure(std::string_view system, const Event& event, const Prefabs& prefabs,
                 std::span<const std::string_view> callers = {}) {
  std::string what = "an unknown exception";
  try {
    throw;
  } catch (const std::exception& error) {
    what = error.what();
  } catch (...) {
  }
  if (const std::set<std::string> names(callers.begin(), callers.end()); !names.empty()) {
    what += "; inside requests of: " + join(std::vector(names.begin(), names.end()), ", ");
  }
  log::error("system {} failed on {} {}: {}", system, event.has_value() ? event.type()->name : "commands",
             event.write(&prefabs).to_string(), what);
}

}  // namespace

Dispatcher::Dispatcher(Parts parts)
    : world_(parts.world),
      timers_(parts.timers),
      tasks_(parts.tasks),
      router_(std::move(parts.effects), world_.prefabs()),
      commit_listeners_(std::move(parts.commit_listeners)),
      transaction_(world_, parts.dice, timers_, [this](Event& request) { return run_request(request); }),
      sight_{world_} {}

void Dispatcher::dispatch(Event input, Time now) {
  sight_.now = transaction_.context_.now = now;
  const Entity actor = input.actor();
  queue_.push_back({std::move(input), actor});
  drain();
}

void Dispatcher::show(Event input, Time now) {
  sight_.now = now;
  sight_.actor = input.actor();
  observe(input);
}

Result<> Dispatcher::execute(Commands commands, Time now) {
  Effect direct{.run = [&](const Call&) { return std::move(commands); }, .system = "engine"};
  sight_.now = transaction_.context_.now = now;
  sight_.actor = {};
  Outcome outcome = run_effect(direct, queue_.emplace_back().event).value_or(Outcome());
  drain();
  return outcome;
}

void Dispatcher::drain() {
  for (current_ = 0; current_ < queue_.size(); ++current_) {
    Event& event = queue_[current_].event;
    if (!event.has_value()) continue;
    sight_.actor = queue_[current_].actor;
    if (event.type()->role == Role::fact) {
      run_fact(event);
    } else if (const Outcome outcome = run_request(event); !outcome) {
      report_refusal(event, outcome.error(), "engine");
    }
  }
  queue_.clear();
  current_ = effects_run_ = 0;
  was_cut_ = false;
}

void Dispatcher::enqueue(Event event, std::string_view system, bool was_observed) {
  const std::size_t depth = queue_[current_].depth + 1;
  if (depth > chain_max || queue_.size() >= events_max) return report_cut(system);
  const Entity actor = event.actor() ? event.actor() : queue_[current_].actor;
  queue_.push_back({std::move(event), actor, depth, current_, system, was_observed});
}

void Dispatcher::report_cut(std::string_view system) {
  if (std::exchange(was_cut_, true)) return;
  std::set<std::string> systems{std::string(system)};
  for (std::size_t link = current_; link != 0; link = queue_[link].cause)
    systems.emplace(queue_[link].system);
  log::error("a chain of events was cut after {} links and {} events; the systems in it: {}",
             queue_[current_].depth, queue_.size(), join(std::vector(systems.begin(), systems.end()), ", "));
}

void Dispatcher::report_refusal(const Event& cause, const Error& error, std::string_view system) {
  if (cause.get<Refused>() == nullptr) enqueue(Refused{cause.actor(), error.message, cause}, system);
}

View Dispatcher::subject(const Event& event) const {
  const auto* destroyed = event.get<Destroyed>();
  return destroyed != nullptr ? world_.view(destroyed->last) : world_[event.target()];
}

Router::Effects Dispatcher::match(const Event& event, Stage stage) const {
  const Type& route = route_of(event);
  return router_.has(route, stage) ? router_.match(route, stage, subject(event)) : Router::Effects();
}

void Dispatcher::run_fact(Event& fact) {
  if (!queue_[current_].was_observed) observe(fact);
  for (const Effect* effect : match(fact, Stage::on)) {
    const auto outcome = run_effect(*effect, fact);
    if (outcome && !*outcome) report_refusal(fact, outcome->error(), effect->system);
  }
}

Outcome Dispatcher::run_request(Event& request) {
  std::optional<Outcome> outcome;
  for (const Effect* effect : match(request, Stage::before)) {
    if (auto verdict = run_effect(*effect, request); verdict && !*verdict) outcome = std::move(verdict);
    if (outcome) break;
  }
  for (const Stage stage : {Stage::on, Stage::fallback}) {
    for (const Effect* effect : match(request, stage)) {
      if (!outcome) outcome = run_effect(*effect, request);
    }
  }
  if (!outcome) outcome = refuse("Nothing happens.");
  for (const Effect* effect : match(request, Stage::after)) {
    const auto sequel = run_effect(*effect, request, *outcome);
    if (sequel && !*sequel && running_.empty()) report_refusal(request, sequel->error(), effect->system);
  }
  return *outcome;
}

std::optional<Outcome> Dispatcher::run_effect(const Effect& effect, Event& event, const Outcome& outcome) {
  const Attribute* attribute = nullptr;
  if (effect.narrowing.type() != nullptr) {
    attribute = router_.narrowing(effect, subject(event));
    if (attribute == nullptr) return std::nullopt;
  }
  if (++effects_run_ > effects_max) {
    report_cut(effect.system);
    return refuse();
  }
  std::optional<Outcome> result;
  running_.push_back(effect.system);
  try {
    Commands commands = effect.run({event, attribute, outcome, transaction_.context(), sight_});
    if (!commands.passes()) result = transaction_.run(std::move(commands));
  } catch (...) {
    log_failure(effect.system, event, world_.prefabs(), std::span(running_).first(running_.size() - 1));
    result = refuse();
  }
  running_.pop_back();
  if (running_.empty()) commit(event, effect.system);
  return result;
}

void Dispatcher::observe(Event& event) {
  for (const Effect* observer : match(event, Stage::observe)) {
    const Type* narrowing = observer->narrowing.type();
    const Attribute* attribute = narrowing != nullptr ? subject(event).find(*narrowing) : nullptr;
    try {
      std::ignore = observer->run({event, attribute, allow, transaction_.context(), sight_});
    } catch (...) {
      log_failure(observer->system, event, world_.prefabs());
    }
  }
}

}  // namespace tessera
