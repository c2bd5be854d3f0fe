// A timer wheel with a slot for each millisecond of the next few seconds, where steps and attacks fall.
// Later timers wait in order of time, and join the wheel as it comes near.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <optional>
#include <set>

#include "server/reflect/box.hpp"

namespace tessera {

class Timers {
 public:
  struct Timer {
    Entity owner;
    Time due;
    Event event;
    std::optional<Time> held_since;

    Duration left(Time now) const { return std::max(due - held_since.value_or(now), 0ms); }
  };

  explicit Timers(Time now) : cursor_(now) {}

  // One that is already due fires next.
  void add(Entity owner, Time due, Event event);
  // The owner's timers for that event, or with null all of them.
  void drop(Entity owner, const Type* event);
  void drop_if(const std::function<bool(const Event&)>& is_obsolete);
  // Of events whose types a pack declares.
  void amend(const std::function<void(Event&)>& change);
  // Stops the owner's timers, or lets them run on with the time that they had left.
  void hold(Entity owner, bool is_held, Time now);
  // Puts off all that run.
  void delay(Duration length);

  // The next timer that is due by `now`: by time, then by the order they were added in.
  std::optional<Event> take_due(Time now);
  std::optional<Time> next_due() const;
  // The same, but up to `slack` later, as far as the owners of the timers in between can wait.
  std::optional<Time> next_wake(Duration slack, const std::function<bool(Entity)>& can_wait) const;
  std::size_t size() const { return timers_.size(); }
  std::size_t count(Entity owner) const;
  // The oldest first. They are good until the next change.
  std::vector<const Timer*> of(Entity owner) const;

  // The owners whose saved timers have changed since the last call, from the first call on.
  std::vector<Entity> take_changed();

 private:
  using Id = std::uint64_t;
  static constexpr Duration horizon = 4096ms;

  // A queue, so that firing many of one millisecond does not take quadratic time.
  struct Slot {
    std::vector<Id> ids;
    std::size_t head = 0;

    bool erase(Id id);
  };

  static std::size_t slot_of(Time time) {
    return static_cast<std::uint64_t>(time.time_since_epoch().count()) % horizon.count();
  }
  void move_cursor(Time to);
  void start(Id id, Timer& timer);
  void halt(Id id, const Timer& timer);
  void note_change(const Timer& timer);
  Event remove(Id id);

  Time cursor_;  // nothing is due before it
  Id next_id_ = 0;
  boost::unordered_flat_map<Id, Timer> timers_;
  boost::unordered_flat_map<Entity, std::vector<Id>> by_owner_;
  std::vector<Slot> wheel_ = std::vector<Slot>(horizon.count());
  std::size_t on_wheel_ = 0;
  std::set<std::pair<Time, Id>> later_;
  std::optional<std::vector<Entity>> changed_;
};

}  // namespace tessera
