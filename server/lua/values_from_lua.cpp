#include <cmath>

#include "server/base/text.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

using Kind = Shape::Kind;

constexpr std::int64_t value_cost = 20;
constexpr std::int64_t bytes_per_instruction = 8;
constexpr int depth_max = 40;
constexpr double exact_max = 9'007'199'254'740'992;  // 2^53
constexpr std::int64_t axis_max = 1'000'000;

Value number_value(double number) {
  const bool is_whole = std::floor(number) == number && std::abs(number) <= exact_max;
  return is_whole ? Value::of_integer(static_cast<std::int64_t>(number)) : Value::of_real(number);
}

int depth_of(const Value& value) {
  int depth = 0;
  for (const Value& item : value.items) depth = std::max(depth, 1 + depth_of(item));
  return depth;
}

Shape of_kind(Kind kind) {
  Shape shape;
  shape.kind = kind;
  return shape;
}

// Raw, so that no script runs while a value is read.
class Reader {
 public:
  explicit Reader(lua_State* state) : state_(state), machine_(Machine::of(state)) {}

  Value read(int index, const Shape& shape) {
    if (shape.kind == Kind::optional) return read(index, shape.parts.at(0));
    luaL_checkstack(state_, 8, "a value");
    machine_.sandbox().charge(state_, value_cost);
    if (index < 0) index += lua_gettop(state_) + 1;
    if (lua_isnoneornil(state_, index)) return {};
    if (lua_type(state_, index) == LUA_TUSERDATA) return read_userdata(index, shape);
    if (!lua_istable(state_, index)) return read_scalar(index, shape);
    if (++depth_ > depth_max)
      raise_error(state_, "a table is nested over {} deep, or holds itself.", depth_max);
    Value value = read_table(index, shape);
    --depth_;
    return value;
  }

 private:
  const Types& types() const { return machine_.prefabs().types(); }

  Value read_scalar(int index, const Shape& shape) {
    // A lone value is for the first field, or is a list of one.
    if (!shape.parts.empty() && shape.kind != Kind::map && !lua_isboolean(state_, index))
      return read(index, shape.parts.front());
    if (lua_isboolean(state_, index)) return Value::of_boolean(lua_toboolean(state_, index) != 0);
    if (lua_type(state_, index) == LUA_TNUMBER && shape.kind != Kind::text) {
      const double number = lua_tonumber(state_, index);
      if (shape.kind == Kind::duration) return Value::of_text(fmt::format("{}s", number));
      return number_value(shape.kind == Kind::time ? std::round(number * 1000) : number);
    }
    if (lua_isstring(state_, index) == 0)
      raise_error(state_, "a {} is no value to keep.", luaL_typename(state_, index));
    const std::string text = utf8_at(state_, index);
    machine_.sandbox().charge(state_, std::ssize(text) / bytes_per_instruction);
    if (shape.kind == Kind::place && text == "parked") return {};
    if (shape.kind == Kind::event) check_unsealed(state_, event_named(state_, text));
    if (shape.kind == Kind::prefab || shape.kind == Kind::blueprint) {
      const auto id = machine_.prefabs().find(text);
      if (id && machine_.prefabs()[*id].is_missing)
        raise_error(state_, "the pack no longer has the prefab \"{}\".", text);
    }
    return Value::of_text(text);
  }

  Value read_userdata(int index, const Shape& shape) {
    if (auto fields = attribute_at(state_, index)) {
      if (depth_ + depth_of(*fields) > depth_max)
        raise_error(state_, "a value is nested over {} deep.", depth_max);
      return std::move(*fields);
    }
    const auto entity = entity_at(state_, index);
    if (!entity) raise_error(state_, "that is no value to keep.");
    if (shape.kind == Kind::place) return to_value(inside(existing_at(machine_, state_, index)), nullptr);
    if (shape.kind != Kind::position) {
      return shape.parts.empty() || shape.kind == Kind::map ? Value::of_entity(*entity)
                                                            : read(index, shape.parts.front());
    }
    const World& world = machine_.run(state_).context.world;
    const auto position = world.position_of(existing_at(machine_, state_, index));
    if (!position) raise_error(state_, "{} is not on the map.", describe(world, *entity));
    return to_value(*position, nullptr);
  }

