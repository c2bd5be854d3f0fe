// A potion is drunk by the player that it is used on, and may leave its flask.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/use.hpp"
#include "systems/magic/magic.hpp"
#include "systems/magic/spells.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/social/speech.hpp"

TESSERA_SYSTEM(potions) {
  system.on<UseWith, Potion>([](const UseWith& use, const Potion& potion, const Context& ctx) -> Commands {
    const View flask = ctx.world[use.target], drinker = ctx.world[use.on];
    if (!is_player(drinker)) return refuse("You can use it only on a player.");
    if (const Verdict may = check_requirements(ctx.world, drinker, flask); !may)
      return refuse(may.error().message);
    Commands commands{Unleash{use.actor, flask.get_or<Magic>(), drinker}, Utter{drinker, potion.sound},
                      Consume{flask}};
    if (potion.leaves) commands.append(Give{use.actor, potion.leaves, true});
    return commands;
  });

  // So that the rest after a tool holds for this too.
  system.on<Use, Potion>([](const Use& use, const Context&) -> Commands {
    return {Request{UseWith{use.actor, use.target, use.actor}}};
  });
}
