#include "systems/net/gate.hpp"

#include <utility>

namespace tessera::net {

Gate::Ticket::~Ticket() {
  if (!gate_) return;
  const std::scoped_lock lock(gate_->mutex_);
  --gate_->connections_;
  if (!address_.empty()) --gate_->visitors_.at({address_, purpose_}).connections;
}

Result<> Gate::Ticket::turn_to_play(Time now) {
  if (address_.empty() || purpose_ == Purpose::play) return {};
  const std::scoped_lock lock(gate_->mutex_);
  if (auto counted = gate_->count(address_, Purpose::play, now); !counted) return counted;
  --gate_->visitors_.at({address_, std::exchange(purpose_, Purpose::play)}).connections;
  return {};
}

Result<> Gate::count(const std::string& address, Purpose purpose, Time now) {
  const int factor = purpose == Purpose::pages ? page_connections_factor : 1;
  const int most = factor * settings_.connections_per_address;
  const int rate = factor * settings_.connects_per_minute;
  Visitor& visitor = visitors_.try_emplace({address, purpose}, Visitor{0, {rate, rate, 1min}}).first->second;
  if (most > 0 && visitor.connections >= most) return fail("net.connections_per_address is reached");
  if (rate > 0 && !visitor.connects.spend(now)) return fail("net.connects_per_minute is reached");
  ++visitor.connections;
  return {};
}

Result<Gate::Ticket> Gate::admit(const std::string& address, Time now, Purpose purpose) {
  const std::scoped_lock lock(mutex_);
  if (now >= next_sweep_) {
    next_sweep_ = now + 10s;
    std::erase_if(visitors_, [&](const auto& entry) {
      return entry.second.connections == 0 && entry.second.connects.is_full(now);
    });
  }
  if (connections_ >= settings_.connections_max) return fail("net.connections_max is reached");
  if (const auto counted = count(address, purpose, now); !counted) return tl::unexpected(counted.error());
  ++connections_;
  return Ticket(shared_from_this(), address, purpose);
}

Result<Gate::Ticket> Gate::admit_proxy() {
  const std::scoped_lock lock(mutex_);
  if (connections_ >= settings_.connections_max) return fail("net.connections_max is reached");
  ++connections_;
  return Ticket(shared_from_this(), {}, Purpose::play);
}

}  // namespace tessera::net
