// Tells the rules each minute that a client has sent nothing but pings.
#include "server/prelude.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/net/screens.hpp"
#include "systems/sessions/session.hpp"
#include "systems/time/tick.hpp"

namespace {

using namespace tessera::net;

// Of the latest tick.
struct Idlers {
  std::vector<Idled> due;
};

}  // namespace

TESSERA_SYSTEM(net_idling) {
  Clients& clients = Screens::of(system).clients;
  native::Sessions& sessions = native::Sessions::of(system);
  std::vector<Idled>& due = system.service<Idlers>().due;

  system.observe<Payload>([&](const Payload& payload, const Sight& sight) {
    Client* client = clients.of(payload.link.get());
    if (client == nullptr || std::holds_alternative<classic::client::Ping>(payload.message) ||
        std::holds_alternative<classic::client::Pong>(payload.message))
      return;
    client->last_request = sight.now;
    client->idled = {};
  });

  system.observe<Tick>([&](const Tick&, const Sight& sight) {
    due.clear();
    const auto check = [&](auto& client) {
      const auto idle = std::chrono::floor<std::chrono::minutes>(sight.now - client.last_request);
      if (idle > std::exchange(client.idled, idle)) due.push_back({client.player, idle});
    };
    clients.for_each(check);
    sessions.for_each(check);
    // Or a hash table's order would reach the rules.
    std::ranges::sort(due, {}, &Idled::actor);
  });

  system.on<Tick>([&](const Tick&, const Context&) {
    Commands commands;
    for (const Idled& idled : due) commands.append(Emit{idled});
    return commands;
  });
}