  Value field(int table, const char* name, const Shape& shape) {
    lua_pushstring(state_, name);
    lua_rawget(state_, table);
    Value value = read(-1, shape);
    lua_pop(state_, 1);
    return value;
  }

  Value read_list(int table, const Shape& item) {
    Value list = Value::list();
    for (int index = 1; std::cmp_less_equal(index, lua_objlen(state_, table)); ++index) {
      lua_rawgeti(state_, table, index);
      list.push(read(-1, item));
      lua_pop(state_, 1);
    }
    // A table with no list in it is one item, unless it is empty.
    if (!list.items.empty()) return list;
    lua_pushnil(state_);
    if (lua_next(state_, table) == 0) return list;
    lua_pop(state_, 2);
    list.push(read(table, item));
    return list;
  }

  Value read_position(int table) {
    static const Shape axis = of_kind(Kind::integer);
    Value list = lua_objlen(state_, table) > 0 ? read_list(table, axis) : Value::list();
    if (list.items.empty())
      list.items = {field(table, "x", axis), field(table, "y", axis), field(table, "z", axis)};
    const auto fits = [](const Value& value) {
      return value.kind == Value::Kind::integer && std::abs(value.integer) <= axis_max;
    };
    if (list.items.size() != 3 || !std::ranges::all_of(list.items, fits))
      raise_error(state_, "{} is no position: that needs whole numbers for x, y and z.", list.to_string());
    return list;
  }

  Value read_place(int table) {
    Value place, holder = field(table, "inside", of_kind(Kind::entity));
    if (holder.is_null()) return read_position(table);
    place.set("in", std::move(holder));
    if (Value slot = field(table, "slot", of_kind(Kind::integer)); !slot.is_null())
      place.set("slot", std::move(slot));
    return place;
  }

  // `shape_of` gives null for a key that is not known: its value then does not matter.
  Value read_entries(int table, const std::function<const Shape*(const std::string&)>& shape_of) {
    Value map = Value::map();
    for_each_field(state_, table, [&](const std::string& key) {
      const Shape* shape = shape_of(key);
      map.items.emplace_back(shape != nullptr ? read(-1, *shape) : Value()).key = key;
    });
    return map;
  }

  Value read_record(int table, const Shape& shape) {
    // As in YAML, a list is a lone value too.
    const bool is_for_first = !shape.parts.empty() && (lua_objlen(state_, table) > 0 || is_position(table));
    if (is_for_first) return read(table, shape.parts.front());
    return read_entries(table, [&](const std::string& key) {
      const auto index = shape.index_of(key);
      return index ? &shape.parts[*index] : nullptr;
    });
  }

  bool is_position(int table) {
    if (lua_getmetatable(state_, table) == 0) return false;
    luaL_getmetatable(state_, position_name);
    const bool is_one = lua_rawequal(state_, -1, -2) != 0;
    lua_pop(state_, 2);
    return is_one;
  }

  Value read_blueprint(int table) {
    static const Shape prefab = of_kind(Kind::prefab), position = of_kind(Kind::position),
                       plain = of_kind(Kind::integer);
    static const Shape blueprints = [] {
      Shape list = of_kind(Kind::list);
      list.add({}).kind = Kind::blueprint;
      return list;
    }();
    Value map = read_entries(table, [&](const std::string& key) -> const Shape* {
      if (key == "1" || key == "prefab") return &prefab;
      if (key == "contains" || key == "parts") return &blueprints;
      if (key == "at") return &position;
      if (key == "slot" || key == "label") return &plain;
      const Type& attribute = attribute_named(state_, key);
      check_unsealed(state_, attribute);
      return &types().shape(attribute);
    });
    if (!map.items.empty() && map.items.front().key == "1") map.items.front().key = "prefab";
    return map;
  }

