#include "server/world/groups.hpp"

#include <map>
#include <set>

#include "server/base/text.hpp"
#include "server/world/keeping.hpp"
#include "server/world/supplied.hpp"

namespace tessera {
namespace {

std::vector<const Blueprint*> joined(const Blueprint& thing, const std::vector<Blueprint>& inherited,
                                     const std::vector<Blueprint>& own) {
  std::vector<const Blueprint*> all;
  if (!inherited.empty() && thing.overrides.get<AsListed>() == nullptr) {
    for (const Blueprint& each : inherited) all.push_back(&each);
  }
  for (const Blueprint& each : own) all.push_back(&each);
  return all;
}

using Tallies = std::map<Entity, std::string_view>;

void spill(const World& world, const View& holder, Tallies& made, const Place& to, Dismantling& out) {
  if (const auto* supplied = holder.get<Supplied>()) {
    for (const Member& content : supplied->contents) made.try_emplace(content.thing, content.tally);
  }
  for (const Entity held : holder.children()) {
    const auto found = made.find(held);
    if (found != made.end() && found->second == tally_of(world[held], world.prefabs())) {
      spill(world, world[held], made, to, out);
    } else {
      out.spilled.emplace_back(held, to);
    }
  }
}

}  // namespace

std::vector<const Blueprint*> contents_of(const Blueprint& thing, const Prefabs& prefabs) {
  return joined(thing, prefabs[thing.prefab].children, thing.children);
}

std::vector<const Blueprint*> parts_of(const Blueprint& thing, const Prefabs& prefabs) {
  return joined(thing, prefabs[thing.prefab].parts, thing.parts);
}

std::string tally_of(const View& thing, const Prefabs& prefabs) {
  std::vector<std::string> all;
  for (const Attribute& own : thing.overrides()) {
    if (own.type()->traits.audited) all.push_back(own.type()->name + own.write(&prefabs).to_string());
  }
  std::ranges::sort(all);
  return join(all, " ");
}

bool is_in_place(const World& world, const View& group, const Member& part) {
  const View thing = world[part.thing];
  if (!thing || thing.has<Shelf>() || part.thing == world.root().handle() || !group.place().is_tile())
    return false;
  if (thing.place() == parked) return thing.has<Layer>();
  return thing.place() == Place(group.place().position + part.at) ||
         (thing.place().is_tile() && thing.has<Transient>());
}

Dismantling dismantle(const World& world, Entity group) {
  Dismantling out{.own = {group}};
  std::set<Entity> seen{group};
  for (std::size_t next = 0; next < out.own.size(); ++next) {
    const View whole = world[out.own[next]];
    const auto* assembly = whole.get<Assembly>();
    if (assembly == nullptr || !whole.place().is_tile()) continue;
    Tallies made;
    for (const Member& content : assembly->contents) made[content.thing] = content.tally;
    spill(world, whole, made, whole.place(), out);
    for (const Member& member : assembly->parts) {
      const View part = world[member.thing];
      if (!is_in_place(world, whole, member) || tally_of(part, world.prefabs()) != member.tally ||
          !seen.insert(part).second)
        continue;
      out.own.push_back(part);
      if (!part.has<Assembly>())
        spill(world, part, made, part.place().is_tile() ? part.place() : whole.place(), out);
    }
  }
  return out;
}

}  // namespace tessera
