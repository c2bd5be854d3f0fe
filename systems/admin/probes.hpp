// What /healthz and /readyz say.
#pragma once

#include "server/base/result.hpp"
#include "server/engine/vitals.hpp"

namespace tessera::admin {

// A world that has stood still for this many times server.watchdog is taken to hang.
inline constexpr int hang_factor = 12;

// For any thread.
struct Probes {
  const Vitals& vitals;
  Duration patience;

  // A restart cures no full disk, so a paused world is healthy.
  Result<> health() const { return moves_within(hang_factor * patience); }

  Result<> readiness() const {
    switch (vitals.phase.load()) {
      case Vitals::Phase::starting: return fail("the world is starting");
      case Vitals::Phase::paused: return fail("the world is paused, since it cannot be saved");
      case Vitals::Phase::stopping: return fail("the world is stopping");
      case Vitals::Phase::running: break;
    }
    return moves_within(patience);
  }

 private:
  Result<> moves_within(Duration limit) const {
    const auto held = vitals.held_for();
    return held < limit ? Result<>() : fail("the world has stood still for {} s", held / 1s);
  }
};

}  // namespace tessera::admin
