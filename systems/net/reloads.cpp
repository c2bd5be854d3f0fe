// Changed prefabs may change anything that classic clients have been told, so each is told all of it again.
#include "server/prelude.hpp"
#include "systems/net/screens.hpp"

using namespace tessera::net;

TESSERA_SYSTEM(net_reloads) {
  Screens& screens = Screens::of(system);

  system.observe<Reloaded>([&](const Reloaded& reloaded, const Sight&) {
    if (reloaded.changed_prefabs == 0) return;
    screens.picture.learn_prefabs();
    screens.clients.for_each([&](Client& client) {
      const View player = screens.world[client.player];
      for (auto& [id, has_name] : client.known) has_name = false;
      screens.picture.send_map(client, player.place().position);
      for (const Entity worn : player.children()) screens.update_slot(screens.world[worn].place());
      screens.stale_stats.insert(player);
    });
  });
}
