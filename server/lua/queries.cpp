// What scripts can ask of the world. Each answer is a fresh list, in an order that depends only on the world.
#include "server/base/text.hpp"
#include "server/lua/filter.hpp"
#include "server/lua/values.hpp"
#include "server/world/storage.hpp"

namespace tessera::lua {
namespace {

constexpr std::int64_t tile_cost = 8;
constexpr std::int64_t thing_cost = 8;

// Pushes a list, and adds to it those that the filter at `index` admits.
class Finder {
 public:
  Finder(Machine& machine, lua_State* state, int index)
      : world(machine.run(state).context.world), machine_(machine), state_(state) {
    filter.read(state, index);
    lua_newtable(state);
  }

  void offer(const View& thing) {
    machine_.sandbox().charge(state_, thing_cost);
    if (!filter.admits(thing, world.prefabs())) return;
    push_entity(state_, thing);
    lua_rawseti(state_, -2, ++count_);
  }

  void offer_box(Position a, Position b) {
    const Position low{std::max(std::min(a.x, b.x), 0), std::max(std::min(a.y, b.y), 0),
                       std::max(std::min(a.z, b.z), 0)};
    const Position high{std::min(std::max(a.x, b.x), Position::xy_max),
                        std::min(std::max(a.y, b.y), Position::xy_max),
                        std::min(std::max(a.z, b.z), Position::z_max)};
    Flags flags = 0;
    for (const Attribute& attribute : filter.wanted) flags |= attribute.type()->flag;
    for (int z = low.z; z <= high.z; ++z) {
      for (int y = low.y; y <= high.y; ++y) {
        machine_.sandbox().charge(state_, tile_cost * std::max(high.x - low.x + 1, 1));
        for (int x = low.x; x <= high.x; ++x) {
          const Tile tile = world.at({x, y, z});
          if ((tile.flags() & flags) != flags) continue;
          for (const View thing : tile) offer(thing);
        }
      }
    }
  }

  void offer_contents(const View& holder, bool is_deep) {
    for (const Entity child : holder.children()) {
      offer(world[child]);
      if (is_deep) offer_contents(world[child], true);
    }
  }

  const World& world;
  Filter filter;

