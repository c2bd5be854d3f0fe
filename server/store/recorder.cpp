// What each change means for the journal. Ops say how things stand at the end of their transaction.
#include "server/store/recorder.hpp"

#include "server/store/json.hpp"
#include "server/store/map_accepted.hpp"
#include "server/store/names.hpp"
#include "server/world/storage.hpp"

namespace tessera::store {

using Kind = Change::Kind;

Recorder::Recorder(const World& world, Identities& identities, const Progress& progress, const Marks& marks)
    : world_(world), identities_(identities), progress_(progress) {
  for (const auto& [key, value] : marks) {
    if (!key.starts_with("map ")) marked_.insert(key);
    if (key.starts_with("map ") && value == "0") taken_.insert(key);
  }
  identities_.add(world.root(), world_id).has_row = true;
  if (progress.number == 0) amend({.kind = Op::Kind::make, .entity = world_id});
}

void Recorder::amend(Op op) { ops_.push_back(std::move(op)); }

void Recorder::amend_mark(const std::string& key, std::optional<std::string> value) {
  amend({.kind = Op::Kind::mark, .name = key, .value = value ? Value::of_text(*value) : Value()});
}

void Recorder::record(const Commit& commit) {
  if (!ops_.empty()) deeds_.push_back({commit.time, 0, "load", "store", std::exchange(ops_, {})});
  for (const Change& change : commit.changes) record_departure(change);
  for (const Change& change : commit.changes) {
    switch (change.kind) {
      case Kind::spawn:
      case Kind::move: record_arrival(change); break;
      case Kind::destroy: record_destruction(change); break;
      case Kind::transform: record_transformation(change); break;
      case Kind::attribute: record_attribute(change); break;
    }
  }
  for (const Event& note : commit.notes) record_note(note);
  if (!ops_.empty()) {
    const Identity* actor = identities_.find(commit.actor);
    deeds_.push_back({commit.time, actor != nullptr ? actor->id : 0, std::string(commit.event),
                      std::string(commit.system), std::exchange(ops_, {})});
  }
  for (const Change& change : commit.changes) {
    if (change.kind == Kind::destroy) identities_.erase(change.entity);
  }
  // Clearing takes time by the capacity, which one large transaction would leave to all the others.
  if (!arriving_.empty()) arriving_ = {};
  if (!new_stand_ins_.empty()) new_stand_ins_ = {};
}

// First of all, since the other changes must not take what has left the map for the map's own.
void Recorder::record_departure(const Change& change) {
  const Entity entity = change.entity;
  if (change.kind == Kind::transform || change.kind == Kind::attribute) return;
  if (change.kind != Kind::destroy && world_[entity].place().parent) arriving_.insert(entity);
  if (const auto* stand_in = change.overrides.get<FromMap>();
      stand_in != nullptr && change.kind == Kind::spawn) {
    if (!change.to.is_tile() || stand_in->ordinal >= world_.as_mapped(change.to.position).size()) return;
    const Entity origin = stand_ins_[entity] = Entity::mapped(change.to.position, stand_in->ordinal);
    new_stand_ins_.insert(entity);
    if (identities_.claims.contains(origin)) amend_mark(identities_.claims.at(origin), std::nullopt);
    identities_.claims.erase(origin);
    return;
  }

  if (const Entity origin = pristine_origin(entity)) {
    const Blueprint last(change.prefab);
    if ((world_[entity] ? world_[entity] : world_.view(last)).has<Transient>()) return;
    stand_ins_.erase(entity);
    identify(entity);
    mark_claim(origin, 0);
  } else if (Identity* identity = identities_.find(entity); identity != nullptr && identity->origin) {
    mark_claim(std::exchange(identity->origin, {}), 0);
    // Until now the map supplied what play had not changed.
    for (const Value& attribute : own_attributes(entity).items) {
      amend({.kind = Op::Kind::set, .entity = identity->id, .name = attribute.key, .value = attribute});
    }
  }
}

void Recorder::record_arrival(const Change& change) {
  const View thing = world_[change.entity];
  if (change.from.parent) claim_around(change.from.parent);
  if (!thing || (!new_stand_ins_.empty() && new_stand_ins_.contains(world_.outermost(thing)))) return;
  Identity* identity = saved(thing);
  if (identity != nullptr && change.from.is_tile() && change.to.is_tile() && thing.has<Shelf>()) {
    identity->arrival = next_arrival();
    stale_.emplace_back(thing, nullptr);
    return;
  }
  const bool is_saved = !is_transient(thing);
  if (identity == nullptr && !is_saved) return;
  if (thing.place().parent) claim_around(thing.place().parent);

  Op op{.kind = Op::Kind::move, .to = stored(thing.place()), .holder = holder_of(thing.place())};
  if (change.kind == Kind::move) {
    op.from = stored(change.from);
    op.from_holder = holder_of(change.from);
  }
  if (!is_saved) return disown(thing, std::move(op));
  op.arrival = next_arrival();
  if (identity == nullptr) return adopt(thing, std::move(op));
  identity->arrival = 0;
  op.entity = identity->id;
  // A thing that is made and then put somewhere has just been recorded there.
  if (Op* last = ops_.empty() ? nullptr : &ops_.back();
      last != nullptr && last->entity == op.entity && last->arrival > 0 && last->kind == Op::Kind::make) {
    last->arrival = op.arrival;
    return;
  }
  op.name = name_of(thing.prefab());
  op.value = audited_attributes(thing);
  amend(std::move(op));
}

void Recorder::record_destruction(const Change& change) {
  if (change.from.parent) claim_around(change.from.parent);
  const Identity* identity = identities_.find(change.entity);
  if (identity == nullptr) return;
  Blueprint last(change.prefab);
  last.overrides = change.overrides;
  amend({.kind = Op::Kind::gone,
         .entity = identity->id,
         .name = name_of(change.prefab),
         .value = audited_attributes(world_.view(last)),
         .from = stored(change.from),
         .from_holder = holder_of(change.from)});
}

// A step that has yet to be journalled must not bring back an older order.
std::int64_t Recorder::restack(Identity& identity) {
  const std::int64_t arrival = next_arrival();
  if (identity.arrival != 0) identity.arrival = arrival;
  return arrival;
}

void Recorder::record_transformation(const Change& change) {
  const View thing = world_[change.entity];
  if (!thing) return;
  claim_around(thing);
  const View before({}, change.old_prefab, world_.prefabs()), after({}, change.prefab, world_.prefabs());
  if (before.has<Transient>() != after.has<Transient>()) reconcile(thing);
  Identity* identity = saved(thing);
  if (identity == nullptr) return;
  const bool has_own_layer = thing.overrides().find(type_of<Layer>()) != nullptr;
  const bool is_restacked =
      thing.place().is_tile() && !has_own_layer && stack_rank(before) != stack_rank(after);
  amend({.kind = Op::Kind::become,
         .entity = identity->id,
         .name = name_of(change.prefab),
         .arrival = is_restacked ? restack(*identity) : 0,
         .holder = holder_of(thing.place())});
}

void Recorder::record_attribute(const Change& change) {
  const Type& type = *change.attribute;
  if (!type.traits.saved) return;
  const View thing = world_[change.entity];
  if (!thing) return;
  claim_around(thing);
  if (&type == &type_of<Transient>()) reconcile(thing);
  Identity* identity = saved(thing);
  if (identity == nullptr) return;
  if (type.traits.coalesced) {
    stale_.emplace_back(thing, &type);
    return;
  }
  const auto rank_with = [&](const Attribute& own) {
    Blueprint probe(thing.prefab());
    if (own.type() != nullptr) probe.overrides.set(own);
    return stack_rank(world_.view(probe));
  };
  const bool is_restacked = &type == &type_of<Layer>() && thing.place().is_tile() &&
                            rank_with(change.before) != rank_with(change.after);
  amend({.kind = Op::Kind::set,
         .entity = identity->id,
         .name = name_of(type),
         .value = stored_override(*identity, change.after),
         .arrival = is_restacked ? restack(*identity) : 0,
         .holder = holder_of(thing.place())});
}

void Recorder::drop_stale_claims(Position at) {
  const std::string prefix = fmt::format("map {} ", at);
  for (auto key = taken_.lower_bound(prefix); key != taken_.end() && key->starts_with(prefix);
       key = taken_.erase(key)) {
    if (const auto claim = parse_claim(*key); claim && !find_claimed(*claim, world_))
      amend_mark(*key, std::nullopt);
  }
}

void Recorder::record_note(const Event& note) {
  if (const auto* accepted = note.get<MapAccepted>()) return drop_stale_claims(accepted->at);
  Op op{.kind = Op::Kind::note, .name = note.type()->name, .value = stored(note.write(&world_.prefabs()))};
  if (const Identity* target = identities_.find(note.target())) op.entity = target->id;
  op.holder = holder_of(world_[note.target()].place());
  amend(std::move(op));
}

void Recorder::notice(Timers& timers) {
  for (const Entity owner : timers.take_changed()) {
    if (world_[owner] && !is_transient(owner)) timer_owners_.push_back(owner);
  }
}

void Recorder::notice_all_in(Entity entity) {
  timer_owners_.push_back(entity);
  for (const Entity child : world_[entity].children()) notice_all_in(child);
}

void Recorder::record_timers(Entity owner, const Timers& timers, Time now, Duration clock) {
  Value list = Value::list();
  for (const Timers::Timer* timer : timers.of(owner)) {
    if (!timer->event.has_value() || !timer->event.type()->traits.saved) continue;
    Value entry = Value::map();
    put(entry, "event", Value::of_text(name_of(*timer->event.type())));
    put(entry, "fields", stored(timer->event.write(&world_.prefabs())));
    const Duration time = timer->held_since ? timer->left(now) : clock + timer->left(now);
    put(entry, timer->held_since ? "left" : "due", Value::of_integer(time.count()));
    list.push(std::move(entry));
  }
  if (!list.items.empty()) claim_around(owner);
  Identity* identity = saved(owner);
  if (identity == nullptr ||
      (!std::exchange(identity->has_timers, !list.items.empty()) && list.items.empty()))
    return;
  amend({.kind = Op::Kind::timers,
         .entity = identity->id,
         .value = list.items.empty() ? Value() : std::move(list)});
}

Group Recorder::seal(const Timers& timers, Time now, Duration clock) {
  if (!ops_.empty()) deeds_.push_back({now, 0, "load", "store", std::exchange(ops_, {})});
  const auto key = [](const auto& entry) {
    return std::pair(entry.first, entry.second != nullptr ? std::string_view(entry.second->name) : "");
  };
  std::ranges::sort(stale_, {}, key);
  stale_.erase(std::unique(stale_.begin(), stale_.end()), stale_.end());
  for (const auto& [entity, type] : std::exchange(stale_, {})) {
    Identity* identity = saved(entity);
    if (identity == nullptr) continue;
    if (type != nullptr) {
      const Attribute* own = world_[entity].overrides().find(*type);
      amend({.entity = identity->id,
             .name = name_of(*type),
             .value = stored_override(*identity, own != nullptr ? *own : Attribute())});
    } else if (const std::int64_t arrival = std::exchange(identity->arrival, 0); arrival != 0) {
      amend({.kind = Op::Kind::move,
             .entity = identity->id,
             .to = stored(world_[entity].place()),
             .arrival = arrival});
    }
  }
  // Recording a timer may claim more owners.
  while (!timer_owners_.empty()) {
    const std::set<Entity> owners(timer_owners_.begin(), timer_owners_.end());
    timer_owners_.clear();
    for (const Entity owner : owners) record_timers(owner, timers, now, clock);
  }
  if (!ops_.empty()) deeds_.push_back({.time = now, .ops = std::exchange(ops_, {})});

  ++progress_.number;
  progress_.time = std::max(progress_.time, now);  // even if the calendar was put back between runs
  progress_.clock = clock;
  return {progress_, std::exchange(deeds_, {})};
}

}  // namespace tessera::store
