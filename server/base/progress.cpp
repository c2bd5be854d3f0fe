#include "server/base/progress.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>

#include "server/base/log.hpp"

namespace tessera::progress {
namespace {

struct Stage {
  std::mutex mutex;
  std::string what = "starting";
  std::string unit;
  std::atomic<std::size_t> count = 0;
};

Stage& stage_in_hand() {
  static Stage instance;
  return instance;
}

void report_until(const std::stop_token& stop, Duration pace) {
  Stage& stage = stage_in_hand();
  std::condition_variable_any stopped;
  std::unique_lock lock(stage.mutex);
  for (Duration waited = pace; !stopped.wait_for(lock, stop, pace, [&] { return stop.stop_requested(); });
       waited += pace) {
    log::info("still {} after {} s{}", stage.what, waited / 1s,
              stage.unit.empty() ? "" : fmt::format(": {} {} so far", stage.count.load(), stage.unit));
  }
}

}  // namespace

void begin(std::string what, std::string unit) {
  Stage& stage = stage_in_hand();
  const std::scoped_lock lock(stage.mutex);
  stage.what = std::move(what);
  stage.unit = std::move(unit);
  stage.count = 0;
}

void reach(std::size_t count) { stage_in_hand().count.store(count, std::memory_order_relaxed); }

Reporter::Reporter(Duration pace) : thread_(report_until, pace) {}

}  // namespace tessera::progress
