#include "server/reflect/box.hpp"

#include "server/base/text.hpp"
#include "server/engine/transaction.hpp"

namespace tessera {

void Box::read(const Value& value, Reading& reading) {
  if (!type_->is_declared) return type_->operations.read(value, object_, reading);
  Value& fields = has_value() ? std::any_cast<Value&>(object_) : object_.emplace<Value>();
  const Prefabs* prefabs = reading.prefabs();
  if (const Declaration* declared = prefabs != nullptr ? prefabs->types().declaration(*type_) : nullptr)
    return read_shaped(declared->shape, value, fields, reading);
  // With nothing to say what it should be, it is kept as it is.
  fields.kind = Value::Kind::map;
  if (value.is_map()) fields.items = value.items;
}

Value Attribute::write_own(const Prefabs* prefabs) const {
  Value fields = write(prefabs);
  std::size_t index = 0;
  std::erase_if(fields.items, [&](const Value&) { return (inherited_ & field_bit(index++)) != 0; });
  return fields;
}

FieldSet Attribute::differences(const Attribute& other) const {
  const auto compare = type()->operations.differences;
  return compare != nullptr ? compare(object(), other.object()) : ~FieldSet{0};
}

void Attribute::take(const Attribute& from, FieldSet fields) {
  if (const auto copy = type()->operations.take) return copy(from.object(), object(), fields);
  if ((fields & 1) != 0) object() = from.object();
}

Result<> SystemCommand::run(Transaction& transaction) const {
  if (!type()->is_declared) return type()->operations.run(object(), transaction);
  const Declaration* declared = transaction.world().prefabs().types().declaration(*type());
  if (declared == nullptr) return fail("There is no command \"{}\" any more.", type()->name);
  return declared->run(std::any_cast<const Value&>(object()), transaction);
}

// Its name alone, or {name: fields}.
void Reading::read(const Value& value, Event& out) {
  if (value.is_null()) {
    out = {};
    return;
  }
  const bool has_fields = value.is_map() && value.items.size() == 1;
  const std::string& name = has_fields ? value.items[0].key : value.text;
  const Type* type = prefabs_ != nullptr ? prefabs_->types().find_event(name) : nullptr;
  if (type == nullptr) return wrong(value, "no event.");
  const Inside inside(*this, name);
  out = Event(*type);
  out.read(has_fields ? value.items[0] : Value(), *this);
}

Value to_value(const Event& event, const Prefabs* prefabs) {
  Value value;
  if (event.has_value()) value.set(event.type()->name, event.write(prefabs));
  return value;
}

}  // namespace tessera
