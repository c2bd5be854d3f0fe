// At a death each worn item may drop into the corpse. Blessings lessen the chance, an amulet prevents it, and
// a red or black skull makes it certain.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/losses.hpp"
#include "systems/items/item.hpp"
#include "systems/items/wearing.hpp"
#include "systems/pvp/pvp.hpp"

TESSERA_SYSTEM(dropping) {
  const auto& rules = system.settings<DeathSettings>();

  system.fallback<LoseBelongings>([&rules](const LoseBelongings& loss, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const View dead = world[loss.target];
    const bool loses_all = dead.get_or<Skull>().colour >= SkullColour::red;
    if (!loses_all && dead.get_or<Level>().number <= rules.drops_above) return {};
    if (rules.drops_need_vocation && !dead.has<Vocation>()) return {};
    for (const Entity held : dead.children()) {
      if (!loses_all && world[held].has<PreventsLoss>() && is_worn(world[held]))
        return loss.keeps_amulet ? Commands() : Commands{Destroy{held}};
    }

    const auto& chances = rules.drop_chances;
    const int percent =
        chances.empty() ? 0 : chances[std::min<std::size_t>(blessings_of(dead), chances.size() - 1)].value;
    const Place to = world[loss.corpse].has<Container>() ? inside(loss.corpse) : dead.place();
    const auto bag = world.prefabs().find(rules.spare_bag);
    Commands commands;
    for (std::uint8_t slot = first_slot; slot <= last_slot; ++slot) {
      const View item = world.slot(dead, slot);
      if (!item || (!loses_all && ctx.dice.between(1, item.has<Container>() ? 100 : 1000) > percent))
        continue;
      commands.append(Move{item, to});
      if (slot == slot_for(Gear::back) && bag) commands.append(Spawn{*bag, in_slot(dead, slot)});
    }
    return commands;
  });
}
