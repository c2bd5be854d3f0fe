// The conversation of an HTTP connection, which the public port and the admin port share.
#pragma once

#include "systems/net/native/transport/http.hpp"
#include "systems/net/native/transport/tls.hpp"
#include "systems/net/web/site.hpp"

namespace tessera::net {

struct HttpService {
  TlsIdentity tls;
  Duration handshake_timeout{};
  std::shared_ptr<WebSite> site;
  std::size_t body_bytes_max = 0;  // with 0, no body is read

  // It calls `done` on the stream's lane, and never at once.
  std::function<void(const WebRequest&, ByteStream&, std::function<void(WebAnswer)> done)> answer;
  // For a request of a WebSocket at `websocket_path`. It gives nothing if it has taken the connection over.
  std::function<std::optional<WebAnswer>(ByteStream&, WebExchange&, const WebRequest&)> upgrade;
  std::string websocket_path;
};

Task serve_http(std::shared_ptr<ByteStream> plain, std::shared_ptr<const HttpService> service);

}  // namespace tessera::net
