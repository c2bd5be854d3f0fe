// Fights that both sides have agreed to, as in a guild war. They mark nobody, and their kills are just.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

// Only ever asked: a `before` effect sets `is_feud`.
struct JudgeFeud {
  Entity actor;
  Entity target;
  bool is_feud = false;
};
TESSERA_REQUEST(JudgeFeud, actor, target, is_feud)

inline bool is_feud(const Context& ctx, Entity attacker, Entity victim) {
  const auto judged = ctx.ask(JudgeFeud{attacker, victim});
  return judged && judged->is_feud;
}

}  // namespace tessera
