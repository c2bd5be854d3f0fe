// The settings of the admin port.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct AdminSettings {
  static constexpr Traits traits{.sealed = true};
  bool open = true;                // whether server.port + 7 is
  std::string bind = "127.0.0.1";  // whatever server.bind is
  std::string token;               // without one, a random one is kept beside the store, in FILE.token
  bool open_metrics = false;       // whether /metrics needs no token
};
TESSERA_SETTINGS(AdminSettings, open, bind, token, open_metrics)

inline constexpr int admin_port_offset = 7;

}  // namespace tessera
