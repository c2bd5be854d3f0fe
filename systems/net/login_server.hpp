// The conversation of the login port, which a world and a gateway share.
#pragma once

#include "protocol/classic/login_answer.hpp"
#include "systems/net/greeter.hpp"
#include "systems/net/settings.hpp"
#include "systems/net/status_board.hpp"
#include "systems/net/tcp.hpp"

namespace tessera::net {

// Where classic clients enter a world.
struct WorldDoors {
  std::string name;
  std::string address;  // without one, that at which the client reached the login port
  std::uint16_t game_port = 0;
  std::uint16_t old_game_port = 0;
};

// It may look a name up, so it belongs in `offload`. The error is for the player.
Result<classic::ListedWorld> listed_world(const WorldDoors& doors, const classic::Version& version,
                                          const std::string& reached_at);

struct LoginDesk {
  std::shared_ptr<Authenticator> accounts;
  Greeter greeter;
  std::shared_ptr<const StatusBoard> board;
  NetSettings settings;
  bool is_premium_free = false;
  // Gives the worlds and the characters, on a worker thread. The error is for the player.
  std::function<Result<classic::CharacterList>(const Account&, const classic::Version&,
                                               const std::string& reached_at)>
      list;
};

ConnectionTask login_conversation(LoginDesk desk);

}  // namespace tessera::net
