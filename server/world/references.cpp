#include "server/world/references.hpp"

#include <charconv>

#include "server/base/text.hpp"

namespace tessera {
namespace {

bool may_hold_handles(const Shape& shape) {
  using enum Shape::Kind;
  return shape.kind == entity || shape.kind == place || shape.kind == blueprint || shape.kind == event ||
         std::ranges::any_of(shape.parts, [](const Shape& part) { return may_hold_handles(part); });
}

// Nothing for most attributes, which spares writing them out.
Value fields_to_search(const Attribute& attribute, const Prefabs& prefabs) {
  return may_hold_handles(prefabs.types().shape(*attribute.type())) ? attribute.write(&prefabs) : Value();
}

FieldSet remap_fields(Value& fields, FieldSet skipped, const Remap& to) {
  FieldSet changed = 0;
  for (std::size_t index = 0; Value & field : fields.items) {
    const FieldSet bit = field_bit(index++);
    if ((skipped & bit) == 0 && remap(field, to)) changed |= bit;
  }
  return changed;
}

}  // namespace

Entity label_named(std::string_view text) {
  std::uint64_t bits = 0;
  const bool is_spelled =
      text.starts_with('#') && std::from_chars(text.begin() + 1, text.end(), bits, 16).ptr == text.end();
  return is_spelled && Entity::from_bits(bits).is_label() ? Entity::from_bits(bits)
                                                          : Entity::label(lower_case(text));
}

std::string spell_label(Entity label) {
  return label == self_label ? "self" : fmt::format("#{:x}", label.bits());
}

void for_each_handle(const Attribute& attribute, const Prefabs& prefabs,
                     const std::function<void(Entity)>& visit) {
  Value fields = fields_to_search(attribute, prefabs);
  remap_fields(fields, attribute.inherited(), [&](Entity handle) {
    visit(handle);
    return handle;
  });
}

bool remap(Value& value, const Remap& to) {
  bool has_changed = false;
  for (Value& item : value.items) has_changed = remap(item, to) || has_changed;
  if (value.kind != Value::Kind::entity) return has_changed;
  const Entity old = std::exchange(value.entity, to(value.entity));
  if (!value.entity) value.kind = Value::Kind::null;
  return value.entity != old;
}

bool remap(Attribute& attribute, FieldSet skipped, const Prefabs& prefabs, const Remap& to) {
  Value fields = fields_to_search(attribute, prefabs);
  const FieldSet changed = remap_fields(fields, skipped, to);
  if (changed == 0) return false;
  Faults none;
  Reading reading(none, {}, &prefabs);
  attribute.read(fields, reading);
  attribute.inherit(attribute.inherited() & ~changed);
  return true;
}

FieldSet fields_with_labels(const Attribute& attribute, const Prefabs& prefabs) {
  Value fields = fields_to_search(attribute, prefabs);
  return remap_fields(fields, 0, [](Entity handle) { return handle.is_label() ? Entity() : handle; });
}

}  // namespace tessera
