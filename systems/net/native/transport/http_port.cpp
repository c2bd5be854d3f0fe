// The HTTP port: the native protocol over WebSocket at /play, and /healthz for whatever watches the server.
#include "server/base/text.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/native/transport/http.hpp"
#include "systems/net/tcp.hpp"

namespace {

constexpr const char* http_port_name = "HTTP server";
constexpr std::size_t logged_origin_bytes_max = 100;

struct WebSite {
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
bool is_welcome(const WebSite& site, const net::WebRequest& request) {
  return site.origins.empty() || !request.origin ||
         std::ranges::count(site.origins, lower_case(*request.origin)) > 0;
}

// Every answer that is not a WebSocket. It runs on an I/O thread, so it must not wait for a disk.
net::WebAnswer route(const net::WebRequest& request) {
  net::WebAnswer answer;
  if (request.path == "/healthz") {
    answer = {.body = "ok\n", .headers = {{"Cache-Control", "no-store"}}};
  } else if (request.path == "/play") {
    answer = {.status = 426, .body = "This is a WebSocket.\n", .headers = {{"Upgrade", "websocket"}}};
  } else {
    return {404, "Not found.\n"};
  }
  if (request.method == "GET" || request.method == "HEAD") return answer;
  return {.status = 405, .body = "Only GET and HEAD are served.\n", .headers = {{"Allow", "GET, HEAD"}}};
}

Task serve_http(std::shared_ptr<net::ByteStream> plain, std::shared_ptr<const WebSite> site) {
  const auto stream = site->desk->receive(std::move(plain));
  const auto exchange = net::WebExchange::on(stream);
  std::optional<net::WebRequest> request;
  while (!request) {
    if (!stream->is_open()) co_return;
    const auto [bytes] = co_await stream->more();
    if (!bytes.empty()) request = exchange->feed(bytes);
  }
  if (request->path != "/play" || !request->wants_websocket) co_return exchange->answer(route(*request));
  if (!is_welcome(*site, *request)) {
    log::info("refused a WebSocket from {}: \"{}\" is not among native_ports.origins", stream->ends().peer,
              printable(request->origin->substr(0, logged_origin_bytes_max)));
    const net::WebAnswer refusal{403, "Pages of that site may not play here.\n"};
    co_return exchange->answer(refusal);
  }
  if (const auto link = exchange->upgrade(site->desk->settings))
    stream->tasks().launch(net::converse_natively(link, site->desk), http_port_name, stream->lane());
}

}  // namespace

TESSERA_SYSTEM(http_port) {
  if (!system.settings<NativePortsSettings>().http) return;
  const Settings& settings = system.all_settings();
  auto& accounts = system.service<net::SharedAuthenticator>();
  auto& shared = system.service<net::SharedNativeDesk>();

  net::listen_for_bytes(system, http_port_name, http_port_offset, [&]() -> Result<net::StreamTask> {
    auto origins = checked_origins(settings.get<NativePortsSettings>().origins);
    if (!origins) return tl::unexpected(origins.error());
    auto desk = shared.get(settings, accounts);
    if (!desk) return tl::unexpected(desk.error());
    const auto site = std::make_shared<const WebSite>(WebSite{std::move(*desk), std::move(*origins)});
    return [site](std::shared_ptr<net::ByteStream> plain) { return serve_http(std::move(plain), site); };
  });
}