  Value read_event(int table) {
    lua_rawgeti(state_, table, 1);
    if (lua_type(state_, -1) != LUA_TSTRING)
      raise_error(state_, "an event is its name, or {\"name\", field = value}.");
    const Type& type = event_named(state_, utf8_at(state_, -1));
    lua_pop(state_, 1);
    check_unsealed(state_, type);
    const Shape& shape = types().shape(type);
    Value event, fields = read_entries(table, [&](const std::string& key) {
                   const auto index = shape.index_of(key);
                   return index ? &shape.parts[*index] : nullptr;
                 });
    std::erase_if(fields.items, [](const Value& entry) { return entry.key == "1"; });
    event.set(type.name, std::move(fields));
    return event;
  }

  Value read_table(int table, const Shape& shape) {
    switch (shape.kind) {
      case Kind::position: return read_position(table);
      case Kind::place: return read_place(table);
      case Kind::blueprint: return read_blueprint(table);
      case Kind::event: return read_event(table);
      case Kind::list: return read_list(table, shape.parts.at(0));
      case Kind::map: return read_entries(table, [&](const std::string&) { return &shape.parts.at(1); });
      case Kind::record: return read_record(table, shape);
      default: return Value::map();
    }
  }

  lua_State* state_;
  Machine& machine_;
  int depth_ = 0;
};

}  // namespace

std::string utf8_at(lua_State* state, int index) {
  // Of a copy, since this turns a number into a string where it lies.
  lua_pushvalue(state, index);
  std::size_t size = 0;
  const char* bytes = lua_tolstring(state, -1, &size);
  std::string text = bytes != nullptr ? std::string(bytes, size) : std::string();
  lua_pop(state, 1);
  return is_utf8(text) ? text : from_latin1(text);
}

Value value_at(lua_State* state, int index, const Shape& shape) { return Reader(state).read(index, shape); }

void for_each_field(lua_State* state, int table, const std::function<void(const std::string& key)>& visit) {
  std::map<std::string, int> keys;  // with where each value is kept
  lua_newtable(state);
  const int values = lua_gettop(state);
  for (lua_pushnil(state); lua_next(state, table) != 0;) {
    Sandbox::of(state).charge(state, value_cost);
    if (lua_isstring(state, -2) == 0)
      raise_error(state, "a key here is a string or a number, not a {}.", luaL_typename(state, -2));
    const auto [entry, is_new] = keys.emplace(utf8_at(state, -2), keys.size() + 1);
    if (!is_new) raise_error(state, "the key {} is given twice.", entry->first);
    lua_rawseti(state, values, entry->second);
  }
  for (const auto& [key, index] : keys) {
    lua_rawgeti(state, values, index);
    visit(key);
    lua_settop(state, values);
  }
  lua_pop(state, 1);
}

void read_or_raise(lua_State* state, std::string_view subject, const std::function<void(Reading&)>& read) {
  Faults faults;
  Reading reading(faults, {}, &Machine::of(state).prefabs());
  {
    const Reading::Inside inside(reading, subject);
    read(reading);
  }
  if (faults.error_count() > 0) raise_error(state, faults.all().front().message);
}

const Type& attribute_named(lua_State* state, const std::string& name) {
  const Types& types = Machine::of(state).prefabs().types();
  if (const Type* type = types.find(Role::attribute, name)) return *type;
  raise_error(state, "{} is no attribute.{}", name, did_you_mean(name, types.names(Role::attribute)));
}

const Type& event_named(lua_State* state, const std::string& name) {
  const Types& types = Machine::of(state).prefabs().types();
  if (const Type* type = types.find_event(name)) return *type;
  std::vector<std::string> known = types.names(Role::request);
  std::ranges::move(types.names(Role::fact), std::back_inserter(known));
  known.emplace_back("changed");
  raise_error(state, "{} is no event.{}", name, did_you_mean(name, known));
}

void check_unsealed(lua_State* state, const Type& type) {
  if (!type.traits.sealed) return;
  raise_error(state, "only the server can {} {}.",
              type.role == Role::attribute ? "change"
              : type.role == Role::command ? "run"
                                           : "raise",
              type.name);
}

}  // namespace tessera::lua
