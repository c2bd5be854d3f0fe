// Any locker opens a window with the character's own chest and inbox, and the market. They are made when they
// are first needed.
#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/holders.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/use.hpp"
#include "systems/items/windows.hpp"
#include "systems/movement/direction.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct DepotSettings {
  using Limit = Ranged<1, 60'000>;
  Limit items_max = 2000;                  // in the chest, at any depth, a pile as one
  std::optional<Limit> premium_items_max;  // without one, five times as many

  int limit_for(const View& owner) const {
    if (!owner.has<Premium>()) return items_max;
    return premium_items_max.value_or(std::min(5 * items_max, Limit::most));
  }
};
TESSERA_SETTINGS(DepotSettings, items_max, premium_items_max)

bool is_in_slot(const View& thing, std::uint8_t slot) {
  return thing.place() == in_slot(thing.place().parent, slot);
}

// Makes a character's depot chest and inbox, if it has never needed them.
struct FurnishDepot {
  Entity character;

  Result<> run(Transaction& transaction) const {
    Commands commands;
    for (const std::uint8_t slot : {depot_slot, inbox_slot})
      depot_part(transaction.context(), character, slot, commands);
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(FurnishDepot, character)

// A window needs a picture, so a part with none of its own takes the locker's.
struct LendLooks {
  Entity locker;
  Entity part;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    const Item looks = world[locker].get_or<Item>();
    const bool has_its_own = world.view(world[part].prefab()).has<Item>();
    if (has_its_own || world[part].get_or<Item>().shown_as() == looks.shown_as()) return {};
    Commands commands{Set{part, looks}};
    world[locker].has<Animated>() ? commands.append(Set{part, Animated{}})
                                  : commands.append(Unset<Animated>{part});
    return transaction.run(std::move(commands));
  }
};
TESSERA_COMMAND(LendLooks, locker, part)

Verdict check_not_a_part(const World& world, Entity item) {
  const bool is_fixed =
      is_depot_slot(world[item].place()) || is_in_slot(world[world[item].place().parent], locker_slot);
  return is_fixed ? refuse("You cannot move this object.") : allow;
}

}  // namespace

Blueprint tessera::new_depot_part(const World& world, std::uint8_t slot) {
  if (slot == locker_slot) {
    Blueprint locker = entity(Container{3}, Name{"locker", "a"}, Transient{});
    if (const auto market = world.prefabs().find("market")) {
      if (!world.prefabs()[*market].is_missing) locker.children.emplace_back(*market);
    }
    return locker;
  }
  const char* name = slot == depot_slot ? "depot chest" : "inbox";
  Blueprint made(world.prefabs().find(name).value_or(PrefabId{}));
  if (world.prefabs()[made.prefab].is_missing) made.prefab = {};
  if (!world.view(made).has<Name>()) made.overrides.set(Name{name, "your"});
  if (slot == inbox_slot || !world.view(made).has<Container>())
    made.overrides.set(Container{decltype(Container::capacity)::most});
  return made;
}

Entity tessera::depot_part(const Context& ctx, Entity character, std::uint8_t slot, Commands& commands) {
  if (const View part = ctx.world.slot(character, slot)) return part;
  const Entity part = ctx.new_entity();
  commands.append(Spawn{new_depot_part(ctx.world, slot), in_slot(character, slot), part});
  return part;
}

bool tessera::is_beside_a_locker(const World& world, Position at) {
  return world.at(at).has<DepotLocker>() || std::ranges::any_of(directions, [&](Direction side) {
           return world.at(at + offset(side)).has<DepotLocker>();
         });
}

std::vector<Entity> tessera::shown_in_locker(const World& world, const View& locker) {
  if (!is_in_slot(locker, locker_slot)) return {};
  const Entity owner = locker.place().parent;
  std::vector<Entity> parts{world.slot(owner, depot_slot), world.slot(owner, inbox_slot)};
  parts.insert(parts.end(), locker.children().begin(), locker.children().end());
  std::erase(parts, Entity());
  return parts;
}

View tessera::window_parent(const World& world, Entity container) {
  const Place place = world[container].place();
  if (is_depot_slot(place)) return place.slot != locker_slot ? world.slot(place.parent, locker_slot) : View();
  return world[place.parent].has<Container>() ? world[place.parent] : View();
}

Result<> Deposit::run(Transaction& transaction) const {
  if (!transaction.world()[character].has<Character>()) return refuse("Only a character has a depot.");
  Commands commands;
  const Entity chest = depot_part(transaction.context(), character, depot_slot, commands);
  commands.append(Move{target, inside(chest)});
  return transaction.run(std::move(commands));
}

TESSERA_SYSTEM(depots) {
  const auto& settings = system.settings<DepotSettings>();

  system.on<Use, DepotLocker>([](const Use& use, const Context& ctx) -> Commands {
    Commands commands;
    Entity part;
    for (const std::uint8_t slot : {depot_slot, inbox_slot, locker_slot}) {
      part = depot_part(ctx, use.actor, slot, commands);
      commands.append(LendLooks{use.target, part});
    }
    commands.append(Request{ToggleWindow{use.actor, part, use.window}});
    return commands;
  });

  // What is dropped in a locker's window goes to the chest, unless it is meant for the inbox.
  system.before<MoveItem>([](MoveItem& move, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    if (const View locker = world[move.to.parent]; is_in_slot(locker, locker_slot)) {
      const bool is_for_inbox = is_in_slot(world[move.onto], inbox_slot);
      move.to = inside(world.slot(locker.place().parent, is_for_inbox ? inbox_slot : depot_slot));
    }
    return check_not_a_part(world, move.target);
  });

  system.before<PutItem>([&settings](const PutItem& put, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    if (auto loose = check_not_a_part(world, put.target); !loose) return loose;
    const View chest = outermost_item(world, put.to.parent);
    if (is_in_slot(chest, locker_slot)) return refuse("Sorry, not possible.");
    if (!is_in_slot(chest, depot_slot) || pile_to_top_up(world, put)) return allow;
    if (is_whole(world, put) && outermost_item(world, put.target).handle() == chest.handle()) return allow;
    const int items_max = settings.limit_for(world[chest.place().parent]);
    const int held = count_items(world, chest, items_max) - 1;
    if (held + count_items(world, put.target, items_max) <= items_max) return allow;
    return refuse("Your depot is full.");
  });
}
