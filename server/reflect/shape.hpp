// What kind of value a field holds: a description as data, for scripts, schemas and manuals.
#pragma once

#include "server/reflect/value.hpp"

namespace tessera {

class Reading;

// One bit for each field of a struct, in order. Those past the 64th are in no set.
using FieldSet = std::uint64_t;

struct Shape {
  enum class Kind : std::uint8_t {
    boolean,
    integer,
    real,
    text,
    choice,
    duration,
    time,
    entity,
    prefab,
    position,
    place,
    blueprint,
    event,
    optional,
    list,
    map,
    record
  };

  Kind kind = Kind::record;
  std::string name;        // of a field
  std::int64_t least = 0;  // of an integer, or a duration in milliseconds
  std::int64_t most = 0;
  std::vector<std::string> choices;
  std::vector<Shape> parts;  // a record's fields; a map's key and item; the item of a list or an optional
  Value initial;             // of a field that a pack declares, if it has a default

  Shape();
  Shape(const Shape& other);
  Shape(Shape&& other) noexcept;
  Shape& operator=(const Shape& other);
  Shape& operator=(Shape&& other) noexcept;
  ~Shape();

  // Adds a part.
  Shape& add(std::string_view part_name);
  void offer(std::string_view choice);

  // Of a record.
  std::optional<std::size_t> index_of(std::string_view field) const;
  std::vector<std::string> field_names() const;
  FieldSet all_fields() const;
};

constexpr FieldSet field_bit(std::size_t index) { return index < 64 ? FieldSet{1} << index : 0; }

// As read_value does for a C++ struct, and gives what write_value would. A null `object` starts from the
// defaults. A record's unknown keys are reported and yet kept, after its fields.
void read_shaped(const Shape& shape, const Value& given, Value& object, Reading& reading);

}  // namespace tessera
