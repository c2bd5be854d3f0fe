// Party mates and their summons do not hurt one another, and nobody leaves a party during a fight.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/parties/party.hpp"
#include "systems/pvp/pvp.hpp"

namespace {

bool are_allies(const World& world, Entity one, Entity other) {
  return are_party_mates(principal_of(world, one), principal_of(world, other));
}

}  // namespace

TESSERA_SYSTEM(party_truce) {
  system.before<LeaveParty, InFight>([](const LeaveParty& leave, const Context& ctx) -> Verdict {
    if (!ctx.world[leave.actor].has<PartyMember>()) return allow;
    return refuse("You may not leave your party during or just after a fight.");
  });
  if (system.settings<PartiesSettings>().friendly_fire) return;

  system.before<Assault>([](const Assault& assault, const Context& ctx) -> Verdict {
    if (!are_allies(ctx.world, assault.actor, assault.target)) return allow;
    return refuse("You may not attack a member of your party.");
  });

  system.on<Changed<PartyMember>>([](const Changed<PartyMember>& change, const Context& ctx) {
    Commands commands;
    const Party* party = party_of(ctx.world, ctx.world[change.target]);
    if (change.before != nullptr || party == nullptr) return commands;
    for (const Entity member : party->members) {
      const auto* quarry = ctx.world[member].get<Quarry>();
      if (quarry != nullptr && quarry->is_attacked && are_allies(ctx.world, member, quarry->creature))
        commands.append(Unset<Quarry>{member});
    }
    return commands;
  });
}
