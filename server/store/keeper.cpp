#include "server/store/keeper.hpp"

#include "server/base/calendar.hpp"
#include "server/base/log.hpp"
#include "server/base/progress.hpp"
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
constexpr Duration quick_heartbeat = 1s;
constexpr Duration heartbeat = 20s;
// Loading or unloading stops for this turn once it has passed that many entities.
constexpr std::size_t entities_per_turn = 2000;

// A small store is searched for damage first, through a connection that cannot write.
Result<sqlite::Database> open_checked(const Path& file) {
  constexpr std::int64_t replayed_bytes_max = 200'000;
  const auto search = [](Ledger ledger) {
    return ledger.tables()
        .database.integer("SELECT sum(length(body)) FROM journal")
        .and_then([&](std::int64_t bytes) {
          return verify(ledger, bytes <= replayed_bytes_max ? Depth::history : Depth::checksums);
        });
  };
  if (std::error_code error; sqlite::is_small(file) && std::filesystem::file_size(file, error) > 0) {
    if (const auto sound = Ledger::open_to_read(file).and_then(search); !sound)
      return tl::unexpected(sound.error());
  }
  return sqlite::Database::open(file, world_part(), sqlite::IfMissing::create);
}

}  // namespace

struct Keeper::State {
  State(World& world, StoreSettings settings, const Progress& progress, const Marks& marks)
      : world(world),
        settings(std::move(settings)),
        recorder(world, identities, progress, marks),
        pager(world, identities, recorder),
        clock_at_start(progress.clock),
        saved_until(progress.time) {}

  Duration clock(Time now) const { return clock_at_start + (paused_since.value_or(now) - started); }
  void seal(Time now);
  std::vector<Event> welcome(Time now);
  void unload_idle(Time now);
  std::optional<Event> change_of_pace(Time now);
  bool has_saved_one() const {
    return !after_sealed.empty() && after_sealed.front().first <= writer->durable();
  }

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
  Time last_change;
  Time saved_until;  // by the calendar, at boot
  std::deque<Writer::Shelved> fetched;
  std::optional<Time> paused_since;
  std::map<std::string, std::vector<Event>> waiting;  // by key
  std::map<Entity, Time> idle;                        // shelved entities, and when each may leave memory
  std::vector<Event> after_group;                     // those that wait for the open group
  std::deque<std::pair<std::int64_t, Event>> after_sealed;  // and for the group of that number
  std::optional<Writer> writer;
};

Keeper::Keeper(std::unique_ptr<State> state) : state_(std::move(state)) {}
Keeper::~Keeper() = default;

Result<std::shared_ptr<Keeper>> Keeper::open(World& world, const Settings& settings,
                                             std::optional<Simulation> simulation) {
  const Path file = settings.get<ServerSettings>().store;
  progress::begin("reading the store");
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
  const auto added = reconcile_names(*marks, settings.get<StoreSettings>(), Pager::prefabs_of(world));
  if (!added) return tl::unexpected(added.error());
  if (const auto fits = check_pack(*marks, world);
      !fits && !settings.get<StoreSettings>().accept_other_pack) {
    return fail("{}: {}", file.string(), fits.error().message);
  }
  if (ledger->progress().number == 0) log::info("{} has no world yet, so a new one begins", file.string());

  auto state = std::make_unique<State>(world, settings.get<StoreSettings>(), ledger->progress(), *marks);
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
  if (state.saved_until > state.started + 1min) {
    log::warning(
        "the store was last written at {}, which by this machine's clock is still to come. Until then,"
        " a restore cannot tell this run's moments apart",
        format_time(state.saved_until));
  }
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

std::int64_t Keeper::id_of(Entity entity) const {
  const Identity* identity = state_->identities.find(entity);
  return identity != nullptr ? identity->id : 0;
}

bool Keeper::fetch(const Fetch& fetch) {
  State& state = *state_;
  if (state.world.find(Shelf{fetch.key}) && !state.waiting.contains(fetch.key)) return false;
  std::vector<Event>& waiting = state.waiting[fetch.key];
  if (waiting.empty()) state.writer->request(fetch.key);
  waiting.push_back(fetch.then);
  return true;
}

void Keeper::when_saved(Event then) { state_->after_group.push_back(std::move(then)); }

bool Keeper::is_fetching() const {
  return !state_->waiting.empty() || !state_->after_group.empty() || !state_->after_sealed.empty();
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
  for (; state.has_saved_one(); state.after_sealed.pop_front())
    inputs.push_back(std::move(state.after_sealed.front().second));
  std::ranges::move(state.writer->take_shelved(), std::back_inserter(state.fetched));
  for (std::size_t count = 0; count < entities_per_turn && !state.fetched.empty();
       state.fetched.pop_front()) {
    const auto& [key, rows] = state.fetched.front();
    count += rows ? rows->size() + 1 : 1;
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

bool Keeper::has_inputs() const {
  return !is_paused() &&
         (!state_->fetched.empty() || state_->writer->has_shelved() || state_->has_saved_one());
}
bool Keeper::is_paused() const { return state_->paused_since.has_value(); }

Duration Keeper::lag(Time now) const { return now - state_->writer->backlog().oldest.value_or(now); }

void Keeper::State::seal(Time now) {
  recorder.notice(around->timers);
  Group group = recorder.seal(around->timers, paused_since.value_or(now), clock(now));
  if (simulation && simulation->on_seal) simulation->on_seal(group.progress.number);
  if (!group.deeds.empty()) last_change = now;
  for (Event& then : std::exchange(after_group, {}))
    after_sealed.emplace_back(group.progress.number, std::move(then));
  if (!after_sealed.empty()) writer->wake_when_durable(after_sealed.back().first);
  writer->submit(std::move(group), now);
  last_seal = now;
}

// Only just after a seal, when the writer has all there is to know of them.
void Keeper::State::unload_idle(Time now) {
  std::size_t unloaded = 0;
  for (auto next = idle.begin(); next != idle.end() && unloaded < entities_per_turn;) {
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
    // The writer folds only when it gets a group.
    const bool may_be_unfolded = state.last_seal < state.last_change + state.settings.fold_interval.value;
    const Duration silence = state.around->timers.size() > 0 || may_be_unfolded ? quick_heartbeat : heartbeat;
    if (!state.recorder.is_empty() || !state.after_group.empty() || now >= state.last_seal + silence)
      state.seal(now);
    state.unload_idle(now);
  }
  const bool is_stalled =
      state.simulation && state.simulation->is_stalled && state.simulation->is_stalled(now);
  if (!state.around->wake && !is_stalled && state.writer->has_work()) state.writer->work();
  const Time next_seal = state.last_seal + interval;
  if (has_inputs()) return now;
  return next_seal > now ? next_seal : now + (is_paused() ? interval : quick_heartbeat);
}

void Keeper::abandon() {
  state_->writer.reset();
  // They may hold what ends with the engine.
  state_->after_group.clear();
  state_->after_sealed.clear();
}

Result<> Keeper::close(Time now) {
  state_->seal(now);
  return state_->writer->finish(state_->settings.stop_timeout);
}

}  // namespace tessera
