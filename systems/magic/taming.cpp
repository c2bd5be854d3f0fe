// Spells that summon a creature by name, or convince one, for its own price in mana.
#include "server/prelude.hpp"
#include "systems/combat/gear.hpp"
#include "systems/magic/flourish.hpp"
#include "systems/monsters/summons.hpp"

namespace {

struct Summons {};
TESSERA_ATTRIBUTE(Summons)

struct Convinces {};
TESSERA_ATTRIBUTE(Convinces)

}  // namespace

TESSERA_SYSTEM(taming) {
  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    if (!type_of_spell(ctx.world, invoke).has<Summons>()) return pass;
    const Prefabs& prefabs = ctx.world.prefabs();
    const PrefabId what = prefabs.find("monster " + invoke.parameter)
                              .value_or(prefabs.find(invoke.parameter).value_or(PrefabId{}));
    const auto* tameable = prefabs[what].attributes.get<Tameable>();
    if (tameable == nullptr || !tameable->by_summoning) return refuse("You cannot summon that.");
    return {SpendMana{invoke.actor, tameable->mana.value}, Request{Summon{invoke.actor, what}},
            flourish(ctx.world, invoke)};
  });

  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    if (!type_of_spell(ctx.world, invoke).has<Convinces>()) return pass;
    const View creature = ctx.world[invoke.on];
    const auto* tameable = creature.get<Tameable>();
    if (tameable == nullptr || !tameable->by_convincing || is_player(principal_of(ctx.world, creature)))
      return refuse("You cannot convince that.");
    return {SpendMana{invoke.actor, tameable->mana.value}, Request{Enlist{invoke.actor, creature}},
            flourish(ctx.world, invoke)};
  });
}
