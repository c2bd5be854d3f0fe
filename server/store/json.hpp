// Values as JSON, the store's format. An entity is {"#": its bits}.
#pragma once

#include <optional>

#include "server/reflect/value.hpp"

namespace tessera::store {

// Always valid JSON: text that is no UTF-8 is taken for Latin-1, and a real that is not finite is null.
std::string to_json(const Value& value);
void append_json(const Value& value, std::string& out);
void append_json(std::string_view text, std::string& out);
void append_json(std::int64_t number, std::string& out);
std::optional<Value> parse_json(std::string_view text);

// Adds to a map, or replaces. Unlike Value::set, it takes dots as they are.
void put(Value& map, std::string_view key, Value value);

}  // namespace tessera::store
