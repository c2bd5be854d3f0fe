// Takes one input through all that it causes: stages, transactions, observers and further events.
#pragma once

#include <deque>

#include "server/engine/commit.hpp"
#include "server/engine/lifecycle.hpp"
#include "server/engine/system_times.hpp"
#include "server/engine/timers.hpp"
#include "server/engine/tracer.hpp"
#include "server/engine/transaction.hpp"
#include "server/tasks/pool.hpp"

namespace tessera {

class Dispatcher {
 public:
  // A chain of events, each caused by the last, is cut at this length; all of one input's at that count.
  static constexpr std::size_t chain_max = 64;
  static constexpr std::size_t events_max = 100'000;

  struct Parts {
    World& world;
    Dice& dice;
    const Settings& settings;
    Timers& timers;
    TaskPool& tasks;
    SystemTimes& times;
    Tracer& tracer;
    std::vector<Effect> effects;
    std::vector<std::function<void(const Commit&)>> commit_listeners;
  };

  explicit Dispatcher(Parts parts);

  // Between inputs.
  void replace_effects(std::vector<Effect> effects);
  // Once the pack has loaded: Init for what is new from the map, then Start for all. Each is an input.
  void begin_life(Time now);

  void dispatch(Event input, Time now);
  // To its observers only.
  void show(Event input, Time now);
  Result<> execute(Commands commands, Time now);
  // Drops the timers and tasks of an entity that has left the world.
  void forget(Entity entity);

 private:
  struct Queued {
    Event event;
    Entity actor;  // its own, or else that of its cause
    std::size_t depth = 0;
    std::size_t cause = 0;    // its index in the queue
    std::string_view system;  // that raised it
    bool was_observed = false;
    std::size_t generation = 0;     // see Lifecycle
    Tracer::Audience audience = 0;  // of its cause
  };

  // One effect's run, while anyone watches. What it causes while this lives is traced too.
  class Traced {
   public:
    Traced(Dispatcher& dispatcher, const Effect& effect, const Event& event);
    ~Traced();
    Traced(const Traced&) = delete;
    Traced& operator=(const Traced&) = delete;

    void end(const std::optional<Outcome>& outcome);

   private:
    Dispatcher& dispatcher_;
    Tracer::Audience outer_;
    Transaction::Savepoint start_;
    std::optional<Tracer::Step> step_;
    std::chrono::steady_clock::time_point began_;
  };
  std::unique_ptr<Traced> trace(const Effect& effect, const Event& event) {
    return tracer_.watches.empty() ? nullptr : std::make_unique<Traced>(*this, effect, event);
  }

  void begin_input(Time now);
  void drain();
  void run_queued();
  void run_due(Lifecycle::Due due);
  void run_update(Event& event);
  void mark_initialised(Entity entity);
  Result<> check_fuse(std::string_view system);
  void enqueue(Event event, std::string_view system, bool was_observed = false);
  void report_cut(std::string_view system);

  // With `only`, for the effects that are narrowed by one of those.
  void run_fact(Event& fact, std::span<const Type* const> only = {});
  Outcome run_request(Event& request);
  Outcome run_before(Event& request);
  // Gives nothing if the effect passed, or no longer applies.
  std::optional<Outcome> run_effect(const Effect& effect, Event& event, const Outcome& outcome = {});
  void observe(Event& event);
  Router::Effects match(const Event& event, Stage stage) const;
  View subject(const Event& event) const;
  void report_refusal(const Event& cause, const Error& error, std::string_view system);

  void commit(const Event& cause, std::string_view system);
  void announce(const Change& change, std::string_view system);
  void carry_out(Command& deferred, std::string_view system);
  void shelve(Entity tree, bool is_shelved, bool was_shelved);
  std::size_t first_observed() const;

  World& world_;
  Timers& timers_;
  TaskPool& tasks_;
  SystemTimes& times_;
  Tracer& tracer_;
  Tracer::Audience audience_ = 0;
  std::unique_ptr<Router> router_;
  std::vector<SystemTimes::Account*> accounts_;  // by Effect::rank
  Lifecycle lifecycle_;
  std::vector<std::function<void(const Commit&)>> commit_listeners_;
  Transaction transaction_;
  Sight sight_;
  std::function<void(Event&)> show_ = [this](Event& message) { observe(message); };
  boost::unordered_flat_map<Entity, std::vector<TaskPool::Ticket>> owned_tasks_;

  std::deque<Queued> queue_;  // of this input, kept whole so that a loop can be traced
  std::size_t current_ = 0;
  std::vector<std::string_view> running_;  // the systems of effects inside one another
  std::size_t effects_run_ = 0;
  bool was_cut_ = false;
  Time fuse_quiet_until_;
  std::uint64_t commits_ = 0;
};

}  // namespace tessera
