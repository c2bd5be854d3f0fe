// A timer wheel with a slot for each millisecond of the next few seconds, where steps and attacks fall.
// Later timers wait in order of time, and join the wheel as it comes near.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <set>

#include "server/reflect/box.hpp"

namespace tessera {

class Timers {
 public:
  explicit Timers(Time now) : cursor_(now) {}

  // One that is already due fires next.
  void add(Entity owner, Time due, Event event);
  // The owner's timers for that event, or with null all of them.
  void drop(Entity owner, const Type* event);

  // The next timer that is due by `now`: by time, then by the order they were added in.
  std::optional<Event> take_due(Time now);
  std::optional<Time> next_due() const;
  std::size_t size() const { return timers_.size(); }

 private:
  using Id = std::uint64_t;
  struct Timer {
    Entity owner;
    Time due;
    Event event;
  };
  static constexpr Duration horizon = 4096ms;

  static std::size_t slot_of(Time time) {
    return static_cast<std::uint64_t>(time.time_since_epoch().count()) % horizon.count();
  }
  void move_cursor(Time to);
  Event remove(Id id);

  Time cursor_;  // nothing is due before it
  Id next_id_ = 0;
  boost::unordered_flat_map<Id, Timer> timers_;
  boost::unordered_flat_map<Entity, std::vector<Id>> by_owner_;
  std::vector<std::vector<Id>> wheel_ = std::vector<std::vector<Id>>(horizon.count());
  std::set<std::pair<Time, Id>> later_;
};

}  // namespace tessera
