// A shot or a throw uses one piece. It hits by skill and distance; a miss lands around the target.
#include "server/prelude.hpp"
#include "systems/combat/bonuses.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/combat/own_blows.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/moving.hpp"
#include "systems/movement/direction.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/messages.hpp"

namespace {

Position stray(const Context& ctx, Position from, Position aim) {
  if (distance(from, aim) <= 1) return aim;
  std::vector<Position> open{aim};
  for (const Direction side : directions) {
    const Tile tile = ctx.world.at(aim + offset(side));
    if (tile.has<Ground>() && !tile.has<BlocksWalking>()) open.push_back(tile.position());
  }
  return open[ctx.dice.below(open.size())];
}

struct Shoot {
  static constexpr Traits traits{.sealed = true};
  Strike strike;

  Result<> run(Transaction& transaction) const {
    const Context& ctx = transaction.context();
    const View archer = ctx.world[strike.actor], weapon = ctx.world[strike.weapon];
    const Entity piece = projectile_for(ctx.world, archer, weapon);
    if (!piece) return refuse();
    auto figures = weapon.get_or<Weapon>();
    const auto projectile = ctx.world[piece].get_or<Projectile>();
    if (piece != strike.weapon) {
      figures.attack = figures.attack + projectile.attack;
      figures.element = projectile.element;
      figures.element_attack = projectile.element_attack;
    }
    const Position from = archer.place().position, aim = ctx.world[strike.target].place().position;
    const int by_table = hit_chance(projectile.hit_class, skill_of(archer, Skill::distance),
                                    distance(from, aim), ctx.settings<CombatSettings>());
    const bool hits = ctx.dice.chance(projectile.hit_chance.value_or(by_table) + figures.accuracy);
    const Position landing = hits ? aim : stray(ctx, from, aim);
    const bool is_own = ctx.world[piece].has<OwnBlows>();

    Result<> done = transaction.run(SpendMana{strike.actor, figures.mana.value}).and_then([&] {
      if (!is_own) return transaction.run(Send{Flight{from, landing, projectile.missile}});
      return transaction.run(
          Request{LandBlow{strike.actor, piece, hits ? strike.target : Entity(), landing}});
    });
    if (done && hits && !is_own) done = land_strike(transaction, strike, figures, piece);
    if (done && !hits) {
      Commands miss{Request{Assault{strike.actor, strike.target}}};
      if (!is_own) miss.append(Send{Flash{landing, ctx.settings<EffectsSettings>().puff}});
      if (!is_immune(ctx.world[strike.target], Element::physical))
        miss.append(Emit{Train{strike.actor, Skill::distance}});
      done = transaction.run(std::move(miss));
    }
    if (done && piece != strike.weapon) done = transaction.run(SpendCharge{strike.weapon});
    if (!done || !ctx.world[piece]) return done;
    const bool is_whole =
        !ctx.dice.chance(projectile.break_chance) &&
        (projectile.stays || transaction.run(Request{PutItem{.target = piece, .to = landing, .count = 1}}));
    return is_whole ? done : transaction.run(Consume{piece});
  }
};
TESSERA_COMMAND(Shoot, strike)

}  // namespace

TESSERA_SYSTEM(shooting) {
  system.fallback<Strike>([](const Strike& strike, const Context&) -> Commands {
    return strike.kind == WeaponKind::distance ? Commands{Shoot{strike}} : pass;
  });
}
