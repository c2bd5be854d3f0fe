// A line that starts with a spell's words casts it, and the longest match wins.
#include <map>

#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/magic/spells.hpp"
#include "systems/social/speech.hpp"

namespace {

class SpellBook {
 public:
  // Returns a sentence for each spell whose words another has.
  std::vector<std::string> learn(const Prefabs& prefabs) {
    std::vector<std::string> faults;
    by_words_.clear();
    for (PrefabId id; prefabs.contains(id); ++id.index) {
      const auto* spell = prefabs[id].attributes.get<Spell>();
      if (spell == nullptr || trim(spell->words).empty()) continue;
      const auto [entry, is_new] = by_words_.emplace(lower_case(trim(spell->words)), id);
      if (!is_new)
        faults.push_back(fmt::format("\"{}\" and \"{}\" have the same words.", prefabs[entry->second].name,
                                     prefabs[id].name));
    }
    return faults;
  }

  std::optional<Cast> read(const Prefabs& prefabs, std::string_view line) const {
    for (std::size_t end = line.size(); !by_words_.empty() && end != std::string_view::npos && end > 0;
         end = line.rfind(' ', end - 1)) {
      const auto found = by_words_.find(lower_case(line.substr(0, end)));
      if (found == by_words_.end()) continue;
      std::string_view parameter = trim(line.substr(end));
      if (!parameter.empty() && !prefabs[found->second].attributes.get<Spell>()->takes_parameter) continue;
      if (parameter.starts_with('"')) parameter.remove_prefix(1);
      if (parameter.ends_with('"')) parameter.remove_suffix(1);
      return Cast{.spell = found->second, .parameter = std::string(trim(parameter))};
    }
    return std::nullopt;
  }

 private:
  std::map<std::string, PrefabId> by_words_;
};

}  // namespace

TESSERA_PACK_LOADER(spell_words, verify) {
  for (const std::string& fault : SpellBook().learn(pack.prefabs()))
    pack.faults.error(pack.folder.string(), 0, "the spells " + fault);
}

TESSERA_SYSTEM(spell_words) {
  auto& book = system.service<SpellBook>();
  book.learn(system.world().prefabs());
  system.observe<Reloaded>(
      [&book](const Reloaded&, const Sight& sight) { book.learn(sight.world.prefabs()); });
  system.runs_after("chat_commands");

  system.on<Say>([&book](const Say& say, const Context& ctx) -> Commands {
    auto cast =
        is_player(ctx.world[say.actor]) ? book.read(ctx.world.prefabs(), trim(say.text)) : std::nullopt;
    if (!cast) return pass;
    cast->actor = say.actor;
    return {Emit{std::move(*cast)}};
  });
}
