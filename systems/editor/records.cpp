#include "systems/editor/records.hpp"

#include "server/store/json.hpp"
#include "server/world/keeping.hpp"
#include "systems/saving/tile_reset.hpp"

namespace tessera::editor {
namespace {

// A key's bits are too many for JSON.
void spell_keys(Value& value) {
  for (Value& item : value.items) spell_keys(item);
  if (value.kind == Value::Kind::entity)
    value.set("$", Value::of_text(spell_label(std::exchange(value.entity, {}))));
}

void read_keys(Value& value) {
  for (Value& item : value.items) read_keys(item);
  if (value.items.size() != 1 || value.find("$") == nullptr) return;
  value.entity = label_named(value.items.front().text);
  value.kind = Value::Kind::entity;
  value.items.clear();
}

Value written(const Thing& thing, const Prefabs& prefabs) {
  Value listed = Value::list(), value;
  for (const auto& [offset, prefab] : thing.listed)
    listed.push(admin::object({{"offset", write_value(offset)}, {"prefab", write_value(prefab, &prefabs)}}));
  const auto add = [&](std::string_view key, Value item) {
    if (!item.items.empty() || (!item.is_map() && !item.is_list())) put_item(value, key, std::move(item));
  };
  add("key", write_value(thing.key));
  add("holder", write_value(thing.holder));
  add("slot", write_value(thing.slot));
  add("group", write_value(thing.group));
  add("maker", write_value(thing.maker));
  add("order", write_value(thing.order));
  add("prefab", write_value(thing.own.prefab, &prefabs));
  add("own", thing.own.overrides);
  add("given_prefab", write_value(thing.given.prefab, &prefabs));
  add("given", thing.given.overrides);
  add("beneath", write_value(thing.beneath, &prefabs));
  add("listed", std::move(listed));
  return value;
}

std::optional<Thing> thing_in(const Value& value, Position at, const Prefabs& prefabs) {
  Faults faults;
  Reading reading(faults, {}, &prefabs);
  Thing thing{.at = at};
  const auto take = [&](const Value& map, std::string_view key, auto& field) {
    if (const Value* item = map.find(key)) read_value(*item, field, reading);
  };
  take(value, "prefab", thing.own.prefab);
  if (faults.error_count() > 0 || prefabs[thing.own.prefab].is_missing) return std::nullopt;
  take(value, "key", thing.key);
  take(value, "holder", thing.holder);
  take(value, "slot", thing.slot);
  take(value, "group", thing.group);
  take(value, "maker", thing.maker);
  take(value, "order", thing.order);
  take(value, "given_prefab", thing.given.prefab);
  take(value, "beneath", thing.beneath);
  thing.own.overrides.items = item_of(value, "own").items;
  thing.given.overrides.items = item_of(value, "given").items;
  for (const Value& item : item_of(value, "listed").items) {
    take(item, "offset", thing.listed.emplace_back().offset);
    take(item, "prefab", thing.listed.back().prefab);
  }
  return thing;
}

bool is_where_the_pack_has_it(const Workshop& workshop, Key key) {
  const Thing* thing = workshop.layout.find(key);
  if (thing == nullptr || (thing->holder && !is_where_the_pack_has_it(workshop, thing->holder))) return false;
  const auto unsaved = workshop.unsaved.find(key);
  if (unsaved == workshop.unsaved.end()) return true;
  const std::optional<Thing>& was = unsaved->second;
  return was && have_one_place(*was, *thing);
}

// A link to a thing that is no longer there counts as changed.
Value without_displaced(const Workshop& workshop, Value overrides) {
  remap(overrides, [&](Key key) { return is_where_the_pack_has_it(workshop, key) ? key : Key(); });
  return overrides;
}

// The store knows a thing of the map by its rank among its like on the tile. Where an edit changes that, they
// are all moved on the spot, which makes them the store's own.
void anchor_twins(Workshop& workshop, Position at, Commands& commands) {
  Layout& layout = workshop.layout;
  std::map<PrefabId, std::set<Key>> mapped, present;
  for (const Thing& thing : layout.base_at(at)) {
    if (!thing.holder) mapped[thing.own.prefab].insert(thing.key);
  }
  for (const Thing* thing : layout.at(at)) {
    if (!thing->holder) present[thing->own.prefab].insert(thing->key);
  }
  std::set<std::optional<int>> layers;
  for (const auto& [prefab, keys] : present) {
    const std::set<Key>& earlier = mapped[prefab];
    const bool keeps_one = std::ranges::any_of(keys, [&](Key key) { return earlier.contains(key); });
    if (keeps_one && keys != earlier) layers.insert(layout.layer_of({prefab}));
  }
  for (const Thing* thing : layers.empty() ? std::vector<const Thing*>() : layout.at(at)) {
    if (thing->holder || !layers.contains(layout.layer_of(thing->own))) continue;
    workshop.handled.insert(thing->key);
    const View live = layout.world()[workshop.staging.in_place(*thing)];
    if (live && !live.has<Transient>()) commands.append(Move{live, at});
  }
}

}  // namespace

Commands record(Workshop& workshop, const std::set<Position>& tiles) {
  const World& world = workshop.layout.world();
  Commands commands;
  for (const Position at : tiles) {
    const Entity old = world.find(EditedTile{at});
    if (!workshop.drafted.contains(at)) {
      if (old) commands.append(Destroy{old});
      continue;
    }
    anchor_twins(workshop, at, commands);
    TileRecord tile;
    Value things = Value::list();
    for (const Thing* thing : workshop.layout.at(at)) {
      Value& value = things.items.emplace_back(written(*thing, world.prefabs()));
      if (const auto unsaved = workshop.unsaved.find(thing->key); unsaved != workshop.unsaved.end()) {
        value.set("is_unsaved", Value::of_boolean(true));
        const std::optional<Thing>& was = unsaved->second;
        if (was && is_where_the_pack_has_it(workshop, thing->key))
          value.set("was", without_displaced(workshop, was->own.overrides));
      }
      if (!workshop.handled.contains(thing->key)) continue;
      value.set("entity", write_value(tile.entities.size()));
      tile.entities.push_back(workshop.staging.entity_of(*thing));
    }
    spell_keys(things);
    tile.things = store::to_json(things);
    for (const PrefabId prefab : workshop.drafted.at(at)) tile.gone.push_back(world.prefabs()[prefab].name);
    if (old) commands.append(Set{old, tile});
    if (!old) commands.append(Spawn{entity(EditedTile{at}, tile), parked});
  }
  return commands;
}

std::vector<Recorded> read_record(const TileRecord& record, Position at, const Prefabs& prefabs) {
  Value things = store::parse_json(record.things).value_or(Value());
  read_keys(things);
  std::vector<Recorded> all;
  for (const Value& value : things.items) {
    auto thing = thing_in(value, at, prefabs);
    const Value* index = value.find("entity");
    const bool is_handled = index != nullptr && std::cmp_less(index->integer, record.entities.size());
    if (thing) {
      all.push_back({std::move(*thing), value.find("is_unsaved") != nullptr, is_handled,
                     is_handled ? record.entities.at(static_cast<std::size_t>(index->integer)) : Entity()});
      if (const Value* was = value.find("was")) all.back().was.emplace(Value::map()).items = was->items;
    }
  }
  return all;
}

ListRecords record_of(std::span<const ListStep> steps) {
  ListRecords records;
  for (const auto& [list, index, before, after] : steps) {
    records.all.push_back(store::to_json(admin::object(
        {{"list", write_value(list)}, {"index", write_value(index)}, {"before", before}, {"after", after}})));
  }
  return records;
}

std::vector<ListStep> read_record(const ListRecords& records) {
  std::vector<ListStep> steps;
  for (const std::string& text : records.all) {
    const Value step = store::parse_json(text).value_or(Value());
    steps.push_back({item_of(step, "list").text, static_cast<std::size_t>(item_of(step, "index").integer),
                     item_of(step, "before"), item_of(step, "after")});
  }
  return steps;
}

}  // namespace tessera::editor
