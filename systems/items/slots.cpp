// Each slot takes only its kind, and a two-handed weapon needs the other hand empty. In the classic way,
// the hands and the ammunition slot take anything, but never two weapons or two shields.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/items/piles.hpp"
#include "systems/items/wearing.hpp"

namespace {

struct SlotsSettings {
  bool classic = false;
};
TESSERA_SETTINGS(SlotsSettings, classic)

constexpr std::uint8_t weapon_hand = slot_for(Gear::weapon), shield_hand = slot_for(Gear::shield);

bool is(const View& item, Gear gear) { return item.has<Wearable>() && item.get<Wearable>()->as == gear; }

Verdict check_hands(const View& item, const View& other) {
  if (!other) return allow;
  if (is(item, Gear::two_handed) || is(other, Gear::two_handed)) return refuse("Both hands need to be free.");
  if (is(item, Gear::weapon) && is(other, Gear::weapon)) return refuse("You may use only one weapon.");
  if (is(item, Gear::shield) && is(other, Gear::shield)) return refuse("You may use only one shield.");
  return allow;
}

}  // namespace

TESSERA_SYSTEM(slots) {
  const bool is_classic = system.settings<SlotsSettings>().classic;
  system.runs_before("capacity");

  system.before<PutItem>([is_classic](const PutItem& put, const Context& ctx) -> Verdict {
    const World& world = ctx.world;
    if (put.to.kind != Place::Kind::slot) return allow;
    const std::uint8_t slot = put.to.slot;
    if (slot < first_slot || slot > last_slot || !world[put.to.parent].has<Creature>())
      return refuse("Sorry, not possible.");
    if (pile_to_top_up(world, put)) return allow;

    const View item = world[put.target];
    const bool is_hand = slot == weapon_hand || slot == shield_hand;
    const bool takes_anything = is_classic && (is_hand || slot == slot_for(Gear::ammunition));
    const auto* wearable = item.get<Wearable>();
    if (!takes_anything && (wearable == nullptr || slot_for(wearable->as) != slot)) return refuse(wrong_slot);
    if (world.slot(put.to.parent, slot)) return refuse("There is not enough room.");
    if (!is_hand) return allow;
    const View other = world.slot(put.to.parent, slot == weapon_hand ? shield_hand : weapon_hand);
    const bool changes_hands = other.handle() == put.target && is_whole(world, put);
    return changes_hands ? allow : check_hands(item, other);
  });
}
