// A field hurts whoever enters it or stands where it is laid. At first that counts as its caster's attack.
#include "systems/conditions/fields.hpp"

#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/movement/treading.hpp"
#include "systems/pvp/world_type.hpp"
#include "systems/staff/ghost.hpp"

namespace {

struct FieldsSettings {
  Duration owned_for = 5s;
  bool bar_zones = true;  // a player who lays one is kept out of protection zones
};
TESSERA_SETTINGS(FieldsSettings, owned_for, bar_zones)

struct LaidBy {
  Entity caster;
  Time at;
  bool by_player = false;
};
TESSERA_ATTRIBUTE(LaidBy, caster, at, by_player)

// From players' fields, wherever their casters are by now.
bool is_spared(const Context& ctx, const View& player) {
  const PvpSettings rules = pvp_rules(ctx);
  const Tile tile = ctx.world.at(player.place().position);
  if (tile.has<PvpZone>()) return false;
  return tile.has<NoPvpZone>() || rules.world == WorldType::optional || is_too_young(player, rules);
}

void touch(const Context& ctx, const View& thing, const View& creature, Commands& commands) {
  if (!creature.has<Creature>() || creature.has<Ghost>() ||
      creature.get<Creature>()->kind == CreatureKind::npc)
    return;
  const auto laid = thing.get_or<LaidBy>();
  const View caster = ctx.world[laid.caster];
  const bool is_other = caster.place().is_tile() && laid.caster != creature.handle();
  const bool may_attack = is_other && ctx.ask(Assault{caster, creature});
  const bool is_fresh = ctx.now <= laid.at + ctx.settings<FieldsSettings>().owned_for;
  if (laid.by_player && is_player(creature) &&
      (is_spared(ctx, creature) || (is_fresh && is_other && !may_attack)))
    return;
  const bool is_attack = may_attack && (is_fresh || std::ranges::count(caster.get_or<Aggressions>().victims,
                                                                       creature.handle()) > 0);
  const Entity actor = is_attack ? laid.caster : Entity();
  const Field& field = *thing.get<Field>();
  if (is_attack && field.is_harmful()) commands.append(Emit{Assault{actor, creature}});
  if (field.damage > 0)
    commands.append(Emit{Damage{creature, field.damage.value, field.element, actor, Blow::lingering}});
  if (field.condition) commands.append(Emit{Afflict{creature, *field.condition, actor}});
}

}  // namespace

TESSERA_SYSTEM(fields) {
  system.before<LayField>([](const LayField& lay, const Context& ctx) -> Verdict {
    const Tile tile = ctx.world.at(lay.position);
    if (tile.has<ProtectionZone>()) return refuse("That is not allowed in a protection zone.");
    const bool is_blocked =
        tile.has<BlocksWalking>() || (ctx.world.view(lay.what).has<BlocksWalking>() && is_occupied(tile));
    return !tile.has<Ground>() || leads_elsewhere(tile) || is_blocked ? refuse("There is not enough room.")
                                                                      : allow;
  });

  system.fallback<LayField>([](const LayField& lay, const Context& ctx) -> Commands {
    const View caster = principal_of(ctx.world, lay.actor);
    Commands commands;
    commands.append(Spawn{entity(lay.what, LaidBy{caster, ctx.now, is_player(caster)}), lay.position});
    if (is_player(caster))
      commands.append(Request{EnterFight{
          caster, ctx.settings<FieldsSettings>().bar_zones && pvp_rules(ctx).world != WorldType::optional}});
    return commands;
  });

  system.on<SteppedOn, Field>([](const SteppedOn& step, const Context& ctx) {
    Commands commands;
    touch(ctx, ctx.world[step.target], ctx.world[step.actor], commands);
    return commands;
  });

  system.on<Spawned, Field>([](const Spawned& laid, const Context& ctx) {
    Commands commands;
    if (!laid.place.is_tile()) return commands;
    const Tile tile = ctx.world.at(laid.place.position);
    for (const View old : tile) {
      if (!old.has<Field>() || old.handle() == laid.target) continue;
      const bool stays = old.handle().is_mapped() || old.has<FromMap>() || old.has<BlocksWalking>();
      if (stays && !ctx.world[laid.target].has<FromMap>()) return Commands{Destroy{laid.target}};
      if (!stays) commands.append(Destroy{old});
    }
    for (const View thing : tile) touch(ctx, ctx.world[laid.target], thing, commands);
    return commands;
  });
}
