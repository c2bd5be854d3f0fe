#include "systems/net/web/response.hpp"

#include <fmt/core.h>

#include <array>

#include "systems/net/native/transport/http.hpp"
#include "systems/net/web/headers.hpp"

namespace tessera::net {
namespace {

// With a head, it is under the least net.unsent_bytes_max.
constexpr std::size_t piece_bytes_max = 48 << 10;

std::string_view cache_control(Caching caching) {
  constexpr std::array values{"no-store", "no-cache", "public, max-age=31536000, immutable"};
  return values.at(static_cast<std::size_t>(caching));
}

}  // namespace

WebResponse::WebResponse(const WebRequest& request, const WebAnswer& answer) {
  const WebBody& body = *answer.body;
  const bool may_be_kept = answer.status == 200 && answer.caching != Caching::none;
  const bool is_known = may_be_kept && lists_etag(request.if_none_match, body.etag());
  const unsigned status = is_known ? 304 : answer.status;
  const auto add = [&](std::string_view name, const auto& value) {
    head_ += fmt::format("{}: {}\r\n", name, value);
  };

  head_ = fmt::format("HTTP/1.1 {} {}\r\n", status, reason_phrase(status));
  add("Server", "Tessera");
  if (!request.keeps_alive) add("Connection", "close");
  add("X-Content-Type-Options", "nosniff");
  add("Cache-Control", cache_control(answer.caching));
  if (may_be_kept) add("ETag", body.etag());
  if (body.is_compressed()) add("Vary", "Accept-Encoding");
  for (const auto& [name, value] : answer.headers) add(name, value);
  if (!is_known) {
    body_.emplace(answer.body, request.accepts_gzip);
    add("Content-Type", body.content_type());
    if (body_->is_gzip()) add("Content-Encoding", "gzip");
    add("Content-Length", body_->size());
  }
  head_ += "\r\n";
  if (request.method == "HEAD") body_.reset();
}

std::span<const std::uint8_t> WebResponse::next_piece() {
  std::string text = std::exchange(head_, {});
  if (body_) body_->append_next(text, piece_bytes_max);
  piece_.assign(text.begin(), text.end());
  return piece_;
}

}  // namespace tessera::net
