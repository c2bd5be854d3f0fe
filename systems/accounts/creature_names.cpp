#include "systems/accounts/creature_names.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

std::shared_ptr<const CreatureNames> CreatureNames::of(System& system) {
  const auto names = std::make_shared<CreatureNames>();
  names->learn(system.world().prefabs());
  system.observe<Reloaded>(
      [names](const Reloaded&, const Sight& sight) { names->learn(sight.world.prefabs()); });
  return names;
}

bool CreatureNames::include(std::string_view name) const {
  const std::scoped_lock lock(mutex_);
  return names_.contains(lower_case(name));
}

void CreatureNames::learn(const Prefabs& prefabs) {
  std::set<std::string> names;
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    if (type.has<Creature>() && !is_player(type)) names.insert(lower_case(type.get_or<Name>().text));
  }
  const std::scoped_lock lock(mutex_);
  names_ = std::move(names);
}

}  // namespace tessera
