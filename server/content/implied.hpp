// An attribute can stand for others, as `physics: {blocks: true}` does for `blocks_walking`. Those count as
// written at the same place, so they are inherited like any other, and one that is written there wins.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// A thing that has just been given some fields of such an attribute.
struct Stated {
  const View& thing;
  const Prefabs& prefabs;
  const Type& type;
  FieldSet fields;

  bool gives(std::string_view field) const {
    return (fields & field_bit(type.shape.index_of(field).value())) != 0;
  }
};

// What those fields stand for. An attribute with no value is one that the thing must lack.
using Implication = Result<Attributes> (*)(const Attribute& attribute, const Stated& stated);
bool register_implication(const Type& (*type)(), Implication implication);

// What follows when those fields of an attribute become `after`. Null is none: then what `before` stood
// for goes too, unless it has been changed since.
Result<Attributes> implied_by(const Attribute* before, const Attribute* after, FieldSet fields,
                              const View& thing, const Prefabs& prefabs);

// For the readers of YAML, once they have laid `entries` over a prefab's `earlier` attributes, or over a
// blueprint's prefab.
void add_implied(const Value& entries, const Attributes& earlier, Attributes& attributes, Reading& reading);
void add_implied(const Value& entries, Blueprint& blueprint, Reading& reading);
// Removes what a later parent's attributes rule out, of what earlier parents gave.
void drop_ruled_out(PrefabId parent, Attributes& attributes, const Prefabs& prefabs);

}  // namespace tessera

// After an attribute's description: `Result<Attributes> function(const T&, const Stated&)`.
#define TESSERA_IMPLICATION(T, function)                                                                  \
  [[maybe_unused]] static const bool tessera_implied_##T = ::tessera::register_implication(               \
      ::tessera::type_of<T>, [](const ::tessera::Attribute& attribute, const ::tessera::Stated& stated) { \
        return function(attribute.as<T>(), stated);                                                       \
      });
