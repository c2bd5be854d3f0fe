// A spell that makes runes, ammunition or food, perhaps from a reagent that the caster carries.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/magic/flourish.hpp"
#include "systems/things/naming.hpp"

namespace {

struct Conjures {
  PrefabId what;
  Ranged<1, 100> count = 1;  // or the charges of what does not stack
  PrefabId from;
};
TESSERA_ATTRIBUTE(Conjures, what, count, from)

}  // namespace

TESSERA_SYSTEM(conjuring) {
  system.on<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    const auto* conjures = type_of_spell(ctx.world, invoke).get<Conjures>();
    if (conjures == nullptr) return pass;
    Commands commands{flourish(ctx.world, invoke)};
    if (conjures->from) {
      const std::vector<Entity> carried = carried_by(ctx.world, invoke.actor);
      const auto reagent = std::ranges::find_if(
          carried, [&](Entity item) { return ctx.world[item].prefab() == conjures->from; });
      if (reagent == carried.end())
        return fail("You need {} for this spell.", name_of(ctx.world.view(conjures->from)));
      commands.append(Consume{*reagent});
    }
    Blueprint made(conjures->what);
    if (conjures->count > 1)
      made.overrides.set(ctx.world.view(made).has<Stackable>() ? Attribute(Count{conjures->count})
                                                               : Attribute(Charges{conjures->count}));
    commands.append(Give{invoke.actor, std::move(made), true});
    return commands;
  });
}
