// A classic client closes its death dialog with its connection, so that outlasts the character for a while.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/death.hpp"
#include "systems/net/screens.hpp"
#include "systems/net/settings.hpp"
#include "systems/time/tick.hpp"

using namespace tessera::net;

TESSERA_SYSTEM(net_deaths) {
  namespace asked = classic::client;
  Screens& screens = Screens::of(system);
  Clients& clients = screens.clients;
  const auto& settings = system.settings<NetSettings>();

  system.observe<Died>([&](const Died& died, const Sight& sight) {
    Client* client = clients.of(died.target);
    if (client == nullptr) return;
    refresh_dashboard(screens, *client, sight.now);
    client->dying = {sight.input, static_cast<std::uint8_t>(died.fairness.value)};
  });

  // Only now, since a pack's Perish may keep the character in the world.
  system.runs_before("net_sessions");
  system.observe<Moved, Character>([&](const Moved& moved, const Sight& sight) {
    Client* client = moved.to.is_tile() ? nullptr : clients.of(moved.target);
    if (client == nullptr || !client->dying || client->dying->input != sight.input) return;
    client->send(classic::server::Death{client->dying->fairness});
    client->hurry();
    client->lingers_until = sight.now + settings.death_timeout.value;
    clients.linger(*client);
  });

  system.observe<Payload>([&](const Payload& payload, const Sight&) {
    Client* client = clients.lingering(payload.link.get());
    if (client == nullptr) return;
    if (std::holds_alternative<asked::Ping>(payload.message)) {
      client->send(classic::server::Pong{});
      client->hurry();
    } else if (std::holds_alternative<asked::EnterWorld>(payload.message) ||
               std::holds_alternative<asked::Logout>(payload.message)) {
      clients.detach(*client);
    }
  });

  system.observe<Disconnected>([&](const Disconnected& lost, const Sight&) {
    if (Client* client = clients.lingering(lost.link.get())) clients.detach(*client);
  });
  system.observe<Tick>([&](const Tick&, const Sight& sight) {
    for (Client* client : clients.all_lingering()) {
      if (sight.now >= client->lingers_until) clients.detach(*client);
    }
  });
}
