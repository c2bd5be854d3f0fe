// Tells the Tracer of the effects that run.
#include "server/engine/command.hpp"
#include "server/engine/dispatcher.hpp"

namespace tessera {

Dispatcher::Traced::Traced(Dispatcher& dispatcher, const Effect& effect, const Event& event)
    : dispatcher_(dispatcher), outer_(dispatcher.audience_), start_(dispatcher.transaction_.savepoint()) {
  dispatcher.audience_ |= dispatcher.tracer_.audience_of(event, dispatcher.world_);
  if (dispatcher.audience_ == 0) return;
  step_ = Tracer::begin(effect, event, dispatcher.sight_, dispatcher.running_.size());
  dispatcher.tracer_.enter();
  began_ = std::chrono::steady_clock::now();
}

void Dispatcher::Traced::end(const std::optional<Outcome>& outcome) {
  if (!step_) return;
  step_->length = std::chrono::steady_clock::now() - began_;
  step_->outcome = outcome;
  const Transaction& transaction = dispatcher_.transaction_;
  const Prefabs& prefabs = dispatcher_.world_.prefabs();
  auto deferred = transaction.deferred_.begin() + static_cast<std::ptrdiff_t>(start_.deferred);
  for (std::size_t done = start_.changes; done <= transaction.changes_.size(); ++done) {
    for (; deferred != transaction.deferred_.end() && deferred->after_changes <= done; ++deferred)
      Tracer::add(*step_, deferred->command, prefabs);
    if (done < transaction.changes_.size()) Tracer::add(*step_, transaction.changes_[done], prefabs);
  }
  dispatcher_.tracer_.leave(std::move(*step_), dispatcher_.audience_);
}

Dispatcher::Traced::~Traced() { dispatcher_.audience_ = outer_; }

}  // namespace tessera
