// Prompts silent native clients for a ping. A browser slows the timers of a hidden page, but not its
// messages.
#include "server/prelude.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/net/settings.hpp"
#include "systems/time/tick.hpp"

namespace tessera::native {

TESSERA_SYSTEM(native_heartbeats) {
  const Duration interval = system.settings<NetSettings>().ping_interval;

  relay<Tick>(system, [interval](Sessions& sessions, const Tick&, const Sight& sight) {
    v1::Update update;
    update.mutable_heartbeat();
    sessions.for_each([&, piece = piece_of(update)](Session& session) {
      if (!session.is_connected() || sight.now < session.last_beat + interval) return;
      session.last_beat = sight.now;
      session.send(piece);
    });
  });
}

}  // namespace tessera::native
