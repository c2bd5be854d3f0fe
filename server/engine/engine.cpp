#include "server/engine/engine.hpp"

#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>

#include "server/base/log.hpp"
#include "server/content/core_settings.hpp"
#include "server/content/drafts.hpp"
#include "server/engine/claims.hpp"
#include "server/engine/dispatcher.hpp"
#include "server/engine/prefab_news.hpp"
#include "server/engine/reloader.hpp"
#include "server/engine/roster.hpp"
#include "server/engine/vitals.hpp"
#include "server/engine/watchdog.hpp"
#include "server/lua/events.hpp"
#include "server/store/keeper.hpp"
#include "server/store/permanent_ids.hpp"
#include "server/store/when_saved.hpp"

namespace tessera {
namespace {

// However many timers are due, the inbox and the clients get their turn after this long.
constexpr Duration timers_slice = 10ms;
// Waking the thread costs more than most timers do. So one that is no player's may wait this long for
// company.
constexpr Duration timers_slack = 10ms;

class Inbox {
 public:
  void put(Event event) {
    put_quietly(std::move(event));
    ring();
  }

  // Waking the simulation costs more than a step does, so a lane rings once for all that came together.
  void put_quietly(Event event) {
    const std::scoped_lock lock(mutex_);
    events_.push_back(std::move(event));
  }
  void ring() { changed_.notify_one(); }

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

TaskPool::Options pool_options(const ServerSettings& settings, Inbox& inbox) {
  const int half_the_cores = std::max(static_cast<int>(std::thread::hardware_concurrency() / 2), 1);
  const auto count = [](int given, int otherwise) {
    return static_cast<std::size_t>(given > 0 ? given : otherwise);
  };
  return {.lanes = count(settings.io_threads, std::min(half_the_cores, 4)),
          .workers = count(settings.worker_threads, std::clamp(half_the_cores, 2, 4)),
          .after_events = [&inbox] { inbox.ring(); }};
}

// No system does this, so that none can be switched off and leave a Fetch unanswered.
Effect fetching(Keeper* keeper) {
  const auto run = [keeper](const Call& call) {
    const auto& fetch = call.event.as<Fetch>();
    return keeper != nullptr && keeper->fetch(fetch) ? Commands() : Commands{Emit{fetch.then}};
  };
  return {.event = &type_of<Fetch>(), .run = run, .system = "engine"};
}

Effect awaiting_the_disk(Keeper* keeper) {
  const auto run = [keeper](const Call& call) -> Commands {
    const Event& then = call.event.as<WhenSaved>().then;
    if (keeper == nullptr) return {Emit{then}};
    keeper->when_saved(then);
    return {};
  };
  return {.event = &type_of<WhenSaved>(), .run = run, .system = "engine"};
}

// Sent, so that a Reload which is rolled back starts nothing.
struct ReloadAsked {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
};
TESSERA_EVENT(ReloadAsked, actor)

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
        tasks(clock, pool_options(settings.get<ServerSettings>(), inbox),
              [this](Event event) { inbox.put_quietly(std::move(event)); }),
        dice(settings.get<ServerSettings>().seed.value_or(clock.is_virtual() ? 0 : any_seed())),
        timers(clock.now()),
        keeper(std::move(options.keeper)),
        source(std::move(options.source)) {}

