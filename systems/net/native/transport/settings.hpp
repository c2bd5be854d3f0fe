// The settings of the native protocol's two ports. Their limits are those of `net`.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct NativePortsSettings {
  bool tcp = true;   // whether server.port + 8 is open
  bool http = true;  // whether server.port + 9 is open, with its WebSocket
  // The sites whose pages may open a WebSocket, as "https://play.example.org"; none: any.
  std::vector<std::string> origins;
};
TESSERA_SETTINGS(NativePortsSettings, tcp, http, origins)

// With these two files, both ports speak TLS, and nothing else.
struct TlsSettings {
  static constexpr Traits traits{.sealed = true};
  std::string certificate;  // in PEM: the server's own, and then the rest of its chain
  std::string key;          // in PEM, with no password
};
TESSERA_SETTINGS(TlsSettings, certificate, key)

inline constexpr int native_tcp_port_offset = 8;
inline constexpr int http_port_offset = 9;

}  // namespace tessera
