// The natives with which the adapter reads and compiles a pack's files, and reports on them.
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/content/yaml.hpp"
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

using lua::Machine;

void push_tree(lua_State* state, const Value& value) {
  luaL_checkstack(state, 3, "XML");
  if (value.is_null()) return lua_pushnil(state);
  if (value.kind == Value::Kind::integer) return lua_pushinteger(state, value.integer);
  if (value.kind == Value::Kind::text) return lua::push_string(state, value.text);
  lua_newtable(state);
  int index = 0;
  for (const Value& item : value.items) {
    value.is_map() ? lua::push_string(state, item.key) : lua_pushinteger(state, ++index);
    push_tree(state, item);
    lua_rawset(state, -3);
  }
}

int script_paths(Machine& machine, lua_State* state) {
  lua_newtable(state);
  int index = 0;
  for (const auto& [key, file] : folder_of(machine).lua) {
    lua::push_string(state, file.path);
    lua_rawseti(state, -2, ++index);
  }
  return 1;
}

int script_text(Machine& machine, lua_State* state) {
  const ScriptFolder& scripts = folder_of(machine);
  const auto found = scripts.lua.find(key_of(luaL_checkstring(state, 1)).value_or(""));
  if (found == scripts.lua.end()) return 0;
  lua::push_string(state, found->second.text);
  lua::push_string(state, (scripts.folder / found->second.path).string());
  return 2;
}

int compile(Machine& machine, lua_State* state) {
  luaL_checkstring(state, 1);
  luaL_checktype(state, 3, LUA_TTABLE);
  const std::string text = lua::utf8_at(state, 1), name = luaL_checkstring(state, 2);
  machine.sandbox().charge(state, std::ssize(text) / 4);
  if (const auto loaded = machine.sandbox().load(state, text, name); !loaded) {
    lua_pushnil(state);
    lua::push_string(state, loaded.error().message);
    return 2;
  }
  lua_pushvalue(state, 3);
  lua_setfenv(state, -2);
  return 1;
}

int xml(Machine& machine, lua_State* state) {
  push_tree(state, folder_of(machine).xml_file(luaL_checkstring(state, 1), luaL_checkstring(state, 2)));
  return 1;
}

int item_keys(Machine& machine, lua_State* state) {
  const ScriptFolder& scripts = folder_of(machine);
  const auto found = scripts.entry_of_id.find(static_cast<int>(luaL_checkinteger(state, 1)));
  lua_newtable(state);
  if (found == scripts.entry_of_id.end()) return 1;
  const auto parts = split(scripts.item_entries.at(found->second), '\0');
  for (std::size_t index = 0; index + 1 < parts.size(); index += 2) {
    lua::push_string(state, parts[index]);
    lua::push_string(state, parts[index + 1]);
    lua_rawset(state, -3);
  }
  return 1;
}

int item_named(Machine& machine, lua_State* state) {
  const auto& ids = folder_of(machine).id_of_name;
  const auto found = ids.find(lower_case(luaL_checkstring(state, 1)));
  if (found == ids.end()) return 0;
  lua_pushinteger(state, found->second);
  return 1;
}

int fault(Machine& machine, lua_State* state) {
  const bool is_error = lua_toboolean(state, 1) != 0;
  const std::string file = luaL_checkstring(state, 2), message = luaL_checkstring(state, 4);
  const auto line = static_cast<int>(luaL_checkinteger(state, 3));
  if (Pack* pack = folder_of(machine).loading)
    is_error ? pack->faults.error(file, line, message) : pack->faults.warning(file, line, message);
  return 0;
}

int caller(Machine& machine, lua_State* state) {
  const auto [file, line] = machine.place_of(state);
  lua::push_string(state, file);
  lua_pushinteger(state, line);
  return 2;
}

int origin(Machine&, lua_State* state) {
  luaL_checktype(state, 1, LUA_TFUNCTION);
  lua_settop(state, 1);
  lua_Debug frame{};
  lua_getinfo(state, ">S", &frame);
  lua::push_string(state, std::string_view(frame.source).substr(1));
  lua_pushinteger(state, frame.linedefined);
  return 2;
}

void apply_setting(Pack& pack, const std::string& key, Value value) {
  Value sections;
  sections.set(key, std::move(value));
  pack.settings.apply(sections, pack.folder.string(), pack.faults);
}

int stand_aside(Machine& machine, lua_State* state) {
  const std::string system = luaL_checkstring(state, 1);
  Pack* pack = folder_of(machine).loading;
  if (pack == nullptr) return 0;
  std::vector<std::string> off = pack->settings.get<SystemsSettings>().off;
  if (std::ranges::count(off, system) > 0) return 0;
  off.push_back(system);
  apply_setting(*pack, "systems.off", write_value(off));
  return 0;
}

int is_given(Machine& machine, lua_State* state) {
  lua_pushboolean(state, machine.program().settings.origin(luaL_checkstring(state, 1)) != "default" ? 1 : 0);
  return 1;
}

int default_setting(Machine& machine, lua_State* state) {
  const std::string key = luaL_checkstring(state, 1), yaml = luaL_checkstring(state, 2);
  Pack* pack = folder_of(machine).loading;
  if (pack == nullptr || pack->settings.origin(key) != "default") return 0;
  if (auto value = parse_yaml(yaml, key, pack->faults)) apply_setting(*pack, key, std::move(*value));
  return 0;
}

int has_world(Machine& machine, lua_State* state) {
  lua_pushboolean(state, machine.is_running() ? 1 : 0);
  return 1;
}

int wall_clock(Machine&, lua_State* state) {
  lua_pushnumber(state,
                 std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count());
  return 1;
}

[[maybe_unused]] const bool has_loading_natives = register_natives([](lua_State* state) {
  lua::define<script_paths>(state, "script_paths");
  lua::define<script_text>(state, "script_text");
  lua::define<compile>(state, "compile");
  lua::define<xml>(state, "xml");
  lua::define<item_keys>(state, "item_keys");
  lua::define<item_named>(state, "item_named");
  lua::define<fault>(state, "fault");
  lua::define<caller>(state, "caller");
  lua::define<origin>(state, "origin");
  lua::define<stand_aside>(state, "stand_aside");
  lua::define<is_given>(state, "is_given");
  lua::define<default_setting>(state, "default_setting");
  lua::define<has_world>(state, "has_world");
  lua::define<wall_clock>(state, "wall_clock");
});

}  // namespace
}  // namespace tessera::tfs
