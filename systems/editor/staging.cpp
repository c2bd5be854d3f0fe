#include "systems/editor/staging.hpp"

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "server/world/supplied.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/traceless.hpp"

namespace tessera::editor {
namespace {

// It comes after the Spawned or Transformed that starts a clock, since what a map has does not decay.
struct LaidOut {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(LaidOut, target)

// It comes after the Spawned, at which a group with parts would push aside what the layout has under them.
struct PartsLaidOut {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Assembly assembly;
};
TESSERA_EVENT(PartsLaidOut, target)

}  // namespace

void Staging::bind(Key key, Entity entity) {
  undone_.emplace_back(key, std::exchange(entities_[key], entity));
  bound_.erase(undone_.back().second);
  bound_.insert(entity);
}

const Thing* Staging::holder_of(const Thing& thing) const {
  return earlier_.contains(thing.holder) ? earlier_.at(thing.holder) : layout_.find(thing.holder);
}

// The map gives its contents no handles, and a reset or a restart gives others new ones. On a tile, what can
// be moved is never taken for the map's, since it may be a player's.
Entity Staging::recognise(const Thing& thing) {
  const auto is_it = [&](const View& one) {
    return one.prefab() == thing.own.prefab && !one.handle().is_mapped() && !bound_.contains(one);
  };
  if (!thing.holder) {
    for (const View one : world_.at(thing.at)) {
      if (is_it(one) && !one.has<Movable>() && !one.has<Shelf>()) return one;
    }
    return {};
  }
  const Thing* holder = holder_of(thing);
  const auto held = world_[holder != nullptr ? in_place(*holder) : Entity()].children();
  const int count = get<Count>(thing.own, world_.prefabs()).value_or(Count{}).number;
  for (auto one = held.rbegin(); one != held.rend(); ++one) {
    if (is_it(world_[*one]) && world_[*one].get_or<Count>().number == count) return *one;
  }
  return {};
}

Entity Staging::entity_of(const Thing& thing) {
  const auto known = entities_.find(thing.key);
  if (known != entities_.end() && (world_[known->second] || unborn_.contains(thing.key)))
    return known->second;
  if (const Entity origin = layout_.origin_of(thing.key); world_[origin]) return origin;
  const bool was_lost = known != entities_.end() && known->second && thing.holder;
  const Entity found = was_lost ? Entity() : recognise(thing);
  if (found) bind(thing.key, found);
  return found;
}

Entity Staging::in_place(const Thing& thing) {
  const View live = world_[entity_of(thing)];
  if (!thing.holder)
    return live.place() == Place(thing.at) || (live.has<Transient>() && live.place().is_tile()) ? live
                                                                                                : View();
  const Thing* holder = holder_of(thing);
  const Entity parent = holder != nullptr ? in_place(*holder) : Entity();
  return parent && live.place().parent == parent ? live : View();
}

const Thing* Staging::thing_of(Entity entity) {
  const auto at = world_.position_of(entity);
  for (const Thing* thing : at ? layout_.at(*at) : std::vector<const Thing*>()) {
    if (in_place(*thing) == entity) return thing;
  }
  return nullptr;
}

Form Staging::live_form(Form form) {
  remap(form.overrides, [&](Key key) {
    const Thing* named = layout_.find(key);
    return named != nullptr ? entity_of(*named) : Entity();
  });
  return form;
}

Place Staging::place_of(const Thing& thing) {
  const Thing* holder = layout_.find(thing.holder);
  const Entity parent = holder != nullptr ? in_place(*holder) : Entity();
  if (!thing.holder) return thing.at;
  return !parent ? parked : thing.slot ? in_slot(parent, *thing.slot) : inside(parent);
}

std::vector<Entity> Staging::foreign_contents(Entity holder, const std::set<Entity>& own_contents) const {
  std::set<Entity> supplied;
  std::vector<Entity> foreign, holders{holder};
  for (std::size_t next = 0; next < holders.size(); ++next) {
    const View one = world_[holders[next]];
    for (const Member& member : one.get_or<Supplied>().contents) {
      if (tally_of(world_[member.thing], world_.prefabs()) == member.tally) supplied.insert(member.thing);
    }
    for (const Entity held : one.children())
      (supplied.contains(held) || own_contents.contains(held) ? holders : foreign).push_back(held);
  }
  return foreign;
}

Result<> Staging::destroy(Entity entity, const std::set<Entity>& own_contents,
                          Transaction& transaction) const {
  const auto at = world_.position_of(entity);
  if (!at) return {};
  Commands commands;
  if (!world_[entity].has<Transient>()) {
    for (const Entity held : foreign_contents(entity, own_contents)) commands.append(Move{held, *at});
  }
  // Its parts and the ground beneath have steps of their own.
  commands.append(Unset<Assembly>{entity});
  commands.append(Unset<Flooring>{entity});
  commands.append(Set{entity, Traceless{}});
  commands.append(Destroy{entity});
  return transaction.run(std::move(commands));
}

// In place of `old`, if there is one.
Result<> Staging::make(const Thing& thing, Entity old, Transaction& transaction) {
  const Place place = place_of(thing);
  if (place == parked) return {};
  Blueprint blueprint = blueprint_of(live_form(thing.own), world_.prefabs());
  blueprint.overrides.set(AsListed{});
  if (thing.group && layout_.is_ground(thing)) blueprint.overrides.set(Flooring{thing.beneath});
  const Entity entity = entities_.at(thing.key);
  Commands commands;
  const auto held = world_[old].children();
  if (old && thing.slot) commands.append(Move{old, thing.at});
  const bool decays = world_.view(blueprint).has<Decays>();
  commands.append(Spawn{std::move(blueprint), place, entity});
  if (decays) commands.append(Emit{LaidOut{entity}});
  for (auto each = held.rbegin(); each != held.rend(); ++each) {
    Place within = world_[*each].place();
    within.parent = entity;
    commands.append(Move{*each, within});
  }
  return transaction.run(std::move(commands)).and_then([&] { return destroy(old, {}, transaction); });
}

Result<> Staging::amend(const Step& step, Entity entity, Transaction& transaction) {
  const Thing &before = step.before.value(), &after = step.after.value();
  Commands commands;
  if (before.own.prefab != after.own.prefab && world_[entity].prefab() != after.own.prefab) {
    commands.append(Transform{entity, after.own.prefab});
    commands.append(Emit{LaidOut{entity}});
  }
  const Form live = live_form(after.own);
  for (const std::string& name : keys_of(before.own.overrides, after.own.overrides)) {
    if (item_of(before.own.overrides, name) != item_of(after.own.overrides, name))
      impose(commands, entity, live, name, world_.prefabs());
  }
  if (before.at != after.at || before.holder != after.holder) {
    const Place place = place_of(after);
    commands.append(Move{entity, place == parked ? Place(after.at) : place});
    if (after.group && layout_.is_ground(after)) commands.append(Set{entity, Flooring{after.beneath}});
  }
  return transaction.run(std::move(commands));
}

// A thing arrives on top of its layer, though the layout may have it lower.
Result<> Staging::restack(Position at, Transaction& transaction) {
  std::map<std::optional<int>, std::vector<Entity>> layers;
  for (const Thing* thing : layout_.at(at)) {
    const Entity entity = thing->holder ? Entity() : in_place(*thing);
    if (entity && world_[entity].place() == Place(at) && !world_[entity].has<Transient>())
      layers[layout_.layer_of(thing->own)].push_back(entity);
  }
  Commands commands;
  const Tile tile = world_.at(at);
  for (const auto& [layer, entities] : layers) {
    const auto is_amiss = [&, is_loose = !layer](Entity first, Entity second) {
      return (tile.index_of(first) < tile.index_of(second)) == is_loose;
    };
    const auto amiss = std::ranges::adjacent_find(entities, is_amiss);
    if (amiss == entities.end()) continue;
    for (auto each = amiss + 1; each != entities.end(); ++each) commands.append(Move{*each, at});
  }
  return transaction.run(std::move(commands));
}

Result<> Staging::relink(const std::set<Key>& renewed, Transaction& transaction) {
  Commands commands;
  std::set<Key> groups;
  for (const auto& [key, thing] : layout_.known()) {
    if (renewed.contains(key)) groups.insert({key, thing.group});
    for (const Value& stated : thing.own.overrides.items) {
      bool names_one = false;
      for_each_named(stated, [&](Key named) { names_one = names_one || renewed.contains(named); });
      if (const Entity entity = names_one ? entity_of(thing) : Entity())
        impose(commands, entity, live_form(thing.own), stated.key, world_.prefabs());
    }
  }
  for (const Key key : groups) {
    const Thing* group = layout_.find(key);
    if (group == nullptr || group->listed.empty() || !in_place(*group)) continue;
    Assembly assembly;
    for (const Thing* member : layout_.members_of(*group)) {
      const View live = world_[member->group == key ? entity_of(*member) : Entity()];
      const Position offset = member->holder ? Position{} : member->at - group->at;
      if (live)
        (member->holder ? assembly.contents : assembly.parts)
            .push_back({live, offset, tally_of(live, world_.prefabs())});
    }
    if (!assembly.parts.empty()) commands.append(Emit{PartsLaidOut{in_place(*group), std::move(assembly)}});
  }
  return transaction.run(std::move(commands));
}

Result<> Staging::perform(const Steps& steps, Transaction& transaction) {
  std::map<Key, Entity> present;
  std::set<Entity> doomed;
  std::map<Position, bool> tiles;  // whether what stands there may have to make way
  std::set<Key> renewed;
  for (const Step& step : steps) {
    if (step.before) earlier_[step.before->key] = &*step.before;
  }
  for (const Step& step : steps) {
    const Entity entity = present[step.thing().key] = step.before ? in_place(*step.before) : Entity();
    if (step.before) tiles[step.before->at] |= layout_.is_ground(*step.before);
    if (step.after) tiles[step.after->at] |= has<BlocksWalking>(step.after->own, world_.prefabs());
    if (!step.after) doomed.insert(entity);
  }
  earlier_.clear();

  // The store knows an item of the map by its prefab, so one that is to be another is made anew.
  std::map<Key, const Step*> staying;
  for (const Step& step : steps) {
    if (!step.after) continue;
    const Key key = step.after->key;
    staying[key] = &step;
    if (step.before && (!present[key].is_mapped() || step.before->own.prefab == step.after->own.prefab))
      continue;
    renewed.insert(key);
    unborn_.insert(key);
    bind(key, transaction.context().new_entity());
  }
  Result<> outcome;
  const auto then = [&](const auto& act) { outcome = outcome ? act() : outcome; };
  // What leaves a doomed holder must be out before that goes.
  for (const auto& [key, step] : staying) {
    if (doomed.contains(world_[present[key]].place().parent) && world_[present[key]].place().parent)
      then([&, entity = present[key], at = step->thing().at] { return transaction.run(Move{entity, at}); });
  }
  for (const Entity entity : doomed) then([&] { return destroy(entity, doomed, transaction); });
  for (const auto& [at, may_strand] : tiles) {
    for (const Thing* thing : layout_.at(at)) {
      const Entity old = staying.contains(thing->key) ? present[thing->key] : Entity();
      if (renewed.contains(thing->key)) {
        then([&] { return make(*thing, old, transaction); });
      } else if (old) {
        then([&] { return amend(*staying.at(thing->key), old, transaction); });
      }
    }
  }
  unborn_.clear();
  if (!renewed.empty()) then([&] { return relink(renewed, transaction); });
  for (const auto& [at, may_strand] : tiles) {
    ClearTile clear{at};
    for (const Thing* thing : layout_.at(at)) clear.spared.push_back(in_place(*thing));
    then([&] { return restack(clear.at, transaction); });
    if (may_strand) then([&] { return transaction.run(clear); });
  }
  return outcome;
}

Result<> Staging::enact(const Steps& steps, Transaction& transaction) {
  undone_.clear();
  Result<> outcome = transaction.attempt([&] { return perform(steps, transaction); });
  const auto bindings = std::exchange(undone_, {});
  for (auto binding = bindings.rbegin(); !outcome && binding != bindings.rend(); ++binding)
    bind(binding->first, binding->second);
  return outcome;
}

}  // namespace tessera::editor

TESSERA_SYSTEM(editor_staging) {
  system.on<editor::LaidOut, Decays>([](const editor::LaidOut& laid, const Context&) -> Commands {
    return {Unschedule<Decay>{laid.target}};
  });
  system.on<editor::PartsLaidOut>([](const editor::PartsLaidOut& laid, const Context& ctx) {
    return ctx.world[laid.target] ? Commands{Set{laid.target, laid.assembly}} : Commands();
  });
}
