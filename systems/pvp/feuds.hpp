// Fights that both sides have agreed to, as in a guild war. They mark nobody, and their kills are just.
#pragma once

#include "server/engine/context.hpp"

namespace tessera {

// Only ever asked: `before` effects set the last two fields.
struct JudgeFeud {
  Entity actor;
  Entity target;
  bool is_feud = false;
  bool are_mates = false;  // as of one guild: an attack marks as any other does, but a kill is just
};
TESSERA_REQUEST(JudgeFeud, actor, target, is_feud, are_mates)

inline bool is_feud(const Context& ctx, Entity attacker, Entity victim) {
  const auto judged = ctx.ask(JudgeFeud{attacker, victim});
  return judged && judged->is_feud;
}

inline bool is_kill_excused(const Context& ctx, Entity killer, Entity victim) {
  const auto judged = ctx.ask(JudgeFeud{killer, victim});
  return judged && (judged->is_feud || judged->are_mates);
}

}  // namespace tessera