 private:
  Machine& machine_;
  lua_State* state_;
  int count_ = 0;
};

int find_at(Machine& machine, lua_State* state) {
  const auto position = argument<Position>(state, 1, "the position");
  Finder(machine, state, 2).offer_box(position, position);
  return 1;
}

int find_within(Machine& machine, lua_State* state) {
  const auto a = argument<Position>(state, 1, "one corner"),
             b = argument<Position>(state, 2, "the other corner");
  Finder(machine, state, 3).offer_box(a, b);
  return 1;
}

int find_near(Machine& machine, lua_State* state) {
  const auto centre = argument<Position>(state, 1, "the centre");
  const int radius = argument<Ranged<0, Position::xy_max>>(state, 2, "the radius");
  Finder(machine, state, 3)
      .offer_box(centre - Position{radius, radius, 0}, centre + Position{radius, radius, 0});
  return 1;
}

int find_all(Machine& machine, lua_State* state) {
  Finder finder(machine, state, 1);
  const Storage& storage = Storage::of(finder.world);
  const std::vector<Attribute>& wanted = finder.filter.wanted;
  const auto indexed =
      std::ranges::find_if(wanted, [](const Attribute& one) { return one.type()->traits.findable; });
  std::vector<Entity> found;
  if (indexed != wanted.end()) {
    const bool is_exact = indexed->has_value() && indexed->inherited() == 0;
    found = is_exact ? storage.findables().equal(*indexed, finder.world.prefabs())
                     : finder.world.all_with(*indexed->type());
  } else if (finder.filter.prefab || !wanted.empty()) {
    machine.sandbox().charge(
        state, static_cast<std::int64_t>(storage.records().size() + finder.world.prefabs().size()));
    found = finder.filter.prefab ? storage.instances(finder.filter.prefab)
                                 : finder.world.all_with(*wanted.front().type());
  } else {
    raise_error(state, "say which to find, by an attribute or a prefab.");
  }
  for (const Entity entity : found) {
    if (exists(machine.run(state), entity)) finder.offer(finder.world[entity]);
  }
  return 1;
}

template <bool is_deep>
int contents(Machine& machine, lua_State* state) {
  const View holder = existing_at(machine, state, 1);
  Finder(machine, state, 2).offer_contents(holder, is_deep);
  return 1;
}

int in_slot(Machine& machine, lua_State* state) {
  const View holder = existing_at(machine, state, 1);
  push_entity(state,
              machine.run(state).context.world.slot(holder, argument<std::uint8_t>(state, 2, "the slot")));
  return 1;
}

int matches(Machine& machine, lua_State* state) {
  const View thing = existing_at(machine, state, 1);
  luaL_checkany(state, 2);
  Filter filter;
  filter.read(state, 2);
  lua_pushboolean(state, filter.admits(thing, machine.prefabs()) ? 1 : 0);
  return 1;
}

int overrides(Machine& machine, lua_State* state) {
  const View thing = existing_at(machine, state, 1);
  Blueprint own(thing.prefab());
  own.overrides = thing.overrides();
  push_described(state, own);
  return 1;
}

const Prefabs& loaded_prefabs(Machine& machine, lua_State* state) {
  return machine.is_in_second_stage() ? machine.prefabs() : machine.run(state).context.world.prefabs();
}

// Without the cost of a hint.
int is_prefab(Machine& machine, lua_State* state) {
  const Prefabs& prefabs = loaded_prefabs(machine, state);
  const auto id = prefabs.find(luaL_checkstring(state, 1));
  lua_pushboolean(state, id && !prefabs[*id].is_missing ? 1 : 0);
  return 1;
}

// Its attributes, as plain tables; or nil and a hint.
int find_prefab(Machine& machine, lua_State* state) {
  const Prefabs& prefabs = loaded_prefabs(machine, state);
  const std::string name = luaL_checkstring(state, 1);
  const auto id = prefabs.find(name);
  if (!id || prefabs[*id].is_missing) {
    machine.sandbox().charge(state, static_cast<std::int64_t>(prefabs.size()) * thing_cost);
    lua_pushnil(state);
    push_string(state, trim(prefabs.suggest(name)));
    return 2;
  }
  Blueprint whole(*id);
  whole.overrides = prefabs[*id].attributes;
  push_described(state, whole);
  return 1;
}

int find_prefabs(Machine& machine, lua_State* state) {
  const Prefabs& prefabs = loaded_prefabs(machine, state);
  Filter filter;
  filter.read(state, 1);
  machine.sandbox().charge(state, static_cast<std::int64_t>(prefabs.size()) * thing_cost);
  std::vector<std::string> names;
  for (PrefabId id{1}; prefabs.contains(id); ++id.index) {
    if (!prefabs[id].is_missing && filter.admits({{}, id, prefabs}, prefabs))
      names.push_back(prefabs[id].name);
  }
  std::ranges::sort(names);  // ids depend on what was reloaded
  push_described(state, names);
  return 1;
}

int now(Machine& machine, lua_State* state) {
  push_described(state, machine.run(state).context.now);
  return 1;
}

int settings(Machine& machine, lua_State* state) {
  const std::string name = luaL_checkstring(state, 1);
  const Type* type = find_type(Role::settings, name);
  if (type == nullptr)
    raise_error(state, "{} is no section of the settings.{}", name,
                did_you_mean(name, type_names(Role::settings)));
  if (type->traits.sealed) raise_error(state, "the settings of {} are the operator's alone.", name);
  push_object(state, machine.program().settings.section(*type));
  return 1;
}

}  // namespace

void open_queries(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, methods_name);
  define<contents<false>>(state, "contents");
  define<contents<true>>(state, "all_contents");
  define<in_slot>(state, "slot");
  define<matches>(state, "matches");
  define<overrides>(state, "overrides");
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  define<now>(state, "now");
  define<settings>(state, "settings");
  lua_newtable(state);
  define<find_at>(state, "at");
  define<find_within>(state, "within");
  define<find_near>(state, "near");
  define<find_all>(state, "all");
  define<find_prefab>(state, "prefab");
  define<is_prefab>(state, "is_prefab");
  define<find_prefabs>(state, "prefabs");
  lua_setfield(state, -2, "find");
}

}  // namespace tessera::lua
