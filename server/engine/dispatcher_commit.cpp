// The commit. Observers must each see the world as it was after one change, yet send nothing unless all
// the changes hold. So the changes are undone, back to the first that is observed, and made again.
#include "server/engine/command.hpp"
#include "server/engine/dispatcher.hpp"
#include "server/world/keeping.hpp"
#include "server/world/storage.hpp"

namespace tessera {
namespace {

using Kind = Change::Kind;

// As good as never, yet within what the steady clock can count in nanoseconds.
constexpr Duration delay_max = 24h * 365 * 100;

const Type& route_of_change(const Change& change) {
  switch (change.kind) {
    case Kind::spawn: return type_of<Spawned>();
    case Kind::destroy: return type_of<Destroyed>();
    case Kind::move: return type_of<Moved>();
    case Kind::transform: return type_of<Transformed>();
    case Kind::attribute: break;
  }
  return *change.attribute;
}

// In the world as it is just after the change.
Event event_of(const Change& change, const World& world) {
  switch (change.kind) {
    case Kind::spawn: return Spawned{change.entity, change.to};
    case Kind::move: return Moved{change.entity, change.from, change.to, change.from_index, change.to_index};
    case Kind::transform:
      return Transformed{change.entity, change.old_prefab, change.prefab, change.from_index, change.to_index};
    case Kind::destroy: {
      Destroyed destroyed{change.entity, change.from, change.from_index, change.prefab};
      destroyed.last.overrides = change.overrides;
      return destroyed;
    }
    case Kind::attribute: break;
  }
  const auto in_force = [&](const Attribute& override) {
    if (override.type() != nullptr) return override;
    const Attribute* inherited =
        world.prefabs()[world[change.entity].prefab()].attributes.find(*change.attribute);
    return inherited != nullptr ? *inherited : Attribute(*change.attribute);
  };
  return AttributeChanged{change.entity, in_force(change.before), in_force(change.after)};
}

// Or take off the shelf.
bool may_shelve(const Change& change) {
  if (change.kind == Kind::move) return !change.from.is_tile() || !change.to.is_tile();
  return change.attribute == &type_of<Shelf>();
}

bool left_shelf(const Change& change, const World& world) {
  if (change.kind != Kind::move || change.from.is_tile()) return false;
  return change.from.parent ? is_shelved(world, change.from.parent) : world[change.entity].has<Shelf>();
}

}  // namespace

void Dispatcher::forget(Entity entity) {
  timers_.drop(entity, nullptr);
  lifecycle_.forget(entity);
  const auto owned = owned_tasks_.find(entity);
  if (owned == owned_tasks_.end()) return;
  for (const TaskPool::Ticket& task : owned->second) task.cancel();
  owned_tasks_.erase(owned);
}

// Coming off the shelf counts as a load, whether or not it had left memory meanwhile.
void Dispatcher::shelve(Entity tree, bool is_shelved, bool was_shelved) {
  timers_.hold(tree, is_shelved, sight_.now);
  if (was_shelved && !is_shelved) lifecycle_.start(tree);
  if (is_shelved) lifecycle_.pace(tree, sight_.now, true);
  for (const Entity child : world_[tree].children()) shelve(child, is_shelved, was_shelved);
}

// How many changes can stay applied before the first look at the world.
std::size_t Dispatcher::first_observed() const {
  const std::vector<Change>& changes = transaction_.changes_;
  std::size_t first = changes.size();
  for (std::size_t index = 0; index < first; ++index) {
    const Type& route = route_of_change(changes[index]);
    if (router_->has(route, Stage::observe) || router_->has(route, Stage::on) ||
        lifecycle_.heeds(changes[index]))
      first = index + 1;
  }
  for (const Transaction::Deferred& deferred : transaction_.deferred_) {
    if (std::holds_alternative<Send>(deferred.command.what)) return std::min(first, deferred.after_changes);
  }
  return first;
}

void Dispatcher::commit(const Event& cause, std::string_view system) {
  const std::vector<Change>& changes = transaction_.changes_;
  std::vector<Transaction::Deferred>& deferred = transaction_.deferred_;
  Storage& storage = transaction_.storage_;
  if (changes.empty() && deferred.empty()) return transaction_.finish();

  const std::size_t kept = first_observed();
  for (std::size_t index = changes.size(); index > kept; --index) storage.undo(changes[index - 1]);
  auto next = deferred.begin();
  for (std::size_t done = 0; done <= changes.size(); ++done) {
    if (done > kept) storage.redo(changes[done - 1]);
    if (done > 0) announce(changes[done - 1], system);
    for (; next != deferred.end() && next->after_changes == done; ++next) {
      if (auto* send = std::get_if<Send>(&next->command.what)) observe(send->event);
      if (auto* emit = std::get_if<Emit>(&next->command.what)) enqueue(std::move(emit->event), system);
    }
  }

  std::vector<Event> notes;
  for (Transaction::Deferred& entry : deferred) {
    auto* send = std::get_if<Send>(&entry.command.what);
    if (send != nullptr && send->event.type()->traits.audited) notes.push_back(std::move(send->event));
    carry_out(entry.command, system);
  }
  for (const Change& change : changes) {
    if (may_shelve(change))
      shelve(change.entity, is_shelved(world_, change.entity), left_shelf(change, world_));
    if (change.attribute == &type_of<Asleep>() || change.attribute == &type_of<Updates>() ||
        change.kind == Kind::transform)
      lifecycle_.pace(change.entity, sight_.now, change.attribute == &type_of<Updates>());
    if (change.kind == Kind::destroy) forget(change.entity);
  }
  if (!changes.empty() || !notes.empty()) {
    const Commit record{.number = ++commits_,
                        .time = sight_.now,
                        .actor = cause.actor() ? cause.actor() : sight_.actor,
                        .event = cause.has_value() ? std::string_view(cause.type()->name) : "",
                        .system = system,
                        .changes = changes,
                        .notes = notes};
    for (const auto& listener : commit_listeners_) listener(record);
  }
  transaction_.finish();
}

void Dispatcher::announce(const Change& change, std::string_view system) {
  if (lifecycle_.heeds(change)) lifecycle_.notice(change, queue_[current_].generation);
  const Type& route = route_of_change(change);
  const bool has_effects = router_->has(route, Stage::on);
  if (!has_effects && !router_->has(route, Stage::observe)) return;
  Event event = event_of(change, world_);
  observe(event);
  if (has_effects) enqueue(std::move(event), system, true);
}

// Timers and tasks, for owners that the transaction has left standing.
void Dispatcher::carry_out(Command& deferred, std::string_view system) {
  const auto owner_of = [&](Entity owner) { return owner ? world_[owner] : world_.root(); };
  if (auto* schedule = std::get_if<Schedule>(&deferred.what)) {
    // At least a millisecond, so that a timer which sets itself cannot stop the clock.
    const Time due = sight_.now + std::clamp<Duration>(schedule->after, 1ms, delay_max);
    const View owner = owner_of(schedule->owner);
    if (!owner) return;
    const Entity handle = transaction_.storage_.touch(owner).self;  // a timer makes it differ from the map
    timers_.add(handle, due, std::move(schedule->event));
    if (is_shelved(world_, handle)) timers_.hold(handle, true, sight_.now);
  } else if (const auto* unschedule = std::get_if<UnscheduleType>(&deferred.what)) {
    timers_.drop(owner_of(unschedule->owner), unschedule->event);
  } else if (auto* launch = std::get_if<Launch>(&deferred.what)) {
    if (!owner_of(launch->owner)) return;
    TaskPool::Ticket ticket = tasks_.launch(std::move(launch->task), std::string(system), tasks_.next_lane());
    if (!launch->owner) return;
    std::vector<TaskPool::Ticket>& owned = owned_tasks_[launch->owner];
    std::erase_if(owned, [](const TaskPool::Ticket& task) { return task.is_over(); });
    owned.push_back(std::move(ticket));
  }
}

}  // namespace tessera
