// A corpse is a container that rots. At first only whoever did the most damage, and its party, may open or
// move a monster's.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/death/remains.hpp"
#include "systems/items/fluids.hpp"
#include "systems/items/moving.hpp"
#include "systems/items/windows.hpp"
#include "systems/parties/party.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/naming.hpp"

namespace {

struct CorpsesSettings {
  Duration owned_for = 10s;
};
TESSERA_SETTINGS(CorpsesSettings, owned_for)

struct CorpseOwner {
  static constexpr Traits traits{.saved = false};
  Entity player;
  Time until;
};
TESSERA_ATTRIBUTE(CorpseOwner, player, until)

}  // namespace

Entity tessera::leave_corpse(Transaction& transaction, const Die& death) {
  const Context& ctx = transaction.context();
  const View dead = ctx.world[death.target];
  const Position position = dead.place().position;
  Blueprint corpse(dead.has<Master>() ? PrefabId{} : dead.get_or<Corpse>().prefab);
  if (is_player(dead)) {
    const std::string killer =
        ctx.world[death.actor] ? fmt::format(", killed by {}", name_of(ctx.world[death.actor])) : "";
    corpse.overrides.set(Description{fmt::format("You recognise {}{}.", name_of(dead), killer)});
  } else if (is_player(ctx.world[death.worst])) {
    corpse.overrides.set(CorpseOwner{death.worst, ctx.now + ctx.settings<CorpsesSettings>().owned_for});
  }
  if (!corpse.prefab) {
    std::ignore = transaction.run(Send{Flash{position, ctx.settings<EffectsSettings>().puff}});
    return {};
  }
  if (const Flesh flesh = dead.get_or<Body>().of; flesh <= Flesh::venom)
    std::ignore = transaction.run(Spill{position, flesh == Flesh::blood ? Fluid::blood : Fluid::slime, true});
  const Entity made = ctx.new_entity();
  return transaction.run(Spawn{std::move(corpse), position, made}) ? made : Entity();
}

TESSERA_SYSTEM(corpses) {
  const auto check_owner = [](const auto& request, const CorpseOwner& owner, const Context& ctx) -> Verdict {
    const View actor = ctx.world[request.actor];
    if (ctx.now >= owner.until || request.actor == owner.player || is_staff(actor) ||
        are_party_mates(actor, ctx.world[owner.player]))
      return allow;
    return refuse("You are not the owner.");
  };
  system.before<ToggleWindow, CorpseOwner>(check_owner);
  system.before<MoveItem, CorpseOwner>(check_owner);
}
