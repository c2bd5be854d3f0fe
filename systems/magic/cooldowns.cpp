// A cast starts the spell's own cooldown and those of its groups. They go by the caster's own clock.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/own_rules.hpp"
#include "systems/magic/spells.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/time/own_time.hpp"

namespace {

struct CooldownsSettings {
  Duration attack = 2s;
  Duration healing = 1s;
  Duration support = 2s;
  Duration special = 2s;
};
TESSERA_SETTINGS(CooldownsSettings, attack, healing, support, special)

// Of a spell, or of a group.
struct Cooldown {
  PrefabId spell;
  std::optional<SpellGroup> group;
  Duration until{};
};
TESSERA_STRUCT(Cooldown, spell, group, until)

struct Cooldowns {
  static constexpr Traits traits{.coalesced = true};
  std::vector<Cooldown> all;
};
TESSERA_ATTRIBUTE(Cooldowns, all)

Spell spell_of(const World& world, PrefabId id) { return View({}, id, world.prefabs()).get_or<Spell>(); }

Send news_of(const World& world, Entity caster, const Cooldown& cooldown, Duration now) {
  return Send{
      CooldownStarted{caster, spell_of(world, cooldown.spell).icon, cooldown.group, cooldown.until - now}};
}

}  // namespace

TESSERA_SYSTEM(cooldowns) {
  const auto& rules = system.settings<CooldownsSettings>();

  system.before<Cast, Cooldowns>(
      [](const Cast& cast, const Cooldowns& cooldowns, const Context& ctx) -> Verdict {
        if (has_own_rules(ctx.world, cast)) return allow;
        const Duration now = own_time(ctx.world[cast.actor], ctx.now);
        const std::vector<SpellGroup> groups = spell_of(ctx.world, cast.spell).groups;
        const bool is_cooling = std::ranges::any_of(cooldowns.all, [&](const Cooldown& one) {
          return one.until > now &&
                 (one.group ? std::ranges::count(groups, *one.group) > 0 : one.spell == cast.spell);
        });
        return is_cooling ? refuse("You are exhausted.") : allow;
      });

  system.after<Cast>([&rules](const Cast& cast, const Outcome& outcome, const Context& ctx) -> Commands {
    const View caster = ctx.world[cast.actor];
    if (!outcome || !caster || is_staff(caster) || has_own_rules(ctx.world, cast)) return {};
    const Spell spell = spell_of(ctx.world, cast.spell);
    const Duration now = own_time(caster, ctx.now);
    auto cooldowns = caster.get_or<Cooldowns>();
    std::erase_if(cooldowns.all, [now](const Cooldown& one) { return one.until <= now; });
    Commands commands;
    const auto start = [&](const Cooldown& one) {
      commands.append(news_of(ctx.world, caster, cooldowns.all.emplace_back(one), now));
    };
    start({cast.spell, std::nullopt, now + spell.cooldown.value});
    for (const SpellGroup group : spell.groups) {
      const Duration usual = std::array{rules.attack, rules.healing, rules.support, rules.special}.at(
          static_cast<std::size_t>(group));
      start({{}, group, now + spell.group_cooldown.value_or(usual).value});
    }
    commands.append(Set{caster, std::move(cooldowns)});
    return commands;
  });

  system.on<Returned, Cooldowns>([](const Returned& back, const Cooldowns& cooldowns, const Context& ctx) {
    const Duration now = own_time(ctx.world[back.target], ctx.now);
    Commands commands;
    for (const Cooldown& one : cooldowns.all) {
      if (one.until > now) commands.append(news_of(ctx.world, back.target, one, now));
    }
    return commands;
  });
}
