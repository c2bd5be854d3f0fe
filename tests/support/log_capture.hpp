// Collects the warnings and errors that are logged in this process while it lives.
#pragma once

#include <string>
#include <vector>

#include "server/base/log.hpp"

namespace tessera::test {

class LogCapture {
 public:
  LogCapture() {
    log::redirect([this](log::Level level, std::string_view line) {
      if (level >= log::Level::warning) lines.emplace_back(line);
    });
  }
  ~LogCapture() { log::redirect({}); }
  LogCapture(const LogCapture&) = delete;
  LogCapture& operator=(const LogCapture&) = delete;

  std::vector<std::string> lines;
};

}  // namespace tessera::test
