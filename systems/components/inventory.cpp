#include "systems/components/inventory.hpp"

#include "server/engine/vacating.hpp"
#include "server/prelude.hpp"
#include "server/world/supplied.hpp"
#include "systems/components/component.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/windows.hpp"
#include "systems/things/traceless.hpp"

namespace {

// So that only those which start with something pay for an Init.
struct StartsStocked {
  static constexpr Traits traits{.sealed = true};
};
TESSERA_ATTRIBUTE(StartsStocked)

Result<Attributes> plain_attributes(const Inventory& inventory, const Stated& stated) {
  const Types& types = stated.prefabs.types();
  for (const std::string& name : inventory.accepts_with) {
    if (types.find(Role::attribute, name) != nullptr) continue;
    return fail("inventory.accepts_with has \"{}\", which is no attribute.{}", name,
                did_you_mean(name, types.names(Role::attribute)));
  }
  Attributes plain;
  if (stated.gives("capacity")) plain.set(Container{inventory.capacity});
  if (stated.gives("starts_with")) plain.set(flag_if<StartsStocked>(!inventory.starts_with.empty()));
  return plain;
}
TESSERA_IMPLICATION(Inventory, plain_attributes)

bool accepts(const World& world, const Inventory& inventory, const View& item) {
  if (inventory.accepts.empty() && inventory.accepts_with.empty()) return true;
  return std::ranges::count(inventory.accepts, item.prefab()) > 0 ||
         std::ranges::any_of(inventory.accepts_with, [&](const std::string& name) {
           const Type* type = world.prefabs().types().find(Role::attribute, name);
           return type != nullptr && item.find(*type) != nullptr;
         });
}

bool holds(const World& world, Entity holder, Entity item) {
  const Entity parent = world[item].place().parent;
  return parent && (parent == holder || holds(world, holder, parent));
}

Verdict check_put(const PutItem& put, const Context& ctx) {
  const World& world = ctx.world;
  const View item = world[put.target];
  for (View holder = world[put.to.parent]; holder; holder = world[holder.place().parent]) {
    const auto* inventory = holder.get<Inventory>();
    if (inventory == nullptr) continue;
    if (put.to == inside(holder) && item.place() != put.to && !accepts(world, *inventory, item))
      return refuse("That does not belong in there.");
    if (!inventory->weight_max || holds(world, holder, item)) continue;
    std::int64_t load = total_weight(world, item) / count_of(item) * count_put(world, put);
    for (const Entity held : holder.children()) load += total_weight(world, world[held]);
    if (load > *inventory->weight_max) return refuse("That is too heavy to go in there.");
  }
  return allow;
}

void note_tree(const World& world, Entity thing, Supplied& supplied) {
  supplied.contents.push_back({.thing = thing, .tally = tally_of(world[thing], world.prefabs())});
  for (const Entity held : world[thing].children()) note_tree(world, held, supplied);
}

struct DrawInventory {
  static constexpr Traits traits{.sealed = true};
  Entity target;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    Supplied supplied;
    for (Blueprint& thing : draw(ctx.world[target].get_or<Inventory>().starts_with, ctx)) {
      const Place place = thing.slot ? in_slot(target, *thing.slot) : inside(target);
      const Entity made = ctx.new_entity();
      if (auto done = transaction.run(Spawn{std::move(thing), place, made}); !done) return done;
      note_tree(ctx.world, made, supplied);
    }
    return transaction.run({Set{target, InventoryDrawn{}}, Set{target, std::move(supplied)}});
  }
};
TESSERA_COMMAND(DrawInventory, target)

// Nothing is lost to a crowded tile.
struct SpillContent {
  static constexpr Traits traits{.sealed = true};
  Entity content;
  Place place;
  Position tile;

  Result<> run(Transaction& transaction) const {
    if (!leave_at(transaction, content, place)) std::ignore = transaction.run(Move{content, tile});
    return {};
  }
};
TESSERA_COMMAND(SpillContent, content, place, tile)

}  // namespace

TESSERA_SYSTEM(inventory) {
  keep_implied<Inventory>(system);
  system.runs_after("mobility");
  system.before<PutItem>(check_put);

  system.on<Init, StartsStocked>([](const Init& init, const Context& ctx) -> Commands {
    const View holder = ctx.world[init.target];
    if (!holder.has<Inventory>() || holder.has<InventoryDrawn>()) return {};
    return {DrawInventory{holder}};
  });
  // The mark cannot be sealed, since copies would lose it, so a Revert reaches it.
  system.on<Changed<InventoryDrawn>>(
      [](const Changed<InventoryDrawn>& change, const Context& ctx) -> Commands {
        const View holder = ctx.world[change.target];
        if (!holder || holder.has<InventoryDrawn>() || change.before == nullptr) return {};
        return {Set{holder, InventoryDrawn{}}};
      });

  system.before<ToggleWindow, Inventory>([](const ToggleWindow& window, const Context& ctx) -> Verdict {
    return ctx.world[window.target].has<Creature>() ? refuse("You cannot use this object.") : allow;
  });

  system.on<Vacate, Inventory>(
      [](const Vacate& end, const Inventory& inventory, const Context& ctx) -> Commands {
        const View holder = ctx.world[end.target];
        const auto tile = ctx.world.position_of(holder);
        if (!inventory.spills || !tile || holder.has<Traceless>()) return pass;
        Commands commands;
        const auto contents = holder.children();
        for (auto content = contents.rbegin(); content != contents.rend(); ++content) {
          if (ctx.world[*content].place().slot <= last_slot)
            commands.append(SpillContent{*content, holder.place(), *tile});
        }
        return commands;
      });
}
