// One exchange with a web server, over TCP or TLS. It checks the certificate, and trusts what it is to send.
#pragma once

#include <functional>
#include <memory>

#include "systems/web/http.hpp"

namespace boost::asio {
class io_context;
namespace ssl {
class context;
}
}  // namespace boost::asio

namespace tessera::web {

struct Url {
  bool is_secure = false;
  std::string authority;  // as it was written, for the Host header
  std::string host;       // in lower case, without brackets
  int port = 0;
  std::string target;
};

using Trust = std::shared_ptr<boost::asio::ssl::context>;

// Reads the machine's certificate authorities, which takes a while.
Trust load_trust();

struct Errand {
  Url url;
  HttpRequest request;
  Duration timeout{};
  std::size_t body_bytes_max = 0;
  Trust trust;
  std::string
      only_certificate;  // a PEM file. The server must then show its first, whatever name and signer it has
};

// Call it on the thread of `io`. It never blocks that, and calls `done` there, later and once.
void exchange(boost::asio::io_context& io, Errand errand, std::function<void(HttpResponse)> done);
// For a command line: it waits.
HttpResponse exchange_now(Errand errand);

}  // namespace tessera::web
