#include "server/world/attributes.hpp"

#include "server/world/prefabs.hpp"

namespace tessera {

void Attributes::set(Attribute attribute) {
  const auto old = std::ranges::find(all_, attribute.type(), &Attribute::type);
  if (old == all_.end()) {
    all_.push_back(std::move(attribute));
  } else {
    *old = std::move(attribute);
  }
}

void Attributes::erase(const Type& type) {
  std::erase_if(all_, [&](const Attribute& attribute) { return attribute.type() == &type; });
}

Flags Attributes::flags_over(Flags base) const {
  for (const Attribute& attribute : all_) {
    base = attribute.has_value() ? base | attribute.type()->flag : base & ~attribute.type()->flag;
  }
  return base;
}

Attribute lay_over(const Attribute* base, const Type& type, const Value& stated, Reading& reading) {
  Attribute attribute = base != nullptr ? *base : Attribute(type);
  attribute.read(stated, reading);
  const Shape& shape = reading.prefabs() != nullptr ? reading.prefabs()->types().shape(type) : type.shape;
  FieldSet unstated = shape.all_fields();
  if (!stated.is_map() && !stated.is_null()) unstated &= ~field_bit(0);
  for (const Value& field : stated.is_map() ? stated.items : std::span<const Value>()) {
    if (const auto index = shape.index_of(field.key)) unstated &= ~field_bit(*index);
  }
  attribute.inherit(unstated);
  return attribute;
}

void rebase(Attribute& own, const Attribute* base, const Prefabs& prefabs) {
  if (own.inherited() == 0 || !own.has_value()) return;
  if (base != nullptr) return own.take(*base, own.inherited());
  Faults none;
  Reading reading(none, {}, &prefabs);
  own.take(lay_over(nullptr, *own.type(), {}, reading), own.inherited());
}

}  // namespace tessera
