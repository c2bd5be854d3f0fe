// Most of what players say is for no script, and these filters keep it out of Lua.
#include "server/base/text.hpp"
#include "server/lua/gate.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/social/speech.hpp"
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

bool starts_with_talk_word(const lua::Program& program, const Call& call) {
  const std::string_view line = call.event.as<Say>().text;
  const auto& words = std::any_cast<const std::shared_ptr<ScriptFolder>&>(program.adapter)->talk_words;
  return words.contains(lower_case(line.substr(0, line.find(' '))));
}

bool is_near_an_npc(const lua::Program&, const Call& call) {
  const World& world = call.context.world;
  const Spoke& line = call.event.as<Spoke>();
  const auto at = world.position_of(line.actor);
  if (!at) return false;
  const Position reach = line.voice == Voice::yell ? Position{18, 14} : Position{8, 6};
  for (int x = std::max(at->x - reach.x, 0); x <= std::min(at->x + reach.x, Position::xy_max); ++x) {
    for (int y = std::max(at->y - reach.y, 0); y <= std::min(at->y + reach.y, Position::xy_max); ++y) {
      const Tile tile = world.at({x, y, at->z});
      if (!tile.has<Creature>()) continue;
      for (const View thing : tile) {
        if (thing.get_or<Creature>().kind == CreatureKind::npc) return true;
      }
    }
  }
  return false;
}

// (words)
int talk_gate(lua::Machine& machine, lua_State* state) {
  static lua::Gate gate{starts_with_talk_word};
  for (const std::string& word : lua::argument<std::vector<std::string>>(state, 1, "the words"))
    folder_of(machine).talk_words.insert(word);
  lua::push_gate(state, gate);
  return 1;
}

int npc_gate(lua::Machine&, lua_State* state) {
  static lua::Gate gate{is_near_an_npc};
  lua::push_gate(state, gate);
  return 1;
}

[[maybe_unused]] const bool has_gate_natives = register_natives([](lua_State* state) {
  lua::define<talk_gate>(state, "talk_gate");
  lua::define<npc_gate>(state, "npc_gate");
});

}  // namespace
}  // namespace tessera::tfs
