#include "server/base/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <atomic>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>

#include "server/base/calendar.hpp"
#include "server/base/log_output.hpp"
#include "server/base/text.hpp"

namespace tessera::log {
namespace {

constexpr std::size_t backlog_lines = 4096;

constexpr std::size_t kept_bytes_max = 2000;  // of a line
constexpr const char* text_pattern = "%Y-%m-%d %H:%M:%S.%e %^%l%$ %v";

class JsonFormatter final : public spdlog::formatter {
 public:
  void format(const spdlog::details::log_msg& line, spdlog::memory_buf_t& out) override {
    const auto level = spdlog::level::to_string_view(line.level);
    const nlohmann::ordered_json fields{{"time", format_time(std::chrono::floor<Duration>(line.time))},
                                        {"level", std::string(level.begin(), level.end())},
                                        {"message", std::string(line.payload.begin(), line.payload.end())}};
    out.append(fields.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
  }
  std::unique_ptr<spdlog::formatter> clone() const override { return std::make_unique<JsonFormatter>(); }
};

struct Kept {
  std::deque<Line> lines;
  std::int64_t count = 0;
};

struct Output {
  Output() {
    sink->add_sink(standard_error);
    sink->set_pattern(text_pattern);
  }

  std::atomic<Level> least = Level::info;
  std::mutex mutex;
  spdlog::sink_ptr standard_error = std::make_shared<spdlog::sinks::stderr_color_sink_mt>();
  std::shared_ptr<spdlog::sinks::dist_sink_mt> sink = std::make_shared<spdlog::sinks::dist_sink_mt>();
  std::shared_ptr<spdlog::details::thread_pool> writer;
  std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::logger>("", sink);
  std::function<void(Level, std::string_view)> listener;
  std::array<Kept, 4> kept;  // by level
  std::int64_t count = 0;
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
  Kept& kept = out.kept.at(static_cast<std::size_t>(level));
  ++kept.count;
  if (kept.lines.size() == kept_lines_max) kept.lines.pop_front();
  kept.lines.push_back(
      {++out.count, std::chrono::floor<Duration>(std::chrono::system_clock::now()), level,
       line.size() > kept_bytes_max ? printable(line.substr(0, kept_bytes_max)) + "..." : line});
  if (out.listener) return out.listener(level, line);
  out.logger->set_level(spdlog::level::debug);
  out.logger->flush_on(spdlog::level::debug);
  out.logger->log(to_spdlog(level), spdlog::string_view_t(line));
}

}  // namespace

void write(Level level, fmt::string_view format, fmt::format_args args) {
  if (level >= output().least) put(level, fmt::vformat(format, args));
}

void always(std::string_view line) { put(Level::info, line); }

void set_level(Level least) { output().least = least; }

Result<> direct(const Destination& destination) {
  Output& out = output();
  std::vector sinks{out.standard_error};
  try {
    if (!destination.file.empty()) {
      sinks.push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
          destination.file, destination.file_bytes_max, destination.older_files));
    }
  } catch (const spdlog::spdlog_ex& error) {
    return fail("{}", error.what());
  }
  out.sink->set_sinks(std::move(sinks));
  if (destination.format == Format::json) out.sink->set_formatter(std::make_unique<JsonFormatter>());
  if (destination.format == Format::text) out.sink->set_pattern(text_pattern);
  return {};
}

std::vector<Line> kept_lines(Level least, std::int64_t after) {
  Output& out = output();
  const std::scoped_lock lock(out.mutex);
  std::vector<Line> lines;
  for (const Kept& kept : std::span(out.kept).subspan(static_cast<std::size_t>(least))) {
    lines.insert(lines.end(), std::ranges::upper_bound(kept.lines, after, {}, &Line::number),
                 kept.lines.end());
  }
  std::ranges::sort(lines, {}, &Line::number);
  return lines;
}

std::int64_t count_of(Level level) {
  Output& out = output();
  const std::scoped_lock lock(out.mutex);
  return out.kept.at(static_cast<std::size_t>(level)).count;
}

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
