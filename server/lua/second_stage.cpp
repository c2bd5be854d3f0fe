// What files do once the prefabs are there, and before the map is read: `once_loaded` and `define_prefab`.
#include "server/content/prefab_files.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

constexpr std::int64_t definition_cost = 100;

int once_loaded(Machine& machine, lua_State* state) {
  machine.second_stage.push_back(machine.handler_at(state, 1));
  return 0;
}

// Of the key, whose value is on top.
void lay_entry_over(lua_State* state, const Prefabs& prefabs, const std::string& key,
                    Attributes& attributes) {
  const Type& type = attribute_named(state, key);
  if (lua_toboolean(state, -1) == 0) {
    attributes.erase(type);
    return;
  }
  Value entry = lua_isboolean(state, -1) ? Value::map() : value_at(state, -1, prefabs.types().shape(type));
  entry.key = key;
  read_or_raise(state, "define_prefab", [&](Reading& reading) {
    if (auto read = read_attribute(entry, attributes, reading); read && read->has_value())
      attributes.set(std::move(*read));
  });
}

// (name, attributes)
int define_prefab(Machine& machine, lua_State* state) {
  const auto name = argument<std::string>(state, 1, "the prefab's name");
  if (!machine.is_in_second_stage()) raise_error(state, "do this in a function given to once_loaded.");
  machine.sandbox().charge(state, definition_cost);
  Prefabs* prefabs = machine.prefabs_to_define();
  if (prefabs == nullptr) return 0;
  const PrefabId id = prefabs->declare(name);
  if (lua_isnoneornil(state, 2)) return 0;
  luaL_checktype(state, 2, LUA_TTABLE);
  Attributes attributes = (*prefabs)[id].attributes;
  for_each_field(state, 2, [&](const std::string& key) { lay_entry_over(state, *prefabs, key, attributes); });
  prefabs->define(id, std::move(attributes), (*prefabs)[id].children);
  return 0;
}

}  // namespace

void Machine::run_second_stage(const Prefabs& prefabs, Prefabs* to_define, Faults& faults) {
  to_define_ = to_define;
  loading_faults_ = &faults;
  // One of them may add another.
  for (std::size_t next = 0; next < second_stage.size(); ++next) {
    const Handler handler = second_stage[next];
    loading_ = handler.system;
    const auto failure = work(prefabs, [&](lua_State* state) {
      lua_pushcfunction(state, guarded<isolated>);
      lua_rawgeti(state, LUA_REGISTRYINDEX, handler.function);
      lua_call(state, 1, 0);
    });
    if (failure) faults.error(handler.file, handler.line, failure->message);
  }
  // Or play would begin with the collecting of all that the load has left.
  if (!second_stage.empty()) lua_gc(sandbox_->state(), LUA_GCCOLLECT, 0);
  if (!second_stage.empty()) lua_gc(sandbox_->state(), LUA_GCCOLLECT, 0);
  loading_.clear();
  to_define_ = nullptr;
  loading_faults_ = nullptr;
}

void open_second_stage(lua_State* state) {
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  define<once_loaded>(state, "once_loaded");
  define<define_prefab>(state, "define_prefab");
  define<Machine::isolated>(state, "isolated");
}

}  // namespace tessera::lua
