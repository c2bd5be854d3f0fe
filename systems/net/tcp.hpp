// Listening for connections.
#pragma once

#include "server/engine/system.hpp"
#include "systems/net/connection.hpp"
#include "systems/net/gate.hpp"

namespace tessera::net {

// Talks to one client.
using StreamTask = std::function<Task(std::shared_ptr<ByteStream>)>;
using ConnectionTask = std::function<Task(std::shared_ptr<Connection>)>;

// Has `tessera serve` open server.port + `port_offset`, and start a conversation for each client that the
// limits let in, after its proxy's header if it has a proxy. `prepare` runs first, and its error stops the
// boot. `name` is for the log. A port with an `address` of its own has a proxy only if proxy.ports lists it.
void listen_for_bytes(System& system, std::string name, int port_offset,
                      std::function<Result<StreamTask>()> prepare, Purpose purpose = Purpose::play,
                      std::optional<std::string> address = {});

// Likewise, for clients that send classic frames.
void listen(System& system, std::string name, int port_offset,
            std::function<Result<ConnectionTask>()> prepare);

// Hangs up when it goes out of scope.
class HangUpGuard {
 public:
  explicit HangUpGuard(Link& link) : link_(link) {}
  ~HangUpGuard() { link_.hang_up(); }
  HangUpGuard(const HangUpGuard&) = delete;
  HangUpGuard& operator=(const HangUpGuard&) = delete;

 private:
  Link& link_;
};

}  // namespace tessera::net
