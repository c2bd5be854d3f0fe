#include "tests/sim/warrants.hpp"

#include "systems/combat/damage.hpp"
#include "systems/combat/gear.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/death/loot.hpp"
#include "systems/death/losses.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/use.hpp"
#include "systems/magic/spells.hpp"
#include "systems/mail/inbox.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/progress/vigour.hpp"

namespace tessera::sim {
namespace {

void add_loot(const World& world, std::span<const LootEntry> entries, Goods& goods) {
  for (const LootEntry& entry : entries) {
    goods.add_tree(world, entry.what, entry.count_max);
    add_loot(world, entry.contents, goods);
  }
}

// By name, since the attribute is private to its rule.
void add_conjured(const World& world, PrefabId spell, Warrants& warrants) {
  const Attribute* conjures = world.prefabs()[spell].attributes.find(*find_type(Role::attribute, "conjures"));
  if (conjures == nullptr) return;
  const Value fields = conjures->write(&world.prefabs());
  const auto prefab = [&](const char* key) {
    return world.prefabs().find(fields.find(key)->text).value_or(PrefabId{});
  };
  warrants.may_make.add_tree(world, prefab("what"), fields.find("count")->integer);
  warrants.may_destroy.add_tree(world, prefab("from"), 1);
}

}  // namespace

void Warrants::join(System& system) {
  const World& world = system.world();
  const auto one_goes = [this, &world](const View& item) { may_destroy.add_tree(world, item.prefab(), 1); };
  const auto its_target_goes = [one_goes](const auto& use, const Context& ctx) {
    one_goes(ctx.world[use.target]);
    return allow;
  };

  system.observe<Discarded>([this, &world](const Discarded& discarded, const Sight&) {
    Goods gone;
    gone.add_tree(world, world[discarded.target]);
    exactly.add(gone, -1);
  });
  system.observe<Billed>(
      [this](const Billed& bill, const Sight&) { exactly.add(Goods::money, -bill.coins - bill.bank); });
  system.observe<Bought>([this, &world](const Bought& deal, const Sight&) {
    exactly.add_tree(world, deal.item, deal.count);
    exactly.add_tree(world, deal.bag, deal.bags);
  });
  system.observe<Sold>([this, &world](const Sold& deal, const Sight&) {
    exactly.add_tree(world, deal.item, -deal.count);
    exactly.add(Goods::money, deal.price);
  });

  system.observe<LetterWritten>(
      [this, &world](const LetterWritten& letter, const Sight&) { exactly.add(world[letter.target], 1); });

  system.before<Use, Food>(its_target_goes);
  system.before<UseWith, Rune>(its_target_goes);
  system.before<UseWith, Potion>(
      [this, &world, one_goes](const UseWith& use, const Potion& potion, const Context&) {
        one_goes(world[use.target]);
        may_make.add_tree(world, potion.leaves, 1);
        return allow;
      });
  system.before<Invoke>([this, &world](const Invoke& invoke, const Context&) {
    add_conjured(world, invoke.spell, *this);
    return allow;
  });
  system.before<Strike>([&world, one_goes](const Strike& strike, const Context&) {
    const View weapon = world[strike.weapon];
    if (strike.kind == WeaponKind::distance) one_goes(projectile_for(world, world[strike.actor], weapon));
    if (weapon.has<Charges>()) one_goes(weapon);
    return allow;
  });
  system.before<Damage>([&world, one_goes](const Damage& damage, const Context&) {
    for (const View& item : gear_of(world, world[damage.target])) {
      if (item.has<Charges>() && item.has<Protection>()) one_goes(item);
    }
    return allow;
  });
  system.before<Die>([this, &world, one_goes](const Die& death, const Context& ctx) {
    const View dead = world[death.target];
    may_make.add_tree(world, dead.get_or<Corpse>().prefab, 1);
    add_loot(world, dead.get_or<Loot>().all, may_make);
    if (is_player(dead))
      may_make.add_tree(
          world, world.prefabs().find(ctx.settings<DeathSettings>().spare_bag).value_or(PrefabId{}), 1);
    for (const View& item : gear_of(world, dead)) {
      if (item.has<PreventsLoss>()) one_goes(item);
    }
    return allow;
  });
}

}  // namespace tessera::sim
