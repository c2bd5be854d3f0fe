// While the world is paused, classic clients stay connected, and are told why nothing happens.
#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/net/logins.hpp"
#include "systems/net/screens.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

void tell_all(Screens& screens, const std::string& text) {
  screens.clients.for_each([&](Client& client) {
    client.send(server::Text{classic::TextMode::warning, text});
  });
}

}  // namespace

TESSERA_SYSTEM(net_pauses) {
  Screens& screens = Screens::of(system);
  auto& pause = system.service<Pause>();

  system.observe<Paused>(
      [&](const Paused& paused, const Sight&) { tell_all(screens, pause.reason.emplace(paused.reason)); });
  system.observe<Resumed>([&](const Resumed&, const Sight&) {
    pause.reason.reset();
    tell_all(screens, "The world goes on.");
  });

  system.observe<Admitted>([&](const Admitted& admitted, const Sight&) {
    if (!pause.reason) return;
    Client& client = screens.clients.attach(admitted.link, *admitted.version, {});
    client.send(server::LoginRefused{*pause.reason});
    screens.clients.detach(client);
  });

  system.observe<Payload>([&](const Payload& payload, const Sight& sight) {
    namespace asked = classic::client;
    Client* client = pause.reason ? screens.clients.of(payload.link.get()) : nullptr;
    const auto is = [&]<class Message>(const Message&) {
      return std::holds_alternative<Message>(payload.message);
    };
    if (client == nullptr || is(asked::Ping{}) || is(asked::Pong{})) return;
    client->send(server::Text{classic::TextMode::failure, *pause.reason});
    if (!is(asked::Step{}) && !is(asked::AutoWalk{})) return;
    client->send(
        server::CancelWalk{to_wire(facing_after(sight.world[client->player].get_or<Facing>().direction))});
  });
}
