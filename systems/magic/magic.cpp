// Unleashing a magic: where it goes, whom it meets, and what it does to each.
#include "systems/magic/magic.hpp"

#include "server/content/implied.hpp"
#include "systems/combat/formulas.hpp"
#include "systems/combat/gear.hpp"
#include "systems/combat/quarry.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/creatures/player.hpp"
#include "systems/magic/areas.hpp"
#include "systems/maps/zones.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight_line.hpp"

namespace tessera {
namespace {

// So that a badly drawn area is reported at its line.
Result<Attributes> check_magic(const Magic& magic, const Stated&) {
  return check_area(magic).map([] { return Attributes(); });
}
TESSERA_IMPLICATION(Magic, check_magic)

// A disguise is forced on others, unless the magic is the caster's own.
bool is_harmful(const Magic& magic) {
  return std::ranges::any_of(magic.conditions, [&](const Condition& condition) {
    using enum ConditionKind;
    const ConditionKind kind = condition.kind;
    const bool is_on_self = magic.aim == Aim::self && !has_area(magic);
    return does_damage(kind) || kind == paralysis || kind == muted ||
           (!is_on_self && (kind == drunk || kind == outfit));
  });
}

struct Mark {
  Position middle;
  Entity creature;  // if it is aimed at one
};

Result<Mark> aim(const World& world, const View& caster, const Magic& magic, Entity target,
                 std::optional<Position> at) {
  const Position from = caster.place().position;
  const Mark ahead{from + offset(facing_after(caster.get_or<Facing>().direction))};
  const bool is_chosen = target || at;
  if (!is_chosen && magic.aim == Aim::self) return Mark{from, caster};
  if (!is_chosen && magic.aim == Aim::ahead) return ahead;
  const View creature = is_chosen ? world[target] : victim_of(world, caster);
  if (creature.place().is_tile()) at = creature.place().position;
  const bool is_in_range = at && at->z == from.z &&
                           (magic.range == 0 || distance(from, *at) <= magic.range) &&
                           is_line_clear(world, from, *at);
  if (is_in_range && !creature) {
    if (world.at(*at).has<BlocksMissiles>()) return refuse("There is not enough room.");
    if (world.at(*at).has<ProtectionZone>() && is_aggressive(magic))
      return refuse("That is not allowed in a protection zone.");
  }
  if (is_in_range) return Mark{*at, creature};
  if (!is_chosen && magic.aim == Aim::target_or_ahead) return ahead;
  return refuse(at ? "That is out of reach." : "You need a target.");
}

class Unleashing {
 public:
  Unleashing(Transaction& transaction, Entity caster, const Magic& magic, Blow blow)
      : transaction_(transaction),
        world_(transaction.world()),
        caster_(caster),
        magic_(magic),
        blow_(blow),
        is_aggressive_(is_aggressive(magic)),
        damage_(roll(magic.damage)),
        health_(roll(magic.health)),
        mana_(roll(magic.mana)) {}

  Result<> at(const Mark& mark) {
    const Position from = world_[caster_].place().position;
    if (magic_.missile != 0) std::ignore = transaction_.run(Send{Flight{from, mark.middle, magic_.missile}});
    if (!has_area(magic_) && mark.creature && !magic_.field)
      return flash(mark.middle).and_then([&] { return meet(mark.creature); });
    if (!has_area(magic_)) return strike_tile(mark.middle, true);

    const Direction facing =
        mark.middle == from ? world_[caster_].get_or<Facing>().direction : facing_towards(from, mark.middle);
    const Position origin = distance(from, mark.middle) == 1 && !mark.creature ? from : mark.middle;
    std::vector<Position> tiles;
    for (const Position by : area_of(magic_, facing)) {
      if (is_line_clear(world_, origin, mark.middle + by)) tiles.push_back(mark.middle + by);
    }
    for (const Position position : tiles) std::ignore = strike_tile(position, false);
    return {};
  }

