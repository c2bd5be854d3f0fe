// Gear that asks for a level or a vocation cannot be put on without it. A weapon can be held, but is of no
// use.
#include <map>

#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/wearing.hpp"
#include "systems/progress/vocations.hpp"

Verdict tessera::check_requirements(const World& world, const View& creature, const View& thing) {
  const auto* needs = thing.get<Requirements>();
  if (needs == nullptr || !is_player(creature) || is_staff(creature)) return allow;
  if (creature.get_or<Level>().number < needs->level) return refuse("Your level is too low.");
  if (skill_of(creature, Skill::magic) < needs->magic_level) return refuse("Your magic level is too low.");
  if (!has_vocation(world, creature, needs->vocations)) return refuse("That is not for your vocation.");
  if (needs->premium && !creature.has<Premium>()) return refuse("You need a premium account.");
  return allow;
}

TESSERA_PACK_LOADER(requirements, verify) {
  const Prefabs& prefabs = pack.prefabs();
  std::vector<std::string> known;
  std::map<std::string, std::string> wanted;  // with the first prefab that names it
  for (PrefabId id; prefabs.contains(id); ++id.index) {
    const View type({}, id, prefabs);
    if (type.has<Aptitudes>() && prefabs[id].name.starts_with("vocation "))
      known.push_back(lower_case(prefabs[id].name.substr(9)));
    for (const std::string& name : type.get_or<Requirements>().vocations)
      wanted.try_emplace(lower_case(name), prefabs[id].name);
  }
  for (const auto& [name, prefab] : wanted) {
    if (std::ranges::count(known, name) > 0) continue;
    pack.faults.warning(pack.folder.string(), 0,
                        fmt::format("\"{}\": requirements.vocations has \"{}\", which is no vocation.{}",
                                    prefab, name, did_you_mean(name, known)));
  }
}

TESSERA_SYSTEM(requirements) {
  system.before<PutItem, Requirements>([](const PutItem& put, const Context& ctx) -> Verdict {
    const View item = ctx.world[put.target];
    const auto* wearable = item.get<Wearable>();
    if (wearable == nullptr || put.to != in_slot(put.to.parent, slot_for(wearable->as)) ||
        item.has<Weapon>() || item.has<Projectile>())
      return allow;
    return check_requirements(ctx.world, ctx.world[put.to.parent], item);
  });
}
