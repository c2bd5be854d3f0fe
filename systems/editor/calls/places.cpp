// Towns, waypoints, houses and spawns. An OTBM map has the last two in lists, and a YAML map as things.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/editor/calls/describing.hpp"
#include "systems/houses/plans.hpp"
#include "systems/monsters/spawns.hpp"
#include "systems/things/layers.hpp"

namespace tessera::editor {
namespace {

constexpr int spawn_list_reach = 200;

Result<Value> list_places(Job& job) {
  const Position near = job.call.position("near");
  Value places = Value::map();
  for (const auto& [name, items] : job.workshop.lists.now()) places.set(name, items);
  places.set(type_of<Houses>().name, write_value(job.world.root().get_or<Houses>().all));
  std::vector<SpawnPoint> points = job.world.root().get_or<SpawnPoints>().all;
  std::erase_if(points, [&](const SpawnPoint& point) {
    return point.position.z != near.z || distance(point.position, near) > spawn_list_reach;
  });
  std::ranges::stable_sort(points, {},
                           [&](const SpawnPoint& point) { return distance(point.position, near); });
  places.set(type_of<SpawnPoints>().name, write_value(points, &job.world.prefabs()));
  return places;
}

// On the pack's prefab of that name, if it has one.
template <IsAttribute A>
Blueprint marker(const World& world, std::string_view name, A attribute) {
  const PrefabId prefab = world.prefabs().find(name).value_or(PrefabId{});
  if (world.view(prefab).get_or<Layer>().order == layers::zone.order)
    return entity(prefab, std::move(attribute));
  return entity(layers::zone, std::move(attribute));
}

const Thing* entry_of_house(Job& job, std::int64_t house) {
  for (const Entity entity : job.world.all_with(type_of<HouseEntry>())) {
    if (job.world[entity].get_or<HouseEntry>().house == house) return job.workshop.staging.thing_of(entity);
  }
  return nullptr;
}

Result<> restate_entry(Job& job, Edit& edit, const ListStep& step, const Thing* old) {
  const auto houses = write_value(job.world.root().get_or<Houses>().all).items;
  const Value& id = item_of(step.after, "id");
  if (old != nullptr && std::ranges::count(houses, step.before) == 0)
    return job.call.conflict("Another editor has just changed that. Look at it, and try again.");
  if (id != item_of(step.before, "id") &&
      std::ranges::any_of(houses, [&](const Value& each) { return item_of(each, "id") == id; }))
    return fail("Another of the houses has the id {}.", id.integer);
  if (old != nullptr) edit.remove(old->key);
  if (step.after.is_null()) return {};
  const auto house = job.call.get<House>("now");
  if (house.rent < 0 || house.rent > decltype(HouseEntry::rent)::most)
    return fail("A rent is from 0 to {}.", decltype(HouseEntry::rent)::most);
  const HouseEntry entry{house.id, house.name, house.town, static_cast<int>(house.rent), house.is_guildhall};
  return edit.lay(marker(job.world, "house entry", entry), house.entry).map([](Key) {});
}

Result<> check_place(Job& job, const std::string& list, const Value& item) {
  if (const Value* name = item.find("name"); name != nullptr && trim(name->text).empty())
    return fail("It needs a name.");
  if (list == type_of<SpawnPoints>().name && item_of(item, "interval").text.ends_with("ms"))
    return fail("The spawns of an OTBM map have whole seconds.");
  if (list != type_of<Towns>().name || item.is_null()) return {};
  const Position temple = job.call.get<Town>("now").temple;
  return job.workshop.layout.ground_at(temple) != nullptr
             ? allow
             : fail("There is no ground at {} for a temple.", temple);
}

// Replaces the item `was` by `now`. Without the first it adds one, and without the second it removes one.
Result<Value> change_place(Job& job) {
  Lists& lists = job.workshop.lists;
  const auto list = job.call.get<std::string>("list");
  const auto before = lists.read_item(list, job.call.raw("was")),
             after = lists.read_item(list, job.call.raw("now"));
  if (!before || !after) return before ? after : before;
  if (*before == *after) return job.workshop.status(job);
  if (auto sound = check_place(job, list, *after); !sound) return tl::unexpected(sound.error());
  const auto& items = lists.now().at(list).items;
  const ListStep step{list, static_cast<std::size_t>(std::ranges::find(items, *before) - items.begin()),
                      *before, *after};
  const Value& name = item_of(after->is_null() ? *before : *after, "name");
  Deed deed{fmt::format("{} {} {}",
                        before->is_null()  ? "add to"
                        : after->is_null() ? "remove from"
                                           : "change in",
                        list, name.is_null() ? "" : name.to_string())};
  Edit edit(job.workshop.layout);
  const bool is_house = list == type_of<Houses>().name;
  const Value& id = item_of(*before, "id");
  if (is_house && !before->is_null() && id != item_of(*after, "id") &&
      plan_of(job.world, static_cast<HouseId>(id.integer)) != nullptr)
    return fail("House {} still has tiles. Clear its zone first.", id.integer);
  const Thing* entry = is_house && !before->is_null() ? entry_of_house(job, id.integer) : nullptr;
  if (entry != nullptr || (is_house && before->is_null() && !job.shared.latest->otbm)) {
    if (auto done = restate_entry(job, edit, step, entry); !done) return tl::unexpected(done.error());
  } else if (!before->is_null() && step.index == items.size()) {
    return job.call.conflict("Another editor has just changed that. Look at it, and try again.");
  } else {
    deed.lists.push_back(step);
  }
  return job.workshop.commit(job, edit, std::move(deed));
}

Result<Value> add_spawn(Job& job) {
  const auto creature = job.call.get<PrefabId>("creature");
  const Position at = job.call.position("at");
  const auto interval = job.call.get_or("interval", Spawner{}.interval);
  if (auto sound = job.call.check(); !sound) return tl::unexpected(sound.error());
  const std::string& name = job.world.prefabs()[creature].name;
  if (!job.world.view(creature).has<Creature>() || is_player(job.world.view(creature)))
    return fail("\"{}\" is no monster or NPC.", name);
  if (job.workshop.layout.ground_at(at) == nullptr) return fail("There is no ground at {}.", at);
  Deed deed{fmt::format("spawn {} at {}", name, at)};
  Edit edit(job.workshop.layout);
  const bool is_of_tfs = name.starts_with("monster ") || name.starts_with("npc ");
  if (job.shared.latest->otbm && is_of_tfs) {
    const SpawnPoint point{at, {{creature}}, interval, at, 1};
    const ListStep step{
        type_of<SpawnPoints>().name, SIZE_MAX >> 1, {}, write_value(point, &job.world.prefabs())};
    if (auto sound = check_place(job, step.list, step.after); !sound) return tl::unexpected(sound.error());
    deed.lists.push_back(step);
  } else {
    Attribute spawner = Spawner{{{creature}}, interval};
    spawner.inherit(field_bit(2));
    Blueprint thing = marker(job.world, "spawner", Spawner{});
    thing.overrides.set(std::move(spawner));
    if (auto laid = edit.lay(thing, at); !laid) return tl::unexpected(laid.error());
  }
  return job.workshop.commit(job, edit, std::move(deed));
}

}  // namespace
}  // namespace tessera::editor

TESSERA_SYSTEM(editor_places) {
  using namespace editor;
  add_call(system, "places", list_places);
  add_call(system, "change_place", change_place, Access::edits);
  add_call(system, "spawn", add_spawn, Access::edits);
}
