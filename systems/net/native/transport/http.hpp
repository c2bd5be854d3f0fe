// One HTTP request and its answer, or the WebSocket that it turns into. This header is free of Beast.
#pragma once

#include "systems/net/native/transport/message_link.hpp"
#include "systems/net/settings.hpp"

namespace tessera::net {

// Of a request's first line and headers together. No route takes a body.
inline constexpr std::size_t http_header_bytes_max = 8192;

struct WebRequest {
  std::string method;
  std::string path;  // without the query, and not decoded
  std::optional<std::string> origin;
  bool wants_websocket = false;
};

struct WebAnswer {
  unsigned status = 200;
  std::string body;
  std::string content_type = "text/plain; charset=utf-8";
  std::vector<std::pair<std::string, std::string>> headers;
};

class WebExchange {
 public:
  static std::unique_ptr<WebExchange> on(std::shared_ptr<ByteStream> stream);
  virtual ~WebExchange() = default;

  // Gives the request once it is whole. One that is unsound or too long is answered here.
  virtual std::optional<WebRequest> feed(ByteStream::View bytes) = 0;

  // And hangs up.
  virtual void answer(const WebAnswer& answer) = 0;
  // In place of an answer. Null, after an answer, if the request does not keep to the rules of WebSocket.
  virtual std::shared_ptr<MessageLink> upgrade(const NetSettings& settings) = 0;
};

}  // namespace tessera::net
