// What becomes of a connection that has proved its right to a character, whatever protocol it speaks.
// Each protocol emits Applied, and observes the three answers.
#pragma once

#include "server/engine/commands.hpp"
#include "systems/net/link.hpp"
#include "systems/sessions/session.hpp"

namespace tessera::net {

struct Applicant {
  std::shared_ptr<Link> link;
  const classic::Version* version = nullptr;  // none, for a native client
  CharacterEntry character;
  AccountStanding standing;
  std::string session_key;  // of a native client

  bool is_native() const { return version == nullptr; }
};

// A connection asks for its character. Unless it goes meanwhile, one of the next three is sent.
struct Applied {
  static constexpr Traits traits{.sealed = true};
  Applicant applicant;
};
TESSERA_EVENT(Applied)

// A connection is not let in.
struct TurnedAway {
  static constexpr Traits traits{.sealed = true};
  Applicant applicant;
  std::string reason;
};
TESSERA_EVENT(TurnedAway)

// The world is full, and this client is to try again.
struct KeepWaiting {
  static constexpr Traits traits{.sealed = true};
  Applicant applicant;
  std::string reason;
  Duration retry_after{};
};
TESSERA_EVENT(KeepWaiting)

// The character is in the world, and this client is to have it. Any other that has it is to be sent away.
struct Attach {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
  Applicant applicant;
};
TESSERA_EVENT(Attach, actor)

inline constexpr const char* replaced_text = "You have logged in elsewhere.";
inline constexpr const char* shutdown_text = "The server is shutting down.";

// For a character whose connection is gone for good.
inline Emit abandon(Entity player) {
  return {LogOut{.actor = player, .is_forced = true, .was_dropped = true}};
}

// A service. While the world is paused, clients' events reach only observers, which answer with the reason.
struct Pause {
  std::optional<std::string> reason;
};

}  // namespace tessera::net
