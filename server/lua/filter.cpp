#include "server/lua/filter.hpp"

#include "server/lua/values.hpp"

namespace tessera::lua {

void Filter::read(lua_State* state, int index) {
  if (lua_type(state, index) == LUA_TSTRING) {
    wanted.emplace_back(attribute_named(state, utf8_at(state, index)));
  } else if (lua_istable(state, index)) {
    for_each_field(state, index, [&](const std::string& key) { read_entry(state, key); });
  } else if (!lua_isnoneornil(state, index)) {
    raise_error(state, "a filter is the name of an attribute, or a table such as {action = 5}.");
  }
}

void Filter::read_entry(lua_State* state, const std::string& key) {
  if (key == "prefab") {
    prefab = argument<PrefabId>(state, -1, "prefab");
    return;
  }
  if (key.find_first_not_of("0123456789") == std::string::npos) return read(state, lua_gettop(state));
  const Type& type = attribute_named(state, key);
  if (lua_isboolean(state, -1)) {
    lua_toboolean(state, -1) != 0 ? wanted.push_back(Attribute(type)) : unwanted.push_back(&type);
    return;
  }
  const Value fields = value_at(state, -1, Machine::of(state).prefabs().types().shape(type));
  read_or_raise(state, key,
                [&](Reading& reading) { wanted.push_back(lay_over(nullptr, type, fields, reading)); });
}

bool Filter::admits(const View& thing, const Prefabs& prefabs) const {
  const auto has = [&](const Attribute& pattern) {
    const Attribute* attribute = thing.find(*pattern.type());
    if (attribute == nullptr || !pattern.has_value()) return attribute != nullptr;
    const Value fields = attribute->write(&prefabs);
    return std::ranges::all_of(pattern.write_own(&prefabs).items, [&](const Value& field) {
      const Value* value = fields.find(field.key);
      return value != nullptr && *value == field;
    });
  };
  return (!prefab || thing.prefab() == prefab) && std::ranges::all_of(wanted, has) &&
         std::ranges::none_of(unwanted, [&](const Type* type) { return thing.find(*type) != nullptr; });
}

}  // namespace tessera::lua
