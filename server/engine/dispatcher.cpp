// The stages of an event. What happens at a commit is in dispatcher_commit.cpp.
#include "server/engine/dispatcher.hpp"

#include <set>

#include "server/base/log.hpp"
#include "server/base/text.hpp"

namespace tessera {
namespace {

// Bounds requests that each make several more, which no limit on depth would end in time.
constexpr std::size_t effects_max = 10 * Dispatcher::events_max;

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
      times_(parts.times),
      tracer_(parts.tracer),
      lifecycle_(world_, timers_),
      commit_listeners_(std::move(parts.commit_listeners)),
      transaction_(world_, parts.dice, parts.settings, timers_,
                   {.request = [this](Event& request) { return run_request(request); },
                    .ask = [this](Event& request) { return run_before(request); },
                    .is_heard =
                        [this](const Event& event) {
                          return std::ranges::any_of(match(event, Stage::on), [&](const Effect* effect) {
                            return router_->fits(*effect, event, subject(event));
                          });
                        }}),
      sight_{world_} {
  replace_effects(std::move(parts.effects));
}

void Dispatcher::replace_effects(std::vector<Effect> effects) {
  accounts_.clear();
  for (const Effect& effect : effects) accounts_.push_back(&times_.of(effect.system));
  router_ = std::make_unique<Router>(std::move(effects), world_.prefabs());
  lifecycle_.follow(*router_);
}

void Dispatcher::begin_input(Time now) {
  sight_.now = transaction_.context_.now = now;
  sight_.actor = {};
  ++sight_.input;
  audience_ = 0;
  if (!tracer_.watches.empty()) tracer_.begin_input(now);
}

void Dispatcher::dispatch(Event input, Time now) {
  begin_input(now);
  const Entity actor = input.actor();
  queue_.push_back({std::move(input), actor});
  drain();
}

void Dispatcher::show(Event input, Time now) {
  begin_input(now);
  sight_.actor = input.actor();
  observe(input);
}

Result<> Dispatcher::execute(Commands commands, Time now) {
  const Effect direct{
      .run = [&](const Call&) { return std::move(commands); }, .system = "engine", .rank = SIZE_MAX};
  begin_input(now);
  Outcome outcome = run_effect(direct, queue_.emplace_back().event).value_or(Outcome());
  drain();
  return outcome;
}

// What has just been made begins before anything else goes on, and what is gone ends last of all.
void Dispatcher::drain() {
  for (std::size_t next = 0;;) {
    if (auto beginning = lifecycle_.next_beginning()) {
      run_due(std::move(*beginning));
    } else if (next < queue_.size()) {
      current_ = next++;
      run_queued();
    } else if (auto ending = lifecycle_.next_ending()) {
      run_due(std::move(*ending));
    } else {
      break;
    }
  }
  queue_.clear();
  current_ = effects_run_ = 0;
  was_cut_ = false;
  lifecycle_.end_input();
}

void Dispatcher::run_queued() {
  Event& event = queue_[current_].event;
  if (!event.has_value()) return;
  sight_.actor = queue_[current_].actor;
  audience_ = queue_[current_].audience;
  if (event.type() == &type_of<Update>()) {
    run_update(event);
  } else if (event.type()->role == Role::fact) {
    run_fact(event);
  } else if (const Outcome outcome = run_request(event); !outcome) {
    report_refusal(event, outcome.error(), "engine");
  }
}

void Dispatcher::enqueue(Event event, std::string_view system, bool was_observed) {
  const Queued& cause = queue_[current_];
  if (cause.depth >= chain_max || queue_.size() >= events_max) return report_cut(system);
  const Entity actor = event.actor() ? event.actor() : cause.actor;
  queue_.push_back({std::move(event), actor, cause.depth + 1, current_, system, was_observed,
                    cause.generation, audience_});
}

void Dispatcher::report_cut(std::string_view system) {
  if (std::exchange(was_cut_, true)) return;
  std::set<std::string> systems{std::string(system)};
  for (std::size_t link = current_; link != 0; link = queue_[link].cause) {
    if (!queue_[link].system.empty()) systems.emplace(queue_[link].system);
  }
  log::error("a chain of events was cut after {} links and {} events; the systems in it: {}",
             queue_[current_].depth, queue_.size(), join(std::vector(systems.begin(), systems.end()), ", "));
}

void Dispatcher::report_refusal(const Event& cause, const Error& error, std::string_view system) {
  if (cause.get<Refused>() == nullptr) enqueue(Refused{cause.actor(), error.message, cause}, system);
}

View Dispatcher::subject(const Event& event) const {
  if (const auto* destroyed = event.get<Destroyed>()) return world_.view(destroyed->last);
  if (const auto* ended = event.get<Deinit>()) return world_.view(ended->last);
  return world_[event.target()];
}

Router::Effects Dispatcher::match(const Event& event, Stage stage) const {
  return router_->has(route_of(event), stage) ? router_->match(event, stage, subject(event))
                                              : Router::Effects();
}

void Dispatcher::run_fact(Event& fact, std::span<const Type* const> only) {
  if (!queue_[current_].was_observed) observe(fact);
  for (const Effect* effect : match(fact, Stage::on)) {
    if (!only.empty() && std::ranges::count(only, effect->narrowing.type()) == 0) continue;
    const auto outcome = run_effect(*effect, fact);
    if (outcome && !*outcome) report_refusal(fact, outcome->error(), effect->system);
  }
}

Outcome Dispatcher::run_before(Event& request) {
  for (const Effect* effect : match(request, Stage::before)) {
    if (auto verdict = run_effect(*effect, request); verdict && !*verdict) return std::move(*verdict);
  }
  return allow;
}

Outcome Dispatcher::run_request(Event& request) {
  std::optional<Outcome> outcome;
  if (Outcome verdict = run_before(request); !verdict) outcome = std::move(verdict);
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
  if (effect.is_narrowed()) {
    const View target = subject(event);
    if (!router_->fits(effect, event, target)) return std::nullopt;
    if (effect.narrowing.type() != nullptr) attribute = target.find(*effect.narrowing.type());
  }
  if (++effects_run_ > effects_max) {
    report_cut(effect.system);
    return refuse();
  }
  SystemTimes::Account& account =
      effect.rank < accounts_.size() ? *accounts_[effect.rank] : times_.of(effect.system);
  const auto traced = trace(effect, event);
  const SystemTimes::Span timed(times_, account);
  std::optional<Outcome> result;
  running_.push_back(effect.system);
  try {
    const Call call{event, attribute, outcome, transaction_.context(), sight_, show_};
    const Outcome whole = transaction_.attempt([&]() -> Outcome {
      if (effect.act) {
        result = effect.act(call, transaction_);
      } else if (Commands commands = effect.run(call); !commands.passes()) {
        result = transaction_.run(std::move(commands));
      }
      if (result && !*result) return refuse();
      return running_.size() == 1 ? check_fuse(effect.system) : allow;
    });
    if (!whole && (!result || *result)) result = whole;
  } catch (...) {
    log_failure(effect.system, event, world_.prefabs(), std::span(running_).first(running_.size() - 1));
    ++account.failures;
    result = refuse();
  }
  running_.pop_back();
  if (traced) traced->end(result);
  if (running_.empty()) commit(event, effect.system);
  return result;
}

void Dispatcher::observe(Event& event) {
  for (const Effect* observer : match(event, Stage::observe)) {
    const Attribute* attribute = nullptr;
    if (observer->is_narrowed()) {
      const View target = subject(event);
      if (!router_->fits(*observer, event, target)) continue;
      if (observer->narrowing.type() != nullptr) attribute = target.find(*observer->narrowing.type());
    }
    const auto traced = trace(*observer, event);
    const SystemTimes::Span timed(times_, *accounts_[observer->rank]);
    try {
      const Call call{event, attribute, allow, transaction_.context(), sight_, show_};
      if (observer->act) observer->act(call, transaction_);
      if (!observer->act) std::ignore = observer->run(call);
    } catch (...) {
      log_failure(observer->system, event, world_.prefabs());
      ++accounts_[observer->rank]->failures;
    }
    if (traced) traced->end(allow);
  }
}

}  // namespace tessera
