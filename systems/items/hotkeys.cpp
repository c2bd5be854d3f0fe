// A hotkey uses the first carried item of a type, and tells how many are left. Another puts an item on,
// or takes it off.
#include "server/prelude.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/items/wearing.hpp"
#include "systems/items/weight.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"

namespace {

std::string stock_report(const Name& name, int count) {
  if (count == 1) return fmt::format("Using the last {}...", name.text);
  return fmt::format("Using one of {} {}...", count, name.plural.empty() ? name.text + "s" : name.plural);
}

}  // namespace

TESSERA_SYSTEM(hotkeys) {
  system.fallback<UseHotkey>([](const UseHotkey& hotkey, const Context& ctx) -> Commands {
    View first;
    int count = 0;
    for (const Entity carried : carried_by(ctx.world, hotkey.actor)) {
      const View item = ctx.world[carried];
      if (item.prefab() != hotkey.type) continue;
      if (!first) first = item;
      count += count_of(item);
    }
    if (!first) return refuse("You do not have this object.");
    return {Send{Notice{hotkey.actor, stock_report(first.get_or<Name>(), count), NoticeKind::look}},
            Emit{hotkey.on ? when_ready(UseWith{hotkey.actor, first, hotkey.on})
                           : when_ready(Use{hotkey.actor, first})}};
  });

  system.fallback<Equip>([](const Equip& equip, const Context& ctx) -> Commands {
    const View item = ctx.world[equip.target];
    const auto* wearable = item.get<Wearable>();
    if (wearable == nullptr) return refuse("You cannot wear this object.");
    const Place slot = in_slot(equip.actor, slot_for(wearable->as));
    if (item.place() == slot) return {Stow{equip.actor, item}};
    return {Request{MoveItem{equip.actor, item, slot}}};
  });
}
