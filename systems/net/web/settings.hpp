// The settings of what the HTTP port serves to browsers.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct WebSettings {
  static constexpr Traits traits{.sealed = true};
  // The browser client's files. Without one, those that were installed or built with the program.
  std::string folder;
  // How long an HTTP connection may wait for its next request, or leave an answer unread.
  RangedDuration<1, 3'600'000> idle_timeout = 15s;
  // Sent to one address; eight times as many may go at once. 0: any number.
  Ranged<0, 1 << 27> bytes_per_second = 8 << 20;
};
TESSERA_SETTINGS(WebSettings, folder, idle_timeout, bytes_per_second)

}  // namespace tessera
