// A prefab and what a thing overrides of it, as plain values that can be compared, merged and kept.
#pragma once

#include "server/engine/commands.hpp"
#include "server/world/references.hpp"
#include "server/world/view.hpp"

namespace tessera::editor {

struct Form {
  PrefabId prefab;
  // Sorted by attribute: a map of the fields that it overrides, or false where it hides the prefab's.
  Value overrides = Value::map();

  bool operator==(const Form&) const = default;
};

// Without what is the server's own.
Form form_of(const View& thing, const Prefabs& prefabs);
Blueprint blueprint_of(const Form& form, const Prefabs& prefabs);

// A map's item, or null.
const Value& item_of(const Value& map, std::string_view key);
// Sets a map's item where it is, or last. Null removes it.
void put_item(Value& map, std::string_view key, Value item);
// Those of either map, each once.
std::vector<std::string> keys_of(const Value& one, const Value& other);
void for_each_named(const Value& value, const std::function<void(Entity)>& visit);

// The attributes and fields of `own` that `given` lacks, or has otherwise.
Value overrides_beyond(const Value& own, const Value& given);
// `own`, with `now` wherever it still had what `was` gave it.
Value overrides_following(const Value& own, const Value& was, const Value& now, PrefabId prefab,
                          const Prefabs& prefabs);

// Likewise, but what `own` has lost of `was` stays lost.
Value overrides_merged(const Value& own, const Value& was, const Value& now, PrefabId prefab,
                       const Prefabs& prefabs);

// An attribute's fields as `true`, or a lone value, where that says the same.
Value shortened(const Value& stated, const Prefabs& prefabs);

enum class TouchKind : std::uint8_t { set, add, remove, revert };
TESSERA_ENUM(TouchKind, set, add, remove, revert)

// What an inspector does to one attribute.
struct Touch {
  using Kind = TouchKind;
  Kind kind = Kind::set;
  std::string attribute;
  std::string field;  // a revert without one is of the whole attribute
  Value value;
};
// A revert goes back to `given`.
Result<Form> touched(const Form& form, const Value& given, const Touch& touch, const Prefabs& prefabs);

// Gives an entity that attribute as the form has it.
void impose(Commands& commands, Entity entity, const Form& form, std::string_view attribute,
            const Prefabs& prefabs);

}  // namespace tessera::editor
