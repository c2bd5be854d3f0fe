// A player who does nothing is warned, and then logged out. Staff may idle.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"

namespace {

struct IdlingSettings {
  Duration warning = 15min;  // 0 is never, and no logout either
  Duration grace = 1min;
};
TESSERA_SETTINGS(IdlingSettings, warning, grace)

}  // namespace

TESSERA_SYSTEM(idling) {
  const auto& rules = system.settings<IdlingSettings>();

  system.on<Idled>([&rules](const Idled& idle, const Context& ctx) -> Commands {
    if (rules.warning <= 0ms || idle.length < rules.warning || is_staff(ctx.world[idle.actor])) return {};
    if (idle.length >= rules.warning + rules.grace) return {Request{LogOut{idle.actor}}};
    const std::string text =
        fmt::format("You have been idle for {} minutes, and will soon be logged out.", idle.length / 1min);
    return {Send{Notice{idle.actor, text, NoticeKind::warning}}};
  });
}
