#include "server/reflect/value.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/base/text.hpp"

namespace tessera {
namespace {

Value of_kind(Value::Kind kind) {
  Value value;
  value.kind = kind;
  return value;
}

}  // namespace

// Out of line, so that each rule's file does not compile them again.
Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::of_boolean(bool value) {
  Value made = of_kind(Kind::boolean);
  made.integer = value ? 1 : 0;
  return made;
}

Value Value::of_integer(std::int64_t value) {
  Value made = of_kind(Kind::integer);
  made.integer = value;
  return made;
}

Value Value::of_real(double value) {
  Value made = of_kind(Kind::real);
  made.real = value;
  return made;
}

Value Value::of_text(std::string_view value) {
  Value made = of_kind(Kind::text);
  made.text = value;
  return made;
}

Value Value::of_entity(Entity value) {
  Value made = of_kind(Kind::entity);
  made.entity = value;
  return made;
}

Value Value::list() { return of_kind(Kind::list); }
Value Value::map() { return of_kind(Kind::map); }

const Value* Value::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Value::key);
  return is_map() && found != items.end() ? &*found : nullptr;
}

void Value::set(std::string_view path, Value value) {
  if (!is_map()) items.clear();
  kind = Kind::map;
  const auto dot = path.find('.');
  const std::string_view name = path.substr(0, dot);
  auto item = std::ranges::find(items, name, &Value::key);
  if (item == items.end()) item = items.emplace(item);
  if (dot == std::string_view::npos) {
    *item = std::move(value);
  } else {
    item->set(path.substr(dot + 1), std::move(value));
  }
  item->key = name;
}

void Value::push(Value value) { items.push_back(std::move(value)); }

bool Value::operator==(const Value& other) const {
  const auto is_equal = [this](const Value& a, const Value& b) {
    return a == b && (!is_map() || a.key == b.key);
  };
  return kind == other.kind && integer == other.integer && real == other.real && entity == other.entity &&
         text == other.text && std::ranges::equal(items, other.items, is_equal);
}

std::string Value::to_string() const {
  switch (kind) {
    case Kind::null: return "null";
    case Kind::boolean: return integer != 0 ? "true" : "false";
    case Kind::integer: return fmt::to_string(integer);
    case Kind::real: return fmt::to_string(real);
    case Kind::text: return fmt::format("{:?}", text);
    case Kind::entity: return fmt::format("entity {:x}", entity.bits());
    case Kind::list:
    case Kind::map: break;
  }
  std::vector<std::string> parts;
  parts.reserve(items.size());
  for (const Value& item : items) parts.push_back((is_map() ? item.key + ": " : "") + item.to_string());
  return is_map() ? "{" + join(parts, ", ") + "}" : "[" + join(parts, ", ") + "]";
}

}  // namespace tessera
