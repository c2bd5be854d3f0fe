#include "server/store/keeper.hpp"

#include "server/base/log.hpp"
#include "server/content/core_settings.hpp"
#include "server/engine/events.hpp"
#include "server/store/lock.hpp"
#include "server/store/names.hpp"
#include "server/store/pager.hpp"
#include "server/store/verify.hpp"
#include "server/store/writer.hpp"

namespace tessera {

using namespace store;

namespace {

// An empty group records how far the world's clock has come, and shows web sites that the server is up.
constexpr Duration heartbeat_with_timers = 1s;
constexpr Duration heartbeat = 20s;
constexpr std::size_t unloads_per_turn_max = 2000;  // entities

// A small store is searched for damage first, through a connection that cannot write.
Result<sqlite::Database> open_checked(const Path& file) {
  std::error_code error;
  if (std::filesystem::is_regular_file(file, error) && std::filesystem::file_size(file, error) > 0 &&
      sqlite::is_small(file)) {
    if (auto sound =
            Ledger::open_to_read(file).and_then([](Ledger ledger) { return verify(ledger, Depth::state); });
        !sound) {
      return tl::unexpected(sound.error());
    }
  }
  return sqlite::Database::open(file, world_part(), sqlite::IfMissing::create);
}

}  // namespace

struct Keeper::State {
  State(World& world, StoreSettings settings, const Progress& progress, const Marks& marks,
        std::size_t pack_prefabs)
      : world(world),
        settings(std::move(settings)),
        recorder(world, identities, progress, marks),
        pager(world, pack_prefabs, identities, recorder),
        clock_at_start(progress.clock) {}

  Duration clock(Time now) const { return clock_at_start + (paused_since.value_or(now) - started); }
  void seal(Time now);
  std::vector<Event> welcome(Time now);
  void unload_idle(Time now);
  std::optional<Event> change_of_pace(Time now);

  World& world;
  StoreSettings settings;
  std::optional<Lock> lock;
  std::optional<Simulation> simulation;
  Identities identities;
  Recorder recorder;
  Pager pager;
  std::optional<Surroundings> around;

