// HTTP and WebSocket by Beast. This is the only file of the network that includes it.
#include "systems/net/native/transport/http.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/base/log.hpp"
#include "systems/net/gate.hpp"
#include "systems/net/native/transport/beast_stream.hpp"
#include "systems/net/web/headers.hpp"

namespace tessera::net {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;

class WebSocketLink final : public MessageLink, public std::enable_shared_from_this<WebSocketLink> {
 public:
  WebSocketLink(const std::shared_ptr<ByteStream>& stream, std::string unread, const NetSettings& settings)
      : MessageLink(stream),
        socket_(stream, std::move(unread)),
        controls_(2 * settings.messages_per_second, settings.messages_per_second, 1s) {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(settings.packet_bytes_max);
    socket_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "Tessera"); }));
    socket_.control_callback([this](websocket::frame_type, boost::beast::string_view) {
      if (!controls_.spend(this->stream().tasks().now())) this->stream().drop(sends_too_fast);
    });
  }

  bool accept(const http::request<http::empty_body>& request) {
    error_code error;
    socket_.accept(request, error);
    if (error) stream().hang_up(Linger::yes);
    return !error;
  }

  bool is_open() const override { return stream().is_open() && socket_.is_open() && !is_closing_; }
  void hang_up() override { close(websocket::close_code::normal); }

  void deliver(ByteStream::View message) override {
    if (!is_open()) return;
    error_code ignored;  // then the stream has closed, which the next read shows
    socket_.write(boost::asio::const_buffer(message.data(), message.size()), ignored);
  }

  std::optional<ByteStream::View> take_message() override {
    if (!std::exchange(has_message_, false)) return std::nullopt;
    return ByteStream::View(static_cast<const std::uint8_t*>(message_.data().data()), message_.size());
  }

  void read(std::function<void()> done) override {
    message_.clear();
    socket_.async_read(
        message_, [self = shared_from_this(), done = std::move(done)](const error_code& error, std::size_t) {
          self->judge(error);
          done();
        });
  }

 private:
  void judge(const error_code& error) {
    if (error == websocket::error::message_too_big) {
      log::info("dropped {}: {}", peer(), message_too_long);
    } else if (error == websocket::condition::protocol_violation) {
      log::info("dropped {}: {}", peer(), error.message());
    } else if (!error && socket_.got_text()) {
      log::info("dropped {}: it sent a WebSocket message as text, not binary", peer());
      return close(websocket::close_code::unknown_data);
    }
    has_message_ = !error;
    if (error) stream().hang_up(Linger::yes);
  }

  void close(websocket::close_code code) {
    if (!is_open()) return;
    is_closing_ = true;
    stream().expire_after(farewell_time, {});
    socket_.async_close(
        code, [self = shared_from_this()](const error_code&) { self->stream().hang_up(Linger::yes); });
  }

  websocket::stream<BeastStream, false> socket_;  // with no compression
  boost::beast::flat_buffer message_;
  Allowance controls_;  // pings and pongs, which Beast takes by itself
  bool has_message_ = false;
  bool is_closing_ = false;
};

class BeastExchange final : public WebExchange {
 public:
  BeastExchange(std::shared_ptr<ByteStream> stream, std::size_t body_bytes_max)
      : stream_(std::move(stream)), body_bytes_max_(body_bytes_max) {}

  std::optional<Heard> feed(ByteStream::View bytes) override {
    unread_.append(bytes.begin(), bytes.end());
    if (awaited_bytes_ > 0) return with_body();
    if (!parser_ || parser_->is_header_done()) {
      parser_.emplace().header_limit(http_header_bytes_max);
      if (body_bytes_max_ > 0) parser_->body_limit(UINT64_MAX);
      header_bytes_ = 0;
    }
    if (unread_.empty()) return std::nullopt;
    error_code error;
    const std::size_t taken = parser_->put(boost::asio::const_buffer(unread_.data(), unread_.size()), error);
    unread_.erase(0, taken);
    // Beast's own limit starts again after each line that it has taken.
    header_bytes_ += taken;
    const bool is_unfinished = error == http::error::need_more;
    if (error == http::error::header_limit ||
        header_bytes_ + (is_unfinished ? unread_.size() : 0) > http_header_bytes_max)
      return refusal(431, fmt::format("The headers are over {} bytes.\n", http_header_bytes_max));
    if (error && !is_unfinished)
      return refusal(400, fmt::format("That is no sound request: {}.\n", error.message()));
    if (!parser_->is_header_done()) return std::nullopt;
    if (body_bytes_max_ == 0 || parser_->is_done()) return summary();
    if (parser_->chunked()) return refusal(411, "A body needs a Content-Length.\n");
    awaited_bytes_ = parser_->content_length().value_or(0);
    if (awaited_bytes_ <= body_bytes_max_) return with_body();
    return refusal(413, fmt::format("The body is over {} bytes.\n", body_bytes_max_));
  }

  bool has_begun() const override { return header_bytes_ + unread_.size() > 0; }

  std::shared_ptr<MessageLink> upgrade(const NetSettings& settings) override {
    auto link = std::make_shared<WebSocketLink>(stream_, std::move(unread_), settings);
    return link->accept(parser_.value().get()) ? link : nullptr;
  }

 private:
  static Heard refusal(unsigned status, std::string text) {
    return tl::unexpected(text_answer(status, std::move(text)));
  }

  std::optional<Heard> with_body() {
    if (unread_.size() < awaited_bytes_) return std::nullopt;
    WebRequest request = summary();
    request.body = unread_.substr(0, awaited_bytes_);
    unread_.erase(0, std::exchange(awaited_bytes_, 0));
    return request;
  }

  WebRequest summary() const {
    const auto& request = parser_.value().get();
    const std::string target(request.target());
    const std::size_t mark = target.find('?');
    WebRequest summary{.method = std::string(request.method_string()),
                       .path = percent_decoded(target.substr(0, mark)),
                       .query = mark == std::string::npos ? "" : target.substr(mark + 1),
                       .if_none_match = std::string(request[http::field::if_none_match]),
                       .accepts_gzip = allows_gzip(std::string(request[http::field::accept_encoding])),
                       .wants_websocket = websocket::is_upgrade(request),
                       // Nothing can follow a body that is not read.
                       .keeps_alive = request.version() == 11 && request.keep_alive() &&
                                      (parser_.value().is_done() || body_bytes_max_ > 0),
                       .authorization = std::string(request[http::field::authorization])};
    if (const auto origin = request.find(http::field::origin); origin != request.end())
      summary.origin = std::string(origin->value());
    return summary;
  }

  std::shared_ptr<ByteStream> stream_;
  std::size_t body_bytes_max_;
  std::size_t awaited_bytes_ = 0;  // of a body
  std::optional<http::request_parser<http::empty_body>> parser_;
  std::string unread_;
  std::size_t header_bytes_ = 0;
};

}  // namespace

std::string reason_phrase(unsigned status) {
  return std::string(http::obsolete_reason(http::int_to_status(status)));
}

std::unique_ptr<WebExchange> WebExchange::on(std::shared_ptr<ByteStream> stream, std::size_t body_bytes_max) {
  return std::make_unique<BeastExchange>(std::move(stream), body_bytes_max);
}

}  // namespace tessera::net
