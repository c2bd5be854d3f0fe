// The routes of a running server, with what all connections share: the jobs that wait, and each address's
// pace.
#pragma once

#include <mutex>

#include "server/tasks/pool.hpp"
#include "systems/net/gate.hpp"
#include "systems/net/web/routes.hpp"
#include "systems/net/web/settings.hpp"

namespace tessera::net {

class WebJobQueue;

// For any thread.
class WebSite {
 public:
  WebSite(const WebRoutes& routes, WebSettings settings);

  const WebSettings& settings() const { return settings_; }

  // Calls `done` on that lane, and never at once.
  void answer(const WebRequest& request, TaskPool& tasks, std::size_t lane,
              std::function<void(WebAnswer)> done) const;

  // Whether that many bytes may go to the address now. If so, they are counted.
  bool may_send(const std::string& address, std::size_t bytes, Time now);

 private:
  struct Entry {
    std::string prefix;
    WebRoute route;
    std::shared_ptr<WebJobQueue> jobs;
  };

  std::vector<Entry> entries_;  // of two that match, the longer comes first
  WebSettings settings_;
  std::mutex mutex_;
  std::map<std::string, Allowance> paces_;
  Time next_sweep_;
};

}  // namespace tessera::net
