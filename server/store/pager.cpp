#include "server/store/pager.hpp"

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/engine/events.hpp"
#include "server/store/names.hpp"
#include "server/world/storage.hpp"

namespace tessera {

using store::Id;
using store::Op;
using store::Row;

Prefabs& Pager::prefabs_of(World& world) { return world.storage_->prefabs_; }

Result<> Pager::load_world(store::Ledger& ledger, const store::Marks& marks) {
  auto rows = ledger.residents();
  if (!rows) return tl::unexpected(rows.error());
  if (auto added = ledger.add_contents(*rows); !added) return added;
  std::map<Id, std::string> owners{{0, ""}};
  for (const Row& row : *rows) {
    if (owners.contains(row.owner)) continue;
    const auto owner = ledger.row(row.owner);
    if (!owner) return tl::unexpected(owner.error());
    owners[row.owner] = *owner ? (*owner)->shelf() : "";
  }
  load_rows(
      *rows, load_claims(marks), [&](const Row& row) { return owners.at(row.owner); },
      ledger.progress().clock);
  return {};
}

// Returns the rows of things that the map no longer has.
std::set<Id> Pager::load_claims(const store::Marks& marks) {
  std::set<Id> struck;
  for (const auto& [key, value] : marks) {
    const auto claim = store::parse_claim(key);
    if (!claim) continue;
    const Id id = parse_integer(value).value_or(0);
    const Entity origin = store::find_claimed(*claim, world_);
    if (!origin || !identities_.claims.try_emplace(origin, key).second) {
      // The mark of what was taken stays, or a map that loses the thing for one boot would double it.
      if (id == 0) continue;
      recorder_.amend_mark(key, std::nullopt);
      struck.insert(id);
      log::warning("the map no longer has \"{}\" at {}; only what players had added to it is kept",
                   claim->prefab, claim->position);
      continue;
    }
    std::vector<Entity> removed;
    while (!world_[origin].children().empty()) remove(world_[origin].children().front(), removed);
    if (id == 0) remove(origin, removed);
    if (id != 0) identities_.add(origin, id).origin = origin;
  }
  return struck;
}

Result<> Pager::load_shelved(std::span<const Row> rows) {
  if (rows.empty() || world_[identities_.handle_of(rows.front().id)]) return {};
  const Row& top = rows.front();
  if (!is_known(top.prefab)) return fail("\"{}\" is a \"{}\", which the pack lacks", top.shelf(), top.prefab);
  load_rows(rows, {}, [&](const Row&) { return std::string(top.shelf()); }, {});
  arrivals_.shelved.push_back(identities_.handle_of(top.id));
  return {};
}

// `struck` are rows of things that the map no longer has.
void Pager::load_rows(std::span<const Row> rows, std::set<Id> struck, const OwnerOf& owner_of,
                      Duration clock) {
  struct Setting {
    std::string owner;
    std::string where;
    bool is_carried = false;
    bool is_emptied = false;  // it cannot hold its contents now
  };
  std::map<Id, Setting> settings;
  for (const Row& row : rows) {
    const Id parent = store::as_id(row.place.parent);
    Setting& setting = settings[row.id] = settings[parent];
    const bool is_homeless =
        std::exchange(setting.is_emptied, false) || struck.contains(parent) || struck.contains(row.id);
    if (row.place.is_tile()) setting.where = fmt::format("{}", row.place.position);
    if (!setting.is_carried && row.owner != 0) setting.owner = owner_of(row);
    if (!row.shelf().empty()) setting = {std::string(row.shelf()), "its owner", true};

    if (row.owner == 0 && (struck.contains(row.id) || (struck.contains(parent) && row.arrival < 0))) {
      struck.insert(row.id);
      recorder_.amend({.kind = Op::Kind::gone, .entity = row.id, .name = row.prefab, .from = row.place});
      continue;
    }
    struck.erase(row.id);
    if (const Entity known = identities_.handle_of(row.id); world_[known]) {
      load_in_place(row, known);
    } else if (!is_known(row.prefab) && row.shelf().empty() && row.attributes.find("displaced") == nullptr) {
      displace(row,
               {setting.owner, setting.where, fmt::format("the pack lacked the prefab \"{}\"", row.prefab)});
      setting.is_emptied = true;
    } else if (is_homeless) {
      displace(row, {setting.owner, setting.where, "what held it is no longer there"});
    } else {
      Place place = row.place;
      if (place.parent) place.parent = identities_.handle_of(parent);
      const Entity entity = spawn(row, place);
      if (place.is_tile() && row.shelf().empty())
        arrivals_.events.emplace_back(Restored{entity, setting.owner});
    }
    load_timers(row, identities_.handle_of(row.id), clock);
  }
}

// For the world itself, and an item that still lies where the map put it.
void Pager::load_in_place(const Row& row, Entity entity) {
  storage_.touch(entity);
  identities_.find(entity)->has_row = true;
  const PrefabId prefab = world_.prefabs().find(row.prefab).value_or(PrefabId{});
  if (prefab != world_[entity].prefab() && is_known(row.prefab)) {
    Change change{.kind = Change::Kind::transform,
                  .entity = entity,
                  .old_prefab = world_[entity].prefab(),
                  .prefab = prefab};
    storage_.apply(change);
  }
  const Attributes changed = attributes_of(row);
  for (const Value& stored : row.attributes.items) {
    const Type* type = world_.prefabs().types().find_kept_attribute(stored.key);
    if (type == nullptr || !type->traits.saved) continue;
    Change change{.kind = Change::Kind::attribute, .entity = entity, .attribute = type};
    if (const Attribute* own = changed.find(*type)) change.after = *own;
    storage_.apply(change);
  }
  if (row.arrival <= 0) return;
  Change restack{.kind = Change::Kind::move, .entity = entity, .to = row.place};
  storage_.apply(restack);
}

Entity Pager::spawn(const Row& row, const Place& place) {
  Change birth{.kind = Change::Kind::spawn,
               .entity = handle_of(row.id),
               .to = place,
               .prefab = world_.prefabs().find(row.prefab).value_or(PrefabId{}),
               .overrides = attributes_of(row)};
  storage_.apply(birth);
  identities_.find(birth.entity)->has_row = true;
  return birth.entity;
}

void Pager::displace(const Row& row, const Displaced& displaced) {
  Change mark{.kind = Change::Kind::attribute,
              .entity = spawn(row, parked),
              .attribute = &type_of<Displaced>(),
              .after = displaced};
  storage_.apply(mark);
  recorder_.amend({.kind = Op::Kind::move,
                   .entity = row.id,
                   .name = row.prefab,
                   .arrival = recorder_.next_arrival(),
                   .from = row.place});
  recorder_.amend({.entity = row.id, .name = type_of<Displaced>().name, .value = write_value(displaced)});
  arrivals_.events.emplace_back(AttributeChanged{mark.entity, Attribute(type_of<Displaced>()), displaced});
}

void Pager::load_timers(const Row& row, Entity owner, Duration clock) {
  identities_.find(owner)->has_timers = !row.timers.is_null();
  for (const Value& timer : row.timers.items) {
    const Value *name = timer.find("event"), *fields = timer.find("fields");
    const Value *due = timer.find("due"), *left = timer.find("left");
    if (name == nullptr || fields == nullptr || (due == nullptr && left == nullptr)) continue;
    const Type* type = world_.prefabs().types().find_event(name->text);
    if (type == nullptr) continue;
    Event event(*type);
    Faults faults;
    Reading reading(faults, {}, &world_.prefabs());
    event.read(live(*fields), reading);
    report_misreading(*type, faults);
    arrivals_.timers.push_back({owner,
                                left != nullptr ? Duration(left->integer) : Duration(due->integer) - clock,
                                std::move(event)});
  }
}

std::vector<Entity> Pager::unload(Entity shelved) {
  std::vector<Entity> removed;
  remove(shelved, removed);
  return removed;
}

void Pager::remove(Entity entity, std::vector<Entity>& removed) {
  while (!world_[entity].children().empty()) remove(world_[entity].children().front(), removed);
  Change end{.kind = Change::Kind::destroy, .entity = entity};
  storage_.apply(end);
  removed.push_back(entity);
  store::Identity* identity = identities_.find(entity);
  if (identity != nullptr && identity->is_referenced) {
    identity->has_row = false;
    return;
  }
  identities_.erase(entity);
  storage_.release(entity);
}

bool Pager::is_known(const std::string& prefab) const {
  const auto found = world_.prefabs().find(prefab);
  return prefab.empty() || (found && !world_.prefabs()[*found].is_missing);
}

// One that is not in memory gets a handle now, which resolves to nothing until it is loaded.
Entity Pager::handle_of(Id id) {
  if (const Entity known = identities_.handle_of(id)) return known;
  const Entity reserved = storage_.reserve();
  identities_.add(reserved, id);
  return reserved;
}

Value Pager::live(Value value) {
  for (Value& item : value.items) item = live(std::move(item));
  if (value.kind != Value::Kind::entity) return value;
  value.entity = handle_of(store::as_id(value.entity));
  identities_.find(value.entity)->is_referenced = true;
  return value;
}

void Pager::report_misreading(const Type& type, const Faults& faults) {
  if (faults.error_count() == 0 || !misread_.insert(&type).second) return;
  log::warning("a saved \"{}\" no longer fits its description, and the rest of it is used: {}", type.name,
               faults.all().front().message);
}

// A row has only the fields that it overrides.
Attributes Pager::attributes_of(const Row& row) {
  const Prefab& prefab = world_.prefabs()[world_.prefabs().find(row.prefab).value_or(PrefabId{})];
  Attributes attributes;
  for (const Value& stored : row.attributes.items) {
    const Type* type = world_.prefabs().types().find_kept_attribute(stored.key);
    const bool inherits = stored.kind == Value::Kind::boolean && stored.integer != 0;
    if (type == nullptr || !type->traits.saved || inherits) continue;
    Faults faults;
    Reading reading(faults, {}, &world_.prefabs());
    attributes.set(stored.is_map() ? lay_over(prefab.attributes.find(*type), *type, live(stored), reading)
                                   : Attribute(*type));
    report_misreading(*type, faults);
  }
  return attributes;
}

}  // namespace tessera
