// Where the log goes beside standard error, and the lines that are kept in memory.
#pragma once

#include <vector>

#include "server/base/log.hpp"
#include "server/base/result.hpp"
#include "server/base/time.hpp"

namespace tessera::log {

enum class Format : std::uint8_t { text, json };

struct Destination {
  Format format = Format::text;
  std::string file;  // none, if it is empty
  std::size_t file_bytes_max = 0;
  std::size_t older_files = 0;
};

// For all lines from now on.
Result<> direct(const Destination& destination);

struct Line {
  std::int64_t number = 0;  // from 1
  Time time;
  Level level = Level::info;
  std::string text;
};

inline constexpr std::size_t kept_lines_max = 500;

// The latest of each level are kept, so that no flood of lesser lines pushes an error out. The oldest first.
std::vector<Line> kept_lines(Level least, std::int64_t after);
std::int64_t count_of(Level level);

}  // namespace tessera::log
