// Takes what clients are to be sent to their lanes, and knows how far behind those are. For the simulation
// thread.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "server/base/time.hpp"

namespace tessera {
class TaskPool;
}

namespace tessera::net {

class Courier {
 public:
  // The gathering time does not rise past this by itself.
  static constexpr Duration stretched_max = 100ms;

  // Without a pool, each job is run at once.
  void use(TaskPool& tasks);
  std::size_t lane_count() const { return std::max<std::size_t>(lanes_.size(), 1); }

  void post(std::size_t lane, std::function<void()> job, bool is_gathered = false);
  // Whether it has done all that was posted to it.
  bool is_idle(std::size_t lane) const;
  // How long to gather, so that no lane spends much over half its time on what was gathered.
  Duration stretched(Duration gather) const;

 private:
  struct Lane;

  TaskPool* tasks_ = nullptr;
  std::vector<std::shared_ptr<Lane>> lanes_;
};

}  // namespace tessera::net
