// One running world: its systems, clock, timers and tasks, and the loop that feeds it inputs one at a time.
#pragma once

#include "server/engine/system.hpp"

namespace tessera {

class Keeper;
class Timers;
struct NextPack;
struct Pack;
struct PackSource;

class Engine {
 public:
  struct Options {
    std::unique_ptr<World> world;
    Settings settings;
    std::vector<SystemDefinition> systems = registered_systems();
    std::optional<Time> virtual_start;  // then time moves only in `advance`, and there are no threads
    std::shared_ptr<Keeper> keeper;     // opened on `world`; without one, nothing is saved
    std::function<void(const Engine&)> on_loaded;  // before any system has acted
    std::vector<SystemDefinition> scripts;
    std::shared_ptr<const PackSource> source;  // without one, there is nothing to reload
  };

  // Defines the systems, starts their tasks, and dispatches Booted.
  static Result<std::unique_ptr<Engine>> boot(Options options);
  ~Engine();

  const World& world() const;
  const Timers& timers() const;
  Time now() const;

  // From any thread.
  void post(Event input);
  void stop();

  // The rest is for the simulation thread, between inputs.

  // Each is one input: all that it causes is over when it returns.
  void dispatch(Event input);
  [[nodiscard]] Result<> execute(Commands commands);

  // Lets the systems open their ports.
  [[nodiscard]] Result<> serve();
  // On the real clock, until `stop` or a StopServer. Then dispatches Stopping and ends all tasks.
  void run();
  // On a virtual clock: runs every timer and task that falls due in that time, each at its moment.
  void advance(Duration length);

 private:
  struct State;
  explicit Engine(Options& options);

  // Runs what is due. Returns when there will be more, if that is known.
  std::optional<Time> turn();
  void take(Event input);
  void swap_in(NextPack& next);

  std::unique_ptr<State> state_;
};

// Takes the pack's world, settings and scripts.
Engine::Options options_of(Pack&& pack);

}  // namespace tessera
