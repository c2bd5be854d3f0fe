// The map's things go on naming one another when one of them gets a new handle.
#include "server/world/map_links.hpp"

#include <map>

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "server/world/references.hpp"
#include "systems/sessions/session.hpp"

namespace {

// Of all things, if it has no target.
struct Relink {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(Relink, target)

void relink(const World& world, const View& thing, Commands& commands) {
  std::map<Entity, Entity> successors;
  for (const MapLink& link : thing.get_or<MapLinks>().all) {
    const View holder = world.find(MapKey{link.key});
    if (holder && link.to && holder.handle() != link.to) successors[link.to] = holder;
  }
  if (successors.empty()) return;
  const Remap to_successor = [&](Entity old) { return successors.contains(old) ? successors.at(old) : old; };
  for (Attribute own : thing.overrides()) {
    if (!remap(own, own.inherited(), world.prefabs(), to_successor)) continue;
    commands.append(Set{thing, std::move(own)});
  }
}

std::vector<Entity> rivals_of(const World& world, const View& thing) {
  std::vector<Entity> rivals = world.all<MapKey>();
  std::erase_if(rivals, [&](Entity other) {
    return other == thing.handle() || world[other].get<MapKey>()->key != thing.get<MapKey>()->key;
  });
  return rivals;
}

// What was carried off gives way to what the map has put back meanwhile.
bool bring_in(const World& world, const View& thing, Commands& commands) {
  bool is_linked = thing.has<MapKey>() || thing.has<MapLinks>();
  if (thing.has<MapKey>() && !rivals_of(world, thing).empty()) commands.append(Unset<MapKey>{thing});
  for (const Entity held : thing.children()) is_linked = bring_in(world, world[held], commands) || is_linked;
  return is_linked;
}

}  // namespace

TESSERA_SYSTEM(map_links) {
  const auto relink_all = [](const World& world) {
    Commands commands;
    for (const Entity thing : world.all<MapLinks>()) relink(world, world[thing], commands);
    return commands;
  };
  system.on<Booted>([=](const Booted&, const Context& ctx) { return relink_all(ctx.world); });
  system.on<Relink>([=](const Relink& event, const Context& ctx) {
    if (!event.target) return relink_all(ctx.world);
    Commands commands;
    relink(ctx.world, ctx.world[event.target], commands);
    return commands;
  });

  system.on<Spawned, MapLinks>(
      [](const Spawned& made, const Context&) -> Commands { return {Emit{Relink{made.target}}}; });
  system.on<Spawned, MapKey>([](const Spawned& made, const Context& ctx) -> Commands {
    // A part of a pile, or a quest's reward, is only a copy.
    if (!ctx.world.outermost(made.target).has<FromMap>()) return {Unset<MapKey>{made.target}};
    Commands commands{Emit{Relink{}}};
    for (const Entity rival : rivals_of(ctx.world, ctx.world[made.target]))
      commands.append(Unset<MapKey>{rival});
    return commands;
  });
  system.after<LogIn>([](const LogIn& login, const Outcome&, const Context& ctx) {
    Commands commands;
    if (bring_in(ctx.world, ctx.world[login.actor], commands)) commands.append(Emit{Relink{}});
    return commands;
  });
}
