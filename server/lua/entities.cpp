// Entities and their attributes as scripts see them: `door.position`, `player.health.now = 5`.
#include "server/base/text.hpp"
#include "server/lua/values.hpp"
#include "server/world/keeping.hpp"

namespace tessera::lua {
namespace {

constexpr const char* entity_name = "tessera.entity";
constexpr const char* attribute_name = "tessera.attribute";
constexpr const char* interned_name = "tessera.interned";

enum class Property : std::int8_t { position = -1, place = -2, prefab = -3, holder = -4 };
constexpr std::array<std::pair<const char*, Property>, 4> properties{{{"position", Property::position},
                                                                      {"place", Property::place},
                                                                      {"prefab", Property::prefab},
                                                                      {"holder", Property::holder}}};

struct AttributeHandle {
  Entity owner;
  const Type* type = nullptr;
  bool has_last = false;  // as the userdata's environment
};

// The address of a name is a key of the registry that needs no hashing of a text.
void push_registered(lua_State* state, const char* const& name) {
  lua_pushlightuserdata(state,
                        const_cast<const char**>(&name));  // NOLINT(cppcoreguidelines-pro-type-const-cast)
  lua_rawget(state, LUA_REGISTRYINDEX);
}

// Of the value on top, which stays.
void register_as(lua_State* state, const char* const& name) {
  lua_pushlightuserdata(state,
                        const_cast<const char**>(&name));  // NOLINT(cppcoreguidelines-pro-type-const-cast)
  lua_pushvalue(state, -2);
  lua_rawset(state, LUA_REGISTRYINDEX);
}

// No script can write a userdata's bytes, so these tell its kind.
template <class T>
struct Tagged {
  const char* const* name;
  T object;
};

template <class T>
void push_userdata(lua_State* state, const T& object, const char* const& name) {
  static_assert(std::is_trivially_destructible_v<T>);
  new (lua_newuserdata(state, sizeof(Tagged<T>))) Tagged<T>{&name, object};
  push_registered(state, name);
  lua_setmetatable(state, -2);
}

template <class T>
const T* userdata_at(lua_State* state, int index, const char* const& name) {
  if (lua_type(state, index) != LUA_TUSERDATA || lua_objlen(state, index) != sizeof(Tagged<T>))
    return nullptr;
  const auto* tagged = static_cast<const Tagged<T>*>(lua_touserdata(state, index));
  return tagged->name == &name ? &tagged->object : nullptr;
}

// A number where that is exact, since it makes no garbage.
void push_key(lua_State* state, Entity entity) {
  if (entity.bits() < std::uint64_t{1} << 53)
    return lua_pushnumber(state, static_cast<double>(entity.bits()));
  const auto key = std::bit_cast<std::array<char, sizeof(std::uint64_t)>>(entity.bits());
  lua_pushlstring(state, key.data(), key.size());
}

// The upvalues of an entity's __index and __newindex.
constexpr int members = lua_upvalueindex(1);  // a name's attribute, as its id, or its Property
constexpr int methods = lua_upvalueindex(2);  // the global Entity

// For the key at index 2.
std::optional<int> member_of(Machine& machine, lua_State* state) {
  lua_pushvalue(state, 2);
  lua_rawget(state, members);
  if (lua_isnil(state, -1) && lua_type(state, 2) == LUA_TSTRING) {
    const Type* type = machine.prefabs().types().find(Role::attribute, utf8_at(state, 2));
    lua_pop(state, 1);
    type != nullptr ? lua_pushinteger(state, machine.remember(*type)) : lua_pushboolean(state, 0);
    lua_pushvalue(state, 2);
    lua_pushvalue(state, -2);
    lua_rawset(state, members);
  }
  const auto member =
      lua_type(state, -1) == LUA_TNUMBER ? std::optional<int>(lua_tointeger(state, -1)) : std::nullopt;
  lua_pop(state, 1);
  return member;
}

int push_property(lua_State* state, const World& world, const View& thing, Property property) {
  switch (property) {
    case Property::position: push_described(state, world.position_of(thing)); break;
    case Property::place: push_described(state, thing.place()); break;
    case Property::prefab: push_described(state, thing.prefab()); break;
    case Property::holder: push_entity(state, thing.place().parent); break;
  }
  return 1;
}

int index_entity(Machine& machine, lua_State* state) {
  if (const auto member = member_of(machine, state)) {
    const View thing = existing_at(machine, state, 1);
    if (*member < 0)
      return push_property(state, machine.run(state).context.world, thing, static_cast<Property>(*member));
    const Type& type = *machine.types_by_id.at(static_cast<std::size_t>(*member));
    if (thing.find(type) == nullptr) return 0;
    push_attribute(state, thing, type);
    return 1;
  }
  lua_pushvalue(state, 2);
  lua_rawget(state, methods);
  if (!lua_isnil(state, -1)) return 1;
  const std::string name = utf8_at(state, 2);
  if (!push_described_method(state, name)) {
    std::vector<std::string> known = method_names(state);
    std::ranges::move(machine.prefabs().types().names(Role::attribute), std::back_inserter(known));
    for (const auto& [property, code] : properties) known.emplace_back(property);
    raise_error(state, "{} is no attribute or method of entities.{}", name, did_you_mean(name, known));
  }
  lua_pushvalue(state, 2);
  lua_pushvalue(state, -2);
  lua_rawset(state, methods);
  return 1;
}

void set_fields(Machine& machine, lua_State* state, Entity owner, const Type& type, const Value& fields) {
  check_unsealed(state, type);
  Attribute attribute;
  read_or_raise(state, type.name, [&](Reading& reading) {
    attribute = lay_over(machine.run(state).context.world[owner].find(type), type, fields, reading);
  });
  machine.perform(state, Set{owner, std::move(attribute)});
}

int assign_to_entity(Machine& machine, lua_State* state) {
  const Entity owner = existing_at(machine, state, 1);
  const auto member = member_of(machine, state);
  if (member && *member < 0)
    raise_error(state, "{} cannot be assigned: use move or transform.", utf8_at(state, 2));
  const Type& type = attribute_named(state, utf8_at(state, 2));
  if (lua_toboolean(state, 3) != 0) {
    const bool is_bare = lua_isboolean(state, 3);
    set_fields(machine, state, owner, type,
               is_bare ? Value() : value_at(state, 3, machine.prefabs().types().shape(type)));
    return 0;
  }
  check_unsealed(state, type);
  Commands commands;
  commands.unset(owner, type);
  machine.perform(state, std::move(commands));
  return 0;
}

int entity_text(Machine& machine, lua_State* state) {
  const Run& run = machine.run(state);
  const Entity entity = entity_at(state, 1).value_or(Entity());
  push_string(state, describe(run.context.world, exists(run, entity) ? entity : Entity()));
  return 1;
}

const AttributeHandle& handle_at(lua_State* state, int index) {
  const auto* handle = userdata_at<AttributeHandle>(state, index, attribute_name);
  if (handle == nullptr)
    raise_error(state, "an attribute is wanted here, not a {}.", luaL_typename(state, index));
  return *handle;
}

const Attribute* in_force(Machine& machine, lua_State* state, const AttributeHandle& handle) {
  const Run& run = machine.run(state);
  return exists(run, handle.owner) ? run.context.world[handle.owner].find(*handle.type) : nullptr;
}

[[noreturn]] void raise_lost(Machine& machine, lua_State* state, const AttributeHandle& handle) {
  raise_error(state, exists(machine.run(state), handle.owner)
                         ? fmt::format("it has no {} any more.", handle.type->name)
                         : fmt::format("what had this {} is gone.", handle.type->name));
}

// Pushes a plain table.
int copy_attribute(Machine& machine, lua_State* state) {
  const AttributeHandle& handle = handle_at(state, 1);
  if (const Attribute* now = in_force(machine, state, handle)) {
    push_value(state, now->write(&machine.prefabs()), machine.prefabs().types().shape(*handle.type));
  } else if (handle.has_last) {
    lua_getfenv(state, 1);
  } else {
    raise_lost(machine, state, handle);
  }
  return 1;
}

const Shape& field_at(Machine& machine, lua_State* state, const AttributeHandle& handle) {
  const Shape& shape = machine.prefabs().types().shape(*handle.type);
  const std::string name = utf8_at(state, 2);
  const auto index = shape.index_of(name);
  if (!index) raise_error(state, no_such_field(*handle.type, shape, name));
  return shape.parts[*index];
}

int index_attribute(Machine& machine, lua_State* state) {
  const AttributeHandle& handle = handle_at(state, 1);
  const Shape& field = field_at(machine, state, handle);
  if (const Attribute* now = in_force(machine, state, handle)) {
    const Value fields = now->write(&machine.prefabs());
    machine.sandbox().charge(state, weight_of(fields));
    const Value* value = fields.find(field.name);
    push_value(state, value != nullptr ? *value : Value(), field);
  } else {
    copy_attribute(machine, state);
    lua_getfield(state, -1, field.name.c_str());
  }
  return 1;
}

int assign_to_attribute(Machine& machine, lua_State* state) {
  const AttributeHandle& handle = handle_at(state, 1);
  const Shape& field = field_at(machine, state, handle);
  const Attribute* now = in_force(machine, state, handle);
  if (now == nullptr) raise_lost(machine, state, handle);
  machine.sandbox().charge(state, weight_of(now->write(&machine.prefabs())));
  Value fields;
  fields.set(field.name, value_at(state, 3, field));
  set_fields(machine, state, handle.owner, *handle.type, fields);
  return 0;
}

int attributes_equal(Machine&, lua_State* state) {
  const bool is_same_type = handle_at(state, 1).type == handle_at(state, 2).type;
  lua_pushboolean(state, is_same_type && attribute_at(state, 1) == attribute_at(state, 2) ? 1 : 0);
  return 1;
}

int entity_exists(Machine& machine, lua_State* state) {
  const auto entity = entity_at(state, 1);
  if (!entity) existing_at(machine, state, 1);
  lua_pushboolean(state, exists(machine.run(state), entity.value_or(Entity())) ? 1 : 0);
  return 1;
}

}  // namespace

void push_entity(lua_State* state, Entity entity) {
  if (!entity) return lua_pushnil(state);
  push_registered(state, interned_name);
  push_key(state, entity);
  lua_rawget(state, -2);
  if (lua_isnil(state, -1)) {
    lua_pop(state, 1);
    push_userdata(state, entity, entity_name);
    push_key(state, entity);
    lua_pushvalue(state, -2);
    lua_rawset(state, -4);
  }
  lua_remove(state, -2);
}

std::optional<Entity> entity_at(lua_State* state, int index) {
  const auto* entity = userdata_at<Entity>(state, index, entity_name);
  return entity != nullptr ? std::optional(*entity) : std::nullopt;
}

// An offline character stays in memory for a while, and no rule may depend on how long.
bool exists(const Run& run, Entity entity) {
  const View top = run.context.world.outermost(entity);
  if (!top || top.place() != parked || !top.has<Shelf>()) return static_cast<bool>(top);
  for (const Run* within = &run; within != nullptr; within = within->outer) {
    for (const Entity admitted : within->admitted) {
      if (run.context.world.outermost(admitted).handle() == top.handle()) return true;
    }
  }
  return false;
}

View existing_at(Machine& machine, lua_State* state, int index) {
  const auto entity = entity_at(state, index);
  if (!entity) {
    raise_error(state, "an entity is wanted here, not {}.{}",
                lua_isnoneornil(state, index) ? "nil" : fmt::format("a {}", luaL_typename(state, index)),
                index == 1 ? " A method is called with a colon, as in door:destroy()." : "");
  }
  const Run& run = machine.run(state);
  if (!exists(run, *entity))
    raise_error(state, "that entity is gone, or its player has logged out. Ask :exists() first.");
  return run.context.world[*entity];
}

std::string describe(const World& world, Entity entity) {
  const View thing = world[entity];
  if (!thing) return "something that is gone";
  if (entity == world.root().handle()) return "the world";
  std::string text = thing.prefab() ? fmt::format("\"{}\"", world.prefabs()[thing.prefab()].name) : "a thing";
  // Whatever a game calls its names, this one it most likely does.
  const Type* naming = world.prefabs().types().find(Role::attribute, "name");
  if (const Attribute* own = naming != nullptr ? thing.overrides().find(*naming) : nullptr) {
    const Value name = own->write_own(&world.prefabs());
    if (!name.items.empty() && !name.items.front().text.empty()) text += " " + name.items.front().text;
  }
  if (const auto position = world.position_of(entity)) text += fmt::format(" at {}", *position);
  return text;
}

void push_attribute(lua_State* state, Entity owner, const Type& type, const Attribute* last) {
  const Prefabs& prefabs = Machine::of(state).prefabs();
  const Shape& shape = prefabs.types().shape(type);
  if (shape.parts.empty()) return lua_pushboolean(state, 1);
  push_userdata(state, AttributeHandle{owner, &type, last != nullptr}, attribute_name);
  if (last == nullptr) return;
  push_value(state, last->write(&prefabs), shape);
  lua_setfenv(state, -2);
}

std::optional<Value> attribute_at(lua_State* state, int index) {
  if (userdata_at<AttributeHandle>(state, index, attribute_name) == nullptr) return std::nullopt;
  Machine& machine = Machine::of(state);
  const AttributeHandle& handle = handle_at(state, index);
  if (const Attribute* now = in_force(machine, state, handle)) {
    Value fields = now->write(&machine.prefabs());
    machine.sandbox().charge(state, weight_of(fields));
    return fields;
  }
  if (!handle.has_last) raise_lost(machine, state, handle);
  lua_getfenv(state, index);
  Value fields = value_at(state, -1, machine.prefabs().types().shape(*handle.type));
  lua_pop(state, 1);
  return fields;
}

bool is_property(std::string_view name) {
  return std::ranges::any_of(properties, [&](const auto& property) { return name == property.first; });
}

void open_entities(lua_State* state) {
  lua_newtable(state);
  lua_createtable(state, 0, 1);
  lua_pushliteral(state, "v");
  lua_setfield(state, -2, "__mode");
  lua_setmetatable(state, -2);
  register_as(state, interned_name);
  lua_pop(state, 1);
  lua_newtable(state);
  lua_setfield(state, LUA_REGISTRYINDEX, objects_name);

  lua_newtable(state);
  const int member_table = lua_gettop(state);
  for (const auto& [name, property] : properties) {
    lua_pushinteger(state, static_cast<int>(property));
    lua_setfield(state, member_table, name);
  }
  lua_newtable(state);
  const int method_table = lua_gettop(state);
  define<entity_exists>(state, "exists");
  lua_pushvalue(state, -1);
  lua_setfield(state, LUA_REGISTRYINDEX, methods_name);
  lua_pushvalue(state, -1);
  lua_setglobal(state, "Entity");

  lua_newtable(state);
  register_as(state, entity_name);
  for (const auto& [name, function] :
       {std::pair("__index", &guarded<index_entity>), std::pair("__newindex", &guarded<assign_to_entity>)}) {
    lua_pushvalue(state, member_table);
    lua_pushvalue(state, method_table);
    lua_pushcclosure(state, function, 2);
    lua_setfield(state, -2, name);
  }
  define<entity_text>(state, "__tostring");
  lua_pushliteral(state, "entity");
  lua_setfield(state, -2, "__metatable");

  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  define<copy_attribute>(state, "copy_attribute");
  lua_newtable(state);
  register_as(state, attribute_name);
  define<index_attribute>(state, "__index");
  define<assign_to_attribute>(state, "__newindex");
  define<attributes_equal>(state, "__eq");
  lua_pushliteral(state, "attribute");
  lua_setfield(state, -2, "__metatable");
  lua_setfield(state, -2, "attribute");

  push_entity(state, World().root());  // every world has the same handle for it
  lua_setglobal(state, "world");
}

}  // namespace tessera::lua
