#include "systems/migration/old_config.hpp"

#include <algorithm>
#include <cmath>

#include "server/base/text.hpp"
#include "server/lua/library.hpp"

namespace tessera::migration {
namespace {

constexpr lua::Sandbox::Budget config_budget{.instructions = 10'000'000, .bytes = 16 << 20};
constexpr int config_depth_max = 3;  // the globals, the stages and one stage
constexpr std::size_t config_bytes_max = 16 << 20;

// Of the top of the stack. What is neither plain nor a table is null, and so is all once `room` is used up.
Value config_value(lua_State* state, int depth, std::int64_t& room) {
  const int type = lua_type(state, -1);
  const std::string_view text = type == LUA_TSTRING ? lua::text_at(state, -1) : "";
  room -= std::ssize(text) + static_cast<std::int64_t>(sizeof(Value));
  if (room < 0) return {};
  if (type == LUA_TBOOLEAN) return Value::of_boolean(lua_toboolean(state, -1) != 0);
  if (type == LUA_TSTRING) return Value::of_text(is_utf8(text) ? std::string(text) : from_latin1(text));
  if (type == LUA_TNUMBER) {
    const double number = lua_tonumber(state, -1);
    const bool is_whole = std::abs(number) < 1e15 && number == std::floor(number);
    return is_whole ? Value::of_integer(static_cast<std::int64_t>(number)) : Value::of_real(number);
  }
  if (type != LUA_TTABLE || depth == config_depth_max) return {};
  Value map = Value::map();
  for (lua_pushnil(state); room >= 0 && lua_next(state, -2) != 0; lua_pop(state, 2)) {
    Value& item = map.items.emplace_back(config_value(state, depth + 1, room));
    lua_pushvalue(state, -2);
    item.key = lua::text_at(state, -1);
    room -= std::ssize(item.key);
  }
  if (room < 0) lua_pop(state, 1);
  std::ranges::sort(map.items, {}, &Value::key);
  return map;
}

}  // namespace

Result<Value> read_old_config(const Path& file) {
  const auto text = read_text(file);
  if (!text) return fail("{}: {}", file.string(), text.error().message);
  const auto sandbox = lua::Sandbox::open({});
  if (!sandbox) return tl::unexpected(sandbox.error());
  lua_State* state = (*sandbox)->state();
  lua_pushnil(state);
  lua_setglobal(state, "os");

  // Its globals are a table of its own, which falls back on the standard ones.
  lua_newtable(state);
  lua_newtable(state);
  lua_pushvalue(state, LUA_GLOBALSINDEX);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  if (auto loaded = (*sandbox)->load(state, *text, file.string()); !loaded)
    return tl::unexpected(loaded.error());
  lua_pushvalue(state, -2);
  lua_setfenv(state, -2);
  (*sandbox)->begin(config_budget);
  const int status = lua_pcall(state, 0, 0, 0);
  (*sandbox)->end();
  if (status != LUA_OK) {
    return fail("{}. It is run without os, io and dofile: write the value itself there",
                printable(lua::text_at(state, -1)));
  }
  auto room = static_cast<std::int64_t>(config_bytes_max);
  Value globals = config_value(state, 0, room);
  if (room < 0)
    return fail("{}: it sets over {} MiB, which is the limit", file.string(), config_bytes_max >> 20);
  if (globals.items.empty()) return fail("{}: it sets nothing, so it is no config.lua", file.string());
  return globals;
}

}  // namespace tessera::migration
