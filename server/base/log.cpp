#include "server/base/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <atomic>
#include <mutex>

#include "server/base/text.hpp"

namespace tessera::log {
namespace {

constexpr std::size_t backlog_lines = 4096;

struct Output {
  Output() { sink->set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v"); }

  std::atomic<Level> least = Level::info;
  std::mutex mutex;
  spdlog::sink_ptr sink = std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
  std::shared_ptr<spdlog::details::thread_pool> writer;
  std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::logger>("", sink);
  std::function<void(Level, std::string_view)> listener;
};

Output& output() {
  static Output instance;
  return instance;
}

spdlog::level::level_enum to_spdlog(Level level) {
  switch (level) {
    case Level::debug: return spdlog::level::debug;
    case Level::info: return spdlog::level::info;
    case Level::warning: return spdlog::level::warn;
    case Level::error: break;
  }
  return spdlog::level::err;
}

void put(Level level, std::string_view text) {
  Output& out = output();
  const std::string line = printable(text);
  const std::scoped_lock lock(out.mutex);
  if (out.listener) return out.listener(level, line);
  out.logger->set_level(spdlog::level::debug);
  out.logger->log(to_spdlog(level), spdlog::string_view_t(line));
}

}  // namespace

void write(Level level, fmt::string_view format, fmt::format_args args) {
  if (level >= output().least) put(level, fmt::vformat(format, args));
}

void always(std::string_view line) { put(Level::info, line); }

void set_level(Level least) { output().least = least; }

Background::Background() {
  Output& out = output();
  const std::scoped_lock lock(out.mutex);
  out.writer = std::make_shared<spdlog::details::thread_pool>(backlog_lines, 1);
  out.logger = std::make_shared<spdlog::async_logger>("", out.sink, out.writer,
                                                      spdlog::async_overflow_policy::overrun_oldest);
}

Background::~Background() {
  Output& out = output();
  const std::scoped_lock lock(out.mutex);
  out.logger = std::make_shared<spdlog::logger>("", out.sink);
  out.writer.reset();  // writes what is left, then joins
}

void redirect(std::function<void(Level, std::string_view)> listener) {
  Output& out = output();
  const std::scoped_lock lock(out.mutex);
  out.listener = std::move(listener);
}

}  // namespace tessera::log
