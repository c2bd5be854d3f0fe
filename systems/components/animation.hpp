// Looks that follow one another. The frame is a function of the time, so showing it changes nothing in the
// world: see systems/net/reel.hpp.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/components/looks.hpp"

namespace tessera {

// Its look is as in Looks.
struct Frame {
  PrefabId like;
  RangedDuration<10, 86'400'000> time = 250ms;
  std::string signal;  // emitted as it begins
  std::uint16_t item = 0;
  std::optional<Outfit> outfit;

  Looks looks() const { return {like, item, outfit}; }
};
TESSERA_STRUCT(Frame, like, time, signal, item, outfit)

struct Clip {
  std::string name;
  std::vector<Frame> frames;
  bool loop = false;
  std::string end_signal;
};
TESSERA_STRUCT(Clip, name, frames, loop, end_signal)

struct Animation {
  static constexpr Traits traits{.indexed = true};
  std::vector<Frame> frames;
  bool loop = true;
  std::string end_signal;  // emitted after the last frame, unless it loops
  bool playing = true;
  std::vector<Clip> clips;
  std::string clip;  // the one that runs in place of `frames`
};
TESSERA_ATTRIBUTE(Animation, frames, loop, end_signal, playing, clips, clip)

// It has run once, and stays on its last frame.
struct AnimationEnded {};
TESSERA_ATTRIBUTE(AnimationEnded)

// Without it, a loop keeps step with all others like it.
struct Playback {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Time since;
  std::optional<Duration> paused_at;
};
TESSERA_ATTRIBUTE(Playback, since, paused_at)

struct Signal {
  Entity target;
  std::string name;
};
TESSERA_EVENT(Signal, target, name)

// From its first frame. With no name, the animation's own frames.
struct Play {
  Entity target;
  std::string clip;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(Play, target, clip)

struct Showing {
  const Frame* frame = nullptr;  // null if it has none
  std::optional<Duration> left;  // until the next
};
Showing showing(const View& thing, Time now);

}  // namespace tessera
