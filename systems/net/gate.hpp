// Limits on connections: in all, from one address at once, and from one address in a minute.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "systems/net/settings.hpp"

namespace tessera::net {

// Lets through a burst, then a steady rate.
class Allowance {
 public:
  Allowance(int burst, int count, Duration per)
      : burst_(burst), per_ms_(1.0 * count / static_cast<double>(per.count())) {}

  bool spend(Time now, double cost = 1) {
    if (left(now) < cost) return false;
    spent_ = burst_ - left(now) + cost;
    last_ = now;
    return true;
  }
  bool is_full(Time now) const { return left(now) >= burst_; }

 private:
  double left(Time now) const {
    return std::min(burst_,
                    burst_ - spent_ + per_ms_ * static_cast<double>(std::max(now - last_, 0ms).count()));
  }

  double burst_;
  double per_ms_;
  double spent_ = 0;
  Time last_;
};

// A browser fetches pages over several connections at once, so an address's are counted apart from those on
// which it plays, and it may have this many times as many.
enum class Purpose { play, pages };
inline constexpr int page_connections_factor = 3;

// For any thread.
class Gate : public std::enable_shared_from_this<Gate> {
 public:
  // Holds a place until it is destroyed.
  class Ticket {
   public:
    Ticket(std::shared_ptr<Gate> gate, std::string address, Purpose purpose)
        : gate_(std::move(gate)), address_(std::move(address)), purpose_(purpose) {}
    Ticket(Ticket&&) = default;
    ~Ticket();

    Result<> turn_to_play(Time now);

   private:
    std::shared_ptr<Gate> gate_;
    std::string address_;  // empty for a proxy
    Purpose purpose_;
  };

  explicit Gate(NetSettings settings) : settings_(std::move(settings)) {}

  // The error names the setting that says no.
  Result<Ticket> admit(const std::string& address, Time now, Purpose purpose = Purpose::play);
  // For a proxy, which speaks for many and so has no limits of its own.
  Result<Ticket> admit_proxy();

 private:
  struct Visitor {
    int connections = 0;
    Allowance connects;
  };

  // With the mutex held.
  Result<> count(const std::string& address, Purpose purpose, Time now);

  NetSettings settings_;
  std::mutex mutex_;
  int connections_ = 0;
  std::map<std::pair<std::string, Purpose>, Visitor> visitors_;
  Time next_sweep_;
};

}  // namespace tessera::net
