// The HTTP port: the native protocol over WebSocket at /play, /healthz for whatever watches the server, and
// the routes of other systems.
#include "server/base/text.hpp"
#include "server/prelude.hpp"
#include "systems/net/native/transport/desk.hpp"
#include "systems/net/native/transport/http.hpp"
#include "systems/net/tcp.hpp"
#include "systems/net/web/response.hpp"
#include "systems/net/web/site.hpp"

namespace {

constexpr const char* http_port_name = "HTTP server";
constexpr std::size_t logged_origin_bytes_max = 100;
constexpr int requests_per_connection_max = 1000;
constexpr Duration answer_timeout = 2min;

struct HttpPort {
  std::shared_ptr<const net::NativeDesk> desk;
  std::vector<std::string> origins;  // in lower case
  std::shared_ptr<net::WebSite> site;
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
std::optional<net::WebAnswer> own_answer(const net::WebRequest& request) {
  if (request.method != "GET" && request.method != "HEAD")
    return with_header(net::text_answer(405, "Only GET and HEAD are served.\n"), "Allow", "GET, HEAD");
  if (request.path == "/healthz") return net::text_answer(200, "ok\n");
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

// One request at a time, and a piece of its answer only when the last has gone: a client that does not read
// holds no more than that.
Task serve_http(std::shared_ptr<net::ByteStream> plain, std::shared_ptr<const HttpPort> port) {
  const auto stream = port->desk->tls.secure(std::move(plain));
  const auto exchange = net::WebExchange::on(stream);
  const Duration handshake_timeout = port->desk->settings.handshake_timeout;
  const Duration idle_timeout = port->site->settings().idle_timeout;

  for (int count = 1;; ++count) {
    // Browsers open connections that they never use, which is not worth a line in the log.
    stream->expire_after(count == 1 ? handshake_timeout : idle_timeout, {});
    std::optional<net::WebExchange::Heard> heard = exchange->feed({});
    for (bool has_begun = false; !heard;) {
      if (exchange->has_begun() && !std::exchange(has_begun, true))
        stream->expire_after(handshake_timeout, "its request did not come in time (net.handshake_timeout)");
      const auto [bytes] = co_await stream->more();
      if (bytes.empty()) co_return;
      heard = exchange->feed(bytes);
    }

    net::WebRequest request = heard->value_or(net::WebRequest());
    request.keeps_alive =
        request.keeps_alive && !request.wants_websocket && count < requests_per_connection_max;
    std::optional<net::WebAnswer> answer;
    if (!*heard) {
      answer = heard->error();
    } else if (request.path == "/play" && request.wants_websocket) {
      answer = open_websocket(*port, *stream, *exchange, request);
      if (!answer) co_return;
    } else if (answer = own_answer(request); !answer) {
      stream->expire_after(answer_timeout, "the answer to its request took too long");
      const auto [given] = co_await completion<net::WebAnswer>(
          [&](auto done) { port->site->answer(request, stream->tasks(), stream->lane(), std::move(done)); });
      answer = given;
    }

    for (net::WebResponse response(request, *answer); !response.is_done() && stream->is_open();) {
      const net::ByteStream::View piece = response.next_piece();
      stream->expire_after(answer_timeout, "its address asks for too much (web.bytes_per_second)");
      while (stream->is_open() &&
             !port->site->may_send(stream->ends().origin, piece.size(), stream->tasks().now()))
        co_await sleep(50ms);
      stream->expire_after(idle_timeout, "it does not read its answer (web.idle_timeout)");
      stream->send(piece);
      co_await stream->drained();
    }
    if (!request.keeps_alive || !stream->is_open()) co_return stream->hang_up(net::Linger::yes);
  }
}

}  // namespace

TESSERA_SYSTEM(http_port) {
  if (!system.settings<NativePortsSettings>().http) return;
  const Settings& settings = system.all_settings();
  auto& shared = net::SharedNativeDesk::of(system);
  auto& routes = system.service<net::WebRoutes>();

  const auto origins = checked_origins(settings.get<NativePortsSettings>().origins);
  if (!origins) return system.reject(origins.error().message);

  const auto prepare = [&, origins = *origins]() -> Result<net::StreamTask> {
    auto desk = shared.get();
    if (!desk) return tl::unexpected(desk.error());
    const auto port = std::make_shared<const HttpPort>(HttpPort{
        std::move(*desk), origins, std::make_shared<net::WebSite>(routes, settings.get<WebSettings>())});
    return [port](std::shared_ptr<net::ByteStream> plain) { return serve_http(std::move(plain), port); };
  };
  net::listen_for_bytes(system, http_port_name, http_port_offset, prepare, net::Purpose::pages);
}
