// Which commands and events are methods of entities, and what they take.
#pragma once

#include <algorithm>

#include "server/reflect/types.hpp"

namespace tessera::lua {

// The field that takes the entity whose method it is: the first that holds one, or of a pack's own, `target`.
inline std::optional<std::size_t> receiver_of(const Type& type, const Shape& shape) {
  if (type.is_declared) return shape.index_of("target");
  const auto found = std::ranges::find(shape.parts, Shape::Kind::entity, &Shape::kind);
  return found != shape.parts.end() ? std::optional<std::size_t>(found - shape.parts.begin()) : std::nullopt;
}

// The fields that its arguments go to, in order.
inline std::vector<std::size_t> arguments_of(const Type& type, const Shape& shape) {
  const auto receiver = receiver_of(type, shape);
  std::vector<std::size_t> fields;
  for (std::size_t index = 0; index < shape.parts.size(); ++index) {
    if (index != receiver && (!type.is_declared || shape.parts[index].name != "actor"))
      fields.push_back(index);
  }
  return fields;
}

inline const Type* method_type(const Types& types, std::string_view name) {
  const Type* type = types.find(Role::command, name);
  if (type == nullptr) type = types.find_event(name);
  return type != nullptr && receiver_of(*type, types.shape(*type)) ? type : nullptr;
}

}  // namespace tessera::lua
