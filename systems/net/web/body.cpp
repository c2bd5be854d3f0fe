#include "systems/net/web/body.hpp"

#define ZLIB_CONST
#include <sodium.h>
#include <zlib.h>

#include <array>
#include <span>
#include <stdexcept>

namespace tessera::net {
namespace {

constexpr int gzip_window_bits = 15 + 16;

const Bytef* as_input(std::string_view bytes) {
  return static_cast<const Bytef*>(static_cast<const void*>(bytes.data()));
}
Bytef* as_output(std::span<char> bytes) { return static_cast<Bytef*>(static_cast<void*>(bytes.data())); }

// A weak one, since it stands for both the compressed and the plain form.
std::string etag_of(std::string_view bytes) {
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), as_input(bytes), bytes.size(), nullptr, 0);
  std::array<char, 2 * crypto_generichash_BYTES_MIN + 1> hex{};
  return std::string("W/\"") + sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size()) + '"';
}

std::string gzipped(std::string_view bytes, int level) {
  z_stream stream{};
  if (deflateInit2(&stream, level, Z_DEFLATED, gzip_window_bits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::runtime_error("zlib cannot start to compress");
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ender(&stream, deflateEnd);
  std::string out(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = as_input(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = as_output(out);
  stream.avail_out = static_cast<uInt>(out.size());
  if (deflate(&stream, Z_FINISH) != Z_STREAM_END) throw std::runtime_error("zlib cannot compress");
  out.resize(stream.total_out);
  out.shrink_to_fit();
  return out;
}

}  // namespace

WebBody::WebBody(std::string_view bytes, std::string_view content_type)
    : content_type_(content_type), etag_(etag_of(bytes)), plain_size_(bytes.size()) {}

WebBody::Shared WebBody::plain(std::string bytes, std::string_view content_type) {
  WebBody body(bytes, content_type);
  body.stored_ = std::move(bytes);
  return std::make_shared<const WebBody>(std::move(body));
}

WebBody::Shared WebBody::compressed(std::string_view bytes, std::string_view content_type, int level) {
  WebBody body(bytes, content_type);
  body.stored_ = gzipped(bytes, level);
  body.is_compressed_ = true;
  return std::make_shared<const WebBody>(std::move(body));
}

BodyReader::BodyReader(WebBody::Shared body, bool accepts_gzip) : body_(std::move(body)) {
  if (accepts_gzip || !body_->is_compressed()) return;
  const auto stream = std::make_shared<z_stream>();
  if (inflateInit2(stream.get(), gzip_window_bits) != Z_OK) throw std::bad_alloc();
  inflater_ = {stream.get(), [stream](z_stream* ended) { inflateEnd(ended); }};
  inflater_->next_in = as_input(body_->stored());
  inflater_->avail_in = static_cast<uInt>(body_->stored().size());
}

void BodyReader::append_next(std::string& out, std::size_t bytes_max) {
  const std::size_t count = std::min(bytes_max, size() - given_);
  if (inflater_) {
    out.resize(out.size() + count);
    inflater_->next_out = as_output(std::span(out).last(count));
    inflater_->avail_out = static_cast<uInt>(count);
    inflate(inflater_.get(), Z_SYNC_FLUSH);
    if (inflater_->avail_out != 0) throw std::runtime_error("zlib cannot inflate");
  } else {
    out.append(body_->stored(), given_, count);
  }
  given_ += count;
}

}  // namespace tessera::net
