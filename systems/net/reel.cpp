#include "systems/net/reel.hpp"

#include "systems/things/sight.hpp"

namespace tessera::net {
namespace {

// How long one that nobody sees any more may be kept.
constexpr Duration check_interval = 5s;

Looks looks_of(const Showing& now) { return now.frame != nullptr ? now.frame->looks() : Looks(); }

}  // namespace

const Looks& Reel::shown(const View& thing) {
  const auto [entry, is_new] = entries_.try_emplace(thing);
  if (is_new) {
    entry->second = {looks_of(showing(thing, now_)), Time()};
    by_due_.emplace(Time(), thing);
  }
  return entry->second.looks;
}

void Reel::wake(Entity thing) {
  const auto entry = entries_.find(thing);
  if (entry == entries_.end()) return;
  by_due_.erase({std::exchange(entry->second.due, Time()), thing});
  by_due_.emplace(Time(), thing);
}

void Reel::clear() {
  entries_.clear();
  by_due_.clear();
}

std::optional<Time> Reel::advance(const World& world, Time now,
                                  const std::function<void(const View&)>& tell) {
  now_ = now;
  while (!by_due_.empty() && by_due_.begin()->first <= now) {
    const Entity handle = by_due_.extract(by_due_.begin()).value().second;
    const View thing = world[handle];
    if (!thing.has<Animation>() || !thing.place().is_tile() ||
        viewers_of(world, thing.place().position).empty()) {
      entries_.erase(handle);
      continue;
    }
    const Showing next = showing(thing, now);
    Entry& entry = entries_.at(handle);
    entry.due = now + std::clamp<Duration>(next.left.value_or(check_interval), 1ms, check_interval);
    by_due_.emplace(entry.due, handle);
    if (!codec::is_same(std::exchange(entry.looks, looks_of(next)), looks_of(next))) tell(thing);
  }
  return by_due_.empty() ? std::nullopt : std::optional(by_due_.begin()->first);
}

}  // namespace tessera::net
