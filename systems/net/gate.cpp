#include "systems/net/gate.hpp"

namespace tessera::net {

Gate::Ticket::~Ticket() {
  if (!gate_) return;
  const std::scoped_lock lock(gate_->mutex_);
  --gate_->connections_;
  if (!address_.empty()) --gate_->visitors_.at(address_).connections;
}

Result<Gate::Ticket> Gate::admit(const std::string& address, Time now) {
  const std::scoped_lock lock(mutex_);
  if (now >= next_sweep_) {
    next_sweep_ = now + 10s;
    std::erase_if(visitors_, [&](const auto& entry) {
      return entry.second.connections == 0 && entry.second.connects.is_full(now);
    });
  }
  if (connections_ >= settings_.connections_max) return fail("net.connections_max is reached");

  const int rate = settings_.connects_per_minute;
  Visitor& visitor = visitors_.try_emplace(address, Visitor{0, {rate, rate, 1min}}).first->second;
  if (settings_.connections_per_address > 0 && visitor.connections >= settings_.connections_per_address) {
    return fail("net.connections_per_address is reached");
  }
  if (rate > 0 && !visitor.connects.spend(now)) return fail("net.connects_per_minute is reached");
  ++connections_;
  ++visitor.connections;
  return Ticket(shared_from_this(), address);
}

Result<Gate::Ticket> Gate::admit_proxy() {
  const std::scoped_lock lock(mutex_);
  if (connections_ >= settings_.connections_max) return fail("net.connections_max is reached");
  ++connections_;
  return Ticket(shared_from_this(), {});
}

}  // namespace tessera::net
