// Characters that their old server kept out.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// It cannot log in until this is taken off, or `login_locks.lifted` names it.
struct LoginLock {
  std::string notice;  // that its player is told
};
TESSERA_ATTRIBUTE(LoginLock, notice)

}  // namespace tessera
