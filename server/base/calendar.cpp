#include "server/base/calendar.hpp"

#include <ctime>
#include <optional>

#include "server/base/text.hpp"

namespace tessera {
namespace {

using std::chrono::system_clock;

Time from_seconds(std::time_t seconds) { return Time(std::chrono::seconds(seconds)); }

// Takes a text apart from its front.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool done() const { return rest_.empty(); }
  bool take(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }
  std::string_view digits(std::size_t count_max) {
    const std::string_view run = rest_.substr(0, std::min(rest_.find_first_not_of("0123456789"), count_max));
    rest_.remove_prefix(run.size());
    return run;
  }
  // -1 if there is none.
  int number(std::size_t digits_max) {
    return static_cast<int>(parse_integer(digits(digits_max)).value_or(-1));
  }

 private:
  std::string_view rest_;
};

std::optional<Time> parse_ago(Scanner text, Time now) {
  const int count = text.number(6);
  text.take(" ");
  const Duration unit = text.take("s")                       ? 1s
                        : text.take("min") || text.take("m") ? 1min
                        : text.take("h")                     ? 1h
                        : text.take("d")                     ? 24h
                                                             : 0ms;
  if (count < 0 || unit == 0ms || !text.take(" ago") || !text.done()) return std::nullopt;
  return now - count * unit;
}

std::optional<Time> parse_date(Scanner text) {
  const auto after = [&](std::string_view mark, int otherwise) {
    return text.take(mark) ? text.number(2) : otherwise;
  };
  const int year = text.number(4), month = after("-", -1), day = after("-", -1);
  std::tm parts{.tm_mday = day, .tm_mon = month - 1, .tm_year = year - 1900, .tm_isdst = -1};
  if (text.take("t") || text.take(" ")) {
    parts.tm_hour = text.number(2);
    parts.tm_min = after(":", -1);
    parts.tm_sec = after(":", 0);
  }
  const std::string fraction = text.take(".") ? std::string(text.digits(9)) : "";
  const Duration extra(parse_integer((fraction + "000").substr(0, 3)).value_or(0));
  text.take(" ");

  std::optional<Duration> offset;
  if (text.take("z") || text.take("utc")) {
    offset = 0ms;
  } else if (const int sign = text.take("+") ? 1 : text.take("-") ? -1 : 0; sign != 0) {
    const int hours = text.number(2);
    text.take(":");
    if (hours < 0) return std::nullopt;
    offset = sign * (hours * 1h + std::max(text.number(2), 0) * 1min);
  }
  const auto date = std::chrono::year(year) / month / day;
  const auto is_below = [](int value, int end) { return value >= 0 && value < end; };
  if (!text.done() || year < 1970 || !date.ok() || !is_below(parts.tm_hour, 24) ||
      !is_below(parts.tm_min, 60) || !is_below(parts.tm_sec, 60)) {
    return std::nullopt;
  }
  return from_seconds(offset ? timegm(&parts) : std::mktime(&parts)) + extra - offset.value_or(0ms);
}

}  // namespace

std::string format_time(Time time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  const std::chrono::hh_mm_ss clock(time - day);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                     clock.subseconds().count());
}

Result<Time> parse_time(std::string_view text, Time now) {
  const std::string plain = lower_case(trim(text));
  const auto time = plain.ends_with("ago") ? parse_ago(Scanner(plain), now) : parse_date(Scanner(plain));
  if (time) return *time;
  return fail(R"("{}" is no time. Write one like "2031-04-09 17:05", "2031-04-09T15:05:30Z" or "10m ago".)",
              text);
}

Time next_local(Duration time_of_day, Time now) {
  const std::time_t seconds = system_clock::to_time_t(now);
  std::tm today{};
  localtime_r(&seconds, &today);
  for (int days = 0;; ++days) {
    std::tm parts{.tm_sec = static_cast<int>(time_of_day % 1min / 1s),
                  .tm_min = static_cast<int>(time_of_day % 1h / 1min),
                  .tm_hour = static_cast<int>(time_of_day / 1h),
                  .tm_mday = today.tm_mday + days,
                  .tm_mon = today.tm_mon,
                  .tm_year = today.tm_year,
                  .tm_isdst = -1};
    if (const Time next = from_seconds(std::mktime(&parts)); next > now) return next;
  }
}

}  // namespace tessera
