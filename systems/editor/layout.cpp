#include "systems/editor/layout.hpp"

#include "server/world/plan.hpp"
#include "systems/maps/dressing.hpp"

namespace tessera::editor {

const Thing* Layout::find(Key key) const {
  const auto found = things_.find(key);
  return found != things_.end() ? &found->second : nullptr;
}

std::size_t Layout::depth_of(const Thing& thing) const {
  const Thing* holder = find(thing.holder);
  return holder != nullptr ? depth_of(*holder) + 1 : 0;
}

std::vector<const Thing*> Layout::at(Position position) {
  load(position);
  std::vector<const Thing*> things;
  for (const Key key : tiles_[position]) things.push_back(find(key));
  std::ranges::sort(things, {},
                    [&](const Thing* one) { return std::tuple(depth_of(*one), one->order, one->key); });
  return things;
}

const Thing* Layout::ground_at(Position position) {
  for (const Thing* thing : at(position)) {
    if (is_ground(*thing)) return thing;
  }
  return nullptr;
}

std::vector<const Thing*> Layout::members_of(const Thing& whole) {
  std::vector<const Thing*> members{&whole};
  std::set<Key> seen{whole.key};
  for (std::size_t next = 0; next < members.size(); ++next) {
    const Thing& each = *members[next];
    for (const Thing* held : at(each.at)) {
      if (held->holder == each.key && seen.insert(held->key).second) members.push_back(held);
    }
    for (auto part = parts_.lower_bound({each.key, {}}); part != parts_.end() && part->first == each.key;
         ++part) {
      if (!find(part->second)->holder && seen.insert(part->second).second)
        members.push_back(find(part->second));
    }
  }
  members.erase(members.begin());
  std::ranges::stable_sort(members, {},
                           [&](const Thing* one) { return std::pair(depth_of(*one), one->order); });
  return members;
}

const Things& Layout::base_at(Position position) {
  load(position);
  return base_.at(position);
}

Entity Layout::origin_of(Key key) const { return origins_.contains(key) ? origins_.at(key) : Entity(); }

void Layout::put(Thing thing) {
  load(thing.at);
  erase(thing.key);
  tiles_[thing.at].insert(thing.key);
  for (const Key whole : {thing.group, thing.maker}) {
    if (whole) parts_.emplace(whole, thing.key);
  }
  const Key key = thing.key;
  things_[key] = std::move(thing);
}

void Layout::erase(Key key) {
  const Thing* thing = find(key);
  if (thing == nullptr) return;
  tiles_[thing->at].erase(key);
  for (const Key whole : {thing->group, thing->maker}) parts_.erase({whole, key});
  things_.erase(key);
}

Key Layout::new_key() {
  return Entity::label(fmt::format("new {} {}", run_.time_since_epoch().count(), ++keys_));
}

Result<Things> Layout::instantiate(const Blueprint& blueprint, Position at) {
  Plan plan(prefabs());
  if (auto planned = plan.add(blueprint, at); !planned) return tl::unexpected(planned.error());
  for (Plan::Thing& each : plan.things()) each.handle = new_key();
  plan.bind();
  std::map<Key, Key> groups;
  Things things;
  for (const Plan::Thing& each : plan.things()) {
    const View view(each.own, prefabs());
    const Assembly assembly = view.get_or<Assembly>();
    for (const auto* members : {&assembly.parts, &assembly.contents}) {
      for (const Member& member : *members) groups[member.thing] = each.handle;
    }
    const Form form = form_of(view, prefabs());
    things.push_back({.key = each.handle,
                      .at = each.holder ? things[*each.holder].at : each.place.position,
                      .holder = each.place.parent,
                      .slot = each.own.slot,
                      .group = groups[each.handle],
                      .maker = things.empty() ? Key() : things.front().key,
                      .order = next_order(),
                      .own = form,
                      .given = form});
    if (things.size() > 1) things.front().listed.push_back({things.back().at - at, head_of(form.prefab)});
  }
  Form& given = things.front().given;
  given.overrides = overrides_beyond(given.overrides, form_of({blueprint, prefabs()}, prefabs()).overrides);
  return things;
}

std::vector<const Thing*> Layout::match(const Thing& maker, const Things& fresh) {
  std::vector<const Thing*> spare = members_of(maker), found(fresh.size());
  std::map<Key, Key> keys{{fresh.front().key, maker.key}, {{}, {}}};
  found.front() = &maker;
  // By prefab; failing that by layer, which takes a part that has become something else.
  for (const bool is_strict : {true, false}) {
    for (std::size_t index = 1; index < fresh.size(); ++index) {
      const Thing& wanted = fresh[index];
      if (found[index] != nullptr || !keys.contains(wanted.holder)) continue;
      const auto fits = std::ranges::find_if(spare, [&](const Thing* old) {
        if (old->at != wanted.at || old->holder != keys.at(wanted.holder)) return false;
        if (is_strict) return head_of(old->given.prefab) == head_of(wanted.own.prefab);
        return !old->holder && layer_of(old->given) == layer_of(wanted.own);
      });
      if (fits == spare.end()) continue;
      found[index] = *fits;
      keys[wanted.key] = (*fits)->key;
      spare.erase(fits);
    }
  }
  return found;
}

std::optional<int> Layout::layer_of(const Form& form) const {
  const auto layer = get<Layer>(form, prefabs());
  return layer ? std::optional<int>(layer->order) : std::nullopt;
}

PrefabId Layout::head_of(PrefabId prefab) const {
  return heads_.contains(prefab) ? heads_.at(prefab) : prefab;
}

bool Layout::is_automatic(const Thing& thing) const {
  return !thing.group && !thing.holder && thing.own.overrides.items.empty() &&
         borders_.contains(thing.own.prefab);
}

void Layout::learn_prefabs() {
  heads_.clear();
  borders_.clear();
  for (PrefabId id; prefabs().contains(id); ++id.index) {
    const View kind = world_.view(id);
    if (const auto* borders = kind.get<Borders>()) {
      for (const auto* list : {&borders->sides, &borders->corners, &borders->bends})
        borders_.insert(list->begin(), list->end());
    }
    // A variant mostly inherits its head's `joins`, and so names itself.
    const Joins joins = kind.get_or<Joins>();
    const std::array variants{joins.west, joins.north, joins.both, joins.alone};
    for (const PrefabId variant : variants) {
      if (variant && std::ranges::count(variants, id) == 0) heads_.try_emplace(variant, id);
    }
  }
}

void rekey(Thing& thing, const std::map<Key, Key>& keys) {
  const Remap to = [&](Key key) { return keys.contains(key) ? keys.at(key) : key; };
  for (Key* key : {&thing.key, &thing.holder, &thing.group, &thing.maker}) *key = to(*key);
  remap(thing.own.overrides, to);
  remap(thing.given.overrides, to);
}

}  // namespace tessera::editor
