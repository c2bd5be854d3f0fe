// Marks what each commit may have altered of native clients' pictures. It reads the commit itself, so that
// with no such client online a change costs nothing.
#include "server/engine/prefab_news.hpp"
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/animation.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/creatures/hidden_health.hpp"
#include "systems/creatures/player.hpp"
#include "systems/guilds/war.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/items/item.hpp"
#include "systems/items/reach.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/deals.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/time/daylight.hpp"
#include "systems/time/own_time.hpp"
#include "systems/trade/trade.hpp"

namespace tessera::native {
namespace {

// What an attribute of a creature bears on.
struct Bearing {
  PanelSet own = 0;     // of its own client
  bool looks = false;   // how it is shown to all
  bool stance = false;  // how others are shown to it
  bool senses = false;  // whom it sees
};

class Marker {
 public:
  explicit Marker(Sessions& sessions) : sessions_(sessions), world_(sessions.world) {
    using enum Panel;
    bears<Facing, Outfit, Disguise, SpeedChange, Conversation, Shop, ScriptedTalk, Light, CarriedLight, Glow,
          Actor, Animation, Playback, AnimationEnded, Fader, Faded, Ghost, Name, HiddenHealth>(
        {.looks = true});
    bears<Skull, Aggressions, Kills, PartySharing, InGuild, Character>({.looks = true, .stance = true});
    bears<Party, PartyMember>({panel_set(party), true, true});
    bears<SeesInvisible, Staff>({.senses = true});
    bears<Health>({panel_set(vitals), true});
    bears<Mana>({panel_set(vitals)});
    bears<Level, Speed>({panel_set(stats), true});
    bears<Capacity, Weight, Soul, Stamina, Fed, OwnClock, TrainingTime, PremiumTime>({panel_set(stats)});
    bears<Vocation, Premium, Promoted>({panel_set(stats, skills)});
    bears<Skills, Boosts>({panel_set(skills)});
    bears<Conditions, MagicShield, InFight>({panel_set(conditions)});
    bears<Invisible>({panel_set(conditions), true});
    bears<FightModes>({panel_set(fight_modes)});
    bears<Quarry>({panel_set(pursuit)});
    bears<Trading>({panel_set(trade)});
    bears<Shopping>({panel_set(shop, purse)});
    bears<BankBalance>({panel_set(purse)});
    bears<Windows>({panel_set(windows)});
  }

  void read(const Commit& commit) const {
    for (const Change& change : commit.changes) {
      const View thing = world_[change.entity];
      if (change.kind == Change::Kind::transform || change.attribute == &type_of<Creature>()) {
        remade(thing);
      } else if (change.kind != Change::Kind::attribute) {
        shifted(change, thing);
      } else if (thing.has<Creature>()) {
        creature_changed(thing, *change.attribute);
      } else if (change.attribute == &type_of<Guild>()) {
        if (!thing.has<Guild>()) mark_all_stances();
      } else if (change.entity == world_.root().handle()) {
        if (change.attribute == &type_of<Daylight>() || change.attribute == &type_of<Light>())
          mark_everyone(panel_set(Panel::daylight));
      } else if (thing) {
        item_changed(thing, thing.place());
      }
    }
    if (Session* own = sessions_.of(commit.actor)) own->hurry();
  }

  void mark_all_stances() const {
    sessions_.for_each([](Session& session) {
      session.surroundings.mark_all_creatures();
      session.wake();
    });
  }

  void apply(const View& creature, const Bearing& bearing) const {
    if (bearing.looks) mark_creature(creature, creature.place());
    Session* own = sessions_.of(creature.handle());
    if (own == nullptr) return;
    own->mark(bearing.own);
    if (bearing.stance) own->surroundings.mark_all_creatures();
    if (bearing.senses) own->surroundings.mark_all();
  }

 private:
  template <class... A>
  void bears(Bearing bearing) {
    (bearings_.emplace(&type_of<A>(), bearing), ...);
  }

  void mark(Entity player, PanelSet some) const {
    if (Session* session = sessions_.of(player)) session->mark(some);
  }

  void mark_everyone(PanelSet some) const {
    sessions_.for_each([some](Session& session) { session.mark(some); });
  }

  // Panels that may have another's name in them.
  void mark_names() const { mark_everyone(panel_set(Panel::party, Panel::trade, Panel::shop)); }

