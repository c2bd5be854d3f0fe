#include "server/engine/timers.hpp"

namespace tessera {

void Timers::add(Entity owner, Time due, Event event) {
  due = std::max(due, cursor_);
  const Id id = next_id_++;
  timers_.try_emplace(id, Timer{owner, due, std::move(event)});
  by_owner_[owner].push_back(id);
  if (due < cursor_ + horizon) {
    wheel_[slot_of(due)].push_back(id);
  } else {
    later_.emplace(due, id);
  }
}

void Timers::drop(Entity owner, const Type* event) {
  const auto owned = by_owner_.find(owner);
  if (owned == by_owner_.end()) return;
  for (const Id id : std::vector(owned->second)) {
    if (event == nullptr || timers_.at(id).event.type() == event) remove(id);
  }
}

Event Timers::remove(Id id) {
  Timer timer = std::move(timers_.at(id));
  timers_.erase(id);
  if (later_.erase({timer.due, id}) == 0) std::erase(wheel_[slot_of(timer.due)], id);
  std::vector<Id>& owned = by_owner_.at(timer.owner);
  std::erase(owned, id);
  if (owned.empty()) by_owner_.erase(timer.owner);
  return std::move(timer.event);
}

std::optional<Time> Timers::next_due() const {
  if (timers_.size() == later_.size()) {
    return later_.empty() ? std::nullopt : std::optional(later_.begin()->first);
  }
  Time due = cursor_;
  while (wheel_[slot_of(due)].empty()) due += 1ms;
  return due;
}

std::optional<Event> Timers::take_due(Time now) {
  const auto due = next_due();
  move_cursor(std::min(due.value_or(now), now));
  if (!due || *due > now) return std::nullopt;
  return remove(wheel_[slot_of(*due)].front());
}

void Timers::move_cursor(Time to) {
  cursor_ = std::max(cursor_, to);
  while (!later_.empty() && later_.begin()->first < cursor_ + horizon) {
    const auto [due, id] = later_.extract(later_.begin()).value();
    wheel_[slot_of(due)].push_back(id);
  }
}

}  // namespace tessera
