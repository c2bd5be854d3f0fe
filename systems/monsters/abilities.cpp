// Each ability, voice and call for help has its own interval, at which it rolls its chance.
#include "systems/monsters/abilities.hpp"

#include "server/prelude.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/pursuit.hpp"
#include "systems/monsters/summons.hpp"
#include "systems/movement/step.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/sight_line.hpp"

namespace {

// When each is next due: the voices, then the abilities, then the calls.
struct Readiness {
  static constexpr Traits traits{.saved = false};
  std::vector<Time> due;
};
TESSERA_ATTRIBUTE(Readiness, due)

class Clocks {
 public:
  Clocks(const Context& ctx, const View& creature) : state(creature.get_or<Readiness>()), ctx_(ctx) {}

  // For each in its turn. One that cannot be used stays due.
  bool comes_up(bool is_usable, Duration every, int chance) {
    if (state.due.size() <= index_) state.due.emplace_back();
    Time& due = state.due[index_++];
    if (!is_usable || !is_due(due, ctx_.now)) return false;
    due = ctx_.now + every;
    has_changed = true;
    return ctx_.dice.chance(chance);
  }

  Readiness state;
  bool has_changed = false;

 private:
  const Context& ctx_;
  std::size_t index_ = 0;
};

// So that one that fails takes nothing else with it.
struct UseAbility {
  Entity actor;
  Ability ability;
};
TESSERA_REQUEST(UseAbility, actor, ability)

bool is_usable(const World& world, const View& creature, const Ability& ability) {
  const auto* named = world.prefabs()[ability.spell].attributes.get<Magic>();
  const Magic& magic = named != nullptr ? *named : ability.magic;
  const Position from = creature.place().position;
  const View victim = victim_of(world, creature);
  const bool is_for_itself =
      magic.aim == Aim::self && !is_aggressive(magic) && (!ability.spell || named != nullptr);
  if (is_for_itself && magic.health && magic.conditions.empty() && magic.radius == 0)
    return creature.get_or<Health>().now < creature.get_or<Health>().max;
  if (is_for_itself || !victim) return static_cast<bool>(victim);
  const Position to = victim.place().position;
  return (magic.range == 0 || distance(from, to) <= magic.range) && is_line_clear(world, from, to);
}

}  // namespace

TESSERA_SYSTEM(abilities) {
  system.fallback<UseAbilities>([](const UseAbilities& use, const Context& ctx) -> Commands {
    const World& world = ctx.world;
    const View creature = world[use.actor];
    Clocks clocks(ctx, creature);
    Commands commands;
    if (const auto* voices = creature.get<Voices>();
        voices != nullptr && clocks.comes_up(true, voices->every, voices->chance)) {
      const std::size_t said = voices->says.size(), index = ctx.dice.below(said + voices->yells.size());
      if (index < said) commands.append(Utter{creature, voices->says[index], Voice::say});
      if (index >= said && !voices->yells.empty())
        commands.append(Utter{creature, voices->yells[index - said], Voice::yell});
    }
    if (const auto* abilities = creature.get<Abilities>()) {
      for (const Ability& ability : abilities->all) {
        if (clocks.comes_up(is_usable(world, creature, ability), ability.every, ability.chance))
          commands.append(Emit{UseAbility{creature, ability}});
      }
    }
    if (const auto* summoner = creature.get<Summoner>(); summoner != nullptr && !creature.has<Master>()) {
      std::vector<PrefabId> serving;
      for (const Entity minion : creature.get_or<Minions>().all) serving.push_back(world[minion].prefab());
      for (const Calling& call : summoner->calls) {
        const bool wants_one = victim_of(world, creature) && !creature.get_or<Pursuit>().has_no_way &&
                               std::ssize(serving) < summoner->most &&
                               std::ranges::count(serving, call.what) < call.most;
        if (clocks.comes_up(wants_one, call.every, call.chance))
          commands.append(Emit{Summon{creature, serving.emplace_back(call.what)}});
      }
    }
    if (clocks.has_changed) commands.append(Set{creature, std::move(clocks.state)});
    return commands;
  });

  system.fallback<UseAbility>([](const UseAbility& use, const Context& ctx) -> Commands {
    const View creature = ctx.world[use.actor];
    if (creature.get_or<Health>().now <= 0) return {};
    Commands commands;
    if (const View victim = victim_of(ctx.world, creature);
        victim && (use.ability.spell || use.ability.magic.aim != Aim::self))
      commands.append(
          Request{Turn{creature, facing_towards(creature.place().position, victim.place().position)}});
    use.ability.spell ? commands.append(Request{Invoke{creature, use.ability.spell}})
                      : commands.append(Unleash{creature, use.ability.magic});
    return commands;
  });
}
