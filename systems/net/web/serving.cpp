#include "systems/net/web/serving.hpp"

#include "systems/net/web/response.hpp"

namespace tessera::net {
namespace {

constexpr int requests_per_connection_max = 1000;
constexpr Duration answer_timeout = 2min;

// One request at a time, and a piece of its answer only when the last has gone: a client that does not read
// holds no more than that.
Task answer_requests(std::shared_ptr<ByteStream> plain, std::shared_ptr<const HttpService> service) {
  const auto stream = service->tls.secure(std::move(plain));
  const auto exchange = WebExchange::on(stream, service->body_bytes_max);
  const Duration handshake_timeout = service->handshake_timeout;
  const Duration idle_timeout = service->site->settings().idle_timeout;

  for (int count = 1;; ++count) {
    // Browsers open connections that they never use, which is not worth a line in the log.
    stream->expire_after(count == 1 ? handshake_timeout : idle_timeout, {});
    std::optional<WebExchange::Heard> heard = exchange->feed({});
    for (bool has_begun = false; !heard;) {
      if (exchange->has_begun() && !std::exchange(has_begun, true))
        stream->expire_after(handshake_timeout, "its request did not come in time (net.handshake_timeout)");
      const auto [bytes] = co_await stream->more();
      if (bytes.empty()) co_return;
      heard = exchange->feed(bytes);
    }

    WebRequest request = heard->value_or(WebRequest());
    request.keeps_alive =
        request.keeps_alive && !request.wants_websocket && count < requests_per_connection_max;
    std::optional<WebAnswer> answer;
    if (!*heard) {
      answer = heard->error();
    } else if (service->upgrade && request.path == service->websocket_path && request.wants_websocket) {
      answer = service->upgrade(*stream, *exchange, request);
      if (!answer) co_return;
    } else {
      stream->expire_after(answer_timeout, "the answer to its request took too long");
      const auto [given] = co_await completion<WebAnswer>(
          [&](auto done) { service->answer(request, *stream, std::move(done)); });
      answer = given;
    }

    for (WebResponse response(request, *answer); !response.is_done() && stream->is_open();) {
      const ByteStream::View piece = response.next_piece();
      stream->expire_after(answer_timeout, "its address asks for too much (web.bytes_per_second)");
      while (stream->is_open() &&
             !service->site->may_send(stream->ends().origin, piece.size(), stream->tasks().now()))
        co_await sleep(50ms);
      stream->expire_after(idle_timeout, "it does not read its answer (web.idle_timeout)");
      stream->send(piece);
      co_await stream->drained();
    }
    if (!request.keeps_alive || !stream->is_open()) co_return stream->hang_up(Linger::yes);
  }
}

}  // namespace

Task serve_http(std::shared_ptr<ByteStream> plain, std::shared_ptr<const HttpService> service) {
  return answer_requests(std::move(plain), std::move(service));
}

}  // namespace tessera::net
