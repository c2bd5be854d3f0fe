// An answer as it goes to the client that asked: its head, and then its body piece by piece.
#pragma once

#include <span>

#include "systems/net/web/routes.hpp"

namespace tessera::net {

class WebResponse {
 public:
  WebResponse(const WebRequest& request, const WebAnswer& answer);

  bool is_done() const { return head_.empty() && (!body_ || body_->is_done()); }
  // They are good until the next call.
  std::span<const std::uint8_t> next_piece();

 private:
  std::string head_;
  std::optional<BodyReader> body_;
  std::vector<std::uint8_t> piece_;
};

}  // namespace tessera::net
