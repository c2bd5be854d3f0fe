// Ties a classic client to its character for as long as it plays, and sends what it has waiting.
#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/net/screens.hpp"
#include "systems/net/settings.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/queue.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/tick.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

// The character is in memory, if it has ever played.
struct Login {
  static constexpr Traits traits{.sealed = true};
  Admitted admitted;
};
TESSERA_EVENT(Login)

// The connections whose characters are being read from the store, unless they have gone meanwhile.
struct Lobby {
  std::set<const Link*> links;
};

// The character is in the world, and this client is to have it.
struct Attach {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  std::shared_ptr<Link> link;
  const classic::Version* version = nullptr;
};
TESSERA_EVENT(Attach, actor)

// The connection is gone, whatever becomes of the character.
struct Detach {
  static constexpr Traits traits{.sealed = true};
  std::shared_ptr<Link> link;
};
TESSERA_EVENT(Detach)

// The world is full, and this client is to try again.
struct KeepWaiting {
  static constexpr Traits traits{.sealed = true};
  Admitted admitted;
  ClaimPlace claim;
};
TESSERA_EVENT(KeepWaiting)

struct EnterOrWait {
  static constexpr Traits traits{.sealed = true};
  Entity player;
  Admitted admitted;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const auto claim = ctx.ask(ClaimPlace{player});
    if (!claim) return tl::unexpected(claim.error());
    if (claim->place > 0) {
      // One who would be refused in the end holds no place.
      return ctx.ask(LogIn{player}).and_then([&](const LogIn&) {
        return transaction.run({Send{Queued{player, claim->is_preferred, claim->retry_after}},
                                Send{KeepWaiting{admitted, *claim}}});
      });
    }
    Commands commands{Request{LogIn{player}}, Send{Attach{player, admitted.link, admitted.version}}};
    // A new client has marked nobody, and cannot be told to.
    if (ctx.world[player].has<Quarry>()) commands.append(Emit{Attack{player}});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(EnterOrWait, player)

std::string player_name_of(const View& player) { return player.get_or<Name>().text; }

void send_away(Screens& screens, Client& client, std::string reason) {
  client.send(server::Text{classic::TextMode::warning, std::move(reason)});
  screens.clients.detach(client);
}

void refuse_login(Screens& screens, const std::shared_ptr<Link>& link, const classic::Version& version,
                  const std::string& reason) {
  Client& client = screens.clients.attach(link, version, {});
  client.send(server::LoginRefused{reason.empty() ? "You cannot log in now." : reason});
  screens.clients.detach(client);
}

void attach(Screens& screens, const Attach& attach, Time now, Duration ping_interval) {
  const View player = screens.world[attach.actor];
  if (!player.place().is_tile()) return refuse_login(screens, attach.link, *attach.version, {});
  if (Client* earlier = screens.clients.of(attach.actor))
    send_away(screens, *earlier, "You have logged in elsewhere.");
  for (Client* dead : screens.clients.all_lingering()) {
    if (dead->player == attach.actor) screens.clients.detach(*dead);
  }
  log::info("{} logged in from {}", player_name_of(player), attach.link->peer());

  Client& client = screens.clients.attach(attach.link, *attach.version, player);
  client.next_ping = now + ping_interval;
  client.last_request = now;
  client.send(server::LoginAccepted{.player_id = screens.picture.id_of(player)});
  // It sends no extended opcode until it has had this one.
  if (attach.link->is_otclient) client.send(server::ExtendedOpcode{});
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
  auto& lobby = system.service<Lobby>();

  system.observe<Admitted>(
      [&](const Admitted& admitted, const Sight&) { lobby.links.insert(admitted.link.get()); });
  system.on<Admitted>([](const Admitted& admitted, const Context&) -> Commands {
    return {Emit{Fetch{character_shelf(admitted.character.id).key, Login{admitted}}}};
  });
  system.on<Login>([&](const Login& login, const Context& ctx) -> Commands {
    const Admitted& admitted = login.admitted;
    if (!lobby.links.contains(admitted.link.get())) return {};
    const auto& [id, name, group, start] = admitted.character;
    const Entity player = character_handle(ctx, id);
    return {LoadCharacter{player, id, name, group, start},
            JoinAccount{player, admitted.link->peer(), admitted.standing}, EnterOrWait{player, admitted}};
  });
  system.observe<KeepWaiting>([&](const KeepWaiting& wait, const Sight&) {
    lobby.links.erase(wait.admitted.link.get());
    Client& client = screens.clients.attach(wait.admitted.link, *wait.admitted.version, {});
    client.send(server::LoginWait{
        fmt::format("Too many players are online.\nYou are at place {} in the queue.", wait.claim.place),
        std::chrono::ceil<std::chrono::seconds>(wait.claim.retry_after)});
    screens.clients.detach(client);
  });
  system.observe<Attach>([&](const Attach& event, const Sight& sight) {
    lobby.links.erase(event.link.get());
    attach(screens, event, sight.now, settings.ping_interval);
  });
  system.observe<Refused>([&](const Refused& refused, const Sight&) {
    const auto* login = refused.cause.get<Login>();
    if (login == nullptr || lobby.links.erase(login->admitted.link.get()) == 0) return;
    refuse_login(screens, login->admitted.link, *login->admitted.version, refused.reason);
  });

  // A session ends when its character leaves the map, for whatever reason.
  system.observe<Moved, Watcher>([&](const Moved& moved, const Sight&) {
    if (!moved.to.is_tile()) part(screens, moved.target, screens.world[moved.target]);
  });
  system.observe<Destroyed, Watcher>([&](const Destroyed& gone, const Sight&) {
    part(screens, gone.target, screens.world.view(gone.last));
  });

  system.observe<Disconnected>(
      [&](const Disconnected& lost, const Sight&) { lobby.links.erase(lost.link.get()); });
  system.on<Disconnected>([&](const Disconnected& lost, const Context&) -> Commands {
    const Client* client = screens.clients.of(lost.link.get());
    if (client == nullptr) return {};
    return {Emit{LogOut{.actor = client->player, .is_forced = true, .was_dropped = true}},
            Send{Detach{lost.link}}};
  });
  system.observe<Detach>([&](const Detach& detach, const Sight&) {
    if (const Client* client = screens.clients.of(detach.link.get()))
      part(screens, client->player, screens.world[client->player]);
  });

  system.observe<Stopping>([&](const Stopping&, const Sight&) {
    std::vector<Client*> all = screens.clients.all_lingering();
    screens.clients.for_each([&](Client& client) { all.push_back(&client); });
    for (Client* client : all) send_away(screens, *client, "The server is shutting down.");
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