  Duration clock_at_start;
  Time started;  // put off by each pause
  Time last_seal;
  std::optional<Time> paused_since;
  std::map<std::string, std::vector<Event>> waiting;  // by key
  std::map<Entity, Time> idle;                        // shelved entities, and when each may leave memory
  std::optional<Writer> writer;
};

Keeper::Keeper(std::unique_ptr<State> state) : state_(std::move(state)) {}
Keeper::~Keeper() = default;

Result<std::shared_ptr<Keeper>> Keeper::open(World& world, const Settings& settings,
                                             std::optional<Simulation> simulation) {
  const Path file = settings.get<ServerSettings>().store;
  std::optional<Lock> lock;
  if (!simulation) {
    auto taken = Lock::take(file);
    if (!taken) return tl::unexpected(taken.error());
    lock.emplace(std::move(*taken));
  }
  auto ledger = (simulation ? sqlite::Database::open_on(simulation->vfs, world_part()) : open_checked(file))
                    .and_then(Ledger::open);
  if (!ledger) return tl::unexpected(ledger.error());
  const auto marks = ledger->marks();
  if (!marks) return tl::unexpected(marks.error());
  const std::size_t pack_prefabs = world.prefabs().size();
  const auto added = reconcile_names(*marks, settings.get<StoreSettings>(), Pager::prefabs_of(world));
  if (!added) return tl::unexpected(added.error());

  auto state =
      std::make_unique<State>(world, settings.get<StoreSettings>(), ledger->progress(), *marks, pack_prefabs);
  for (const auto& [key, value] : *added) state->recorder.amend_mark(key, value);
  if (auto loaded = state->pager.load_world(*ledger, *marks); !loaded) return tl::unexpected(loaded.error());
  if (lock) state->lock.emplace(std::move(*lock));
  state->simulation = std::move(simulation);
  state->writer.emplace(std::move(*ledger), state->settings);
  if (state->simulation) {
    for (const std::string& key : state->simulation->preloaded) state->writer->request(key);
    state->writer->work();
    for (const Writer::Shelved& shelved : state->writer->take_shelved()) {
      auto loaded = shelved.rows.and_then([&](const auto& rows) { return state->pager.load_shelved(rows); });
      if (!loaded) return tl::unexpected(loaded.error());
    }
  }
  return std::shared_ptr<Keeper>(new Keeper(std::move(state)));
}

std::vector<Event> Keeper::start(Surroundings surroundings) {
  State& state = *state_;
  state.started = surroundings.now;
  state.around.emplace(std::move(surroundings));
  if (state.around->wake) state.writer->start_thread(state.around->wake);
  return state.welcome(state.started);
}

// Starts the timers of what has just been loaded, and returns its events.
std::vector<Event> Keeper::State::welcome(Time now) {
  Timers& timers = around->timers;
  recorder.notice(timers);
  Pager::Arrivals arrivals = pager.take_arrivals();
  for (auto& [owner, left, event] : arrivals.timers) {
    timers.add(owner, now + left, std::move(event));
    timers.hold(owner, is_shelved(world, owner), now);
  }
  // The store has these already, but for those of a thing that is no longer in what was shelved.
  timers.take_changed();
  for (const Event& event : arrivals.events) {
    if (event.get<AttributeChanged>() != nullptr) recorder.notice_all_in(event.target());
  }
  for (const Entity shelved : arrivals.shelved) idle[shelved] = now + settings.linger.value;
  return std::move(arrivals.events);
}

void Keeper::record(const Commit& commit) {
  State& state = *state_;
  state.recorder.record(commit);
  for (const Change& change : commit.changes) {
    const View top = state.world.outermost(change.entity);
    if (top.place() == parked && top.has<Shelf>())
      state.idle[top] = commit.time + state.settings.linger.value;
  }
}

bool Keeper::fetch(const Fetch& fetch) {
  State& state = *state_;
  if (state.world.find(Shelf{fetch.key}) && !state.waiting.contains(fetch.key)) return false;
  std::vector<Event>& waiting = state.waiting[fetch.key];
  if (waiting.empty()) state.writer->request(fetch.key);
  waiting.push_back(fetch.then);
  return true;
}

std::optional<Event> Keeper::State::change_of_pace(Time now) {
  const Writer::Backlog backlog = writer->backlog();
  if (paused_since) {
    if (backlog.oldest || !backlog.trouble.empty()) return std::nullopt;
    const Duration length = now - *std::exchange(paused_since, std::nullopt);
    around->timers.delay(length);
    started += length;
    log::warning("all is saved, and the world goes on after a pause of {} s", length / 1s);
    return Resumed{};
  }
  if (!backlog.oldest) return std::nullopt;
  const bool is_late = now - *backlog.oldest >= settings.unsaved_time_max.value;
  if (!is_late && std::cmp_less(backlog.ops, settings.unsaved_changes_max.value)) return std::nullopt;
  seal(now);
  paused_since = now;
  log::error("the world is paused until {} changes are saved ({}): {}", backlog.ops,
             is_late ? "store.unsaved_time_max" : "store.unsaved_changes_max",
             backlog.trouble.empty() ? "the disk is too slow" : backlog.trouble);
  return Paused{"The world is paused, because the server cannot save it. Nothing is lost; please wait."};
}

std::vector<Event> Keeper::take_inputs(Time now) {
  State& state = *state_;
  if (auto change = state.change_of_pace(now)) return {std::move(*change)};
  std::vector<Event> inputs;
  if (is_paused()) return inputs;
  for (const auto& [key, rows] : state.writer->take_shelved()) {
    const auto loaded = rows.and_then([&](const auto& tree) { return state.pager.load_shelved(tree); });
    if (!loaded) log::error("\"{}\" cannot be loaded: {}", key, loaded.error().message);
    std::ranges::move(state.welcome(now), std::back_inserter(inputs));
    auto waiting = state.waiting.extract(key);
    for (Event& then : waiting.mapped()) {
      inputs.push_back(loaded ? std::move(then)
                              : Refused{then.actor(), "The server cannot read what it has saved.", then});
    }
  }
  return inputs;
}

bool Keeper::has_inputs() const { return !is_paused() && state_->writer->has_shelved(); }
bool Keeper::is_paused() const { return state_->paused_since.has_value(); }

void Keeper::State::seal(Time now) {
  recorder.notice(around->timers);
  Group group = recorder.seal(around->timers, paused_since.value_or(now), clock(now));
  if (simulation && simulation->on_seal) simulation->on_seal(group.progress.number);
  writer->submit(std::move(group));
  last_seal = now;
}

// Only just after a seal, when the writer has all there is to know of them.
void Keeper::State::unload_idle(Time now) {
  std::size_t unloaded = 0;
  for (auto next = idle.begin(); next != idle.end() && unloaded < unloads_per_turn_max;) {
    const auto [entity, due] = *next;
    if (due > now) {
      ++next;
      continue;
    }
    next = idle.erase(next);
    const Identity* identity = identities.find(entity);
    const auto* shelf = world[entity].overrides().get<Shelf>();
    if (shelf == nullptr || shelf->key.empty() || world[entity].place() != parked || identity == nullptr ||
        !identity->has_row)
      continue;
    // An answer that is on its way may be older than this entity.
    if (waiting.contains(shelf->key)) continue;
    for (const Entity gone : pager.unload(entity)) {
      around->on_unload(gone);
      ++unloaded;
    }
  }
}

Time Keeper::turn(Time now) {
  State& state = *state_;
  const Duration interval = state.settings.interval;
  if (!is_paused() && now >= state.last_seal + interval) {
    state.recorder.notice(state.around->timers);
    const Duration silence = state.around->timers.size() > 0 ? heartbeat_with_timers : heartbeat;
    if (!state.recorder.is_empty() || now >= state.last_seal + silence) state.seal(now);
    state.unload_idle(now);
  }
  const bool is_stalled =
      state.simulation && state.simulation->is_stalled && state.simulation->is_stalled(now);
  if (!state.around->wake && !is_stalled && state.writer->has_work()) state.writer->work();
  const Time next_seal = state.last_seal + interval;
  if (has_inputs()) return now;
  return next_seal > now ? next_seal : now + (is_paused() ? interval : heartbeat_with_timers);
}

void Keeper::abandon() {
  state_->writer.reset();
  state_->lock.reset();
}

Result<> Keeper::close(Time now) {
  state_->seal(now);
  return state_->writer->finish(state_->settings.stop_timeout);
}

}  // namespace tessera
