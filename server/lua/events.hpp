// The events by which scripts go on after a pause.
#pragma once

#include "server/reflect/box.hpp"

namespace tessera::lua {

class Waiting;

// The timer of a `wait`. It owns the coroutine, which so goes with the timer's owner, or with a rollback.
struct Resume {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  std::string system;
  std::shared_ptr<Waiting> waiting;
  Event answer;
};
TESSERA_EVENT(Resume, actor, system)

// Whether it is the timer of a wait that can never go on.
bool is_obsolete(const Event& event);
// Whether it is the timer of a wait that a reload cancels.
bool ends_at_reload(const Event& event);

// They held too much memory, and have been run again from their text. Start follows.
struct ScriptsRestarted {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_EVENT(ScriptsRestarted)

}  // namespace tessera::lua
