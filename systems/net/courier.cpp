#include "systems/net/courier.hpp"

#include <atomic>

#include "server/tasks/pool.hpp"

namespace tessera::net {

// A lane that has lost its clients gets no more jobs to be measured by.
constexpr Duration burden_lifetime = 1s;

struct Courier::Lane {
  std::atomic<int> jobs = 0;
  // What its last two gathered jobs took. The lesser counts, so that one stall delays nothing further.
  std::atomic<Duration> burden{};
  std::atomic<Time> measured_at{};
  Duration last_burden{};
};

void Courier::use(TaskPool& tasks) {
  tasks_ = &tasks;
  while (lanes_.size() < tasks.lane_count()) lanes_.push_back(std::make_shared<Lane>());
}

void Courier::post(std::size_t lane, std::function<void()> job, bool is_gathered) {
  if (tasks_ == nullptr) return job();
  ++lanes_.at(lane)->jobs;
  tasks_->post(lane, [&tasks = *tasks_, own = lanes_[lane], job = std::move(job), is_gathered] {
    const Time start = is_gathered ? tasks.now() : Time();
    job();
    if (is_gathered) {
      const Duration burden = tasks.now() - start;
      own->burden = std::min(burden, std::exchange(own->last_burden, burden));
      own->measured_at = start + burden;
    }
    --own->jobs;
  });
}

bool Courier::is_idle(std::size_t lane) const { return lane < lanes_.size() && lanes_[lane]->jobs == 0; }

Duration Courier::stretched(Duration gather) const {
  for (const auto& lane : lanes_) {
    const Duration needed = std::min(2 * lane->burden.load(), stretched_max);
    if (needed > gather && tasks_->now() < lane->measured_at.load() + burden_lifetime) gather = needed;
  }
  return gather;
}

}  // namespace tessera::net
