// Data of any shape: what described structs are read from and written to, whatever the file format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/world/handles.hpp"

namespace tessera {

struct Value {
  enum class Kind : std::uint8_t { null, boolean, integer, real, text, entity, list, map };

  Kind kind = Kind::null;
  int line = 0;              // in the file it came from, from 1
  std::int64_t integer = 0;  // also of a boolean
  double real = 0;
  Entity entity;
  std::string text;          // YAML has no types of its own, so all its scalars arrive as text
  std::vector<Value> items;  // of a list, or of a map, in order
  std::string key;           // of a map's item

  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value of_boolean(bool value);
  static Value of_integer(std::int64_t value);
  static Value of_real(double value);
  static Value of_text(std::string_view value);
  static Value of_entity(Entity value);
  static Value list();
  static Value map();

  bool is_null() const { return kind == Kind::null; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }

  // A map's item, or null.
  const Value* find(std::string_view name) const;
  // Sets a map's item. Dots in `path` lead into inner maps, which are made as needed.
  void set(std::string_view path, Value value);
  void push(Value value);

  // Whatever their lines, and their own keys.
  bool operator==(const Value& other) const;

  // On one line, in YAML's flow style. Equal values give equal text, so it serves as a key.
  std::string to_string() const;
};

}  // namespace tessera
