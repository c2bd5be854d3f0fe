// Marks the parts of classic clients' dashboards that a change may have altered.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/zones.hpp"
#include "systems/net/screens.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/time/own_time.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

template <class... A>
void alters(System& system, Parts some) {
  Screens& screens = Screens::of(system);
  (system.observe<Changed<A>>(
       [&screens, some](const Changed<A>& change, const Sight&) { screens.mark(change.target, some); }),
   ...);
}

// A blow trains one skill or two, and the percent of each is dear to work out.
Parts skills_altered(const Changed<Skills>& change) {
  if (change.before == nullptr || change.after == nullptr) return parts::skills;
  Parts altered = 0;
  for (const Skill skill : all_skills) {
    const Proficiency &old = (*change.before)[skill], &now = (*change.after)[skill];
    if (old.tries != now.tries || old.level.value != now.level.value)
      altered |= 1U << static_cast<unsigned>(skill);
  }
  return altered;
}

// A client shows its own choices at once. Returns the parts that it has changed so.
Parts note_choice(Dashboard& dashboard, const classic::ClientMessage& message) {
  if (const auto* modes = std::get_if<client::FightModes>(&message)) {
    dashboard.modes = {modes->stance, modes->chase, modes->secure, modes->pvp_mode};
    return parts::modes;
  }
  if (const auto* attack = std::get_if<client::Attack>(&message)) {
    dashboard.pursuit = {attack->creature_id, attack->sequence, true};
  } else if (const auto* follow = std::get_if<client::Follow>(&message)) {
    dashboard.pursuit = {follow->creature_id, follow->sequence, false};
  } else if (std::holds_alternative<client::Cancel>(message)) {
    dashboard.pursuit = {};
  } else {
    return 0;
  }
  return parts::pursuit;
}

}  // namespace

TESSERA_SYSTEM(net_dashboard_updates) {
  Screens& screens = Screens::of(system);

  alters<Health, Mana>(system, parts::vitals);
  alters<Weight>(system, parts::load);
  alters<Level, Capacity, Speed, Soul, Stamina, Fed, OwnClock, TrainingTime>(system, parts::standing);
  alters<Boosts>(system, parts::skills);
  alters<Vocation, Premium, Promoted>(system, parts::skills | parts::basics);
  alters<PremiumTime>(system, parts::basics);
  alters<Conditions, MagicShield, InFight>(system, parts::icons);
  alters<FightModes>(system, parts::modes);
  alters<Quarry>(system, parts::pursuit);

  system.observe<Changed<Skills>>([&](const Changed<Skills>& change, const Sight&) {
    screens.mark(change.target, skills_altered(change));
  });
  system.observe<Transformed, Watcher>(
      [&](const Transformed& change, const Sight&) { screens.mark(change.target, parts::all); });
  system.observe<Moved, Watcher>([&](const Moved& moved, const Sight& sight) {
    const auto is_sheltered = [&](const Place& at) {
      return sight.world.at(at.position).has<ProtectionZone>();
    };
    if (is_sheltered(moved.from) != is_sheltered(moved.to)) screens.mark(moved.target, parts::icons);
  });

  system.observe<Payload>([&](const Payload& payload, const Sight&) {
    if (Client* client = screens.clients.of(payload.link.get()))
      screens.mark(*client, note_choice(client->dashboard, payload.message));
  });
}
