#include "systems/worlds/parcel.hpp"

#include <set>

#include "server/base/text.hpp"
#include "server/store/json.hpp"
#include "server/world/groups.hpp"
#include "server/world/references.hpp"
#include "systems/things/traceless.hpp"

namespace tessera {
namespace {

constexpr std::int64_t parcel_version = 1;
constexpr std::array left_behind{"assembly", "away",    "guild_invitations", "home_town",
                                 "in_guild", "map_key", "map_links",         "passage"};

// `true` says only that a thing no longer has what the map gave it.
bool is_left_behind(const Value& attribute) {
  return attribute == Value::of_boolean(true) || std::ranges::count(left_behind, attribute.key) > 0;
}

Value packed_timers(const Value& stored, Duration clock) {
  Value timers = Value::list();
  for (Value timer : stored.items) {
    if (const Value* due = timer.find("due"))
      store::put(timer, "left", Value::of_integer(due->integer - clock.count()));
    timers.push(std::move(timer));
  }
  return timers;
}

const Value& part_of(const Value& map, std::string_view key) {
  static const Value nothing;
  const Value* found = map.find(key);
  return found != nullptr ? *found : nothing;
}

// Turns rows into this world's terms.
class ParcelReader {
 public:
  ParcelReader(const Prefabs& prefabs, const Unpacked& unpacked) : prefabs_(prefabs), unpacked_(unpacked) {}

  // A handle of what has stayed behind becomes nothing.
  Entity handle_of(Entity stored) const {
    const auto found = unpacked_.handles.find(store::as_id(stored));
    return found != unpacked_.handles.end() ? found->second : Entity();
  }

  Place place_of(const store::Row& row) const {
    Place place = row.place;
    place.parent = handle_of(place.parent);
    return place;
  }

  Result<Blueprint> blueprint_of(const store::Row& row) const {
    const auto prefab = row.prefab.empty() ? PrefabId{} : prefabs_.find(row.prefab);
    if (!prefab || prefabs_[*prefab].is_missing) return fail("its pack has no prefab \"{}\"", row.prefab);
    Blueprint thing(*prefab);
    for (const Value& stored : row.attributes.items) {
      const Type* type = prefabs_.types().find_kept_attribute(stored.key);
      if (type == nullptr) return fail("its pack has no attribute \"{}\"", stored.key);
      Faults faults;
      Reading reading(faults, {}, &prefabs_, stored.key);
      const Attribute* base = prefabs_[*prefab].attributes.find(*type);
      // What is no map hides the prefab's.
      thing.overrides.set(stored.is_map() ? lay_over(base, *type, live(stored), reading) : Attribute(*type));
      if (faults.error_count() > 0) return fail("{}", faults.all().front().message);
    }
    return thing;
  }

  Result<> add_timers(const store::Row& row, Entity owner, Commands& commands) const {
    for (const Value& timer : row.timers.items) {
      const std::string& name = part_of(timer, "event").text;
      const Type* type = prefabs_.types().find_event(name);
      if (type == nullptr) return fail("its pack has no event \"{}\"", name);
      Event event(*type);
      Faults faults;
      Reading reading(faults, {}, &prefabs_, name);
      event.read(live(part_of(timer, "fields")), reading);
      if (faults.error_count() > 0) return fail("{}", faults.all().front().message);
      commands.append(Schedule{owner, Duration(part_of(timer, "left").integer), std::move(event)});
    }
    return {};
  }

 private:
  Value live(Value value) const {
    remap(value, [this](Entity stored) { return handle_of(stored); });
    return value;
  }

