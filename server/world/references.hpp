// Finds and replaces the handles and labels in attributes of any type, by reflection.
#pragma once

#include <functional>

#include "server/world/prefabs.hpp"

namespace tessera {

// In a prefab, its own entity; in a blueprint, the outermost one.
inline constexpr Entity self_label = Entity::label("self");

// In any letter case. A label keeps no text, so `spell_label` gives one that reads as the same label.
Entity label_named(std::string_view text);
std::string spell_label(Entity label);

// Visits the handles in the fields that are not inherited.
void for_each_handle(const Attribute& attribute, const Prefabs& prefabs,
                     const std::function<void(Entity)>& visit);

using Remap = std::function<Entity(Entity)>;

// Whether any handle has changed.
bool remap(Value& value, const Remap& to);
// In all fields but the `skipped`. Those that change are no longer inherited.
bool remap(Attribute& attribute, FieldSet skipped, const Prefabs& prefabs, const Remap& to);

FieldSet fields_with_labels(const Attribute& attribute, const Prefabs& prefabs);

// A blueprint and all that it lists itself, at any depth.
template <class B, class Visit>
void for_each_listed(B& blueprint, const Visit& visit) {
  visit(blueprint);
  for (B& child : blueprint.children) for_each_listed(child, visit);
  for (B& part : blueprint.parts) for_each_listed(part, visit);
}

}  // namespace tessera
