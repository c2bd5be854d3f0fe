// A fight between enemies in a war is just, and stays so for a moment when they cease to be enemies.
// Nobody changes sides during a fight. To kill a guild mate is no murder.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/pvp/feuds.hpp"
#include "systems/pvp/pvp.hpp"

namespace {

struct WarFoe {
  Entity player;
  Time until;
};
TESSERA_STRUCT(WarFoe, player, until)

// The enemies whom it has lately attacked.
struct WarFoes {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::vector<WarFoe> all;
};
TESSERA_ATTRIBUTE(WarFoes, all)

bool are_enemies(const World& world, const View& one, const View& other) {
  return is_on(war_between(world, guild_of(world, one), guild_of(world, other)));
}

bool has_foe(const Context& ctx, Entity player, Entity other) {
  const auto* foes = ctx.world[player].get<WarFoes>();
  return foes != nullptr && std::ranges::any_of(foes->all, [&](const WarFoe& foe) {
           return foe.player == other && foe.until > ctx.now;
         });
}

}  // namespace

TESSERA_SYSTEM(war_fights) {
  system.before<JudgeFeud>([](JudgeFeud& fight, const Context& ctx) {
    fight.is_feud = fight.is_feud ||
                    are_enemies(ctx.world, ctx.world[fight.actor], ctx.world[fight.target]) ||
                    has_foe(ctx, fight.actor, fight.target) || has_foe(ctx, fight.target, fight.actor);
    const Entity guild = guild_of(ctx.world, ctx.world[fight.actor]);
    fight.are_mates =
        fight.are_mates || (guild && guild == guild_of(ctx.world, ctx.world[fight.target]).handle());
    return allow;
  });

  system.after<Assault, InGuild>([](const Assault& assault, const Outcome& outcome,
                                    const Context& ctx) -> Commands {
    const View attacker = principal_of(ctx.world, assault.actor);
    if (!outcome || !are_enemies(ctx.world, attacker, ctx.world[assault.target])) return {};
    auto foes = attacker.get_or<WarFoes>();
    std::erase_if(foes.all,
                  [&](const WarFoe& foe) { return foe.player == assault.target || foe.until <= ctx.now; });
    foes.all.push_back({assault.target, ctx.now + ctx.settings<WarsSettings>().grace});
    return {Set{attacker, std::move(foes)}};
  });

  system.before<JoinGuild, InFight>([](const JoinGuild& join, const Context& ctx) -> Verdict {
    return is_at_war(ctx.world, guilds::guild_meant(ctx.world, join.actor, join.guild).value_or(View()))
               ? refuse("You may not join a guild at war during or just after a fight.")
               : allow;
  });
  system.before<LeaveGuild, InFight>([](const LeaveGuild& leave, const Context& ctx) -> Verdict {
    return is_at_war(ctx.world, guild_of(ctx.world, ctx.world[leave.actor]))
               ? refuse("You may not leave a guild at war during or just after a fight.")
               : allow;
  });
}
