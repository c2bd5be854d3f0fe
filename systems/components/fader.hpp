// A thing that fades over a time, and then goes.
#pragma once

#include "server/world/view.hpp"
#include "systems/components/looks.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

struct Fader {
  RangedDuration<10, 31'536'000'000> time = 5s;
  std::vector<Looks> looks;  // each is shown for an equal part of the time
  bool dims = true;          // its light
};
TESSERA_ATTRIBUTE(Fader, time, looks, dims)

// How far it has come.
struct Faded {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Ranged<0, 100> percent = 0;
};
TESSERA_ATTRIBUTE(Faded, percent)

// Its time is up. The stock rule destroys it, unless it is a player.
struct FadeAway {
  Entity target;
};
TESSERA_REQUEST(FadeAway, target)

// Null unless it has a fader with looks.
inline const Looks* faded_looks(const View& thing) {
  const auto* fader = thing.get<Fader>();
  if (fader == nullptr || fader->looks.empty()) return nullptr;
  const auto percent = static_cast<std::size_t>(std::clamp<int>(thing.get_or<Faded>().percent, 0, 99));
  return &fader->looks[percent * fader->looks.size() / 100];
}

// Its Light, as far as a fader has left it.
inline Light shine_of(const View& thing) {
  Light light = thing.get_or(Light{0, 0});
  const auto* fader = light.level > 0 ? thing.get<Fader>() : nullptr;
  if (fader != nullptr && fader->dims)
    light.level = static_cast<std::uint8_t>((light.level * (100 - thing.get_or<Faded>().percent) + 99) / 100);
  return light;
}

}  // namespace tessera
