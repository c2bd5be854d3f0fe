// Tells classic clients of the looks that actors, animations and faders give.
#include "server/prelude.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/fader.hpp"
#include "systems/net/reel.hpp"
#include "systems/net/screens.hpp"

namespace {

using namespace tessera::net;

void tell_frame(Screens& screens, const View& thing) {
  if (!thing.has<Creature>()) return screens.update_item(thing);
  screens.for_holders(
      thing, [&](Client& client, const classic::server::ThingAt&, const classic::CreatureBody& body) {
        client.send(classic::server::CreatureOutfit{screens.picture.id_of(thing), body.outfit});
      });
}

// It may have joined clients' stacks, or left them.
void redescribe_looks(Screens& screens, const View& thing) {
  screens.picture.reel().wake(thing);
  screens.update_slot(thing.place());
  if (thing.place().is_tile()) screens.resend(thing.place().position);
}

}  // namespace

// Its name is before net_sessions', whose turn between inputs sends what this one leaves waiting.
TESSERA_SYSTEM(net_look_updates) {
  Screens& screens = Screens::of(system);

  on_change_of<Actor, Animation, Fader>(system, redescribe_looks);
  on_change_of<Faded>(system, [](Screens& screens, const View& thing) {
    if (faded_looks(thing) != nullptr) tell_frame(screens, thing);
  });
  on_change_of<Playback, AnimationEnded>(
      system, [](Screens& screens, const View& thing) { screens.picture.reel().wake(thing); });
  system.observe<Transformed, Animation>(
      [&](const Transformed& change, const Sight&) { screens.picture.reel().wake(change.target); });

  system.on_idle([&](Time now) {
    return screens.picture.reel().advance(screens.world, now,
                                          [&](const View& thing) { tell_frame(screens, thing); });
  });
}