  const Prefabs& prefabs_;
  const Unpacked& unpacked_;
};

void add_destruction(const World& world, Entity thing, Commands& commands) {
  for (const Entity held : world[thing].children()) add_destruction(world, held, commands);
  commands.append(Unset<Assembly>{thing});
  commands.append(Set{thing, Traceless{}});
  commands.append(Destroy{thing});
}

void restore_attributes(const World& world, Entity thing, const Blueprint& wanted, const Type& spared,
                        Commands& commands) {
  const Attributes& now = world[thing].overrides();
  if (world[thing].prefab() != wanted.prefab && wanted.prefab)
    commands.append(Transform{thing, wanted.prefab});
  for (const Attribute& own : now) {
    const Type& type = *own.type();
    if (type.traits.saved && &type != &spared && wanted.overrides.find(type) == nullptr)
      commands.append(Revert{thing, &type});
  }
  for (Attribute attribute : wanted.overrides) {
    const Attribute* own = now.find(*attribute.type());
    if (own != nullptr && own->write(&world.prefabs()) == attribute.write(&world.prefabs())) continue;
    attribute.inherit(0);
    attribute.has_value() ? commands.append(Set{thing, attribute}) : commands.unset(thing, *attribute.type());
  }
}

}  // namespace

std::string pack_parcel(ParcelRows rows, Duration clock) {
  // With no position, it comes back at the temple.
  store::put(rows.front().attributes, "offline", Value::map());
  Value things = Value::list();
  for (store::Row& row : rows) {
    std::erase_if(row.attributes.items, is_left_behind);
    row.timers = packed_timers(row.timers, clock);
    things.push(store::to_value(row));
  }
  Value parcel = Value::map();
  store::put(parcel, "version", Value::of_integer(parcel_version));
  store::put(parcel, "rows", std::move(things));
  return store::to_json(parcel);
}

Result<ParcelRows> parse_parcel(std::string_view text) {
  const Value parcel = store::parse_json(text).value_or(Value());
  if (part_of(parcel, "version").integer > parcel_version) return fail("it runs an older Tessera");
  ParcelRows rows;
  std::set<store::Id> earlier;
  Faults faults;
  Reading reading(faults, {});
  for (const Value& thing : part_of(parcel, "rows").items) {
    store::Row row{.id = part_of(thing, "id").integer,
                   .prefab = part_of(thing, "prefab").text,
                   .attributes = part_of(thing, "attributes"),
                   .timers = part_of(thing, "timers")};
    reading.read(part_of(thing, "place"), row.place);
    const bool is_placed =
        rows.empty() ? row.place == parked : earlier.contains(store::as_id(row.place.parent));
    if (!is_placed || !earlier.insert(row.id).second) return fail("what it was sent is damaged");
    rows.push_back(std::move(row));
  }
  if (rows.empty() || faults.error_count() > 0) return fail("what it was sent is damaged");
  return rows;
}

Result<Unpacked> unpack_parcel(Transaction& transaction, std::shared_ptr<const ParcelRows> rows) {
  Unpacked unpacked{std::move(rows)};
  for (const store::Row& row : *unpacked.rows) unpacked.handles[row.id] = transaction.context().new_entity();
  const ParcelReader reader(transaction.world().prefabs(), unpacked);
  Commands commands;
  for (const store::Row& row : *unpacked.rows) {
    const Entity handle = unpacked.handles.at(row.id);
    auto thing = reader.blueprint_of(row);
    if (!thing) return tl::unexpected(thing.error());
    thing->overrides.set(AsListed{});
    commands.append(Spawn{std::move(*thing), reader.place_of(row), handle});
    if (const auto added = reader.add_timers(row, handle, commands); !added)
      return tl::unexpected(added.error());
  }
  return transaction.run(std::move(commands)).map([&] { return unpacked; });
}

Result<> restore_unpacked(Transaction& transaction, const Unpacked& unpacked, const Type& spared) {
  const Context& ctx = transaction.context();
  const ParcelReader reader(ctx.world.prefabs(), unpacked);
  std::vector<const Type*> timed = ctx.world.prefabs().types().all();
  std::erase_if(timed, [](const Type* type) {
    return (type->role != Role::fact && type->role != Role::request) || !type->traits.saved;
  });
  std::set<Entity> brought;
  for (const auto& [id, handle] : unpacked.handles) brought.insert(handle);

  Commands commands;
  for (const store::Row& row : *unpacked.rows) {
    const Entity thing = unpacked.handles.at(row.id);
    if (!ctx.world[thing]) continue;
    const auto wanted = reader.blueprint_of(row);
    if (!wanted) return tl::unexpected(wanted.error());
    for (const Entity held : ctx.world[thing].children()) {
      if (!brought.contains(held)) add_destruction(ctx.world, held, commands);
    }
    restore_attributes(ctx.world, thing, *wanted, spared, commands);
    if (ctx.timer_count(thing) > 0) {
      for (const Type* event : timed) {
        if (ctx.time_left(thing, *event)) commands.unschedule(thing, *event);
      }
    }
    if (auto added = reader.add_timers(row, thing, commands); !added) return added;
  }
  return transaction.run(std::move(commands));
}

Commands destroy_without_trace(const World& world, Entity top) {
  Commands commands;
  add_destruction(world, top, commands);
  return commands;
}

}  // namespace tessera
