#include "server/reflect/shape.hpp"

#include <cmath>
#include <map>

#include "server/base/text.hpp"
#include "server/world/prefabs.hpp"

namespace tessera {
namespace {

using Kind = Shape::Kind;

std::vector<const char*> pointers_to(const std::vector<std::string>& names) {
  std::vector<const char*> pointers;
  pointers.reserve(names.size());
  for (const std::string& name : names) pointers.push_back(name.c_str());
  return pointers;
}

// Through the C++ type that such a field would have. With nothing given, it is that type's default.
template <class T>
Value through(const Value* given, Reading& reading, T object = {}) {
  if (given != nullptr) read_value(*given, object, reading);
  return write_value(object, reading.prefabs());
}

Value read_leaf(const Shape& shape, const Value* given, Reading& reading) {
  const std::int64_t zero = std::clamp<std::int64_t>(0, shape.least, shape.most);
  switch (shape.kind) {
    case Kind::boolean: return through<bool>(given, reading);
    case Kind::text: return through<std::string>(given, reading);
    case Kind::time: return through<Time>(given, reading);
    case Kind::entity: return through<Entity>(given, reading);
    case Kind::prefab: return through<PrefabId>(given, reading);
    case Kind::position: return through<Position>(given, reading);
    case Kind::place: return through<Place>(given, reading);
    case Kind::blueprint: return through<Blueprint>(given, reading);
    case Kind::event: return through<Event>(given, reading);
    case Kind::real: return through<double>(given, reading);
    case Kind::integer:
      return Value::of_integer(
          given != nullptr ? reading.integer(*given, shape.least, shape.most).value_or(zero) : zero);
    case Kind::duration: {
      const auto length = given != nullptr
                              ? reading.duration(*given, Duration(shape.least), Duration(shape.most))
                              : std::nullopt;
      return to_value(length.value_or(Duration(zero)), nullptr);
    }
    case Kind::choice: {
      const auto index = given != nullptr ? reading.choice(*given, pointers_to(shape.choices)) : std::nullopt;
      return Value::of_text(shape.choices.at(index.value_or(0)));
    }
    case Kind::list: return Value::list();
    case Kind::map: return Value::map();
    case Kind::optional:
    case Kind::record: break;
  }
  return {};
}

// A wrong default is reported where it is declared, and not at each use.
Value default_of(const Shape& shape, const Prefabs* prefabs) {
  Faults ignored;
  Reading reading(ignored, {}, prefabs);
  Value object;
  if (!shape.initial.is_null() || shape.kind == Kind::record) {
    read_shaped(shape, shape.initial, object, reading);
    return object;
  }
  return read_leaf(shape, nullptr, reading);
}

void read_record(const Shape& shape, const Value& given, Value& object, Reading& reading) {
  if (!object.is_map()) {
    object = Value::map();
    for (const Shape& field : shape.parts) {
      object.items.push_back(default_of(field, reading.prefabs()));
      object.items.back().key = field.name;
    }
  }
  const auto read_field = [&](std::size_t index, const Value& value) {
    const Shape& field = shape.parts[index];
    const Reading::Inside inside(reading, field.name);
    // By name, since the object may be older than the shape.
    auto item = std::ranges::find(object.items, field.name, &Value::key);
    if (item == object.items.end()) item = object.items.emplace(item);
    read_shaped(field, value, *item, reading);
    item->key = field.name;
  };
  if (given.is_null()) return;
  if (!given.is_map()) {
    // A script's table has no first field.
    if (shape.parts.size() == 1) return read_field(0, given);
    return reading.wrong(given, fmt::format("no map of the fields {{{}}}.", join(shape.field_names(), ", ")));
  }
  bool has_unknown = false;
  for (const Value& value : given.items) {
    const auto index = shape.index_of(value.key);
    if (index) read_field(*index, value);
    if (!index && object.find(value.key) == nullptr) object.push(value);
    has_unknown = has_unknown || !index;
  }
  if (has_unknown) reading.check_keys(given, pointers_to(shape.field_names()));
}

// In the order of the keys, so that equal maps give equal values.
Value read_map(const Shape& shape, const Value& given, Reading& reading) {
  std::map<std::string, Value> items;
  for (const Value& entry : reading.entries(given)) {
    const Reading::Inside inside(reading, entry.key);
    Value key = Value::of_text(entry.key), checked;
    key.line = entry.line;
    read_shaped(shape.parts.at(0), key, checked, reading);
    read_shaped(shape.parts.at(1), entry,
                items[checked.kind == Value::Kind::text ? checked.text : checked.to_string()], reading);
  }
  Value map = Value::map();
  for (auto& [key, item] : items) {
    item.key = key;
    map.push(std::move(item));
  }
  return map;
}

}  // namespace

Shape::Shape() = default;
Shape::Shape(const Shape& other) = default;
Shape::Shape(Shape&& other) noexcept = default;
Shape& Shape::operator=(const Shape& other) = default;
Shape& Shape::operator=(Shape&& other) noexcept = default;
Shape::~Shape() = default;

Shape& Shape::add(std::string_view part_name) {
  parts.emplace_back().name = part_name;
  return parts.back();
}

void Shape::offer(std::string_view choice) { choices.emplace_back(choice); }

std::optional<std::size_t> Shape::index_of(std::string_view field) const {
  const auto found = std::ranges::find(parts, field, &Shape::name);
  return found != parts.end() ? std::optional<std::size_t>(found - parts.begin()) : std::nullopt;
}

std::vector<std::string> Shape::field_names() const {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const Shape& field : parts) names.push_back(field.name);
  return names;
}

FieldSet Shape::all_fields() const { return field_bit(parts.size()) - 1; }

void read_shaped(const Shape& shape, const Value& given, Value& object, Reading& reading) {
  if (shape.kind == Kind::record) return read_record(shape, given, object, reading);
  if (shape.kind == Kind::map) {
    object = read_map(shape, given, reading);
  } else if (shape.kind == Kind::optional) {
    if (given.is_null()) object = {};
    if (!given.is_null()) read_shaped(shape.parts.at(0), given, object, reading);
  } else if (shape.kind == Kind::list) {
    object = Value::list();
    for (const Value& item : Reading::items(given))
      read_shaped(shape.parts.at(0), item, object.items.emplace_back(), reading);
  } else {
    const std::size_t errors = reading.error_count();
    Value leaf = read_leaf(shape, &given, reading);
    if (reading.error_count() == errors || object.is_null()) object = std::move(leaf);
  }
}

}  // namespace tessera
