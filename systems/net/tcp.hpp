// Listening for connections.
#pragma once

#include "server/engine/system.hpp"
#include "systems/net/connection.hpp"

namespace tessera::net {

// Talks to one client.
using ConnectionTask = std::function<Task(std::shared_ptr<Connection>)>;

// Has `tessera serve` open server.port + `port_offset`, and start a conversation for each client that the
// limits let in. `prepare` runs first, and its error stops the boot. `name` is for the log.
void listen(System& system, std::string name, int port_offset,
            std::function<Result<ConnectionTask>()> prepare);

// Hangs up when it goes out of scope.
class HangUpGuard {
 public:
  explicit HangUpGuard(Connection& connection) : connection_(connection) {}
  ~HangUpGuard() { connection_.hang_up(); }
  HangUpGuard(const HangUpGuard&) = delete;
  HangUpGuard& operator=(const HangUpGuard&) = delete;

 private:
  Connection& connection_;
};

}  // namespace tessera::net
