// How things look, with what they borrow, their faders and their animations. A native client runs an
// animation by itself, so nothing here depends on the time.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "server/world/view.hpp"

namespace tessera {
struct Looks;
}

namespace tessera::native {

namespace v1 {
class Animation;
class Creature;
class Outfit;
class Playback;
}  // namespace v1

class Likenesses {
 public:
  explicit Likenesses(const Prefabs& prefabs) : prefabs_(prefabs) { learn_prefabs(); }

  // After the prefabs have changed.
  void learn_prefabs();

  // The thing itself, or the prefab whose look it borrows for lack of its own.
  View model_of(View thing) const;
  View model_named(const Looks& looks) const;
  // Of an item, as far as a fader has left it. 0 if it is not shown.
  std::uint16_t look_of(const View& item) const;

  // Whether it shows the frames of an animation. The next two need that.
  static bool is_animated(const View& thing);
  void describe(v1::Animation* out, const View& thing) const;
  static void describe(v1::Playback* out, const View& thing);
  // It loops, in step with all others like it.
  static bool keeps_step(const View& thing);

  // Its outfit, animation and fading.
  void describe(v1::Creature* out, const View& creature) const;

 private:
  void describe(v1::Outfit* out, const View& creature, const Looks* looks) const;

  const Prefabs& prefabs_;
  boost::unordered_flat_map<std::uint16_t, PrefabId> by_number_;
};

}  // namespace tessera::native
