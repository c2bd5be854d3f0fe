// Any locker opens the character's own chest, which is made when it is first needed.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/use.hpp"
#include "systems/items/windows.hpp"

namespace {

struct DepotSettings {
  Ranged<1, 60'000> items_max = 2000;  // at any depth, a pile as one
};
TESSERA_SETTINGS(DepotSettings, items_max)

// A window needs a picture, so a chest with none of its own takes the locker's.
struct LendLooks {
  Entity locker;
  Entity chest;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const Item looks = world[locker].get_or<Item>();
    const bool has_its_own = world.view(world[chest].prefab()).has<Item>();
    if (has_its_own || world[chest].get_or<Item>().shown_as() == looks.shown_as()) return {};
    Commands commands{Set{chest, looks}};
    world[locker].has<Animated>() ? commands.append(Set{chest, Animated{}})
                                  : commands.append(Unset<Animated>{chest});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(LendLooks, locker, chest)

}  // namespace

Entity tessera::depot_part(const Context& ctx, Entity character, std::uint8_t slot, Commands& commands) {
  if (const View part = ctx.world.slot(character, slot)) return part;
  const char* name = slot == depot_slot ? "depot chest" : "inbox";
  Blueprint made(ctx.world.prefabs().find(name).value_or(PrefabId{}));
  if (slot == inbox_slot || !ctx.world.view(made).has<Container>())
    made.overrides.set(Container{decltype(Container::capacity)::most});
  const Entity part = ctx.new_entity();
  commands.append(Spawn{std::move(made), in_slot(character, slot), part});
  return part;
}

Result<> Deposit::run(Transaction& transaction) const {
  if (!transaction.world()[character].has<Character>()) return refuse("Only a character has a depot.");
  Commands commands;
  const Entity chest = depot_part(transaction.context(), character, depot_slot, commands);
  commands.append(Move{target, inside(chest)});
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(depots) {
  const int items_max = system.settings<DepotSettings>().items_max;

  system.on<Use, DepotLocker>([](const Use& use, const Context& ctx) -> Commands {
    Commands commands;
    const Entity chest = depot_part(ctx, use.actor, depot_slot, commands);
    commands.append(LendLooks{use.target, chest});
    commands.append(Request{ToggleWindow{use.actor, chest, use.window}});
    return commands;
  });

  system.before<PutItem>([items_max](const PutItem& put, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    if (is_depot_slot(world[put.target].place())) return refuse("You cannot move this object.");
    if (!is_in_depot(world, put.to.parent) || pile_to_top_up(world, put)) return allow;
    const Entity chest = outermost_item(world, put.to.parent);
    if (is_whole(world, put) && outermost_item(world, put.target).handle() == chest) return allow;
    const int held = count_items(world, chest, items_max) - 1;
    if (held + count_items(world, put.target, items_max) <= items_max) return allow;
    return refuse("Your depot is full.");
  });
}
