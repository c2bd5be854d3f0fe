// The bytes of an HTTP answer. A body never changes, so any number of connections may share one.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace tessera::net {

inline constexpr std::string_view plain_text_type = "text/plain; charset=utf-8";

class WebBody {
 public:
  using Shared = std::shared_ptr<const WebBody>;

  // Both go through all the bytes, so a large body is made on a worker thread.
  static Shared plain(std::string bytes, std::string_view content_type);
  // It is kept in gzip, and inflated for a client that does not accept that. `level` is zlib's, 1 to 9.
  static Shared compressed(std::string_view bytes, std::string_view content_type, int level = 6);

  const std::string& content_type() const { return content_type_; }
  // The same for the same bytes, in any run.
  const std::string& etag() const { return etag_; }
  bool is_compressed() const { return is_compressed_; }
  const std::string& stored() const { return stored_; }
  std::size_t plain_size() const { return plain_size_; }

 private:
  WebBody(std::string_view bytes, std::string_view content_type);

  std::string content_type_;
  std::string etag_;
  std::size_t plain_size_;
  std::string stored_;
  bool is_compressed_ = false;
};

// Gives a body piece by piece, so that no connection holds a copy of it.
class BodyReader {
 public:
  BodyReader(WebBody::Shared body, bool accepts_gzip);

  std::size_t size() const { return inflater_ ? body_->plain_size() : body_->stored().size(); }
  bool is_gzip() const { return body_->is_compressed() && !inflater_; }
  bool is_done() const { return given_ == size(); }
  void append_next(std::string& out, std::size_t bytes_max);

 private:
  WebBody::Shared body_;
  std::shared_ptr<z_stream_s> inflater_;
  std::size_t given_ = 0;
};

}  // namespace tessera::net