  Result<std::vector<Effect>> effects_with(std::vector<SystemDefinition> scripts);
  void stage();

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
  std::shared_ptr<const PackSource> source;
  std::vector<Entity> answered_next;  // who asked for the reload that is under way
  std::vector<Entity> answered_later;
  Services services;
  Hooks hooks;
  Roster roster{{*world, settings, services, hooks}};
  std::unique_ptr<Dispatcher> dispatcher;
};

Result<std::vector<Effect>> Engine::State::effects_with(std::vector<SystemDefinition> scripts) {
  auto effects = roster.effects_with(std::move(scripts));
  if (!effects) return effects;
  effects->push_back(fetching(keeper.get()));
  effects->push_back(awaiting_the_disk(keeper.get()));
  const auto reload = [this](const Call& call) -> Commands {
    if (!source) return refuse("This world was not loaded from a pack.");
    return {Send{ReloadAsked{call.event.actor()}}};
  };
  effects->push_back(
      {.stage = Stage::fallback, .event = &type_of<Reload>(), .run = reload, .system = "engine"});
  const auto note = [this](const Call& call) {
    if (std::ranges::count(answered_later, call.event.actor()) == 0)
      answered_later.push_back(call.event.actor());
    stage();
    return Commands();
  };
  effects->push_back(
      {.stage = Stage::observe, .event = &type_of<ReloadAsked>(), .run = note, .system = "engine"});
  const auto stop = [this](const Call&) {
    inbox.close();
    return Commands();
  };
  effects->push_back(
      {.stage = Stage::observe, .event = &type_of<StopServer>(), .run = stop, .system = "engine"});
  return effects;
}

// One at a time. Whoever asks meanwhile waits for the next, since this one may have read their files already.
void Engine::State::stage() {
  if (!answered_next.empty() || answered_later.empty()) return;
  answered_next.swap(answered_later);
  const auto next = std::make_shared<PackSource>(*source);
  const View root = world->root();
  next->options.drafts.clear();
  for (const PrefabDraft& draft : root.get_or(TriedDrafts{root.get_or<PrefabDrafts>().all}).all)
    next->options.drafts[draft.name] = draft.entry;
  tasks.launch(stage_pack(next, &world->prefabs()), "reload", tasks.next_lane());
}

void Engine::swap_in(NextPack& next) {
  State& state = *state_;
  if (next.renewal) next.errors = next.renewal->obstacles(*state.world);
  const std::size_t scripts = static_cast<std::size_t>(std::ranges::count_if(
      next.scripts, [](const SystemDefinition& system) { return system.name.ends_with(".lua"); }));
  auto effects = next.errors.empty() ? state.effects_with(std::move(next.scripts)) : std::vector<Effect>();
  if (!effects) next.errors.push_back(effects.error().message);
  const std::vector<Entity> askers = std::exchange(state.answered_next, {});
  if (next.renewal && next.errors.empty()) {
    const std::vector<PrefabId> changed = next.renewal->changes();
    next.renewal->apply(*state.world);
    state.services.get<Claims>() = Claims(*effects);
    state.dispatcher->replace_effects(std::move(*effects));
    state.timers.drop_if(lua::ends_at_reload);
    state.timers.amend([&](Event& timer) { next.renewal->renew(timer, state.world->prefabs()); });
    log::info("reloaded: {} scripts, {} prefabs changed", scripts, changed.size());
    for (const Event& news : next.news) dispatch(news);
    if (!changed.empty()) dispatch(PrefabsChanged{changed});
    dispatch(Reloaded{askers, scripts, changed.size()});
    state.dispatcher->begin_life(now());
  } else {
    for (const std::string& error : next.errors) log::error("{}", error);
    log::error("nothing was reloaded: the old scripts and prefabs go on");
    dispatch(ReloadFailed{askers, std::move(next.errors)});
  }
  state.stage();
}

Engine::Options options_of(Pack&& pack) {
  return {.world = std::move(pack.world),
          .settings = std::move(pack.settings),
          .scripts = std::move(pack.scripts),
          .source = std::move(pack.source)};
}

Engine::Engine(Options& options) : state_(std::make_unique<State>(options)) {}

Engine::~Engine() {
  state_->tasks.stop();
  if (state_->keeper) state_->keeper->abandon();
}

Result<std::unique_ptr<Engine>> Engine::boot(Options options) {
  if (auto named = check_types(all_types()); !named) return tl::unexpected(named.error());
  std::unique_ptr<Engine> engine(new Engine(options));
  State& state = *engine->state_;
  state.hooks.post = [&state](Event input) { state.inbox.put(std::move(input)); };
  auto effects = state.roster.define(std::move(options.systems)).and_then([&] {
    return state.effects_with(std::move(options.scripts));
  });
  if (!effects) return tl::unexpected(effects.error());
  if (state.source && state.settings.get<ServerSettings>().watch)
    state.hooks.tasks.emplace_back("watch", watch_pack(state.source));
  if (state.keeper) {
    state.hooks.commit.emplace_back([&state](const Commit& commit) { state.keeper->record(commit); });
    state.services.get<PermanentIds>().of = [&state](Entity entity) { return state.keeper->id_of(entity); };
    state.services.get<Vitals>().journal_lag = [&state] { return state.keeper->lag(state.clock.now()); };
  }
  state.services.get<Claims>() = Claims(*effects);
  state.dispatcher = std::make_unique<Dispatcher>(Dispatcher::Parts{
      *state.world, state.dice, state.settings, state.timers, state.tasks, state.services.get<SystemTimes>(),
      state.services.get<Tracer>(), std::move(*effects), std::move(state.hooks.commit)});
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
  state.dispatcher->begin_life(engine->now());
  return engine;
}

const World& Engine::world() const { return *state_->world; }
const Timers& Engine::timers() const { return state_->timers; }
Time Engine::now() const { return state_->clock.now(); }
void Engine::post(Event input) { state_->inbox.put(std::move(input)); }
void Engine::stop() { state_->inbox.close(); }
void Engine::dispatch(Event input) {
  if (const auto* staged = input.get<Staged>()) return swap_in(*staged->pack);
  const bool is_restart = input.get<lua::ScriptsRestarted>() != nullptr;
  if (is_restart) state_->timers.drop_if(lua::is_obsolete);
  state_->dispatcher->dispatch(std::move(input), now());
  if (is_restart) state_->dispatcher->begin_life(now());
}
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
    while (auto due = state.timers.take_due(start)) {
      dispatch(std::move(*due));
      if (now() >= start + timers_slice) break;
    }
  }
  state.inbox.take_all(state.batch);
  for (Event& input : state.batch) take(std::move(input));
  state.batch.clear();

  std::optional<Time> next = is_paused ? std::nullopt : state.timers.next_due();
  if (next && *next > now() && !state.clock.is_virtual())
    next = state.timers.next_wake(timers_slack,
                                  [&](Entity owner) { return !(*state.world)[owner].has<Watcher>(); });
  for (const auto& hook : state.hooks.idle) next = earlier(next, hook(now()));
  return state.keeper ? earlier(next, state.keeper->turn(now())) : next;
}

void Engine::run() {
  auto& vitals = state_->services.get<Vitals>();
  const Watchdog watchdog(vitals, state_->services.get<SystemTimes>(),
                          state_->settings.get<ServerSettings>().watchdog);
  vitals.phase = Vitals::Phase::running;
  for (bool goes_on = true; goes_on;) {
    vitals.begin_turn();
    const std::optional<Time> next = turn();
    vitals.end_turn();
    vitals.phase =
        state_->keeper && state_->keeper->is_paused() ? Vitals::Phase::paused : Vitals::Phase::running;
    goes_on = state_->inbox.wait_until(state_->clock.steady(next.value_or(now() + 1h)));
  }
  vitals.phase = Vitals::Phase::stopping;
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
