// Ties a classic client to its character for as long as it plays, and sends what it has waiting.
#include "server/prelude.hpp"
#include "systems/net/logins.hpp"
#include "systems/net/screens.hpp"
#include "systems/net/settings.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/tick.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

// The connection is gone, whatever becomes of the character.
struct Detach {
  static constexpr Traits traits{.sealed = true};
  std::shared_ptr<Link> link;
};
TESSERA_EVENT(Detach)

std::string player_name_of(const View& player) { return player.get_or<Name>().text; }

void send_away(Screens& screens, Client& client, std::string reason) {
  client.send(server::Text{classic::TextMode::warning, std::move(reason)});
  screens.clients.detach(client);
}

template <class Message>
void refuse_login(Screens& screens, const Applicant& applicant, const Message& answer) {
  if (applicant.is_native()) return;
  Client& client = screens.clients.attach(applicant.link, *applicant.version, {});
  client.send(answer);
  screens.clients.detach(client);
}

void attach(Screens& screens, const Attach& attach, Time now, Duration ping_interval) {
  const View player = screens.world[attach.actor];
  const Applicant& applicant = attach.applicant;
  if (Client* earlier = screens.clients.of(attach.actor)) send_away(screens, *earlier, replaced_text);
  for (Client* dead : screens.clients.all_lingering()) {
    if (dead->player == attach.actor) screens.clients.detach(*dead);
  }
  if (applicant.is_native()) return;
  log::info("{} logged in from {}", player_name_of(player), applicant.link->peer());

  Client& client = screens.clients.attach(applicant.link, *applicant.version, player);
  client.next_ping = now + ping_interval;
  client.last_request = now;
  client.send(server::LoginAccepted{.player_id = screens.picture.id_of(player)});
  // It sends no extended opcode until it has had this one.
  if (applicant.link->is_otclient) client.send(server::ExtendedOpcode{});
  client.send(server::Pending{});
  client.send(server::EnterWorld{});
  screens.picture.send_map(client, player.place().position);
  for (const Entity worn : player.children()) screens.update_slot(screens.world[worn].place());
  screens.mark(client, parts::all);
  client.send(screens.daylight());
  client.hurry();
}

void part(Screens& screens, Entity player, const View& last) {
  Client* client = screens.clients.of(player);
  if (client == nullptr) return;
  log::info("{} logged out", player_name_of(last));
  screens.clients.detach(*client);
}

}  // namespace

TESSERA_SYSTEM(net_sessions) {
  Screens& screens = Screens::of(system);
  const auto& settings = system.settings<NetSettings>();

  system.on<Admitted>([](const Admitted& admitted, const Context&) -> Commands {
    return {Emit{Applied{{admitted.link, admitted.version, admitted.character, admitted.standing}}}};
  });
  system.observe<TurnedAway>([&](const TurnedAway& refusal, const Sight&) {
    refuse_login(screens, refusal.applicant, server::LoginRefused{refusal.reason});
  });
  system.observe<KeepWaiting>([&](const KeepWaiting& wait, const Sight&) {
    refuse_login(screens, wait.applicant,
                 server::LoginWait{wait.reason, std::chrono::ceil<std::chrono::seconds>(wait.retry_after)});
  });
  system.observe<Attach>([&](const Attach& event, const Sight& sight) {
    attach(screens, event, sight.now, settings.ping_interval);
  });

  // A session ends when its character leaves the map, for whatever reason.
  system.observe<Moved, Watcher>([&](const Moved& moved, const Sight&) {
    if (!moved.to.is_tile()) part(screens, moved.target, screens.world[moved.target]);
  });
  system.observe<Destroyed, Watcher>([&](const Destroyed& gone, const Sight&) {
    part(screens, gone.target, screens.world.view(gone.last));
  });

  system.on<Disconnected>([&](const Disconnected& lost, const Context&) -> Commands {
    const Client* client = screens.clients.of(lost.link.get());
    if (client == nullptr) return {};
    return {abandon(client->player), Send{Detach{lost.link}}};
  });
  system.observe<Detach>([&](const Detach& detach, const Sight&) {
    if (const Client* client = screens.clients.of(detach.link.get()))
      part(screens, client->player, screens.world[client->player]);
  });

  system.observe<Stopping>([&](const Stopping&, const Sight&) {
    std::vector<Client*> all = screens.clients.all_lingering();
    screens.clients.for_each([&](Client& client) { all.push_back(&client); });
    for (Client* client : all) send_away(screens, *client, shutdown_text);
  });

  system.observe<Tick>([&](const Tick&, const Sight& sight) {
    const auto ping = [&](Client& client) {
      if (sight.now < client.next_ping) return;
      client.next_ping = std::max(client.next_ping + settings.ping_interval.value, sight.now);
      client.send(server::Ping{});
    };
    screens.clients.for_each(ping);
    for (Client* dead : screens.clients.all_lingering()) ping(*dead);
  });

  system.on_serve([&](TaskPool& tasks) -> Result<> {
    screens.clients.use(tasks);
    return {};
  });
  system.on_idle([&](Time now) -> std::optional<Time> {
    for (const auto& tell : screens.between_inputs) tell();
    const std::optional<Time> change = screens.tell_turns_and_stats(now);
    const std::optional<Time> sending = screens.clients.flush(now, settings.gather);
    if (change && sending) return std::min(change, sending);
    return change ? change : sending;
  });
}
