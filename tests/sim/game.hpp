// One seed's run: a server on a simulated disk, its clients, and the lists of what is done and checked.
#pragma once

#include "server/base/log.hpp"
#include "server/content/pack.hpp"
#include "server/engine/engine.hpp"
#include "systems/net/link.hpp"
#include "tests/sim/disk.hpp"
#include "tests/sim/session.hpp"

namespace tessera::sim {

class Game;

// One thing that may happen in a step.
struct Action {
  std::string name;
  int weight = 0;  // all of them add up to about 10,000
  std::function<void(Game&)> run;
};
bool add_actions(std::vector<Action> actions);

// Watches one run, through all its boots, and calls Game::breach if a promise is broken.
class Invariant {
 public:
  explicit Invariant(Game& game) : game(game) {}
  virtual ~Invariant() = default;

  // At each boot, as a system among the real ones.
  virtual void join(System&) {}
  // The store is loaded as of Game::durable, with every character, and no system has acted yet.
  virtual void loaded() {}
  // The group Game::sealed has just ended.
  virtual void sealed() {}
  virtual void stepped() {}

 protected:
  Game& game;
};
bool add_invariant(std::string name, std::function<std::unique_ptr<Invariant>(Game&)> make);

template <class Kind>
bool add_invariant(std::string name) {
  return add_invariant(std::move(name), [](Game& game) { return std::make_unique<Kind>(game); });
}

// How the server is to go down.
struct Outage {
  bool is_stop = false;     // it is asked to
  std::optional<int> fuse;  // it dies after that many writes and syncs; without one, between two inputs
  bool loses_power = false;
  bool has_begun = false;
};

class Game {
 public:
  static constexpr std::int64_t characters = 6;
  static std::string name_of(std::int64_t character) { return fmt::format("Player {}", character); }

  struct Setup {
    std::uint64_t seed = 0;
    std::int64_t steps = 0;
    std::function<Result<Pack>()> load_pack;
    std::string plant;
  };

  explicit Game(Setup setup);
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Returns the hash of the final state.
  Result<std::uint64_t> play();

  // Ends the run as a failure. The first one counts.
  void breach(const std::string& what);
  void count(const std::string& what) { ++tally[what]; }

  const World& world() const { return engine_->world(); }
  const Timers& timers() const { return engine_->timers(); }
  Time now() const { return engine_->now(); }
  // The time that timers go by, which stands still in a pause.
  Time timers_now() const { return paused_since_.value_or(now()); }
  bool is_paused() const { return paused_since_.has_value(); }
  // Whether the disk does all that it is asked, at once.
  bool is_healthy() const { return !trouble_until_ && !disk.is_dead(); }

  // As an operator or a script might. Nothing happens in a pause.
  void execute(Commands commands);
  void wait(Duration length);

  // With a client of any version, or a native one.
  Session& connect(std::int64_t character);
  // Cuts a native connection, and comes back on another after that long.
  void resume(const std::shared_ptr<Session>& session, Duration away);
  void send(const std::shared_ptr<Session>& session, classic::ClientMessage message);
  // Null if nobody plays.
  std::shared_ptr<Session> any_player();
  View character_of(const Session& session) const;

  // For that long the disk has these faults. With none, it stalls.
  void trouble_disk(Duration length, std::optional<Disk::Faults> faults);

  template <class List>
  const auto& one_of(const List& list) {
    return *std::next(list.begin(), static_cast<std::ptrdiff_t>(dice.below(list.size())));
  }

  const Setup setup;
  Dice dice;
  Disk disk;
  std::int64_t step = 0;
  std::map<std::string, std::int64_t> tally;
  std::vector<std::shared_ptr<Session>> sessions;
  Services memory;             // for what actions keep from step to step
  Prefabs* prefabs = nullptr;  // of the world, for a plant to change

  std::int64_t sealed = 0;   // the last group
  std::int64_t durable = 0;  // the last that a healthy disk has had its chance to write
  // It comes only when a group that was sealed since is durable, so that each state is known that may be
  // left.
  std::optional<Outage> outage;

 private:
  void take_step();
  void hear_log(log::Level level, std::string_view line);
  void join(System& system);
  bool is_stalled(Time now);
  void heal_disk();

  void choose_settings();
  void plan_outage();
  void go_down();
  Result<std::int64_t> inspect_store();
  Result<> boot();
  void come_up();

  std::vector<std::unique_ptr<Invariant>> invariants_;
  std::vector<std::string> settings_;
  net::Screens* screens_ = nullptr;
  std::optional<std::string> breach_;

  std::shared_ptr<Keeper> keeper_;
  std::unique_ptr<Engine> running_;
  const Engine* engine_ = nullptr;  // also while it boots
  Time boot_time_;
  std::optional<Time> paused_since_;
  std::int64_t next_outage_ = 0;  // a step
  std::int64_t planned_at_ = 0;   // a group

  std::optional<Time> trouble_until_;
  Time stalled_until_;
  std::int64_t refusals_seen_ = 0;
  bool has_had_trouble_ = false;
};

}  // namespace tessera::sim
