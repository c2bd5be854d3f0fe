#include "server/engine/engine.hpp"

#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>

#include "server/content/core_settings.hpp"
#include "server/engine/dispatcher.hpp"
#include "server/engine/roster.hpp"
#include "server/store/keeper.hpp"

namespace tessera {
namespace {

class Inbox {
 public:
  void put(Event event) {
    {
      const std::scoped_lock lock(mutex_);
      events_.push_back(std::move(event));
    }
    changed_.notify_one();
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_one();
  }

  // `into` must be empty.
  void take_all(std::vector<Event>& into) {
    const std::scoped_lock lock(mutex_);
    events_.swap(into);
  }

  // Returns false once it is closed.
  bool wait_until(std::chrono::steady_clock::time_point latest) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, latest, [this] { return closed_ || !events_.empty(); });
    return !closed_;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Event> events_;
  bool closed_ = false;
};

std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
  return a && b ? std::min(*a, *b) : a ? a : b;
}

TaskPool::Options pool_options(const ServerSettings& settings) {
  const int half_the_cores = std::max(static_cast<int>(std::thread::hardware_concurrency() / 2), 1);
  const auto count = [](int given, int otherwise) {
    return static_cast<std::size_t>(given > 0 ? given : otherwise);
  };
  return {.lanes = count(settings.io_threads, std::min(half_the_cores, 4)),
          .workers = count(settings.worker_threads, std::clamp(half_the_cores, 2, 4))};
}

// No system does this, so that none can be switched off and leave a Fetch unanswered.
Effect fetching(Keeper* keeper) {
  const auto run = [keeper](const Call& call) {
    const auto& fetch = call.event.as<Fetch>();
    return keeper != nullptr && keeper->fetch(fetch) ? Commands() : Commands{Emit{fetch.then}};
  };
  return {.event = &type_of<Fetch>(), .run = run, .system = "engine"};
}

std::uint64_t any_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32 | device();
}

}  // namespace

// The pool's io_contexts must outlive whatever holds a socket, so it comes before all of that.
struct Engine::State {
  explicit State(Options& options)
      : world(std::move(options.world)),
        settings(std::move(options.settings)),
        clock(options.virtual_start),
        tasks(clock, pool_options(settings.get<ServerSettings>()),
              [this](Event event) { inbox.put(std::move(event)); }),
        dice(settings.get<ServerSettings>().seed.value_or(clock.is_virtual() ? 0 : any_seed())),
        timers(clock.now()),
        keeper(std::move(options.keeper)) {}

  std::unique_ptr<World> world;
  Settings settings;
  Clock clock;
  TaskPool tasks;
  Dice dice;
  Timers timers;
  Inbox inbox;
  std::vector<Event> batch;
  std::vector<Event> held;  // while the world is paused
  std::shared_ptr<Keeper> keeper;
  Services services;
  Hooks hooks;
  std::unique_ptr<Dispatcher> dispatcher;
};

Engine::Engine(Options& options) : state_(std::make_unique<State>(options)) {}

Engine::~Engine() {
  state_->tasks.stop();
  if (state_->keeper) state_->keeper->abandon();
}

Result<std::unique_ptr<Engine>> Engine::boot(Options options) {
  if (auto named = check_types(all_types()); !named) return tl::unexpected(named.error());
  std::unique_ptr<Engine> engine(new Engine(options));
  State& state = *engine->state_;
  auto effects = Roster::assemble(std::move(options.systems),
                                  {*state.world, state.settings, state.services, state.hooks});
  if (!effects) return tl::unexpected(effects.error());
  effects->push_back(fetching(state.keeper.get()));
  if (state.keeper)
    state.hooks.commit.emplace_back([&state](const Commit& commit) { state.keeper->record(commit); });
  state.dispatcher =
      std::make_unique<Dispatcher>(Dispatcher::Parts{*state.world, state.dice, state.timers, state.tasks,
                                                     std::move(*effects), std::move(state.hooks.commit)});
  for (auto& [system, task] : state.hooks.tasks)
    state.tasks.launch(std::move(task), system, state.tasks.next_lane());
  std::vector<Event> restored;
  if (state.keeper) {
    std::function<void()> wake;
    if (!state.clock.is_virtual()) wake = [&state] { state.inbox.put({}); };
    restored = state.keeper->start(
        {state.timers, engine->now(), wake, [&state](Entity gone) { state.dispatcher->forget(gone); }});
  }
  if (options.on_loaded) options.on_loaded(*engine);
  engine->dispatch(Booted{});
  for (Event& event : restored) engine->dispatch(std::move(event));
  return engine;
}

const World& Engine::world() const { return *state_->world; }
const Timers& Engine::timers() const { return state_->timers; }
Time Engine::now() const { return state_->clock.now(); }
void Engine::post(Event input) { state_->inbox.put(std::move(input)); }
void Engine::stop() { state_->inbox.close(); }
void Engine::dispatch(Event input) { state_->dispatcher->dispatch(std::move(input), now()); }
Result<> Engine::execute(Commands commands) {
  return state_->dispatcher->execute(std::move(commands), now());
}

Result<> Engine::serve() {
  for (const auto& open : state_->hooks.serve) {
    if (auto opened = open(state_->tasks); !opened) return opened;
  }
  return {};
}

void Engine::take(Event input) {
  State& state = *state_;
  if (!input.has_value()) return;
  if (!state.keeper || !state.keeper->is_paused()) return dispatch(std::move(input));
  if (input.type()->traits.fleeting) return state.dispatcher->show(std::move(input), now());
  state.held.push_back(std::move(input));
}

std::optional<Time> Engine::turn() {
  State& state = *state_;
  const Time start = now();
  if (state.keeper) {
    for (Event& input : state.keeper->take_inputs(start)) dispatch(std::move(input));
  }
  const bool is_paused = state.keeper && state.keeper->is_paused();
  if (!is_paused) {
    for (Event& input : std::exchange(state.held, {})) dispatch(std::move(input));
    while (auto due = state.timers.take_due(start)) dispatch(std::move(*due));
  }
  state.inbox.take_all(state.batch);
  for (Event& input : state.batch) take(std::move(input));
  state.batch.clear();

  std::optional<Time> next = is_paused ? std::nullopt : state.timers.next_due();
  for (const auto& hook : state.hooks.idle) next = earlier(next, hook(now()));
  return state.keeper ? earlier(next, state.keeper->turn(now())) : next;
}

void Engine::run() {
  while (state_->inbox.wait_until(state_->clock.steady(turn().value_or(now() + 1h)))) {
  }
  turn();
  // Not through the inbox, where a task's event could come after it.
  dispatch(Stopping{});
  for (const auto& hook : state_->hooks.idle) hook(now());
  state_->tasks.stop();
}

void Engine::advance(Duration length) {
  State& state = *state_;
  const Time end = now() + length;
  for (;;) {
    std::optional<Time> next = turn();
    while (state.tasks.poll() || (state.keeper && state.keeper->has_inputs())) next = turn();
    if (now() >= end) return;
    state.clock.advance_to(
        std::clamp(earlier(next, state.tasks.next_wake()).value_or(end), now() + 1ms, end));
  }
}

}  // namespace tessera
