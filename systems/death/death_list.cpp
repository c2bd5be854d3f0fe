// A character remembers its last deaths.
#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/losses.hpp"
#include "systems/things/naming.hpp"

TESSERA_SYSTEM(death_list) {
  system.on<Died, Character>([](const Died& died, const Context& ctx) -> Commands {
    const View dead = ctx.world[died.target], killer = principal_of(ctx.world, died.actor),
               worst = ctx.world[died.worst];
    auto deaths = dead.get_or<Deaths>();
    deaths.all.insert(deaths.all.begin(), {ctx.now, died.level, killer ? name_of(killer) : "",
                                           worst ? name_of(worst) : "", is_player(killer)});
    deaths.all.resize(std::min<std::size_t>(deaths.all.size(), ctx.settings<DeathSettings>().listed));
    return {Set{dead, std::move(deaths)}};
  });
}
