// TLS 1.2 and up, as a ByteStream around another.
#pragma once

#include "systems/net/byte_stream.hpp"
#include "systems/net/native/transport/settings.hpp"

struct ssl_ctx_st;

namespace tessera::net {

// The server's certificate and key, or else none. For any thread.
class TlsIdentity {
 public:
  // The error is one line for the operator.
  static Result<TlsIdentity> load(const TlsSettings& settings);

  explicit operator bool() const { return context_ != nullptr; }

  // The handshake happens within the first read. With no certificate, this gives `plain` itself.
  std::shared_ptr<ByteStream> secure(std::shared_ptr<ByteStream> plain) const;

 private:
  std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace tessera::net
