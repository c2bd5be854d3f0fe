// Runs the events of the lifecycle, as Lifecycle finds them due.
#include "server/base/log.hpp"
#include "server/engine/dispatcher.hpp"
#include "server/world/keeping.hpp"
#include "server/world/storage.hpp"

namespace tessera {

void Dispatcher::begin_life(Time now) {
  if (lifecycle_.subscribed().empty()) return;
  std::vector<Entity> living = transaction_.storage_.search(lifecycle_.subscribed());
  std::erase_if(living, [&](Entity entity) { return is_shelved(world_, entity); });
  std::vector<Entity> fresh;
  std::ranges::copy_if(living, std::back_inserter(fresh),
                       [&](Entity entity) { return lifecycle_.is_new_from_map(world_.outermost(entity)); });
  for (const Entity entity : fresh) {
    lifecycle_.initialise(entity);
    dispatch({}, now);
  }
  for (const Entity entity : living) {
    lifecycle_.start(entity);
    dispatch({}, now);
  }
}

// It has a place in the queue only as the cause of what it leads to.
void Dispatcher::run_due(Lifecycle::Due due) {
  const Entity target = due.event.target();
  current_ = queue_.size();
  queue_.push_back({.actor = sight_.actor, .was_observed = true, .generation = due.generation});
  if (due.event.get<Init>() != nullptr && !match(due.event, Stage::on).empty()) mark_initialised(target);
  run_fact(due.event, due.attributes);
  if (due.event.get<Start>() != nullptr) lifecycle_.pace(target, sight_.now, false);
  if (current_ + 1 == queue_.size()) queue_.pop_back();
}

void Dispatcher::mark_initialised(Entity entity) {
  const View top = world_.outermost(entity);
  if (top.has<Initialised>() || (!top.handle().is_mapped() && !top.has<FromMap>())) return;
  if (transaction_.run(Set{top, Initialised{}})) commit(Init{entity}, "engine");
}

void Dispatcher::run_update(Event& event) {
  auto& update = event.as<Update>();
  queue_[current_].generation = 1;
  transaction_.context_.elapsed = update.elapsed = sight_.now - update.since;
  lifecycle_.pace_on(update.target, update.due, sight_.now);
  run_fact(event);
  transaction_.context_.elapsed = {};
}

Result<> Dispatcher::check_fuse(std::string_view system) {
  const std::size_t generation = queue_[current_].generation;
  if (generation == 0) return {};
  const std::string limit =
      lifecycle_.fuse(transaction_.changes_, generation, queue_.front().event.get<Update>() != nullptr);
  if (limit.empty()) return {};
  if (sight_.now >= fuse_quiet_until_) {
    fuse_quiet_until_ = sight_.now + 1s;
    log::error("endless spawning was stopped in system {}, at the limit of {}", system, limit);
  }
  return refuse();
}

}  // namespace tessera
