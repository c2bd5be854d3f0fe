// The calls that lay things on tiles and take them off.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/editor/calls/inspecting.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/dressing.hpp"
#include "systems/maps/zones.hpp"
#include "systems/things/layers.hpp"

namespace tessera::editor {
namespace {

enum class Erasing : std::uint8_t { top, things, all };
TESSERA_ENUM(Erasing, top, things, all)

enum class ZoneKind : std::uint8_t { protection, no_pvp, pvp, no_logout, house };
TESSERA_ENUM(ZoneKind, protection, no_pvp, pvp, no_logout, house)

constexpr std::size_t laid_things_max = 50'000;

std::string where(std::span<const Position> tiles) {
  if (tiles.size() <= 1) return tiles.empty() ? "nowhere" : fmt::format("at {}", tiles.front());
  return fmt::format("on {} tiles from {}", tiles.size(), tiles.front());
}

Result<Value> finish(Job& job, Edit& edit, const std::string& what) {
  if (job.call.get_or("dress", true)) edit.dress();
  return job.workshop.commit(job, edit, {what});
}

std::vector<Key> keys_on(Layout& layout, Position at, const std::function<bool(const Thing&)>& is_wanted) {
  std::vector<Key> keys;
  for (const Thing* thing : layout.at(at)) {
    if (!thing->holder && is_wanted(*thing)) keys.push_back(thing->key);
  }
  return keys;
}

// A fixed thing is laid once on a tile, and a wall, a window or a door takes the place of another.
Result<Value> lay_all(Job& job, const Blueprint& blueprint, std::span<const Position> tiles,
                      std::string_view verb) {
  Layout& layout = job.workshop.layout;
  const Prefabs& prefabs = job.world.prefabs();
  const View kind = job.world.view(blueprint);
  const Form form = form_of(kind, prefabs);
  if (kind.has<Creature>()) return fail("A creature comes from a spawn. Use that tool.");
  if (!blueprint.prefab && form.overrides.items.empty()) return fail("That is nothing: give it a prefab.");
  Edit edit(layout);
  std::size_t count = 0;
  for (const Position at : tiles) {
    const auto is_the_same = [&](const Thing& thing) {
      return layout.head_of(thing.own.prefab) == layout.head_of(form.prefab) &&
             thing.own.overrides == form.overrides;
    };
    if (kind.has<Layer>() && !keys_on(layout, at, is_the_same).empty()) continue;
    const auto gives_way = [&](const Thing& thing) {
      return kind.has<Joins>() && has<Joins>(thing.own, prefabs);
    };
    for (const Key old : keys_on(layout, at, gives_way)) edit.remove(old);
    const auto things = layout.instantiate(blueprint, at);
    if (!things) return tl::unexpected(things.error());
    count += things->size();
    if (count > laid_things_max) return fail("That would make over {} things at once.", laid_things_max);
    edit.insert(*things);
  }
  const std::string& name = prefabs[blueprint.prefab].name;
  return finish(job, edit, fmt::format("{} {} {}", verb, name.empty() ? "a thing" : name, where(tiles)));
}

Result<Value> place(Job& job) {
  const auto blueprint = job.call.get<Blueprint>("what");
  const auto tiles = job.call.positions("tiles", tiles_max);
  bool names_any = false;
  for_each_named(job.call.raw("what"), [&](Entity) { names_any = true; });
  if (names_any || !blueprint.parts.empty())
    return fail("Make a prefab of that first: it has parts, or names other things.");
  return job.call.check().and_then([&] { return lay_all(job, blueprint, tiles, "place"); });
}

// Over the same ground, or over none, as far as a wall.
Result<Value> fill(Job& job) {
  Layout& layout = job.workshop.layout;
  const auto prefab = job.call.get<PrefabId>("prefab");
  std::vector tiles{job.call.position("at")};
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (layout.layer_of({prefab}) != layers::ground.order) return fail("Only a ground can fill.");
  const auto ground_at = [&](Position at) {
    return layout.ground_at(at) != nullptr ? layout.ground_at(at)->own.prefab : PrefabId{};
  };
  const auto is_wall = [&](const Thing& thing) { return has<Joins>(thing.own, job.world.prefabs()); };
  std::set seen{tiles.front()};
  for (std::size_t next = 0; next < tiles.size(); ++next) {
    if (tiles.size() > tiles_max)
      return fail("That would fill over {} tiles. Close the area off, or paint it in parts.", tiles_max);
    if (next > 0 && !keys_on(layout, tiles[next], is_wall).empty()) continue;
    for (std::size_t side = 0; side < neighbour_offsets.size(); side += 2) {
      const Position at = tiles[next] + neighbour_offsets.at(side);
      if (at.is_valid() && seen.insert(at).second && ground_at(at) == ground_at(tiles.front()))
        tiles.push_back(at);
    }
  }
  return lay_all(job, prefab, tiles, "fill with");
}

Result<Value> erase(Job& job) {
  Layout& layout = job.workshop.layout;
  const auto tiles = job.call.positions("tiles", tiles_max);
  const auto how = job.call.get_or("how", Erasing::top);
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  const auto is_doomed = [&](const Thing& thing) {
    return how == Erasing::all || (has<Item>(thing.own, job.world.prefabs()) && !layout.is_ground(thing) &&
                                   !layout.is_automatic(thing));
  };
  Edit edit(layout);
  for (const Position at : tiles) {
    std::vector<Key> keys = keys_on(layout, at, is_doomed);
    std::ranges::stable_sort(
        keys, {}, [&](Key key) { return layout.layer_of(layout.find(key)->own).value_or(INT_MAX); });
    if (how == Erasing::top && !keys.empty()) keys = {keys.back()};
    for (const Key key : keys) edit.remove(key);
  }
  // The grounds that have come back from under a group.
  for (const Position at : how == Erasing::all ? tiles : std::span<const Position>()) {
    for (const Key key : keys_on(layout, at, is_doomed)) edit.remove(key);
  }
  return finish(job, edit, "erase " + where(tiles));
}

// The pack's prefab that says the most of that and nothing else, with the rest as overrides.
Form form_for_zone(const Value& wanted, const Prefabs& prefabs, std::span<const PrefabId> zones) {
  Form best{{}, wanted};
  const bool is_of_house = wanted.find(type_of<HouseZone>().name) != nullptr;
  for (const PrefabId id : zones) {
    Value rest = wanted;
    const bool fits = std::ranges::all_of(prefabs[id].attributes, [&](const Attribute& attribute) {
      put_item(rest, attribute.type()->name, {});
      return attribute.write(&prefabs) == item_of(wanted, attribute.type()->name);
    });
    // A house's zone may say no more than a protection zone does, but for its name.
    if (!fits || (!is_of_house && prefabs[id].name == "house zone")) continue;
    if (rest.items.size() < best.overrides.items.size() ||
        (rest.items.size() == best.overrides.items.size() && prefabs[id].name == "house zone"))
      best = {id, rest};
  }
  std::ranges::sort(best.overrides.items, {}, &Value::key);
  return best;
}

// A tile's zones become one thing. Of the three that rule on fighting it has one, and a house is protected.
Result<Value> mark_zone(Job& job) {
  Layout& layout = job.workshop.layout;
  const Prefabs& prefabs = job.world.prefabs();
  const auto tiles = job.call.positions("tiles", tiles_max);
  const auto kind = job.call.get<ZoneKind>("zone");
  const bool is_on = job.call.get_or("on", true);
  const HouseZone house{kind == ZoneKind::house && is_on ? job.call.get<std::uint32_t>("house") : 0};
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  const std::array names{type_of<ProtectionZone>().name, type_of<NoPvpZone>().name, type_of<PvpZone>().name,
                         type_of<NoLogoutZone>().name, type_of<HouseZone>().name};
  std::vector<PrefabId> zones;
  for (PrefabId id{1}; prefabs.contains(id); ++id.index) {
    if (layout.layer_of({id}) == layers::zone.order && prefabs[id].parts.empty()) zones.push_back(id);
  }
  Edit edit(layout);
  for (const Position at : tiles) {
    Value marks = Value::map();
    const std::vector<Key> old = keys_on(layout, at, [&](const Thing& thing) {
      const Blueprint blueprint = blueprint_of(thing.own, prefabs);
      Value own = Value::map();
      job.world.view(blueprint).for_each_attribute(
          [&](const Attribute& each) { put_item(own, each.type()->name, each.write(&prefabs)); });
      put_item(own, type_of<Layer>().name, {});
      const auto is_a_mark = [&](const Value& each) { return std::ranges::count(names, each.key) > 0; };
      if (own.items.empty() || !std::ranges::all_of(own.items, is_a_mark)) return false;
      for (const Value& each : own.items) put_item(marks, each.key, each);
      return true;
    });
    const Value before = marks;
    const auto mark = [&](ZoneKind which, Value value) {
      put_item(marks, names.at(static_cast<std::size_t>(which)), std::move(value));
    };
    for (const ZoneKind rival : {ZoneKind::protection, ZoneKind::no_pvp, ZoneKind::pvp}) {
      if (kind == ZoneKind::house ? is_on || before.find(names.back()) != nullptr
                                  : is_on && kind != ZoneKind::no_logout)
        mark(rival, {});
    }
    mark(kind, !is_on ? Value() : kind == ZoneKind::house ? write_value(house) : Value::map());
    if (marks.find(names.back()) != nullptr) {
      for (const ZoneKind rival : {ZoneKind::no_pvp, ZoneKind::pvp}) mark(rival, {});
      mark(ZoneKind::protection, Value::map());
    }
    const auto is_kept = [&](const std::string& name) {
      return item_of(before, name) == item_of(marks, name);
    };
    if (std::ranges::all_of(names, is_kept) || (is_on && layout.ground_at(at) == nullptr)) continue;
    for (const Key key : old) edit.remove(key);
    if (marks.items.empty()) continue;
    put_item(marks, type_of<Layer>().name, write_value(layers::zone));
    std::ignore = edit.lay(blueprint_of(form_for_zone(marks, prefabs, zones), prefabs), at);
  }
  return job.workshop.commit(
      job, edit,
      {fmt::format("{} {} zone {}", is_on ? "mark" : "clear", write_value(kind).text, where(tiles))});
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_painting) {
  using namespace editor;
  add_call(system, "place", place, Access::edits);
  add_call(system, "fill", fill, Access::edits);
  add_call(system, "erase", erase, Access::edits);
  add_call(system, "zone", mark_zone, Access::edits);
}
