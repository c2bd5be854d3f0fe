#include "server/world/plan.hpp"

#include "server/world/references.hpp"

namespace tessera {

bool Plan::is_needed(const Blueprint& blueprint, const Prefabs& prefabs, std::size_t depth) {
  const Prefab& prefab = prefabs[blueprint.prefab];
  if (blueprint.label || prefab.has_labels || !blueprint.parts.empty() || !prefab.parts.empty()) return true;
  const auto is_special = [&](const Attribute& own) {
    return own.type() == &type_of<AsListed>() || fields_with_labels(own, prefabs) != 0;
  };
  const auto needs_it = [&](const Blueprint* child) { return is_needed(*child, prefabs, depth + 1); };
  return std::ranges::any_of(blueprint.overrides, is_special) ||
         (depth < nesting_max && std::ranges::any_of(contents_of(blueprint, prefabs), needs_it));
}

Result<> Plan::add(const Blueprint& blueprint, const Place& place) {
  first_ = things_.size();
  return expand(blueprint, {.scope = {first_, shared}, .place = place});
}

Result<> Plan::expand(const Blueprint& blueprint, const Setting& setting) {
  const std::size_t index = things_.size();
  const auto contents = contents_of(blueprint, prefabs_), parts = parts_of(blueprint, prefabs_);
  if (index - first_ > things_max) return fail("At most {} things can be made at once.", things_max);
  if (setting.nesting > nesting_max) return fail("Things cannot be nested more than {} deep.", nesting_max);
  if (setting.depth > depth_max) return fail("Parts cannot be nested more than {} deep.", depth_max);
  if (setting.place.is_tile() && !setting.place.position.is_valid()) return fail("That is off the map.");
  if (!parts.empty() && !setting.place.is_tile())
    return fail("A thing with parts can only be made on a tile, since they lie around it.");

  Blueprint& own = things_.emplace_back(Thing{blueprint.prefab, setting.place, setting.holder}).own;
  own.overrides = blueprint.overrides;
  own.overrides.erase(type_of<AsListed>());
  own.slot = blueprint.slot;
  settings_.push_back(setting);
  if (blueprint.label) labels_.try_emplace({setting.scope.owner, blueprint.label}, index);

  // What the prefab lists comes first, and knows only the prefab's labels.
  const auto scope_of = [&](std::size_t from_end, const std::vector<Blueprint>& listed) {
    return from_end < listed.size() ? setting.scope : Scope{index, index};
  };
  const auto group = parts.empty() ? setting.group : index;
  for (std::size_t from_end = 0; from_end < contents.size(); ++from_end) {
    const Setting within{
        scope_of(from_end, blueprint.children), parked, index, group, setting.nesting + 1, setting.depth};
    if (auto added = expand(*contents[contents.size() - 1 - from_end], within); !added) return added;
  }
  for (std::size_t from_end = parts.size(); const Blueprint* part : parts) {
    const Setting beside{.scope = scope_of(--from_end, blueprint.parts),
                         .place = setting.place.position + part->offset,
                         .group = group,
                         .depth = setting.depth + 1};
    if (auto added = expand(*part, beside); !added) return added;
  }
  return {};
}

Result<> Plan::amend(std::size_t index, const Blueprint& changed) {
  things_[index].own.prefab = changed.prefab;
  things_[index].own.overrides = changed.overrides;
  things_[index].own.overrides.erase(type_of<AsListed>());
  settings_[index].scope.sees_shared = true;
  if (changed.overrides.get<AsListed>() == nullptr) return {};
  for (Thing& thing : things_) thing.is_dropped = thing.is_dropped || thing.holder == index;
  first_ = things_.size();
  const Setting within{{index, shared}, parked, index, settings_[index].group, 1, settings_[index].depth};
  for (auto content = changed.children.rbegin(); content != changed.children.rend(); ++content) {
    if (auto added = expand(*content, within); !added) return added;
  }
  return {};
}

Entity Plan::resolve(Entity handle, Scope scope) const {
  if (!handle.is_label()) return handle;
  if (handle == self_label) return things_[scope.self].handle;
  auto found = labels_.find({scope.owner, handle});
  if (found == labels_.end() && scope.sees_shared) found = labels_.find({shared, handle});
  return found != labels_.end() ? things_[found->second].handle : Entity();
}

void Plan::bind_labels(std::size_t index) {
  Attributes& overrides = things_[index].own.overrides;
  for (Attribute& own : overrides)
    remap(own, own.inherited(), prefabs_, [&](Entity to) { return resolve(to, settings_[index].scope); });
  const Prefab& prefab = prefabs_[things_[index].own.prefab];
  if (!prefab.has_labels) return;
  for (const Attribute& base : prefab.attributes) {
    const Attribute* stated = overrides.find(*base.type());
    Attribute own = stated != nullptr ? *stated : base;
    if (stated == nullptr) own.inherit(prefabs_.types().shape(*base.type()).all_fields());
    rebase(own, &base, prefabs_);
    if (remap(own, ~own.inherited(), prefabs_, [&](Entity to) { return resolve(to, {index, index}); }))
      overrides.set(std::move(own));
  }
}

void Plan::bind() {
  std::map<std::size_t, Assembly> groups;
  for (std::size_t index = 0; index < things_.size(); ++index) {
    Thing& thing = things_[index];
    if (!thing.handle) continue;
    bind_labels(index);
    if (thing.holder) {
      const Entity holder = things_[*thing.holder].handle;
      thing.place = thing.own.slot ? in_slot(holder, *thing.own.slot) : inside(holder);
    }
    const auto group = settings_[index].group;
    if (!group) continue;
    const Position at = thing.holder ? Position{} : thing.place.position - things_[*group].place.position;
    (thing.holder ? groups[*group].contents : groups[*group].parts)
        .push_back({thing.handle, at, tally_of({thing.own, prefabs_}, prefabs_)});
  }
  for (auto& [index, assembly] : groups) things_[index].own.overrides.set(std::move(assembly));
}

}  // namespace tessera
