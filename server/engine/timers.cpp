#include "server/engine/timers.hpp"

namespace tessera {

void Timers::add(Entity owner, Time due, Event event) {
  const Id id = next_id_++;
  Timer& timer = timers_.try_emplace(id, Timer{owner, due, std::move(event)}).first->second;
  by_owner_[owner].push_back(id);
  start(id, timer);
  note_change(timer);
}

void Timers::start(Id id, Timer& timer) {
  timer.due = std::max(timer.due, cursor_);
  if (timer.due < cursor_ + horizon) {
    wheel_[slot_of(timer.due)].ids.push_back(id);
    ++on_wheel_;
  } else {
    later_.emplace(timer.due, id);
  }
}

void Timers::halt(Id id, const Timer& timer) {
  if (later_.erase({timer.due, id}) == 0 && wheel_[slot_of(timer.due)].erase(id)) --on_wheel_;
}

bool Timers::Slot::erase(Id id) {
  const auto first = ids.begin() + static_cast<std::ptrdiff_t>(head), found = std::find(first, ids.end(), id);
  if (found == ids.end()) return false;
  std::move_backward(first, found, found + 1);
  if (++head == ids.size()) {
    ids.clear();
    head = 0;
  }
  return true;
}

void Timers::note_change(const Timer& timer) {
  if (changed_ && timer.event.has_value() && timer.event.type()->traits.saved)
    changed_->push_back(timer.owner);
}

void Timers::drop(Entity owner, const Type* event) {
  const auto owned = by_owner_.find(owner);
  if (owned == by_owner_.end()) return;
  for (const Id id : std::vector(owned->second)) {
    if (event == nullptr || timers_.at(id).event.type() == event) remove(id);
  }
}

void Timers::drop_if(const std::function<bool(const Event&)>& is_obsolete) {
  std::vector<Id> ids;
  for (const auto& [id, timer] : timers_) {
    if (is_obsolete(timer.event)) ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const Id id : ids) remove(id);
}

void Timers::amend(const std::function<void(Event&)>& change) {
  for (auto& [id, timer] : timers_) {
    if (timer.event.has_value() && timer.event.type()->is_declared) change(timer.event);
  }
}

std::size_t Timers::count(Entity owner) const {
  const auto owned = by_owner_.find(owner);
  return owned != by_owner_.end() ? owned->second.size() : 0;
}

void Timers::hold(Entity owner, bool is_held, Time now) {
  const auto owned = by_owner_.find(owner);
  if (owned == by_owner_.end()) return;
  for (const Id id : owned->second) {
    Timer& timer = timers_.at(id);
    if (timer.held_since.has_value() == is_held) continue;
    if (is_held) halt(id, timer);
    timer.due = now + timer.left(now);
    timer.held_since = is_held ? std::optional(now) : std::nullopt;
    if (!is_held) start(id, timer);
    note_change(timer);
  }
}

void Timers::delay(Duration length) {
  std::vector<Id> running;
  for (const auto& [id, timer] : timers_) {
    if (!timer.held_since) running.push_back(id);
  }
  std::ranges::sort(running);
  for (const Id id : running) halt(id, timers_.at(id));
  for (const Id id : running) {
    timers_.at(id).due += length;
    start(id, timers_.at(id));
  }
}

Event Timers::remove(Id id) {
  Timer timer = std::move(timers_.at(id));
  timers_.erase(id);
  halt(id, timer);
  note_change(timer);
  std::vector<Id>& owned = by_owner_.at(timer.owner);
  owned.erase(std::ranges::lower_bound(owned, id));
  if (owned.empty()) by_owner_.erase(timer.owner);
  return std::move(timer.event);
}

std::optional<Time> Timers::next_due() const {
  if (on_wheel_ == 0) return later_.empty() ? std::nullopt : std::optional(later_.begin()->first);
  Time due = cursor_;
  while (wheel_[slot_of(due)].ids.empty()) due += 1ms;
  return due;
}

std::optional<Time> Timers::next_wake(Duration slack, const std::function<bool(Entity)>& can_wait) const {
  const auto first = next_due();
  if (!first || on_wheel_ == 0) return first;
  const Time latest = std::min(*first + slack, cursor_ + horizon);
  for (Time due = *first; due < latest; due += 1ms) {
    const Slot& slot = wheel_[slot_of(due)];
    for (const Id id : std::span(slot.ids).subspan(slot.head)) {
      if (!can_wait(timers_.at(id).owner)) return due;
    }
  }
  return latest;
}

std::optional<Event> Timers::take_due(Time now) {
  const auto due = next_due();
  move_cursor(std::min(due.value_or(now), now));
  if (!due || *due > now) return std::nullopt;
  const Slot& slot = wheel_[slot_of(*due)];
  return remove(slot.ids[slot.head]);
}

std::vector<const Timers::Timer*> Timers::of(Entity owner) const {
  std::vector<const Timer*> found;
  if (const auto owned = by_owner_.find(owner); owned != by_owner_.end()) {
    for (const Id id : owned->second) found.push_back(&timers_.at(id));
  }
  return found;
}

std::vector<Entity> Timers::take_changed() {
  return std::exchange(changed_, std::vector<Entity>()).value_or(std::vector<Entity>());
}

void Timers::move_cursor(Time to) {
  cursor_ = std::max(cursor_, to);
  while (!later_.empty() && later_.begin()->first < cursor_ + horizon) {
    const auto [due, id] = later_.extract(later_.begin()).value();
    wheel_[slot_of(due)].ids.push_back(id);
    ++on_wheel_;
  }
}

}  // namespace tessera
