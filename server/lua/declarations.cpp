// What a file says as it loads: its attributes, events and commands, its handlers, and its place in the
// order.
#include "server/base/text.hpp"
#include "server/content/core_settings.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

using Kind = Shape::Kind;

constexpr std::size_t fields_max = 63;
constexpr std::size_t name_max = 64;
constexpr int depth_max = 12;
constexpr std::int64_t exact_max = std::int64_t{1} << 53;
constexpr std::int64_t longest_ms = std::int64_t{1000} * 3600 * 24 * 365 * 100;

void check_name(lua_State* state, const std::string& name) {
  const bool is_plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  if (is_plain && !name.empty() && name.size() <= name_max && (name[0] < '0' || name[0] > '9')) return;
  raise_error(state, "\"{}\" is no name: use up to {} small letters, digits and _, as in toll_gate.",
              name.substr(0, 100), name_max);
}

// From what `shape_of` in fields.lua makes of a script's table, which is on top.
void read_shape(lua_State* state, Shape& shape, int depth) {
  static const std::array kinds{
      "boolean", "integer",  "number", "text",     "choice", "duration",
      "time",    "entity",   "prefab", "position", "place",  "blueprint",
      "event",   "optional", "list",   "map",      "record", static_cast<const char*>(nullptr)};
  const int table = lua_gettop(state);
  luaL_checktype(state, table, LUA_TTABLE);
  if (depth > depth_max) raise_error(state, "fields are nested over {} deep.", depth_max);
  const auto has = [&](const char* key) {
    lua_settop(state, table);
    lua_getfield(state, table, key);
    return !lua_isnil(state, -1);
  };
  has("kind");
  shape.kind = static_cast<Kind>(luaL_checkoption(state, -1, nullptr, kinds.data()));
  if (shape.kind == Kind::duration) shape.most = longest_ms;
  if (shape.kind == Kind::integer) {
    shape.least = has("least") ? argument<std::int64_t>(state, -1, "the least") : -exact_max;
    shape.most = has("most") ? argument<std::int64_t>(state, -1, "the most") : exact_max;
    if (shape.least > shape.most) raise_error(state, "an integer's least is above its most.");
  }
  if (has("choices")) shape.choices = argument<std::vector<std::string>>(state, -1, "the choices");
  if (shape.kind == Kind::choice && shape.choices.empty())
    raise_error(state, "a choice needs something to choose from.");
  for (const std::string& choice : shape.choices) {
    if (choice != lower_case(choice)) raise_error(state, "write the choice \"{}\" in small letters.", choice);
  }
  if (has("parts")) {
    for_each_field(state, lua_gettop(state), [&](const std::string& name) {
      if (shape.kind == Kind::record) check_name(state, name);
      read_shape(state, shape.add(shape.kind == Kind::record ? name : ""), depth + 1);
    });
  }
  const std::size_t wanted = shape.kind == Kind::map                                    ? 2
                             : shape.kind == Kind::list || shape.kind == Kind::optional ? 1
                                                                                        : 0;
  if (shape.kind != Kind::record && shape.parts.size() != wanted)
    raise_error(state, "say what it holds, as in list(text).");
  if (shape.parts.size() > fields_max) raise_error(state, "there can be at most {} fields.", fields_max);
  if (shape.kind == Kind::map && shape.parts[0].kind != Kind::text && shape.parts[0].kind != Kind::integer &&
      shape.parts[0].kind != Kind::choice && shape.parts[0].kind != Kind::prefab)
    raise_error(state, "a map's keys are text, integer, choice or prefab.");
  if (has("initial")) {
    if (shape.kind == Kind::blueprint && lua_type(state, -1) != LUA_TSTRING)
      raise_error(state, "a blueprint's default is a prefab's name.");
    shape.initial = value_at(state, -1, shape);
  }
  lua_settop(state, table);
}

Traits read_traits(lua_State* state, int index, Role role) {
  Traits traits;
  if (lua_isnoneornil(state, index)) return traits;
  luaL_checktype(state, index, LUA_TTABLE);
  std::map<std::string, bool*> options{{"saved", &traits.saved}};
  if (role == Role::attribute)
    options.insert({{"findable", &traits.findable}, {"coalesced", &traits.coalesced}});
  if (role != Role::request) options.emplace("audited", &traits.audited);
  for_each_field(state, index, [&](const std::string& key) {
    std::vector<std::string> known;
    known.reserve(options.size());
    for (const auto& [name, option] : options) known.push_back(name);
    if (!options.contains(key)) raise_error(state, "{} is no option. They are: {}.", key, join(known, ", "));
    *options.at(key) = argument<bool>(state, -1, key);
  });
  return traits;
}

