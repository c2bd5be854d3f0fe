// The HTTP port: the native protocol over WebSocket at /play, /healthz and /readyz for whatever watches the
// server, and the routes of other systems.
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/tcp.hpp"
#include "systems/net/web/probe_answers.hpp"
#include "systems/net/web/serving.hpp"

namespace {

constexpr const char* http_port_name = "HTTP server";
constexpr std::size_t logged_origin_bytes_max = 100;

struct HttpPort {
  std::shared_ptr<const net::NativeDesk> desk;
  std::vector<std::string> origins;  // in lower case
};

Result<std::vector<std::string>> checked_origins(std::vector<std::string> origins) {
  for (std::string& origin : origins) {
    const std::vector<std::string_view> parts = split(origin, '/');
    if (parts.size() != 3 || origin.ends_with('/') || !parts[0].ends_with(':') || !parts[1].empty())
      return fail("native_ports.origins: \"{}\" is no origin, as https://play.example.org is", origin);
    origin = lower_case(origin);
  }
  return origins;
}

// Only browsers state an origin, and only they are held to it.
bool is_welcome(const HttpPort& port, const net::WebRequest& request) {
  return port.origins.empty() || !request.origin ||
         std::ranges::count(port.origins, lower_case(*request.origin)) > 0;
}

net::WebAnswer with_header(net::WebAnswer answer, const char* name, const char* value) {
  answer.headers.emplace_back(name, value);
  return answer;
}

// For what goes to no route.
std::optional<net::WebAnswer> own_answer(const admin::Probes& probes, const net::WebRequest& request) {
  if (request.method != "GET" && request.method != "HEAD")
    return with_header(net::text_answer(405, "Only GET and HEAD are served.\n"), "Allow", "GET, HEAD");
  if (auto probed = net::probe_answer(probes, request.path)) return probed;
  if (request.path.starts_with(net::admin_files_prefix)) return net::not_found();
  if (request.path != "/play") return std::nullopt;
  return with_header(net::text_answer(426, "This is a WebSocket.\n"), "Upgrade", "websocket");
}

// Gives nothing if the connection has been taken over.
std::optional<net::WebAnswer> open_websocket(const HttpPort& port, net::ByteStream& stream,
                                             net::WebExchange& exchange, const net::WebRequest& request) {
  if (!is_welcome(port, request)) {
    log::info("refused a WebSocket from {}: \"{}\" is not among native_ports.origins", stream.ends().peer,
              printable(request.origin.value_or("").substr(0, logged_origin_bytes_max)));
    return net::text_answer(403, "Pages of that site may not play here.\n");
  }
  if (const auto counted = stream.count_as_player(); !counted) {
    log::info("refused a WebSocket from {}: {}", stream.ends().peer, counted.error().message);
    return net::text_answer(429, fmt::format("Too many connections: {}.\n", counted.error().message));
  }
  port.desk->await_hello(stream);
  if (const auto link = exchange.upgrade(port.desk->settings))
    stream.tasks().launch(net::converse_natively(link, port.desk), http_port_name, stream.lane());
  return std::nullopt;
}

}  // namespace

TESSERA_SYSTEM(http_port) {
  if (!system.settings<NativePortsSettings>().http) return;
  const Settings& settings = system.all_settings();
  auto& shared = net::SharedNativeDesk::of(system);
  auto& routes = system.service<net::WebRoutes>();

  const auto origins = checked_origins(settings.get<NativePortsSettings>().origins);
  if (!origins) return system.reject(origins.error().message);

  const admin::Probes probes{system.service<Vitals>(), settings.get<ServerSettings>().watchdog};
  const auto prepare = [&, probes, origins = *origins]() -> Result<net::StreamTask> {
    auto desk = shared.get();
    if (!desk) return tl::unexpected(desk.error());
    const auto site = std::make_shared<net::WebSite>(routes, settings.get<WebSettings>());
    const auto answer = [site, probes](const net::WebRequest& request, net::ByteStream& stream,
                                       std::function<void(net::WebAnswer)> done) {
      const auto own = own_answer(probes, request);
      if (!own) return site->answer(request, stream.tasks(), stream.lane(), std::move(done));
      stream.tasks().post(stream.lane(), [done = std::move(done), given = *own] { done(given); });
    };
    const auto service = std::make_shared<const net::HttpService>(
        net::HttpService{.tls = (*desk)->tls,
                         .handshake_timeout = (*desk)->settings.handshake_timeout,
                         .site = site,
                         .answer = answer,
                         .upgrade = std::bind_front(open_websocket, HttpPort{*desk, origins}),
                         .websocket_path = "/play"});
    return [service](std::shared_ptr<net::ByteStream> plain) {
      return net::serve_http(std::move(plain), service);
    };
  };
  net::listen_for_bytes(system, http_port_name, http_port_offset, prepare, net::Purpose::pages);
}
