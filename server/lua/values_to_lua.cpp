#include <charconv>

#include "server/base/text.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

using Kind = Shape::Kind;

constexpr std::int64_t value_cost = 4;
constexpr double per_second = 1000;

// As to_value spells it: "5s" or "250ms".
double seconds_in(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return static_cast<double>(number) / (text.ends_with("ms") ? per_second : 1);
}

void push_position(lua_State* state, const Value& list) {
  lua_createtable(state, 0, 3);
  for (std::size_t index = 0; const char* axis : {"x", "y", "z"}) {
    lua_pushnumber(state, index < list.items.size() ? static_cast<double>(list.items[index].integer) : 0);
    lua_setfield(state, -2, axis);
    ++index;
  }
  luaL_setmetatable(state, position_name);
}

void push_scalar(lua_State* state, const Value& value) {
  switch (value.kind) {
    case Value::Kind::boolean: return lua_pushboolean(state, value.integer != 0 ? 1 : 0);
    case Value::Kind::integer: return lua_pushnumber(state, static_cast<double>(value.integer));
    case Value::Kind::real: return lua_pushnumber(state, value.real);
    case Value::Kind::text: return push_string(state, value.text);
    case Value::Kind::entity: return push_entity(state, value.entity);
    default: return lua_pushnil(state);
  }
}

// Into the table on top.
void set_fields(lua_State* state, const Value& record, const Shape& shape) {
  for (const Shape& field : shape.parts) {
    const Value* value = record.find(field.name);
    if (value == nullptr || value->is_null()) continue;
    push_string(state, field.name);
    push_value(state, *value, field);
    lua_rawset(state, -3);
  }
}

void push_list(lua_State* state, const Value& list, const Shape& item) {
  lua_createtable(state, static_cast<int>(list.items.size()), 0);
  for (int index = 0; const Value& value : list.items) {
    push_value(state, value, item);
    lua_rawseti(state, -2, ++index);
  }
}

void push_blueprint(lua_State* state, const Value& blueprint, const Shape& shape) {
  const Types& types = Machine::of(state).prefabs().types();
  lua_newtable(state);
  for (const Value& entry : blueprint.items) {
    const Type* attribute = types.find(Role::attribute, entry.key);
    if (entry.key == "contains" || entry.key == "parts") {
      push_list(state, entry, shape);
    } else if (entry.key == "at") {
      push_position(state, entry);
    } else if (attribute != nullptr && entry.is_map()) {
      push_value(state, entry, types.shape(*attribute));
    } else {
      push_scalar(state, entry);
    }
    lua_setfield(state, -2, entry.key.c_str());
  }
}

void push_place(lua_State* state, const Value& place) {
  if (place.is_list()) return push_position(state, place);
  lua_createtable(state, 0, 2);
  for (const Value& entry : place.items) {
    push_scalar(state, entry);
    lua_setfield(state, -2, entry.key == "in" ? "inside" : "slot");
  }
}

void push_event(lua_State* state, const Value& event) {
  const Types& types = Machine::of(state).prefabs().types();
  lua_newtable(state);
  for (const Value& entry : event.items) {
    push_string(state, entry.key);
    lua_rawseti(state, -2, 1);
    if (const Type* type = types.find_event(entry.key)) set_fields(state, entry, types.shape(*type));
  }
}

void push_map(lua_State* state, const Value& map, const Shape& shape) {
  lua_newtable(state);
  for (const Value& entry : map.items) {
    if (shape.parts.at(0).kind == Kind::integer) {
      lua_pushnumber(state, static_cast<double>(parse_integer(entry.key).value_or(0)));
    } else {
      push_string(state, entry.key);
    }
    push_value(state, entry, shape.parts.at(1));
    lua_rawset(state, -3);
  }
}

// The upvalue is the id of the object's type.
int missing_field(Machine& machine, lua_State* state) {
  if (lua_type(state, 2) != LUA_TSTRING) return 0;
  const Type& type =
      *machine.types_by_id.at(static_cast<std::size_t>(lua_tointeger(state, lua_upvalueindex(1))));
  const Shape& shape = machine.prefabs().types().shape(type);
  const std::string name = utf8_at(state, 2);
  if (shape.index_of(name)) return 0;
  raise_error(state, no_such_field(type, shape, name));
}

}  // namespace

std::string no_such_field(const Type& type, const Shape& shape, const std::string& name) {
  const std::string near = did_you_mean(name, shape.field_names());
  return fmt::format(
      "{} has no field {}.{}", type.name, name,
      near.empty() && !shape.parts.empty() ? " It has: " + join(shape.field_names(), ", ") + "." : near);
}

void push_value(lua_State* state, const Value& value, const Shape& shape) {
  luaL_checkstack(state, 8, "a value");
  Sandbox::of(state).charge(state, value_cost);
  if (value.is_null()) return lua_pushnil(state);
  switch (shape.kind) {
    case Kind::duration: return lua_pushnumber(state, seconds_in(value.text));
    case Kind::time: return lua_pushnumber(state, static_cast<double>(value.integer) / per_second);
    case Kind::position: return push_position(state, value);
    case Kind::place: return push_place(state, value);
    case Kind::blueprint: return push_blueprint(state, value, shape);
    case Kind::event: return push_event(state, value);
    case Kind::optional: return push_value(state, value, shape.parts.at(0));
    case Kind::list: return push_list(state, value, shape.parts.at(0));
    case Kind::map: return push_map(state, value, shape);
    case Kind::record:
      lua_createtable(state, 0, static_cast<int>(shape.parts.size()));
      return set_fields(state, value, shape);
    default: return push_scalar(state, value);
  }
}

void push_object(lua_State* state, const Type& type, const Value& fields) {
  Machine& machine = Machine::of(state);
  push_value(state, fields, machine.prefabs().types().shape(type));
  if (!lua_istable(state, -1)) return;
  lua_getfield(state, LUA_REGISTRYINDEX, objects_name);
  const int id = machine.remember(type);
  lua_rawgeti(state, -1, id);
  if (lua_isnil(state, -1)) {
    lua_pop(state, 1);
    lua_createtable(state, 0, 2);
    lua_pushinteger(state, id);
    lua_pushcclosure(state, guarded<missing_field>, 1);
    lua_setfield(state, -2, "__index");
    push_string(state, type.name);
    lua_setfield(state, -2, "__metatable");
    lua_pushvalue(state, -1);
    lua_rawseti(state, -3, id);
  }
  lua_setmetatable(state, -3);
  lua_pop(state, 1);
}

}  // namespace tessera::lua
