// When the pack has changed under a saved thing, it goes to the depot of whoever had it last.
#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/hanging.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/saving/tile_reset.hpp"
#include "systems/sessions/away.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/appearance.hpp"

namespace {

// Its owner is in memory, if it has one.
struct HandBack {
  Entity target;
};
TESSERA_EVENT(HandBack, target)

struct HandedBack {
  std::string what;
  Displaced from;
  std::string to;
};
TESSERA_EVENT(HandedBack, what, from, to)

// Only the map's own things count, since a wall that play has put over an item will go again. A tile with
// unsaved edits is as its author wants it.
std::optional<std::string> trouble_at(const World& world, Position position) {
  if (world.find(EditedTile{position})) return std::nullopt;
  if (!world.at(position).has<Ground>()) return "the map has no ground there now";
  for (const View thing : world.at(position)) {
    const bool is_wall = thing.has<BlocksWalking>() && !thing.has<HasHeight>() && !thing.has<Movable>();
    if (!is_wall || !thing.handle().is_mapped() || thing.handle().origin() != position) continue;
    if (world.as_mapped(position).at(thing.handle().ordinal()).prefab == thing.prefab()) {
      return fmt::format("the map has \"{}\" there now", world.prefabs()[thing.prefab()].name);
    }
  }
  return std::nullopt;
}

// Takes out what lies in items that are containers no longer.
void free_trapped(const World& world, const View& holder, const Displaced& displaced, Commands& commands) {
  for (const Entity held : holder.children()) {
    if (holder.has<Item>() && !holder.has<Container>() && world[held].place() == inside(holder)) {
      commands.append(Move{held, parked});
      commands.append(Set{held, displaced});
    }
    free_trapped(world, world[held], displaced, commands);
  }
}

Commands free_trapped(const World& world, Entity holder, std::string owner, std::string from) {
  Commands commands;
  free_trapped(world, world[holder],
               {std::move(owner), std::move(from), "what held it is no longer a container"}, commands);
  return commands;
}

// Not one whose prefab the pack lacks: that waits for a boot at which it is back.
bool can_be_handed_back(const View& thing) {
  return thing.has<Item>() && !thing.get_or<Displaced>().owner.empty();
}

Emit summon_owner(const View& thing) { return {Fetch{thing.get_or<Displaced>().owner, HandBack{thing}}}; }

}  // namespace

TESSERA_SYSTEM(displaced) {
  system.on<Restored, Movable>([](const Restored& restored, const Context& ctx) {
    return free_trapped(ctx.world, restored.target, restored.owner,
                        fmt::format("{}", ctx.world[restored.target].place().position));
  });
  system.after<LogIn, Shelf>([](const LogIn& login, const Shelf& shelf, const Outcome&, const Context& ctx) {
    return free_trapped(ctx.world, login.actor, shelf.key, "its owner");
  });
  system.on<Restored, Movable>([](const Restored& restored, const Context& ctx) -> Commands {
    const View thing = ctx.world[restored.target];
    const Position position = thing.place().position;
    const auto trouble = thing.place().is_tile() ? trouble_at(ctx.world, position) : std::nullopt;
    if (!trouble || (thing.has<Hangable>() && ctx.world.at(position).has<Hook>())) return {};
    return {Move{thing, parked},
            Set{thing, Displaced{restored.owner, fmt::format("{}", position), *trouble}}};
  });

  system.on<Changed<Displaced>>([](const Changed<Displaced>& change, const Context& ctx) -> Commands {
    const View thing = ctx.world[change.target];
    return can_be_handed_back(thing) ? Commands{summon_owner(thing)} : Commands();
  });
  system.on<Booted>([](const Booted&, const Context& ctx) {
    Commands commands;
    for (const Entity thing : ctx.world.all<Displaced>()) {
      if (can_be_handed_back(ctx.world[thing])) commands.append(summon_owner(ctx.world[thing]));
    }
    return commands;
  });

  system.on<HandBack, Displaced>(
      [](const HandBack& back, const Displaced& displaced, const Context& ctx) -> Commands {
        const View owner = ctx.world.find(Shelf{displaced.owner});
        if (!owner || owner.has<Away>()) return {};
        const std::string& what = ctx.world.prefabs()[ctx.world[back.target].prefab()].name;
        return {Send{HandedBack{what, displaced, owner.get_or<Name>().text}}, Unset<Displaced>{back.target},
                Deposit{owner, back.target}};
      });

  system.observe<Changed<Displaced>>([](const Changed<Displaced>& change, const Sight& sight) {
    const View thing = sight.world[change.target];
    if (change.after == nullptr || !thing.has<Displaced>() || can_be_handed_back(thing)) return;
    log::warning("\"{}\" from {} is kept out of play: {}", sight.world.prefabs()[thing.prefab()].name,
                 change.after->from, change.after->why);
  });
  system.observe<HandedBack>([](const HandedBack& back, const Sight&) {
    log::warning("\"{}\" from {} is now in the depot of {}: {}", back.what, back.from.from, back.to,
                 back.from.why);
  });
}
