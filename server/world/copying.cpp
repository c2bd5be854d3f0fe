#include "server/world/copying.hpp"

#include <set>

#include "server/world/plan.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

using Labels = std::map<Entity, Entity>;  // by handle

Blueprint trace(const World& world, const View& thing, Labels& labels, std::size_t depth) {
  Blueprint copy(thing.prefab());
  copy.label = Entity::label(fmt::format("copy {}", labels.size()));
  labels[thing] = copy.label;
  for (const Attribute& own : thing.overrides()) {
    if (!own.type()->traits.sealed) copy.overrides.set(own);
  }
  const Prefab& prefab = world.prefabs()[thing.prefab()];
  if (!prefab.children.empty() || !prefab.parts.empty()) copy.overrides.set(AsListed{});
  for (const Entity held : thing.children()) {
    const Place place = world[held].place();
    copy.children.push_back(trace(world, world[held], labels, depth));
    if (place.kind == Place::Kind::slot) copy.children.back().slot = place.slot;
  }
  const auto* assembly = thing.get<Assembly>();
  if (assembly == nullptr || depth > Plan::depth_max) return copy;
  for (const Member& part : assembly->parts) {
    if (!is_in_place(world, thing, part) || labels.contains(part.thing)) continue;
    copy.parts.push_back(trace(world, world[part.thing], labels, depth + 1));
    copy.parts.back().offset = part.at;
  }
  return copy;
}

}  // namespace

Blueprint blueprint_of(const World& world, Entity entity) {
  if (!world[entity]) return {};
  Labels labels;
  Blueprint whole = trace(world, world[entity], labels, 0);
  std::set<Entity> used;
  const Remap to_label = [&](Entity handle) {
    const auto found = labels.find(handle);
    return found != labels.end() ? *used.insert(found->second).first : handle;
  };
  for_each_listed(whole, [&](Blueprint& thing) {
    for (Attribute& own : thing.overrides) remap(own, own.inherited(), world.prefabs(), to_label);
  });
  for_each_listed(whole, [&](Blueprint& thing) {
    if (!used.contains(thing.label)) thing.label = {};
  });
  return whole;
}

}  // namespace tessera
