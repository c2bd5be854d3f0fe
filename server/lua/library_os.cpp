// os.time, os.date and os.difftime: the host's clock, in UTC and in English on every machine.
#include <array>
#include <clocale>
#include <cmath>
#include <ctime>

#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

constexpr int instructions_per_conversion = 10;

std::time_t now(lua_State* state) {
  const auto& clock = Sandbox::of(state).host().now;
  if (!clock) raise(state, "there is no clock here");
  return std::chrono::floor<std::chrono::seconds>(clock(state)).time_since_epoch().count();
}

int date_field(lua_State* state, const char* name, std::optional<int> if_absent = std::nullopt) {
  lua_getfield(state, 1, name);
  if (lua_isnil(state, -1) && if_absent) return *if_absent;
  if (lua_isnumber(state, -1) == 0) raise(state, fmt::format("field '{}' missing in date table", name));
  const auto value = integer_argument(state, lua_gettop(state));
  if (std::abs(value) > 2'000'000'000) raise(state, fmt::format("field '{}' is out of range", name));
  return static_cast<int>(value);
}

int time(lua_State* state) {
  if (lua_isnoneornil(state, 1)) {
    lua_pushinteger(state, now(state));
    return 1;
  }
  luaL_checktype(state, 1, LUA_TTABLE);
  const Sandbox::Nested nested{state};
  charge(state, instructions_per_conversion);
  std::tm parts{};
  parts.tm_year = date_field(state, "year") - 1900;
  parts.tm_mon = date_field(state, "month") - 1;
  parts.tm_mday = date_field(state, "day");
  parts.tm_hour = date_field(state, "hour", 12);
  parts.tm_min = date_field(state, "min", 0);
  parts.tm_sec = date_field(state, "sec", 0);
  lua_pushinteger(state, timegm(&parts));
  return 1;
}

void push_parts(lua_State* state, const std::tm& parts) {
  lua_createtable(state, 0, 9);
  for (const auto& [name, value] : {std::pair{"year", parts.tm_year + 1900},
                                    {"month", parts.tm_mon + 1},
                                    {"day", parts.tm_mday},
                                    {"hour", parts.tm_hour},
                                    {"min", parts.tm_min},
                                    {"sec", parts.tm_sec},
                                    {"wday", parts.tm_wday + 1},
                                    {"yday", parts.tm_yday + 1}}) {
    lua_pushinteger(state, value);
    lua_setfield(state, -2, name);
  }
  lua_pushboolean(state, 0);
  lua_setfield(state, -2, "isdst");
}

std::string converted(lua_State* state, char letter, std::time_t moment, const std::tm& parts) {
  // strftime would look at the machine's time zone for these two.
  if (letter == 's') return std::to_string(moment);
  if (letter == 'Z') return "UTC";
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  if (std::string_view{"aAbBcCdDeFgGhHIjklmMnpPrRStTuUVwWxXyYz%"}.find(letter) == std::string_view::npos) {
    raise(state, fmt::format("invalid conversion '%{}' to 'date'", letter));
  }
  const std::array<char, 3> conversion{'%', letter, '\0'};
  std::array<char, 64> text{};
  return {text.data(), strftime_l(text.data(), text.size(), conversion.data(), &parts, plain)};
}

int date(lua_State* state) {
  auto layout = lua_isnoneornil(state, 1) ? "%c" : text_argument(state, 1);
  const std::time_t moment = lua_isnoneornil(state, 2) ? now(state) : integer_argument(state, 2);
  if (layout.starts_with('!')) layout.remove_prefix(1);
  charge(state, instructions_per_conversion + std::ssize(layout));
  std::tm parts{};
  luaL_argcheck(state, gmtime_r(&moment, &parts) != nullptr, 2, "time is out of range");
  if (layout == "*t") {
    push_parts(state, parts);
    return 1;
  }
  std::string text;
  for (std::size_t at = 0; at < layout.size(); ++at) {
    if (layout[at] == '%' && at + 1 < layout.size()) {
      charge(state, instructions_per_conversion);
      text += converted(state, layout[++at], moment, parts);
    } else {
      text += layout[at];
    }
    check_length(state, text.size());
  }
  push_text(state, text);
  return 1;
}

int difftime(lua_State* state) {
  const auto later = integer_argument(state, 1);
  lua_pushinteger(state, later - integer_argument(state, 2, 0));
  return 1;
}

}  // namespace

void add_os(lua_State* state) {
  add_functions(state, {{"date", date}, {"difftime", difftime}, {"time", time}});
}

}  // namespace tessera::lua
