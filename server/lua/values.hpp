// Described values in Lua, and back, by their shapes.
//
//   duration, time   seconds; a duration may also be given as "5m"
//   choice, prefab   its name
//   position         {x =, y =, z =}, or given as {x, y, z} or as an entity that is there
//   place            a position, {inside = entity, slot = n}, nil for parked; or given as the entity to be
//   inside blueprint        {prefab = name, attribute = fields...}; the name may be given first, or alone
//   event            {name, field = value...}
#pragma once

#include "server/lua/machine.hpp"

namespace tessera::lua {

inline constexpr const char* position_name = "tessera.position";
inline constexpr const char* methods_name = "tessera.methods";
inline constexpr const char* objects_name = "tessera.objects";

// Of a string or a number. Bytes that are not UTF-8 are read as Latin-1.
std::string utf8_at(lua_State* state, int index);
inline void push_string(lua_State* state, std::string_view text) {
  lua_pushlstring(state, text.data(), text.size());
}

// One entity is one userdata, so it compares, and serves as a key. No entity is nil.
void push_entity(lua_State* state, Entity entity);
std::optional<Entity> entity_at(lua_State* state, int index);
// Whether scripts can tell it from one that is gone.
bool exists(const Run& run, Entity entity);
// Raises an error unless it exists.
View existing_at(Machine& machine, lua_State* state, int index);
// For the log: its prefab, its name and where it is.
std::string describe(const World& world, Entity entity);

// A table whose fields are the entity's own: reading one reads the world, and assigning one is a command.
// Once the entity has lost the attribute, they are those of `last`, if that is given.
void push_attribute(lua_State* state, Entity owner, const Type& type, const Attribute* last = nullptr);
// The fields of what that pushes, as they are now.
std::optional<Value> attribute_at(lua_State* state, int index);

void push_value(lua_State* state, const Value& value, const Shape& shape);
// An event, or a command: asking it for a field that it lacks is an error.
void push_object(lua_State* state, const Type& type, const Value& fields);
inline void push_object(lua_State* state, const Box& object) {
  push_object(state, *object.type(), object.write(&Machine::of(state).prefabs()));
}

template <class T>
const Shape& kept_shape() {
  static const Shape kept = [] {
    Shape shape;
    codec::describe<T>(shape, 0);
    return shape;
  }();
  return kept;
}

template <class T>
void push_described(lua_State* state, const T& object) {
  push_value(state, write_value(object, &Machine::of(state).prefabs()), kept_shape<T>());
}

// What does not fit the shape comes out as it is, for a Reading to report.
Value value_at(lua_State* state, int index, const Shape& shape);
// A table's keys that are strings or numbers, in order, with the value of each on top during its visit.
void for_each_field(lua_State* state, int table, const std::function<void(const std::string& key)>& visit);

// Raises the first fault that `read` reports. `subject` leads the path in the message.
void read_or_raise(lua_State* state, std::string_view subject, const std::function<void(Reading&)>& read);

template <class T>
T argument(lua_State* state, int index, std::string_view name) {
  if (lua_isnoneornil(state, index)) raise_error(state, "{} is missing.", name);
  const Value value = value_at(state, index, kept_shape<T>());
  T object{};
  read_or_raise(state, name, [&](Reading& reading) { read_value(value, object, reading); });
  return object;
}

// Each raises an error, with the nearest name, if there is none.
const Type& attribute_named(lua_State* state, const std::string& name);
const Type& event_named(lua_State* state, const std::string& name);
void check_unsealed(lua_State* state, const Type& type);
std::string no_such_field(const Type& type, const Shape& shape, const std::string& name);

// A command or a request.
const Type& runnable_named(lua_State* state, const std::string& name);
// Runs a command or a request, or emits a fact. Pushes a request as it was amended, and returns 1 for that.
int carry_out(Machine& machine, lua_State* state, const Type& type, const Value& fields);
// Pushes the method that runs the command or request, or emits the fact, of that name, if there is one.
bool push_described_method(lua_State* state, const std::string& name);
// Of those, and of the table Entity.
std::vector<std::string> method_names(lua_State* state);
// As `position`, which every entity has.
bool is_property(std::string_view name);

// What copying it costs, in instructions.
inline std::int64_t weight_of(const Value& value) {
  std::int64_t weight = 4 + std::ssize(value.text) / 16;
  for (const Value& item : value.items) weight += weight_of(item);
  return weight;
}

}  // namespace tessera::lua
