// Who has a row, and how the world's values are spelt in one.
#include "server/store/json.hpp"
#include "server/store/names.hpp"
#include "server/store/recorder.hpp"

namespace tessera::store {

Identity& Recorder::identify(Entity entity) {
  Identity* known = identities_.find(entity);
  return known != nullptr ? *known : identities_.add(entity, progress_.next_id++);
}

Identity* Recorder::saved(Entity entity) {
  Identity* identity = identities_.find(entity);
  return identity != nullptr && identity->has_row ? identity : nullptr;
}

bool Recorder::is_transient(Entity entity) const {
  for (View view = world_[entity]; view; view = world_[view.place().parent]) {
    if (view.has<Transient>()) return true;
  }
  return false;
}

Entity Recorder::pristine_origin(Entity entity) {
  if (entity.is_mapped()) return identities_.find(entity) == nullptr ? entity : Entity();
  const auto stand_in = stand_ins_.find(entity);
  return stand_in != stand_ins_.end() ? stand_in->second : Entity();
}

void Recorder::mark_claim(Entity origin, Id id) {
  const auto [claim, is_new] = identities_.claims.try_emplace(origin);
  if (is_new) {
    claim->second = claim_key(origin, world_);
    name_of(world_.as_mapped(origin.origin()).at(origin.ordinal()).prefab);
  }
  amend_mark(claim->second, std::to_string(id));
}

// Claims the map's item that this entity is, or is in, if that is untouched so far.
void Recorder::claim_around(Entity entity) {
  const View top = world_.outermost(entity);
  const Entity origin = top ? pristine_origin(top) : Entity();
  if (!origin || top.has<Transient>() || new_stand_ins_.contains(top)) return;
  stand_ins_.erase(top);
  Identity& identity = identify(top);
  identity.origin = origin;
  mark_claim(origin, identity.id);
  adopt(top, {.to = top.place(), .holder = top.place()});
}

// Gives it a row, and all that it holds but what has an arrival of its own in this transaction.
void Recorder::adopt(Entity entity, Op op) {
  Identity& identity = identify(entity);
  identity.has_row = true;
  const Place holder = world_[entity].has<Shelf>() ? inside(as_handle(identity.id)) : op.holder;
  op.kind = Op::Kind::make;
  op.entity = identity.id;
  op.name = name_of(world_[entity].prefab());
  if (!identity.origin) op.value = own_attributes(entity);
  amend(std::move(op));
  timer_owners_.push_back(entity);
  for (std::int64_t arrival = 0; const Entity child : world_[entity].children()) {
    --arrival;
    if (arriving_.contains(child) || saved(child) != nullptr || world_[child].has<Transient>()) continue;
    adopt(child, {.to = stored(world_[child].place()), .arrival = arrival, .holder = holder});
  }
}

void Recorder::disown(Entity entity, Op op) {
  Identity* identity = saved(entity);
  if (identity == nullptr) return;
  identity->has_row = false;
  if (identity->origin) mark_claim(std::exchange(identity->origin, {}), 0);
  op.kind = Op::Kind::gone;
  op.entity = identity->id;
  op.name = name_of(world_[entity].prefab());
  const Op inner{.from_holder = op.from_holder, .holder = op.holder};
  amend(std::move(op));
  for (const Entity child : world_[entity].children()) disown(child, inner);
}

// For one that has become Transient, or ceased to be, without moving.
void Recorder::reconcile(Entity entity) {
  const Place place = world_[entity].place();
  if (is_transient(entity)) return disown(entity, {.from_holder = holder_of(place)});
  if (saved(entity) != nullptr) return;
  adopt(entity, {.to = stored(place), .arrival = next_arrival(), .holder = holder_of(place)});
}

const std::string& Recorder::name_of(PrefabId prefab) {
  const std::string& name = world_.prefabs()[prefab].name;
  prefab_is_marked_.resize(world_.prefabs().size());
  if (prefab && !prefab_is_marked_[prefab.index] && marked_.insert("prefab " + name).second) {
    amend_mark("prefab " + name, identity_of(prefab, world_.prefabs()));
  }
  prefab_is_marked_[prefab.index] = true;
  return name;
}

const std::string& Recorder::name_of(const Type& type) {
  type_is_marked_.resize(world_.prefabs().types().size());
  if (type_is_marked_[type.id]) return type.name;
  type_is_marked_[type.id] = true;
  const std::string key = (type.role == Role::attribute ? "attribute " : "event ") + type.name;
  if (marked_.insert(key).second) amend_mark(key, "");
  return type.name;
}

Value Recorder::stored(Value value) {
  for (Value& item : value.items) item = stored(std::move(item));
  if (value.kind != Value::Kind::entity) return value;
  claim_around(value.entity);
  // Naming a transient item of the map would make it count as claimed.
  const bool can_be_named = world_[value.entity] && !pristine_origin(value.entity);
  if (!can_be_named && identities_.find(value.entity) == nullptr) {
    value.kind = Value::Kind::null;
    return value;
  }
  Identity& identity = identify(value.entity);
  identity.is_referenced = true;
  value.entity = as_handle(identity.id);
  return value;
}

Value Recorder::stored(const Attribute& attribute) {
  if (attribute.type() == nullptr) return {};
  return attribute.has_value() ? stored(attribute.write_own(&world_.prefabs())) : Value::of_boolean(false);
}

Value Recorder::stored_override(const Identity& identity, const Attribute& attribute) {
  const bool is_the_packs = identity.origin || identity.id == world_id;
  return attribute.type() == nullptr && is_the_packs ? Value::of_boolean(true) : stored(attribute);
}

Value Recorder::own_attributes(Entity entity) {
  Value map = Value::map();
  for (const Attribute& attribute : world_[entity].overrides()) {
    if (attribute.type()->traits.saved) put(map, name_of(*attribute.type()), stored(attribute));
  }
  return map;
}

Value Recorder::audited_attributes(const View& view) {
  Value map;
  view.for_each_attribute([&](const Attribute& attribute) {
    if (attribute.type()->traits.audited)
      map.set(attribute.type()->name, stored(attribute.write(&world_.prefabs())));
  });
  return map;
}

// A parent that is gone, or is the map's and transient, has no id: such a place is stored as nowhere.
Place Recorder::stored(Place place) {
  if (!place.parent) return place;
  const bool can_be_named = world_[place.parent] && !pristine_origin(place.parent);
  if (!can_be_named && identities_.find(place.parent) == nullptr) return parked;
  place.parent = as_handle(identify(place.parent).id);
  return place;
}

Place Recorder::holder_of(Place place) {
  while (place.parent && !world_[place.parent].has<Shelf>()) place = world_[place.parent].place();
  return place.parent ? stored(inside(place.parent)) : place;
}

}  // namespace tessera::store
