// The rule book's vocations, as prefabs that a pack can amend or replace.
#include "systems/progress/vocations.hpp"

#include "server/content/amendable.hpp"
#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"

namespace {

SkillFactors factors(double magic, double melee, double fist, double distance, double shielding) {
  return {.fist = fist,
          .club = melee,
          .sword = melee,
          .axe = melee,
          .distance = distance,
          .shielding = shielding,
          .magic = magic};
}

PrefabId offer(Prefabs& prefabs, const Aptitudes& aptitudes) {
  const std::string name = "vocation " + aptitudes.name;
  if (!prefabs.find(name)) prefabs.define(prefabs.declare(name), entity(aptitudes, Amendable{}).overrides);
  return prefabs.declare(name);
}

void offer(Prefabs& prefabs, Aptitudes plain, std::string title, Duration health_every, Duration mana_every) {
  if (prefabs.find("vocation " + plain.name)) return;
  Aptitudes promoted = plain;
  promoted.name = std::move(title);
  promoted.health.every = health_every;
  promoted.mana.every = mana_every;
  promoted.soul_max = 200;
  promoted.soul_every = 15s;
  plain.promotion = offer(prefabs, promoted);
  offer(prefabs, plain);
}

}  // namespace

TESSERA_PACK_LOADER(vocations, types) {
  Prefabs& prefabs = pack.prefabs();
  offer(prefabs, {"none"});
  offer(prefabs, {"knight", 1, 15, 5, 25, factors(3, 1.1, 1.1, 1.4, 1.1), {1, 6s}, {2, 6s}}, "elite knight",
        4s, 6s);
  offer(prefabs, {"paladin", 2, 10, 15, 20, factors(1.4, 1.2, 1.2, 1.1, 1.1), {1, 8s}, {2, 4s}},
        "royal paladin", 6s, 3s);
  offer(prefabs, {"sorcerer", 3, 5, 30, 10, factors(1.1, 2, 1.5, 2, 1.5), {1, 12s}, {2, 3s}},
        "master sorcerer", 12s, 2s);
  offer(prefabs, {"druid", 4, 5, 30, 10, factors(1.1, 1.8, 1.5, 1.8, 1.5), {1, 12s}, {2, 3s}}, "elder druid",
        12s, 2s);
}

const Aptitudes& tessera::aptitudes_of(const Prefabs& prefabs, std::string_view vocation) {
  static const Aptitudes plain{"none"};
  for (const std::string_view name : {vocation, std::string_view("none")}) {
    const auto id = name.empty() ? std::nullopt : prefabs.find(fmt::format("vocation {}", name));
    if (const auto* aptitudes = id ? prefabs[*id].attributes.get<Aptitudes>() : nullptr) return *aptitudes;
  }
  return plain;
}

const Aptitudes& tessera::aptitudes_of(const World& world, const View& character) {
  const auto* vocation = character.get<Vocation>();
  const Aptitudes& plain =
      aptitudes_of(world.prefabs(), vocation != nullptr ? std::string_view(vocation->name) : "");
  const auto* promoted = world.prefabs()[plain.promotion].attributes.get<Aptitudes>();
  return promoted != nullptr && is_promoted(character) ? *promoted : plain;
}

bool tessera::has_vocation(const World& world, const View& character, std::span<const std::string> names) {
  const std::string own = lower_case(character.get_or<Vocation>().name),
                    title = lower_case(aptitudes_of(world, character).name);
  return names.empty() || std::ranges::any_of(names, [&](const std::string& name) {
           const std::string wanted = lower_case(name);
           const auto* promoted =
               world.prefabs()[aptitudes_of(world.prefabs(), wanted).promotion].attributes.get<Aptitudes>();
           return wanted == own || wanted == title ||
                  (promoted != nullptr && lower_case(promoted->name) == own);
         });
}
