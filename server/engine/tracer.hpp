// Records each effect that runs for some entities and tiles, and all that follows from it. A service: for
// people to watch, never for rules to act on.
#pragma once

#include <chrono>
#include <deque>
#include <map>

#include "server/engine/effect.hpp"
#include "server/world/change.hpp"

namespace tessera {

struct Command;

class Tracer {
 public:
  static constexpr std::size_t steps_max = 2000;   // that wait for one watcher; the oldest are dropped
  static constexpr std::size_t commands_max = 50;  // that are told of one step

  // One effect's run.
  struct Step {
    Time time;
    std::uint64_t input = 0;
    std::size_t depth = 0;  // of the requests that it is inside
    std::string event;
    Value fields;
    std::string system;
    Stage stage = Stage::on;
    std::optional<Outcome> outcome;  // none, if it passed
    std::vector<Value> commands;     // as they took effect, those of its requests included
    std::chrono::nanoseconds length{};
  };

  struct Watch {
    Place subject;  // a tile, or `inside` an entity: that entity and all that it holds
    Time until;
    std::deque<Step> steps;
    std::size_t dropped = 0;
  };
  // By whoever watches. One ends by itself when its time has passed.
  std::map<std::string, Watch> watches;

  // The rest is for the dispatcher.

  // A bit for each watch, in order.
  using Audience = std::uint32_t;
  static constexpr std::size_t watches_max = 32;

  void begin_input(Time now);
  Audience audience_of(const Event& event, const World& world) const;
  static Step begin(const Effect& effect, const Event& event, const Sight& sight, std::size_t depth);
  static void add(Step& step, const Change& change, const Prefabs& prefabs);
  static void add(Step& step, const Command& deferred, const Prefabs& prefabs);
  // Inner steps end first, and are handed over after the one that they are inside.
  void enter() { open_.push_back(ended_.size()); }
  void leave(Step step, Audience audience);

 private:
  std::vector<std::size_t> open_;
  std::vector<std::pair<Step, Audience>> ended_;
};

}  // namespace tessera
