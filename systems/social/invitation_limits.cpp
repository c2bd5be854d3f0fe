// An invitation puts a line on another's screen, so a player has an allowance of those too.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/parties/party.hpp"
#include "systems/social/own_channels.hpp"
#include "systems/social/speech_limits.hpp"

namespace {

struct InvitationAllowance {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(InvitationAllowance, counted_from)

}  // namespace

TESSERA_SYSTEM(invitation_limits) {
  const auto& rules = system.settings<FloodSettings>();
  if (rules.invitations == 0) return;

  const auto check = [&rules](const auto& invite, const Context& ctx) -> Verdict {
    const Time from = ctx.world[invite.actor].template get_or<InvitationAllowance>().counted_from;
    return has_allowance(from, ctx.now, rules) ? allow : refuse("You are inviting too fast.");
  };
  const auto spend = [&rules](const auto& invite, const Outcome& outcome, const Context& ctx) -> Commands {
    const View host = ctx.world[invite.actor];
    if (!outcome || !host || is_staff(host)) return {};
    const Time from = host.get_or<InvitationAllowance>().counted_from;
    return {Set{host, InvitationAllowance{less_one(from, rules.invitations, ctx.now, rules)}}};
  };
  system.before<InviteToParty>(check);
  system.before<InviteToChannel>(check);
  system.after<InviteToParty>(spend);
  system.after<InviteToChannel>(spend);
}