 private:
  int roll(const std::optional<Amount>& amount) const {
    if (!amount) return 0;
    const View caster = world_[caster_], weapon = weapon_of(world_, caster_);
    std::int64_t basis = skill_of(caster, Skill::magic);
    if (amount->by == Basis::weapon) {
      const View projectile = projectile_for(world_, caster, weapon);
      const int own =
          weapon.get_or(Weapon{transaction_.context().settings<CombatSettings>().fist_attack.value}).attack;
      const int attack =
          own + (projectile.handle() != weapon.handle() ? projectile.get_or<Projectile>().attack.value : 0);
      basis = std::int64_t{attack} * skill_of(caster, skill_for(weapon));
    }
    const auto [least, most] = span_of(*amount, caster.get_or<Level>().number, basis);
    return roll_bell(transaction_.context().dice, least, most);
  }

  Result<> flash(Position position) {
    return magic_.effect != 0 ? transaction_.run(Send{Flash{position, magic_.effect}}) : Result<>();
  }

  // Only where it is all that the magic does, a field that cannot be laid is a refusal.
  Result<> strike_tile(Position position, bool is_all) {
    if (magic_.field) {
      if (auto laid = transaction_.run(Request{LayField{caster_, magic_.field, position}}); !laid && is_all)
        return laid;
    }
    const Tile tile = world_.at(position);
    if (!tile.has<Ground>() || tile.has<BlocksMissiles>() || leads_elsewhere(tile) ||
        (is_aggressive_ && tile.has<ProtectionZone>()))
      return {};
    const auto side_of = [&](Entity creature) { return is_player(principal_of(world_, creature)); };
    std::vector<Entity> creatures;
    for (const View thing : tile) {
      if (thing.has<Creature>() && (is_aggressive_ || side_of(thing) == side_of(caster_)))
        creatures.push_back(thing);
    }
    for (const Entity creature : creatures)
      std::ignore = transaction_.attempt([&] { return meet(creature); });
    return flash(position);
  }

  Result<> meet(Entity creature) {
    const auto attempt = [&](auto request) { std::ignore = transaction_.run(Request{std::move(request)}); };
    if (magic_.damage) {
      const auto dealt = transaction_.request(Damage{creature, damage_, magic_.element, caster_, blow_,
                                                     magic_.meets_defence, magic_.meets_armour});
      if (!dealt) return tl::unexpected(dealt.error());
      if (dealt->stopped_by != Stopper::nothing) return {};
    } else if (is_harmful(magic_) || magic_.challenges > 0ms) {
      if (auto allowed = transaction_.run(Request{Assault{caster_, creature}}); !allowed) return allowed;
    }
    if (magic_.health || magic_.mana) attempt(Heal{creature, health_, mana_, caster_});
    if (magic_.health) attempt(Cure{creature, {ConditionKind::paralysis}});
    if (!magic_.cures.empty()) attempt(Cure{creature, magic_.cures});
    for (const Condition& condition : magic_.conditions) attempt(Afflict{creature, condition, caster_});
    if (magic_.challenges > 0ms) attempt(Challenge{caster_, creature, magic_.challenges});
    return {};
  }

  Transaction& transaction_;
  const World& world_;
  Entity caster_;
  const Magic& magic_;
  Blow blow_;
  bool is_aggressive_;
  // One roll serves all who are hit.
  int damage_;
  int health_;
  int mana_;
};

}  // namespace

bool is_aggressive(const Magic& magic) {
  return magic.damage || magic.field || magic.challenges > 0ms || is_harmful(magic);
}

int figure_of(int level, std::int64_t basis, double factor, double constant) {
  const double figure = level / 5.0 + factor * static_cast<double>(basis) + constant + 1e-7;
  return figure > 0 ? static_cast<int>(std::min<double>(figure, damage_max)) : 0;
}

std::pair<int, int> span_of(const Amount& amount, int level, std::int64_t basis) {
  if (amount.by == Basis::fixed) return {amount.min, std::max<int>(amount.min, amount.max)};
  return {figure_of(level, basis, amount.min_factor, amount.min),
          figure_of(level, basis, amount.max_factor, amount.max)};
}

Result<> Unleash::run(Transaction& transaction) const {
  return unleash(transaction, actor, magic, target, at);
}

Result<> unleash(Transaction& transaction, Entity caster, const Magic& magic, Entity target,
                 std::optional<Position> at, Blow blow) {
  const World& world = transaction.world();
  if (!world[caster].place().is_tile()) return refuse();
  return aim(world, world[caster], magic, target, at).and_then([&](const Mark& mark) {
    return Unleashing(transaction, caster, magic, blow).at(mark);
  });
}

}  // namespace tessera
