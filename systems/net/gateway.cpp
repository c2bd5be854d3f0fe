// `tessera gateway`: a login server for all the worlds that share a database. All that it knows is there, so
// any number can run, and any can be killed.
#include "server/app/daemon.hpp"
#include "server/app/subcommand.hpp"
#include "server/engine/engine.hpp"
#include "server/prelude.hpp"
#include "systems/accounts/key_issuer.hpp"
#include "systems/accounts/postgres/accounts.hpp"
#include "systems/accounts/postgres/worlds.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/accounts/registrar.hpp"
#include "systems/accounts/worlds_settings.hpp"
#include "systems/net/login_server.hpp"
#include "systems/net/web/serving.hpp"

namespace {

using SharedDatabase = std::shared_ptr<postgres::Database>;

// Why a character cannot be played now, or nothing.
std::string hindrance_of(const postgres::Whereabouts& place) {
  if (place.is_moving) return fmt::format("{} is being moved to another world.", place.character);
  return place.world.is_online ? "" : fmt::format("The world {} is offline.", place.world.notice.title);
}

// A list has no room for reasons, so a character that cannot be played gets a mark beside its world's name.
// If none can be played, the player is told why.
Result<classic::CharacterList> list_across_worlds(const SharedDatabase& database, const Account& account,
                                                  const classic::Version& version,
                                                  const std::string& reached_at) {
  constexpr std::size_t listed_max = 255;
  const auto places = postgres::whereabouts(*database, account.id);
  if (!places) return fail("{}", accounts_unavailable(places.error()).value().message);
  classic::CharacterList list;
  std::string refusal = "This account has no character yet.";
  bool can_play = false;
  for (const auto& [id, place] : *places) {
    if (list.characters.size() == listed_max) break;
    const auto& [title, address, game_port, old_game_port] = place.world.notice;
    const char* mark = place.is_moving ? " (moving)" : place.world.is_online ? "" : " (offline)";
    const auto world =
        net::listed_world({title + mark, address, game_port, old_game_port}, version, reached_at);
    const std::string hindrance = hindrance_of(place);
    can_play = can_play || (world && hindrance.empty());
    refusal = hindrance.empty() && !world ? world.error().message : hindrance + " Try again later.";
    if (!world) continue;
    const auto index = std::ranges::find(list.worlds, *world) - list.worlds.begin();
    if (index == std::ssize(list.worlds)) list.worlds.push_back(*world);
    list.characters.push_back({place.character, static_cast<std::uint8_t>(index)});
  }
  if (!can_play) return fail("{}", refusal);
  return list;
}

Result<net::ConnectionTask> prepare_logins(const Settings& settings, const SharedDatabase& database) {
  const auto greeter = net::Greeter::make(settings);
  if (!greeter) return tl::unexpected(greeter.error());
  auto store = postgres::open_accounts(settings);
  if (!store) return tl::unexpected(store.error());
  const auto issue = [database, lifetime = settings.get<WorldsSettings>().ticket_lifetime.value](
                         const StoredAccount& stored, Time now) {
    return postgres::issue_ticket(*database, stored, now, lifetime);
  };
  return net::login_conversation({authenticator_on(std::move(*store), settings, issue), *greeter,
                                  std::make_shared<net::StatusBoard>(), settings.get<NetSettings>(),
                                  settings.get<PremiumSettings>().free,
                                  std::bind_front(list_across_worlds, database)});
}

net::WebReply answer_probe(const SharedDatabase& database, const net::WebRequest& request) {
  if (request.path == "/healthz") return net::text_answer(200, "ok\n");
  if (request.path != "/readyz") return net::not_found();
  return net::WebJob([database] {
    const auto reached = database->run("SELECT 1");
    if (reached) return net::text_answer(200, "ready\n");
    log::warning("not ready: {}", reached.error().message);
    return net::text_answer(503, "The database cannot be used.\n");
  });
}

net::StreamTask prepare_probes(const Settings& settings, const SharedDatabase& database) {
  net::WebRoutes routes;
  routes.add("/", std::bind_front(answer_probe, database));
  const auto site = std::make_shared<net::WebSite>(routes, settings.get<WebSettings>());
  const auto answer = [site](const net::WebRequest& request, net::ByteStream& stream,
                             std::function<void(net::WebAnswer)> done) {
    site->answer(request, stream.tasks(), stream.lane(), std::move(done));
  };
  const auto service = std::make_shared<const net::HttpService>(net::HttpService{
      .handshake_timeout = settings.get<NetSettings>().handshake_timeout, .site = site, .answer = answer});
  return [service](std::shared_ptr<net::ByteStream> stream) {
    return net::serve_http(std::move(stream), service);
  };
}

// An engine with an empty world and one system, for the sake of its ports, limits and threads.
Result<std::unique_ptr<Engine>> boot_gateway(Settings settings) {
  if (auto directed = direct_log(settings); !directed) return tl::unexpected(directed.error());
  const auto database = postgres::Database::of(settings);
  if (!database) return tl::unexpected(database.error());
  // It may be given a world's settings.
  Faults faults;
  for (const char* assignment : {"systems.off=[]", "worlds.name="})
    settings.apply(parse_assignment(assignment, "gateway").value().sections, "gateway", faults);
  if (const auto reached = (*database)->run("SELECT 1"); !reached)
    log::warning("logins fail for now: {}", reached.error().message);

  const auto define = [database = *database](System& system) {
    const Settings& all = system.all_settings();
    net::listen(system, "login server", login_port_offset,
                [&all, database] { return prepare_logins(all, database); });
    net::listen_for_bytes(
        system, "HTTP server", http_port_offset, [&all, database] { return prepare_probes(all, database); },
        net::Purpose::pages);
  };
  return Engine::boot({.world = std::make_unique<World>(),
                       .settings = std::move(settings),
                       .systems = {{"gateway", define, __FILE__}}});
}

Result<> run_gateway(const Invocation& invocation) {
  const Daemon daemon;
  const auto booted = invocation.load_settings().and_then(boot_gateway);
  if (!booted) return tl::unexpected(booted.error());
  Engine& engine = **booted;
  if (auto opened = engine.serve(); !opened) return opened;

  daemon.run(engine, [] { log::info("a gateway has nothing to reload"); });
  return {};
}

}  // namespace

TESSERA_SUBCOMMAND(gateway, .name = "gateway",
                   .help = "Run a login server for the worlds that share a database, until SIGTERM or Ctrl-C",
                   .options = {{.name = "--bind",
                                .help = "The address to listen on (default: 127.0.0.1)",
                                .placeholder = "ADDR"},
                               {.name = "--port",
                                .help = "The login port; probes are answered 9 above it (default: 7171)",
                                .placeholder = "N"}},
                   .run = run_gateway);
