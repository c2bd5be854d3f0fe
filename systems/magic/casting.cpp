// A cast is checked, paid for and invoked, all or nothing. Failing shows a puff.
#include "server/prelude.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/magic.hpp"
#include "systems/magic/own_rules.hpp"
#include "systems/magic/repertoire.hpp"
#include "systems/maps/zones.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/online.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

struct CastingSettings {
  Duration calm_after_stairs = 2s;
};
TESSERA_SETTINGS(CastingSettings, calm_after_stairs)

struct ChangedFloor {
  static constexpr Traits traits{.saved = false};
  Time at;
};
TESSERA_ATTRIBUTE(ChangedFloor, at)

bool is_aggressive_spell(const View& spell) {
  const auto* magic = spell.get<Magic>();
  return spell.get_or<Spell>().is_aggressive.value_or(magic != nullptr && is_aggressive(*magic));
}

Verdict check_means(const World& world, const View& caster, const View& type) {
  const auto spell = type.get_or<Spell>();
  const auto needs = type.get_or<Requirements>();
  if (caster.get_or<Level>().number < needs.level) return refuse("Your level is too low.");
  if (skill_of(caster, Skill::magic) < needs.magic_level) return refuse("Your magic level is too low.");
  if (caster.get_or<Mana>().now < spell.mana) return refuse("You do not have enough mana.");
  if (caster.get_or<Soul>().points < spell.soul) return refuse("You do not have enough soul.");
  if (!has_learned(caster, type.prefab())) {
    if (spell.needs_learning) return refuse("You must learn this spell first.");
    if (!has_vocation(world, caster, needs.vocations)) return refuse("That is not for your vocation.");
  }
  const View weapon = weapon_of(world, caster);
  if (spell.needs_weapon && (!weapon || weapon.get<Weapon>()->kind == WeaponKind::wand))
    return refuse("You need a weapon for this spell.");
  return needs.premium && !caster.has<Premium>() ? refuse("You need a premium account.") : allow;
}

}  // namespace

TESSERA_SYSTEM(peaceful_casting) {
  system.runs_before("cooldowns");

  system.on<Moved, Character>([](const Moved& moved, const Context& ctx) -> Commands {
    const bool has_climbed =
        moved.from.is_tile() && moved.to.is_tile() && moved.from.position.z != moved.to.position.z;
    return has_climbed ? Commands{Set{moved.target, ChangedFloor{ctx.now}}} : Commands();
  });

  system.before<Cast>([](const Cast& cast, const Context& ctx) -> Verdict {
    const View caster = ctx.world[cast.actor];
    if (has_own_rules(ctx.world, cast) || !is_aggressive_spell(View({}, cast.spell, ctx.world.prefabs())))
      return allow;
    if (ctx.world.at(caster.place().position).has<ProtectionZone>())
      return refuse("That is not allowed in a protection zone.");
    return ctx.now < caster.get_or<ChangedFloor>().at + ctx.settings<CastingSettings>().calm_after_stairs
               ? refuse("You are exhausted.")
               : allow;
  });
}

TESSERA_SYSTEM(casting) {
  system.runs_after("cooldowns");

  system.before<Cast>([](const Cast& cast, const Context& ctx) -> Verdict {
    const View caster = ctx.world[cast.actor], spell({}, cast.spell, ctx.world.prefabs());
    if (!spell.has<Spell>() || !caster.place().is_tile()) return refuse("Sorry, not possible.");
    if (has_own_rules(ctx.world, cast)) return allow;
    return is_player(caster) && !is_staff(caster) ? check_means(ctx.world, caster, spell) : allow;
  });

  system.fallback<Cast>([](const Cast& cast, const Context& ctx) -> Commands {
    const View caster = ctx.world[cast.actor], type({}, cast.spell, ctx.world.prefabs());
    const auto spell = type.get_or<Spell>();
    Commands commands;
    if (is_player(caster) && !is_staff(caster)) {
      commands.append(SpendMana{caster, spell.mana.value});
      if (spell.soul > 0)
        commands.append(Set{caster, Soul{std::max(caster.get_or<Soul>().points - spell.soul, 0)}});
    }
    commands.append(Utter{
        caster, cast.parameter.empty() ? spell.words : fmt::format("{} \"{}\"", spell.words, cast.parameter),
        Voice::spell});
    if (is_aggressive_spell(type)) commands.append(Request{EnterFight{caster}});
    commands.append(Request{Invoke{caster, cast.spell, cast.parameter, cast.on, cast.at}});
    return commands;
  });

  system.after<Cast>([](const Cast& cast, const Outcome& outcome, const Context& ctx) -> Commands {
    const auto position = ctx.world.position_of(cast.actor);
    if (outcome || !position) return {};
    return {Send{Flash{*position, ctx.settings<EffectsSettings>().puff}}};
  });

  system.fallback<Invoke>([](const Invoke& invoke, const Context& ctx) -> Commands {
    const auto* magic = ctx.world.prefabs()[invoke.spell].attributes.get<Magic>();
    if (magic == nullptr) return pass;
    if (magic->aim != Aim::target || invoke.parameter.empty())
      return {Unleash{invoke.actor, *magic, invoke.on, invoke.at}};
    const View named = player_named(ctx.world, invoke.parameter);
    const View caster = ctx.world[invoke.actor];
    if (!named || !can_perceive(caster, named)) return refuse("Nobody of that name is online.");
    if (!can_see(caster.place().position, named.place().position)) return refuse("That is out of reach.");
    return {Unleash{invoke.actor, *magic, named}};
  });
}
