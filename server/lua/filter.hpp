// Which entities a script means: "door", {action = 5}, {prefab = "lever"}, {door = {state = "locked"}}.
#pragma once

#include "server/lua/machine.hpp"

namespace tessera::lua {

struct Filter {
  PrefabId prefab;
  std::vector<Attribute> wanted;  // with no value, or in its inherited fields: any value
  std::vector<const Type*> unwanted;

  // Adds the name of an attribute, or a table, at that index. With nil it adds nothing.
  void read(lua_State* state, int index);
  // One entry of such a table, with its value on top.
  void read_entry(lua_State* state, const std::string& key);

  bool admits(const View& thing, const Prefabs& prefabs) const;
};

}  // namespace tessera::lua
