// Reads /proc, and turns samples into the report's figures.
#include "tools/loadgen/statistics.hpp"

#include <unistd.h>

#include <fstream>
#include <iterator>

namespace loadgen {

namespace {

constexpr Micros on_time = 100 * millisecond;

}  // namespace

Usage Usage::of(int pid) {
  std::ifstream file("/proc/" + std::to_string(pid) + "/stat");
  std::string line;
  if (!std::getline(file, line)) return {};
  std::istringstream after_name(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields(std::istream_iterator<std::string>(after_name), {});
  const double tick = static_cast<double>(sysconf(_SC_CLK_TCK)),
               page = static_cast<double>(sysconf(_SC_PAGESIZE));
  return {std::stod(fields.at(11)) / tick, std::stod(fields.at(12)) / tick,
          std::stod(fields.at(21)) * page / (1 << 20)};
}

void Latencies::add(Micros time) {
  time = std::max<Micros>(time, 1);
  ++count;
  punctual += time < on_time;
  longest = std::max(longest, time);
  ++buckets[std::min(static_cast<size_t>(std::log(static_cast<double>(time)) * 100), buckets.size() - 1)];
}

double Latencies::quantile_ms(double share) const {
  if (count == 0) return NAN;
  size_t bucket = 0;
  for (u64 below = buckets[0]; static_cast<double>(below) < share * static_cast<double>(count);)
    below += buckets[++bucket];
  return std::min(std::exp(static_cast<double>(bucket + 1) / 100), static_cast<double>(longest)) /
         millisecond;
}

Json summary(const Latencies& times) {
  Json json;
  json.add("confirmed", times.count)
      .add("p50_ms", times.quantile_ms(0.5))
      .add("p99_ms", times.quantile_ms(0.99))
      .add("max_ms", static_cast<double>(times.longest) / millisecond);
  return json;
}

Json summary(const Tally& tally) {
  Json json = summary(tally.confirmed);
  json.add("due", tally.due)
      .add("refused", tally.refused)
      .add("on_time",
           static_cast<double>(tally.confirmed.punctual) / static_cast<double>(tally.due - tally.refused));
  return json;
}

}  // namespace loadgen
