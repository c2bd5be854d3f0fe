// Leveled logs on standard error. Control characters are escaped, so a player's text cannot forge a line.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <string_view>

namespace tessera::log {

enum class Level { debug, info, warning, error };

void write(Level level, fmt::string_view format, fmt::format_args args);

template <class... Args>
void debug(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::debug, format, fmt::make_format_args(args...));
}

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::info, format, fmt::make_format_args(args...));
}

template <class... Args>
void warning(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::warning, format, fmt::make_format_args(args...));
}

template <class... Args>
void error(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::error, format, fmt::make_format_args(args...));
}

// An info line that no level hides, for what a supervisor waits for.
void always(std::string_view line);

void set_level(Level least);

// While one exists, a thread of its own writes the lines, so that nobody waits for standard error.
// If that falls far behind, the oldest lines are dropped. Make it before other threads start.
class Background {
 public:
  Background();
  ~Background();
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
};

// Hands lines to `listener` in place of standard error; an empty one ends that. For tests.
void redirect(std::function<void(Level, std::string_view)> listener);

}  // namespace tessera::log
