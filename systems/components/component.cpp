#include "systems/components/component.hpp"

namespace tessera {
namespace {

// Overrides only what differs from the prefab, so that the rest goes on following it.
Commands adopt(const World& world, const View& thing, const Attributes& implied) {
  Commands commands;
  for (const Attribute& wanted : implied) {
    const Type& type = *wanted.type();
    const auto is_wanted = [&](const Attribute* other) {
      if (other == nullptr || !wanted.has_value()) return other == nullptr && !wanted.has_value();
      return other->write(&world.prefabs()) == wanted.write(&world.prefabs());
    };
    if (is_wanted(thing.find(type))) continue;
    if (is_wanted(world.prefabs()[thing.prefab()].attributes.find(type))) {
      commands.append(Revert{thing, &type});
    } else {
      wanted.has_value() ? commands.append(Set{thing, wanted}) : commands.unset(thing, type);
    }
  }
  return commands;
}

}  // namespace

Commands follow_change(const World& world, Entity entity, const Attribute& before, const Attribute& after) {
  const View thing = world[entity];
  if (!thing || (!before.has_value() && !after.has_value())) return {};
  const FieldSet fields = before.has_value() && after.has_value() ? after.differences(before) : ~FieldSet{0};
  const auto implied = implied_by(before.has_value() ? &before : nullptr,
                                  after.has_value() ? &after : nullptr, fields, thing, world.prefabs());
  if (!implied) return refuse(implied.error().message);
  if (after.has_value()) return adopt(world, thing, *implied);
  // What the prefab has of its own accord comes back.
  const Attributes& inherited = world.prefabs()[thing.prefab()].attributes;
  if (inherited.find(*before.type()) != nullptr) return adopt(world, thing, *implied);
  Commands commands;
  for (const Attribute& old :
       implied_by(nullptr, &before, fields, thing, world.prefabs()).value_or(Attributes())) {
    const bool is_unchanged =
        old.has_value() ? implied->find(*old.type()) != nullptr : thing.find(*old.type()) == nullptr;
    if (is_unchanged) commands.append(Revert{thing, old.type()});
  }
  return commands;
}

Commands follow_spawn(const World& world, Entity entity, const Type& component) {
  const View thing = world[entity];
  const Attribute* own = thing.overrides().find(component);
  if (own == nullptr) return {};
  const bool amends = world.prefabs()[thing.prefab()].attributes.find(component) != nullptr;
  auto implied = implied_by(nullptr, own, amends ? ~own->inherited() : ~FieldSet{0}, thing, world.prefabs());
  if (!implied) return refuse(implied.error().message);
  for (const Attribute& stated : thing.overrides()) implied->erase(*stated.type());
  return adopt(world, thing, *implied);
}

}  // namespace tessera