  void mark_creature(Entity creature, const Place& place) const {
    if (!place.is_tile()) return;
    sessions_.for_viewers(place.position, [&](Session& session, Position) {
      session.surroundings.mark_creature(creature);
      session.wake();
    });
  }

  void creature_changed(const View& creature, const Type& attribute) const {
    const auto bearing = bearings_.find(&attribute);
    if (bearing == bearings_.end()) return;
    apply(creature, bearing->second);
    if (&attribute == &type_of<Name>()) mark_names();
    if (&attribute == &type_of<Trading>()) mark(creature.get_or<Trading>().partner, panel_set(Panel::trade));
    if (&attribute != &type_of<Party>()) return;
    for (const Entity member : creature.get_or<Party>().members) mark(member, panel_set(Panel::party));
  }

  // It is, or has just been, at that place.
  void item_changed(Entity item, const Place& place) const {
    if (place.is_tile()) {
      sessions_.for_viewers(place.position, [&](Session& session, Position from) {
        session.surroundings.mark_tile(place.position);
        session.mark(from == place.position ? panel_set(Panel::conditions) : 0);  // it may be a zone
      });
    }
    const Entity holder = place.parent ? world_.outermost(place.parent).handle() : item;
    mark(holder, panel_set(Panel::equipment, Panel::stats, Panel::purse));
    for (const WatcherAt& near : players_beside(world_, place)) {
      Session* session = sessions_.of(near.entity);
      if (session != nullptr && session->panels.has_windows()) session->mark(panel_set(Panel::windows));
    }
    for (const Entity trader : world_.all<Trading>()) {
      const auto side = world_[trader].get_or<Trading>();
      if (!side.offer || (side.offer != item && world_.outermost(side.offer).handle() != holder)) continue;
      mark(trader, panel_set(Panel::trade));
      mark(side.partner, panel_set(Panel::trade));
    }
  }

  // Of one that is gone, it is not known what it was.
  void shifted(const Change& change, const View& thing) const {
    for (const Place& place : {change.from, change.to}) {
      if (!thing || thing.has<Creature>()) mark_creature(change.entity, place);
      if (!thing.has<Creature>() && place != parked) item_changed(change.entity, place);
    }
    Session* own = sessions_.of(change.entity);
    if (own == nullptr) return;
    own->surroundings.mark_own_move();
    own->mark(panel_set(Panel::conditions));
    own->hurry();
  }

  // Anything about it may be different, even whether it is a creature.
  void remade(const View& thing) const {
    if (!thing) return;
    apply(thing, {all_panels, true, true, true});
    item_changed(thing, thing.place());
    if (thing.has<Creature>()) mark_names();
  }

  Sessions& sessions_;
  const World& world_;
  boost::unordered_flat_map<const Type*, Bearing> bearings_;
};

}  // namespace

TESSERA_SYSTEM(native_changes) {
  Sessions& sessions = Sessions::of(system);
  const Marker& marker = system.service<Marker>(sessions);

  system.on_commit([&](const Commit& commit) {
    if (!sessions.empty()) marker.read(commit);
  });

  // A guild and its wars are entities of their own.
  system.observe<GuildChanged>([&](const GuildChanged& change, const Sight& sight) {
    marker.apply(sight.world[change.target], {.looks = true, .stance = true});
  });
  system.observe<WarStarted>([&](const WarStarted&, const Sight&) { marker.mark_all_stances(); });
  system.observe<WarEnded>([&](const WarEnded&, const Sight&) { marker.mark_all_stances(); });

  const auto retell = [&sessions] {
    sessions.describer.catalogue.learn_prefabs();
    sessions.describer.atlas.forget_chunks();
    sessions.for_each([](Session& session) {
      session.surroundings.mark_scenery();
      session.mark(all_panels);
    });
  };
  const Claims& claims = system.service<Claims>();
  const auto learn_claims = [&sessions, &claims] {
    return sessions.describer.catalogue.learn_claims(claims);
  };
  system.observe<Booted>([=](const Booted&, const Sight&) { learn_claims(); });
  system.observe<PrefabsChanged>([=](const PrefabsChanged&, const Sight&) {
    learn_claims();
    retell();
  });
  system.observe<Reloaded>([=](const Reloaded&, const Sight&) {
    if (learn_claims()) retell();
  });
}

}  // namespace tessera::native
