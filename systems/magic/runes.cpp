// A rune casts its own spell on the creature or the tile that it is used on, and is spent.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/magic/areas.hpp"
#include "systems/magic/spells.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

Entity creature_at(const World& world, const View& user, const View& thing) {
  if (thing.has<Creature>()) return thing;
  Entity top;
  for (const View other : world.at(thing.place().position)) {
    if (other.has<Creature>() && can_perceive(user, other)) top = other;
  }
  return top;
}

}  // namespace

TESSERA_SYSTEM(runes) {
  system.on<UseWith, Rune>([](const UseWith& use, const Context& ctx) -> Commands {
    const View rune = ctx.world[use.target], on = ctx.world[use.on];
    if (!on.place().is_tile()) return refuse("Sorry, not possible.");
    const Entity creature = creature_at(ctx.world, ctx.world[use.actor], on);
    const auto* magic = rune.get<Magic>();
    if (!creature && magic != nullptr && !has_area(*magic) && !magic->field)
      return refuse("You can use it only on a creature.");
    const int charges = rune.has<Stackable>() ? 1 : rune.get_or<Charges>().number;
    Commands commands = charges > 1 ? Commands{Set{rune, Charges{charges - 1}}} : Commands{Consume{rune}};
    commands.append(Request{Cast{use.actor, rune.prefab(), "", creature, on.place().position}});
    return commands;
  });

  system.after<UseWith, Rune>([](const UseWith& use, const Outcome& outcome, const Context& ctx) -> Commands {
    const auto position = ctx.world.position_of(use.actor);
    if (outcome || !position) return {};
    return {Send{Flash{*position, ctx.settings<EffectsSettings>().puff}}};
  });
}
