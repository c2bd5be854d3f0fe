// Copying and pasting, and the preview of what a click would place.
#include "systems/editor/calls/selection.hpp"

#include "server/prelude.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/editor/calls/inspecting.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/dressing.hpp"

namespace tessera::editor {
namespace {

constexpr std::size_t previewed_max = 2000;

Result<Position> select_area(Job& job, std::vector<const Thing*>& roots) {
  const Position from = job.call.position("from"), to = job.call.position("to"),
                 size = to - from + Position{1, 1, 1};
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (size.x < 1 || size.y < 1 || size.z < 1)
    return fail("`from` is the north-west corner, on the highest floor.");
  if (std::cmp_greater(std::int64_t{size.x} * size.y * size.z, tiles_max))
    return fail("That is over the limit of {} tiles at once.", tiles_max);
  for (int index = 0; index < size.x * size.y * size.z; ++index) {
    for (const Thing* thing : job.workshop.layout.at(
             from + Position{index % size.x, index / size.x % size.y, index / size.x / size.y})) {
      if (!thing->holder && !job.workshop.layout.is_automatic(*thing)) roots.push_back(thing);
    }
  }
  return Position{from.x, from.y, to.z};
}

Result<Value> copy_selection(Job& job) {
  return selection_of(job).map([&](Things things) {
    job.seat.clipboard = std::move(things);
    job.seat.is_cut = job.call.get_or("cut", false);
    return object({{"count", write_value(job.seat.clipboard.size())}});
  });
}

// Where they name one another, so do the copies. What they name outside stays the same.
Things copies_at(Job& job, Things things, Position at) {
  Layout& layout = job.workshop.layout;
  const bool are_cut =
      job.seat.is_cut && !job.call.has("prefab") &&
      std::ranges::none_of(things, [&](const Thing& thing) { return layout.find(thing.key) != nullptr; });
  if (!are_cut) things = without_unique_ids(std::move(things));
  std::map<Key, Key> keys;
  for (const Thing& thing : things) keys[thing.key] = are_cut ? thing.key : layout.new_key();
  for (Thing& thing : things) {
    rekey(thing, keys);
    thing.at = thing.at + at;
    thing.order = layout.next_order();
  }
  return things;
}

Result<Value> paste_into(Job& job, Things things) {
  Layout& layout = job.workshop.layout;
  const auto holder = authored(job, "into");
  if (!holder) return tl::unexpected(holder.error());
  const View live = job.world[job.call.get<Entity>("into")];
  if (!live.has<Container>()) return fail("That is no container.");
  std::size_t count = live.children().size();
  things = copies_at(job, std::move(things), {});
  for (Thing& thing : things) {
    thing.at = (*holder)->at;
    if (thing.holder) continue;
    if (!has<Portable>(thing.own, job.world.prefabs()) ||
        !job.world.prefabs()[thing.own.prefab].parts.empty())
      return fail("\"{}\" cannot be carried, so it cannot be in a container.",
                  job.world.prefabs()[thing.own.prefab].name);
    thing.holder = (*holder)->key;
    if (std::cmp_greater(++count, live.get<Container>()->capacity.value))
      return fail("It has no room for that.");
  }
  const std::string what =
      fmt::format("put {} into {} at {}", job.world.prefabs()[things.front().own.prefab].name,
                  job.world.prefabs()[live.prefab()].name, (*holder)->at);
  Edit edit(layout);
  edit.insert(things);
  return job.workshop.commit(job, edit, {what});
}

// A prefab, or else the clipboard.
Result<Things> things_in_hand(Job& job, Position at) {
  const auto prefab = job.call.get_or("prefab", PrefabId{});
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  if (!prefab && job.seat.clipboard.empty()) return fail("Nothing has been copied.");
  if (!prefab) return job.seat.clipboard;
  return job.workshop.layout.instantiate(prefab, at).map([&](Things things) {
    for (Thing& thing : things) thing.at = thing.at - at;
    return things;
  });
}

// Where any prefab fits.
constexpr Position middle{Position::xy_max / 2, Position::xy_max / 2, Position::z_max / 2};

Result<Value> paste(Job& job) {
  auto things = things_in_hand(job, middle);
  if (!things) return tl::unexpected(things.error());
  if (job.call.has("into")) return paste_into(job, std::move(*things));
  const Position at = job.call.position("at");
  Layout& layout = job.workshop.layout;
  const Things copies = copies_at(job, std::move(*things), at);
  if (!std::ranges::all_of(copies, &Position::is_valid, &Thing::at)) return fail("That is off the map.");
  Edit edit(layout);
  for (const Thing& thing : copies) {
    for (const Thing* old :
         has<Joins>(thing.own, job.world.prefabs()) ? layout.at(thing.at) : std::vector<const Thing*>()) {
      if (old->holder || !has<Joins>(old->own, job.world.prefabs())) continue;
      edit.remove(old->key);
      break;
    }
  }
  edit.insert(copies);
  if (job.call.get_or("dress", true)) edit.dress();
  return job.workshop.commit(job, edit, {fmt::format("paste {} things at {}", copies.size(), at)});
}

Result<Value> preview(Describer& describer, Job& job) {
  return things_in_hand(job, middle).map([&](Things things) {
    std::erase_if(things, [&](const Thing& thing) { return bool(thing.holder); });
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) {
      const int layer = job.workshop.layout.layer_of(thing.own).value_or(INT_MAX);
      return std::tuple(-thing.at.z, layer > 1, thing.at.y, thing.at.x, layer);
    });
    Value list = Value::list();
    for (const Thing& thing : std::span(things).first(std::min(things.size(), previewed_max))) {
      const Blueprint blueprint = blueprint_of(thing.own, job.world.prefabs());
      Value shown = describer.summary(job.world.view(blueprint));
      shown.set("at", write_value(thing.at));
      if (item_of(shown, "kind").text != "group" || has<Item>(thing.own, job.world.prefabs()))
        list.push(std::move(shown));
    }
    return list;
  });
}

}  // namespace

Result<Things> selection_of(Job& job) {
  Layout& layout = job.workshop.layout;
  std::vector<const Thing*> roots;
  const auto anchor =
      !job.call.has("thing") ? select_area(job, roots) : authored(job).map([&](const Thing* thing) {
        roots.push_back(thing);
        return thing->at;
      });
  if (!anchor) return tl::unexpected(anchor.error());
  Things things;
  std::set<Key> keys;
  for (const Thing* root : roots) {
    std::vector<const Thing*> all = layout.members_of(*root);
    all.insert(all.begin(), root);
    for (const Thing* thing : all) {
      if (keys.insert(thing->key).second) things.push_back(*thing);
    }
  }
  if (things.empty()) return fail("There is nothing there.");
  for (Thing& thing : things) {
    thing.at = thing.at - *anchor;
    thing.beneath = {};
    if (!keys.contains(thing.holder)) thing.slot.reset();
    for (Key* whole : {&thing.holder, &thing.group, &thing.maker})
      *whole = keys.contains(*whole) ? *whole : Key();
    if (!thing.maker && thing.listed.empty()) thing.given = {thing.own.prefab};
  }
  return things;
}

Things without_unique_ids(Things things) {
  const std::string& name = type_of<Unique>().name;
  for (Thing& thing : things) put_item(thing.own.overrides, name, item_of(thing.given.overrides, name));
  return things;
}

}  // namespace tessera::editor

TESSERA_SYSTEM(editor_selection) {
  using namespace editor;
  add_call(system, "copy", copy_selection);
  add_call(system, "paste", paste, Access::edits);
  add_call(system, "preview", std::bind_front(preview, std::ref(Describer::of(system))));
}
