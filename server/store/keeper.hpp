// The store, as the engine sees it. For the simulation thread, which it never keeps waiting once it is open.
#pragma once

#include "server/content/settings.hpp"
#include "server/engine/commit.hpp"
#include "server/engine/timers.hpp"
#include "server/store/events.hpp"

namespace tessera {

class Keeper {
 public:
  // For a simulated disk, on a virtual clock.
  struct Simulation {
    std::string vfs;                       // SQLite's name for it
    std::function<bool(Time)> is_stalled;  // nothing is read or written while it is
    std::function<void(std::int64_t group)> on_seal;
    std::vector<std::string> preloaded;  // Shelf keys
  };

  // Lays what is saved over a world that is fresh from its pack, and that must outlive all later calls.
  // A store that is in use, newer or damaged is refused untouched.
  static Result<std::shared_ptr<Keeper>> open(World& world, const Settings& settings,
                                              std::optional<Simulation> simulation = {});
  ~Keeper();

  struct Surroundings {
    Timers& timers;
    Time now;
    std::function<void()> wake;  // for any thread. Without one, the store has no thread either
    std::function<void(Entity)> on_unload;
  };
  // Returns what the systems are to hear after Booted.
  std::vector<Event> start(Surroundings surroundings);

  void record(const Commit& commit);
  // 0 if it has none.
  std::int64_t id_of(Entity entity) const;
  // Returns false if there is nothing to wait for. Otherwise `then` comes from `take_inputs`.
  bool fetch(const Fetch& fetch);
  // It comes from `take_inputs` once all that has been recorded so far is durable.
  void when_saved(Event then);

  // The rest is for between inputs.

  // What is to be dispatched at once: what was fetched or has waited for the disk, Paused and Resumed.
  std::vector<Event> take_inputs(Time now);
  bool has_inputs() const;
  // Some Fetch or WhenSaved has not been answered yet.
  bool is_fetching() const;
  bool is_paused() const;
  // How long the oldest group that is not durable has waited.
  Duration lag(Time now) const;
  // Ends a group if one is due. Returns when to be called again at the latest.
  Time turn(Time now);
  // Saves the rest. An error says what is lost.
  Result<> close(Time now);
  // Ends its thread, saving nothing more. No other call may follow. The store stays locked while this lives.
  void abandon();

 private:
  struct State;
  explicit Keeper(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace tessera