void check_free(lua_State* state, const std::string& name, Role role) {
  static const std::set<std::string> blueprint_keys{"extends", "contains", "slot",   "parts",
                                                    "label",   "at",       "changed"};
  lua_getfield(state, LUA_REGISTRYINDEX, methods_name);
  lua_getfield(state, -1, name.c_str());
  const bool is_primitive =
      lua_iscfunction(state, -1) != 0 && (role == Role::attribute || role == Role::command);
  lua_pop(state, 2);
  if (is_primitive || blueprint_keys.contains(name) || is_property(name))
    raise_error(state, "\"{}\" has a meaning of its own already. Choose another name.", name);
}

// (role, name, shape, options or the command's function)
int declare(Machine& machine, lua_State* state) {
  static const std::array roles{"attribute", "event", "request", "command",
                                static_cast<const char*>(nullptr)};
  const auto role = static_cast<Role>(luaL_checkoption(state, 1, nullptr, roles.data()));
  if (lua_type(state, 2) != LUA_TSTRING) raise_error(state, "the first argument is its name, in quotes.");
  const std::string name = utf8_at(state, 2);
  check_name(state, name);
  check_free(state, name, role);
  const Handler handler = machine.handler_at(state, role == Role::command ? 4 : 0);
  Declaration declaration{.file = handler.file, .line = handler.line};
  if (role != Role::command) declaration.traits = read_traits(state, 4, role);
  lua_pushvalue(state, 3);
  read_shape(state, declaration.shape, 0);
  if (declaration.shape.kind != Kind::record) raise_error(state, "its fields are a table, as {price = 10}.");
  if (role == Role::command) {
    machine.commands.emplace(name, handler);
    declaration.run = machine.program().command_runner(name);
  }
  if (Types* types = machine.types_to_declare()) {
    if (const auto declared = types->declare(role, name, std::move(declaration)); !declared)
      raise_error(state, declared.error().message);
  }
  return 0;
}

// (event, filters..., function). The filters are read once all files and the prefabs have loaded.
template <Stage stage>
int subscribe(Machine& machine, lua_State* state) {
  const int count = lua_gettop(state);
  if (lua_type(state, 1) != LUA_TSTRING)
    raise_error(state, "the first argument is the event's name, in quotes.");
  Subscription subscription{machine.handler_at(state, count), stage, utf8_at(state, 1)};
  if (subscription.event.empty()) raise_error(state, "the event's name is empty.");
  lua_createtable(state, count - 2, 0);
  const int filters = lua_gettop(state);
  for (int index = 2; index < count; ++index) {
    if (lua_isnil(state, index)) raise_error(state, "argument {} is nil.", index);
    lua_pushvalue(state, index);
    if (lua_istable(state, index)) {
      // A copy, since a loop may fill one table again and again.
      lua_newtable(state);
      for (lua_pushnil(state); lua_next(state, index) != 0; lua_rawset(state, -4)) {
        machine.sandbox().charge(state, 4);
        lua_pushvalue(state, -2);
        lua_insert(state, -2);
      }
    }
    lua_rawseti(state, filters, index - 1);
    lua_settop(state, filters);
  }
  subscription.filters = luaL_ref(state, LUA_REGISTRYINDEX);
  machine.sandbox().charge(state, 100);
  machine.subscriptions.push_back(std::move(subscription));
  return 0;
}

template <bool goes_first>
int order(Machine& machine, lua_State* state) {
  machine.orderings.push_back(
      {machine.handler_at(state, 0), lower_case(luaL_checkstring(state, 1)), goes_first});
  return 0;
}

// The name of the system whose file is loading, and whether it is switched on.
int loading(Machine& machine, lua_State* state) {
  const std::string system = machine.handler_at(state, 0).system;
  push_string(state, system);
  lua_pushboolean(
      state, std::ranges::count(machine.program().settings.get<SystemsSettings>().off, system) == 0 ? 1 : 0);
  return 2;
}

}  // namespace

void open_declarations(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  define<declare>(state, "declare");
  define<loading>(state, "loading");
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  define<subscribe<Stage::before>>(state, "before");
  define<subscribe<Stage::on>>(state, "on");
  define<subscribe<Stage::fallback>>(state, "fallback");
  define<subscribe<Stage::after>>(state, "after");
  define<subscribe<Stage::observe>>(state, "observe");
  define<order<true>>(state, "runs_before");
  define<order<false>>(state, "runs_after");
}

}  // namespace tessera::lua
