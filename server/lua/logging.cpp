// `print` and `log`: lines in the server's log, each with the script's file and line.
#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/lua/values.hpp"

namespace tessera::lua {
namespace {

constexpr std::int64_t line_cost = 2000;
constexpr std::size_t line_max = 4000;

int write_line(Machine& machine, lua_State* state) {
  static const std::array levels{"debug", "info", "warning", "error", static_cast<const char*>(nullptr)};
  const auto level = static_cast<log::Level>(luaL_checkoption(state, 1, nullptr, levels.data()));
  luaL_checkstring(state, 2);
  machine.sandbox().charge(state, line_cost);
  const auto [file, line] = machine.place_of(state);
  const std::string text = utf8_at(state, 2).substr(0, line_max);
  const std::string place = file.empty() ? machine.run(state).handler.file : fmt::format("{}:{}", file, line);
  log::write(level, "{}: {}", fmt::make_format_args(place, text));
  return 0;
}

}  // namespace

void open_logging(lua_State* state) {
  lua_getfield(state, LUA_REGISTRYINDEX, natives_name);
  define<write_line>(state, "write_line");
}

}  // namespace tessera::lua
