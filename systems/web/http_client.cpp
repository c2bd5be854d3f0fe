#include "systems/web/http_client.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "server/base/text.hpp"

namespace tessera::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::uint32_t answer_header_bytes_max = 32 * 1024;
constexpr std::size_t buffer_bytes_max = std::size_t{2} * answer_header_bytes_max;

std::shared_ptr<X509> read_certificate(const std::string& file) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_file(file.c_str(), "r"), BIO_free);
  return {source ? PEM_read_bio_X509(source.get(), nullptr, nullptr, nullptr) : nullptr, X509_free};
}

class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(asio::io_context& io, Errand errand, std::function<void(HttpResponse)> done)
      : errand_(std::move(errand)),
        done_(std::move(done)),
        deadline_(io),
        resolver_(io),
        stream_(io, *errand_.trust) {}

  void start() {
    deadline_.expires_after(errand_.timeout);
    deadline_.async_wait([self = shared_from_this()](const error_code&) {
      self->finish({.error = fmt::format("no answer came within {} ms", self->errand_.timeout / 1ms)});
    });
    // Asio looks names up on a thread of its own.
    resolver_.async_resolve(
        errand_.url.host, std::to_string(errand_.url.port), tcp::resolver::numeric_service,
        [self = shared_from_this()](const error_code& error, const tcp::resolver::results_type& found) {
          if (self->goes_on(error, "look up the host"))
            asio::async_connect(self->stream_.next_layer(), found, self->then("connect", &Exchange::greet));
        });
  }

 private:
  // The handler of one step, which takes the next.
  struct Then {
    std::shared_ptr<Exchange> self;
    const char* step;
    void (Exchange::*next)();

    template <class... Rest>
    void operator()(const error_code& error, const Rest&...) const {
      if (self->goes_on(error, step)) (*self.*next)();
    }
  };
  Then then(const char* step, void (Exchange::*next)()) { return {shared_from_this(), step, next}; }

  bool goes_on(const error_code& error, std::string_view step) {
    if (error == http::error::body_limit) {
      finish({.error = fmt::format("the answer is over {} bytes (http.bytes_max)", errand_.body_bytes_max)});
    } else if (error) {
      finish({.error = fmt::format("cannot {}: {}", step, error.message())});
    }
    return static_cast<bool>(done_);
  }

  void greet() {
    if (!errand_.url.is_secure) return write();
    std::string& host = errand_.url.host;
    error_code is_name;
    asio::ip::make_address(host, is_name);
    if (is_name && SSL_ctrl(stream_.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
                            host.data()) != 1)
      return finish({.error = "cannot start TLS with that host name"});
    stream_.set_verify_mode(asio::ssl::verify_peer);
    stream_.set_verify_callback(asio::ssl::host_name_verification(host));
    if (!errand_.only_certificate.empty()) {
      const auto wanted = read_certificate(errand_.only_certificate);
      if (!wanted)
        return finish({.error = fmt::format("cannot read the certificate {}", errand_.only_certificate)});
      stream_.set_verify_callback([wanted](bool, asio::ssl::verify_context& chain) {
        return X509_cmp(X509_STORE_CTX_get0_cert(chain.native_handle()), wanted.get()) == 0;
      });
    }
    stream_.async_handshake(asio::ssl::stream_base::client, then("start TLS", &Exchange::write));
  }

  void write() {
    request_.method_string(errand_.request.method);
    request_.target(errand_.url.target);
    request_.set(http::field::host, errand_.url.authority);
    for (const auto& [name, value] : errand_.request.headers) request_.insert(name, value);
    if (request_.count(http::field::user_agent) == 0) request_.set(http::field::user_agent, "Tessera");
    request_.keep_alive(false);
    request_.body() = std::move(errand_.request.body);
    request_.prepare_payload();
    with_stream([this](auto& stream) { http::async_write(stream, request_, then("send", &Exchange::read)); });
  }

  void read() {
    parser_.emplace();
    parser_->header_limit(answer_header_bytes_max);
    parser_->body_limit(errand_.body_bytes_max);
    parser_->skip(request_.method() == http::verb::head);
    read_more();
  }

  void read_more() {
    if (parser_->is_done()) return answer();
    with_stream([this](auto& stream) {
      http::async_read_some(stream, buffer_, *parser_, then("read the answer", &Exchange::read_more));
    });
  }

  void answer() {
    auto& message = parser_->get();
    if (message.result_int() / 100 == 1) return read();  // the real one follows
    HttpResponse response{.status = static_cast<int>(message.result_int()),
                          .body = std::move(message.body())};
    for (const auto& field : message)
      response.headers.push_back({lower_case(std::string(field.name_string())), std::string(field.value())});
    finish(std::move(response));
  }

  template <class Use>
  void with_stream(Use use) {
    errand_.url.is_secure ? use(stream_) : use(stream_.next_layer());
  }

  void finish(HttpResponse response) {
    if (!done_) return;
    error_code ignored;
    stream_.next_layer().close(ignored);
    resolver_.cancel();
    deadline_.cancel();
    std::exchange(done_, {})(std::move(response));
  }

  Errand errand_;
  std::function<void(HttpResponse)> done_;
  asio::steady_timer deadline_;
  tcp::resolver resolver_;
  asio::ssl::stream<tcp::socket> stream_;
  http::request<http::string_body> request_;
  boost::beast::flat_buffer buffer_{buffer_bytes_max};
  std::optional<http::response_parser<http::string_body>> parser_;
};

}  // namespace

Trust load_trust() {
  auto trust = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_client);
  trust->set_options(asio::ssl::context::no_tlsv1 | asio::ssl::context::no_tlsv1_1);
  trust->set_default_verify_paths();
  return trust;
}

void exchange(asio::io_context& io, Errand errand, std::function<void(HttpResponse)> done) {
  std::make_shared<Exchange>(io, std::move(errand), std::move(done))->start();
}

HttpResponse exchange_now(Errand errand) {
  asio::io_context io;
  HttpResponse response;
  exchange(io, std::move(errand), [&](HttpResponse answer) { response = std::move(answer); });
  io.run();
  return response;
}

}  // namespace tessera::web
