// Warns of prefabs that load, but would not fight as their author means them to.
#include "server/content/pack.hpp"
#include "server/prelude.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/death/loot.hpp"
#include "systems/items/item.hpp"
#include "systems/magic/areas.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/abilities.hpp"
#include "systems/monsters/spawns.hpp"

namespace {

class Inspector {
 public:
  Inspector(Pack& pack, const std::string& file, const Value& entry)
      : pack_(pack),
        file_(file),
        entry_(entry),
        self_(type(pack.prefabs().find(entry.key).value_or(PrefabId{}))) {}

  void inspect() {
    check<Health>("health", [&](const Health& health) {
      warn_if(health.now > health.max || health.now <= 0 ||
                  (health.now < health.max && entry_.find("health")->find("now") == nullptr),
              fmt::format("it starts with {} of {} health. Give both, as {{now: 300, max: 300}}.", health.now,
                          health.max));
    });
    check<Melee>("melee", [&](const Melee& melee) {
      warn_if(melee.min > melee.max, "melee.min is over melee.max.");
      inspect(melee.conditions);
    });
    check<Magic>("magic",
                 [&](const Magic& magic) { inspect(magic, self_.has<Spell>() && !self_.has<Rune>()); });
    check<Field>("field", [&](const Field& field) {
      if (field.condition) inspect({{*field.condition}});
    });
    check<Abilities>("abilities", [&](const Abilities& abilities) {
      for (const Ability& ability : abilities.all) {
        warn_if(ability.spell && !type(ability.spell).has<Spell>() && !type(ability.spell).has<Magic>(),
                name(ability.spell) + " is no spell.");
        inspect(ability.magic, true);
      }
    });
    check<Loot>("loot", [&](const Loot& loot) {
      warn_if(
          !loot.all.empty() && self_.has<Creature>() && !type(self_.get_or<Corpse>().prefab).has<Container>(),
          "its loot needs a corpse that is a container.");
      for (const LootEntry& one : loot.all)
        warn_if(type(one.what.prefab).has<Creature>(),
                name(one.what.prefab) + " is a creature, and no loot.");
    });
    check<Corpse>("corpse", [&](const Corpse& corpse) {
      warn_if(entry_.find("loot") == nullptr && self_.has<Loot>() && !type(corpse.prefab).has<Container>(),
              "its loot needs a corpse that is a container.");
    });
    check<Summoner>("summoner", [&](const Summoner& summoner) {
      for (const Calling& call : summoner.calls) needs_creature(call.what);
    });
    check<Spawner>("spawner", [&](const Spawner& spawner) {
      for (const SpawnChoice& choice : spawner.choices) needs_creature(choice.creature);
    });
    check<Raid>("raid", [&](const Raid& raid) {
      for (const RaidStep& step : raid.steps) {
        if (step.creature) needs_creature(step.creature);
      }
    });
  }

 private:
  View type(PrefabId id) const { return {{}, id, pack_.prefabs()}; }
  std::string name(PrefabId id) const { return fmt::format("\"{}\"", pack_.prefabs()[id].name); }

  // Only where it is stated, so that what extends it does not repeat the warning.
  template <class A>
  void check(std::string_view key, const std::function<void(const A&)>& look) {
    const Value* stated = entry_.find(key);
    if (stated == nullptr || !self_.has<A>()) return;
    line_ = stated->line;
    look(*self_.get<A>());
  }

  void warn_if(bool is_wrong, const std::string& message) {
    if (is_wrong) pack_.faults.warning(file_, line_, fmt::format("\"{}\": {}", entry_.key, message));
  }

  void needs_creature(PrefabId id) {
    warn_if(!type(id).has<Creature>() || is_player(type(id)), name(id) + " is no monster or NPC.");
  }

  void inspect(const Magic& magic, bool aims_itself) {
    warn_if(aims_itself && magic.aim == Aim::self && !has_area(magic) && magic.damage,
            "this magic hurts nobody: give it an `aim` or an area.");
    warn_if(type(magic.field).has<Creature>(), name(magic.field) + " is a creature, and no field.");
    if (const auto drawn = check_area(magic); !drawn && &magic != self_.get<Magic>())
      warn_if(true, drawn.error().message);
    inspect(magic.conditions);
  }

  void inspect(const std::vector<Condition>& conditions) {
    for (const Condition& one : conditions) {
      if (!does_damage(one.kind) || !one.hits.empty()) continue;
      const std::int64_t total = std::max<int>(one.total, one.total_most),
                         least = std::int64_t{one.start} * (one.start + 1) / 2;
      const std::string kind = write_value(one.kind).text;
      warn_if(total == 0, kind + " needs a `total` or `hits`.");
      warn_if(total > 0 && least > 2 * total,
              fmt::format("{} that starts at {} deals {} in all, far over its total.", kind, one.start.value,
                          least));
    }
  }

  Pack& pack_;
  const std::string& file_;
  const Value& entry_;
  View self_;
  int line_ = 0;
};

}  // namespace

TESSERA_PACK_LOADER(fighters, verify) {
  Faults reported_already;
  for (const Document& document : pack.documents("prefabs", reported_already)) {
    for (const Value& entry : document.value.items) Inspector(pack, document.file, entry).inspect();
  }
}
