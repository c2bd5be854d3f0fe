#include "systems/editor/lists.hpp"

#include "systems/houses/plans.hpp"
#include "systems/houses/replanning.hpp"

namespace tessera::editor {
namespace {

bool is_on_the_map(const Value& item, const Shape& shape) {
  for (const Shape& field : shape.parts) {
    if (field.kind != Shape::Kind::position) continue;
    const auto& axes = item.find(field.name)->items;
    const auto axis = [&](std::size_t index) { return static_cast<int>(axes.at(index).integer); };
    if (!Position{axis(0), axis(1), axis(2)}.is_valid()) return false;
  }
  return true;
}

Attribute attribute_with(const Type& type, const Value& items, const Prefabs& prefabs, Faults& faults) {
  Reading reading(faults, {}, &prefabs);
  Attribute attribute(type);
  attribute.read(items, reading);
  return attribute;
}

}  // namespace

Lists::Lists(const World& world) : world_(world) {
  const View root = world.root();
  std::vector<House> houses = root.get_or<Houses>().all;
  for (const Entity thing : world.all_with(type_of<HouseEntry>())) {
    const auto id = world[thing].get_or<HouseEntry>().house;
    std::erase_if(houses, [&](const House& house) { return house.id == id; });
  }
  now_ =
      base_ = {{type_of<Towns>().name, write_value(root.get_or<Towns>().all)},
               {type_of<Waypoints>().name, write_value(root.get_or<Waypoints>().all)},
               {type_of<Houses>().name, write_value(houses)},
               {type_of<SpawnPoints>().name, write_value(root.get_or<SpawnPoints>().all, &world.prefabs())}};
}

Houses Lists::houses() const {
  Faults none;
  return attribute_with(type_of<Houses>(), now_.at(type_of<Houses>().name), world_.prefabs(), none)
      .as<Houses>();
}

Result<Value> Lists::read_item(const std::string& list, const Value& given) const {
  if (!now_.contains(list)) return fail("\"{}\" is none of towns, waypoints, houses and spawn_points.", list);
  if (given.is_null()) return Value();
  const Type& type = *find_type(Role::attribute, list);
  Value items = Value::list();
  items.push(given);
  Faults faults;
  const Value item =
      attribute_with(type, items, world_.prefabs(), faults).write(&world_.prefabs()).items.at(0).items.at(0);
  if (faults.error_count() > 0) return fail("{}", faults.all().front().message);
  if (!is_on_the_map(item, type.shape.parts.at(0).parts.at(0))) return fail("That is off the map.");
  return item;
}

Result<> Lists::change(const ListStep& step, Transaction& transaction) {
  earlier_.try_emplace(step.list, now_.at(step.list));
  std::vector<Value>& items = now_.at(step.list).items;
  auto place = items.begin() + static_cast<std::ptrdiff_t>(std::min(step.index, items.size()));
  if (!step.before.is_null()) {
    place = std::ranges::find(items, step.before);
    if (place == items.end()) return fail("Another editor has just changed that. Look at it, and try again.");
    place = items.erase(place);
  }
  if (const Value* id = step.after.find("id")) {
    if (std::ranges::any_of(items, [&](const Value& other) { return *other.find("id") == *id; }))
      return fail("Another of the {} has the id {}.", step.list, id->integer);
  }
  if (!step.after.is_null()) items.insert(place, step.after)->key.clear();
  if (step.list == type_of<Towns>().name && items.empty() && !base_.at(step.list).items.empty())
    return fail("The last town cannot go: new characters start at its temple.");
  if (step.list == type_of<Houses>().name) return transaction.run(ReplanHouses{houses()});
  Faults none;
  return transaction.run(Set{world_.root(), attribute_with(*find_type(Role::attribute, step.list),
                                                           now_.at(step.list), world_.prefabs(), none)});
}

}  // namespace tessera::editor
