#include "systems/editor/saving/sketch.hpp"

#include "server/base/text.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/tfs/data_folder.hpp"
#include "systems/maps/yaml_changes.hpp"
#include "systems/maps/zones.hpp"
#include "systems/things/layers.hpp"

namespace tessera::editor {
namespace {

bool is_a_zone(const Type& type) {
  return &type == &type_of<ProtectionZone>() || &type == &type_of<NoPvpZone>() ||
         &type == &type_of<PvpZone>() || &type == &type_of<NoLogoutZone>() || &type == &type_of<HouseZone>();
}

void sketch_zones(const Form& form, const Prefabs& prefabs, Sketch& sketch) {
  if (sketch.layer != layers::zone.order) return;
  sketch.is_zone = true;
  const Blueprint thing = blueprint_of(form, prefabs);
  View(thing, prefabs).for_each_attribute([&](const Attribute& attribute) {
    if (is_a_zone(*attribute.type()))
      put_item(sketch.zones, attribute.type()->name, attribute.write(&prefabs));
    sketch.is_zone =
        sketch.is_zone && (is_a_zone(*attribute.type()) || attribute.type() == &type_of<Layer>());
  });
  sketch.is_zone = sketch.is_zone && !sketch.zones.is_null();
}

// Null, unless an OTBM file gives that prefab for its number.
Value item_for(const Form& form, const Prefabs& prefabs) {
  const View kind({}, form.prefab, prefabs);
  const int id = kind.get_or<Item>().id;
  if (id == 0 || prefabs.find(tfs::item_prefab_name(id)) != form.prefab) return {};
  Value item = form.overrides;
  item.set("id", write_value(id));
  item.set("is_pile", write_value(kind.has<Stackable>()));
  item.set("is_counted", write_value(kind.has<Stackable>() || kind.has<Vessel>() || kind.has<Splash>()));
  return item;
}

}  // namespace

Sketcher::Sketcher(Layout& layout, Of version) : layout_(layout), version_(version) {
  std::map<Key, Position> all;
  std::set<Key> named;
  const auto note = [&](const Thing& thing) {
    all[thing.key] = thing.at;
    for_each_named(thing.own.overrides, [&](Key key) { named.insert(key); });
  };
  if (version == Of::now) {
    for (const auto& [key, thing] : layout.known()) note(thing);
  } else {
    for (const auto& [at, things] : layout.base()) std::ranges::for_each(things, note);
  }
  for (const Key key : named) {
    if (all.contains(key)) places_[key] = all.at(key);
  }
}

Things Sketcher::things_at(Position position) {
  if (version_ == Of::base) return layout_.base_at(position);
  Things things;
  for (const Thing* thing : layout_.at(position)) things.push_back(*thing);
  return things;
}

std::string Sketcher::name_of(const Thing& thing, const Things& tile, const Prefabs& prefabs) {
  const Thing* top = &thing;
  while (top->holder) top = &*std::ranges::find(tile, top->holder, &Thing::key);
  // Each before what it holds, and in the order of laying.
  std::size_t nth = 0;
  const std::function<bool(Key)> find_in = [&](Key holder) {
    return std::ranges::any_of(tile, [&](const Thing& other) {
      if (other.holder != holder) return false;
      if (other.key == thing.key) return true;
      if (other.own.prefab == thing.own.prefab) ++nth;
      return thing.holder && find_in(other.key);
    });
  };
  find_in(thing.holder ? top->key : Key());
  const std::string& prefab = prefabs[thing.own.prefab].name;
  return thing.holder ? content_label(prefab, nth, name_of(*top, tile, prefabs))
                      : spot_label(prefab, thing.at, nth);
}

// A thing that is gone is null.
Value Sketcher::spelled(Value value, std::set<Position>& named_holders) {
  for (Value& item : value.items) item = spelled(std::move(item), named_holders);
  if (value.kind != Value::Kind::entity) return value;
  const Key key = std::exchange(value.entity, {});
  value.kind = places_.contains(key) ? Value::Kind::text : Value::Kind::null;
  if (value.is_null()) return value;
  const Things tile = things_at(places_.at(key));
  const Thing& thing = *std::ranges::find(tile, key, &Thing::key);
  value.text = name_of(thing, tile, layout_.prefabs());
  if (thing.holder) named_holders.insert(thing.at);
  return value;
}

Sketch Sketcher::sketch_of(const Thing& thing, const Things& tile) {
  const Prefabs& prefabs = layout_.prefabs();
  const Prefab& prefab = prefabs[thing.own.prefab];
  Sketch sketch{.key = thing.key,
                .prefab = prefab.name,
                .head = prefabs[layout_.head_of(thing.own.prefab)].name,
                .layer = layout_.layer_of(thing.own),
                .is_member = thing.maker || thing.group,
                .is_automatic = layout_.is_automatic(thing),
                .makes_others = !prefab.parts.empty() || !prefab.children.empty(),
                .whole = Value::map(),
                .stated = Value::map(),
                .item = item_for(thing.own, prefabs)};
  sketch_zones(thing.own, prefabs, sketch);
  for (Value* blueprint : {&sketch.whole, &sketch.stated}) {
    put_item(*blueprint, "prefab", write_value(thing.own.prefab, &prefabs));
    put_item(*blueprint, "slot", write_value(thing.slot));
  }
  for (const Value& own : spelled(thing.own.overrides, sketch.named_holders).items) sketch.whole.push(own);
  const Value beyond = overrides_beyond(thing.own.overrides, thing.given.overrides);
  for (const Value& own : spelled(beyond, sketch.named_holders).items)
    put_item(sketch.stated, own.key, shortened(own, prefabs));

  Value whole = Value::list(), stated = Value::list(), items = Value::list();
  for (auto held = tile.rbegin(); held != tile.rend(); ++held) {
    if (held->holder != thing.key) continue;
    Sketch content = sketch_of(*held, tile);
    sketch.named_holders.merge(content.named_holders);
    if (content.makes_others) content.whole.set("as_listed", Value::of_boolean(true));
    whole.push(std::move(content.whole));
    const bool is_bare = content.stated.items.size() == 1 && !content.prefab.empty();
    if (!held->maker) stated.push(is_bare ? write_value(content.prefab) : std::move(content.stated));
    if (!content.item.is_null()) items.push(std::move(content.item));
  }
  if (!whole.items.empty()) sketch.whole.set("contains", std::move(whole));
  if (!stated.items.empty()) sketch.stated.set("contains", std::move(stated));
  if (!sketch.item.is_null()) sketch.item.set("contains", std::move(items));
  return sketch;
}

Sketches Sketcher::at(Position position) {
  const Things tile = things_at(position);
  Sketches sketches;
  for (const Thing& thing : tile) {
    if (!thing.holder) sketches.push_back(sketch_of(thing, tile));
  }
  return sketches;
}

}  // namespace tessera::editor
