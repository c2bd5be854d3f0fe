// What scripts do for every player at once, as in a broadcast, with no described values in between.
#include "systems/sessions/online.hpp"
#include "systems/tfs/natives.hpp"
#include "systems/things/styled_messages.hpp"

namespace tessera::tfs {
namespace {

constexpr std::int64_t player_cost = 8;

std::vector<Entity> players_of(lua::Machine& machine, lua_State* state) {
  std::vector<Entity> players = players_online(machine.run(state).context.world);
  machine.sandbox().charge(state, player_cost * std::ssize(players));
  return players;
}

int player_count(lua::Machine& machine, lua_State* state) {
  lua_pushinteger(state, std::ssize(players_of(machine, state)));
  return 1;
}

int online_players(lua::Machine& machine, lua_State* state) {
  const std::vector<Entity> players = players_of(machine, state);
  lua_createtable(state, static_cast<int>(players.size()), 0);
  int index = 0;
  for (const Entity player : players) {
    lua::push_entity(state, player);
    lua_rawseti(state, -2, ++index);
  }
  return 1;
}

TextStyle style_named(std::string_view name) {
  static const auto styles = [] {
    std::map<std::string, TextStyle, std::less<>> all;
    for (const TextStyle style : codec::values_of(codec::Enumerators<TextStyle>{}))
      all.emplace(write_value(style).text, style);
    return all;
  }();
  const auto found = styles.find(name);
  return found != styles.end() ? found->second : TextStyle::status;
}

// (player, text, style)
int show_text(lua::Machine& machine, lua_State* state) {
  const Entity player = lua::existing_at(machine, state, 1);
  luaL_checkstring(state, 2);
  const TextStyle style = style_named(luaL_optstring(state, 3, ""));
  machine.perform(state,
                  Send{StyledNotice{.target = player, .text = lua::utf8_at(state, 2), .style = style}});
  return 0;
}

[[maybe_unused]] const bool has_player_natives = register_natives([](lua_State* state) {
  lua::define<player_count>(state, "player_count");
  lua::define<online_players>(state, "online_players");
  lua::define<show_text>(state, "show_text");
});

}  // namespace
}  // namespace tessera::tfs
