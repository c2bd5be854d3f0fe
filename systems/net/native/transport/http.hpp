// The HTTP requests of one connection, and the WebSocket that it may turn into. This header is free of Beast.
#pragma once

#include "systems/net/native/transport/message_link.hpp"
#include "systems/net/settings.hpp"
#include "systems/net/web/routes.hpp"

namespace tessera::net {

// Of a request's first line and headers together.
inline constexpr std::size_t http_header_bytes_max = 8192;

// "Not Found" for 404.
std::string reason_phrase(unsigned status);

class WebExchange {
 public:
  // A request, or else the answer to one that is unsound or too long.
  using Heard = tl::expected<WebRequest, WebAnswer>;

  static std::unique_ptr<WebExchange> on(std::shared_ptr<ByteStream> stream, std::size_t body_bytes_max = 0);
  virtual ~WebExchange() = default;

  // Gives the next request once it is whole. With no bytes, it looks at those that followed the last one.
  virtual std::optional<Heard> feed(ByteStream::View bytes) = 0;
  // Whether a part of the next request has come.
  virtual bool has_begun() const = 0;

  // In place of an answer. Null, after an answer, if the request does not keep to the rules of WebSocket.
  virtual std::shared_ptr<MessageLink> upgrade(const NetSettings& settings) = 0;
};

}  // namespace tessera::net
