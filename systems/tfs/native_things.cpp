// What every call of a script asks about its objects, each in one step.
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

View present_at(lua::Machine& machine, lua_State* state, int index) {
  const auto entity = lua::entity_at(state, index);
  return entity && lua::exists(machine.run(state), *entity) ? machine.run(state).context.world[*entity]
                                                            : View();
}

// (entity)
int creature_class(lua::Machine& machine, lua_State* state) {
  static constexpr std::array<std::string_view, 3> names{"Player", "Monster", "Npc"};
  const auto* creature = present_at(machine, state, 1).get<Creature>();
  if (creature == nullptr) return 0;
  lua::push_string(state, names.at(static_cast<std::size_t>(creature->kind)));
  return 1;
}

// (entity)
int item_class(lua::Machine& machine, lua_State* state) {
  const View item = present_at(machine, state, 1);
  if (!item) return 0;
  lua::push_string(state, item.has<Container>() ? "Container" : item.has<Teleport>() ? "Teleport" : "Item");
  return 1;
}

// (object)
int entity_behind(lua::Machine& machine, lua_State* state) {
  if (lua_type(state, 1) != LUA_TUSERDATA || lua_objlen(state, 1) != 0) return 0;
  lua_getfenv(state, 1);
  lua_pushliteral(state, "entity");
  lua_rawget(state, -2);
  return present_at(machine, state, -1) ? 1 : 0;
}

[[maybe_unused]] const bool has_thing_natives = register_natives([](lua_State* state) {
  lua::define<creature_class>(state, "creature_class");
  lua::define<item_class>(state, "item_class");
  lua::define<entity_behind>(state, "entity_behind");
});

}  // namespace
}  // namespace tessera::tfs
