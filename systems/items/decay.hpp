// Items that last for a time. The clock is a timer that the item owns, so it goes wherever the item does.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

// The clock starts when it is made or transformed in play.
struct Decays {
  Duration after = 1min;
  PrefabId into;  // without one, it vanishes
};
TESSERA_ATTRIBUTE(Decays, after, into)

// Turning into this stops the clock, and the next state that decays runs on from there: a torch put out.
struct KeepsTime {};
TESSERA_ATTRIBUTE(KeepsTime)

// What a stopped clock shows.
struct TimeKept {
  Duration left{};
};
TESSERA_ATTRIBUTE(TimeKept, left)

// A look tells the time left.
struct ShowsTime {};
TESSERA_ATTRIBUTE(ShowsTime)

// What it turns into in its own slot.
struct WhenWorn {
  PrefabId becomes;
};
TESSERA_ATTRIBUTE(WhenWorn, becomes)

// What it turns into anywhere else.
struct WhenRemoved {
  PrefabId becomes;
};
TESSERA_ATTRIBUTE(WhenRemoved, becomes)

// Its time is up.
struct Decay {
  Entity target;
};
TESSERA_REQUEST(Decay, target)

// On its clock, running or stopped. Nothing if that has never started.
inline std::optional<Duration> life_left(const Context& ctx, const View& item) {
  if (const auto running = ctx.time_left<Decay>(item)) return running;
  const auto* kept = item.get<TimeKept>();
  return kept != nullptr ? std::optional(kept->left) : std::nullopt;
}

}  // namespace tessera
