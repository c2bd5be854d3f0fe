// Passes on to native clients what rules show: notices, flashes, a fight's figures, and windows.
#include "systems/things/messages.hpp"

#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/houses/lists.hpp"
#include "systems/items/item.hpp"
#include "systems/items/writing.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/magic/spells.hpp"
#include "systems/movement/walking.hpp"
#include "systems/net/extensions.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/progress/experience.hpp"
#include "systems/quests/quest_log.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::Notice::Kind>(NoticeKind::loot) == v1::Notice::LOOT);
static_assert(alike<v1::Tally::Element>(Element::mana_drain) == v1::Tally::MANA_DRAIN);
static_assert(alike<v1::Tally::Flesh>(Flesh::energy) == v1::Tally::SPARKS);
static_assert(alike<v1::Cooldown::Group>(SpellGroup::special) == v1::Cooldown::SPECIAL);

void fill_notice(v1::Update& update, const Notice& notice) {
  if (notice.text.empty()) return;
  update.mutable_notice()->set_text(valid_text(notice.text));
  update.mutable_notice()->set_kind(alike<v1::Notice::Kind>(notice.kind));
}

void fill_cooldown(v1::Update& update, const CooldownStarted& cooldown) {
  if (!cooldown.group && cooldown.icon == 0) return;
  v1::Cooldown* told = update.mutable_cooldown();
  cooldown.group ? told->set_group(alike<v1::Cooldown::Group>(*cooldown.group))
                 : told->set_icon(cooldown.icon);
  told->set_duration_ms(ms_of(cooldown.length));
}

void fill_outfits(v1::Update& update, const OutfitsShown& shown) {
  v1::Outfits* told = update.mutable_outfits();
  const auto put_choice = [](v1::Outfits::Choice* out, const LookOnOffer& offer) {
    out->set_look(offer.look);
    out->set_name(valid_text(offer.name));
    out->set_addons(offer.addons.value);
  };
  put(told->mutable_current(), shown.current);
  for (const LookOnOffer& offer : shown.outfits) put_choice(told->add_outfits(), offer);
  for (const LookOnOffer& offer : shown.mounts) put_choice(told->add_mounts(), offer);
}

void fill_quests(v1::Update& update, const QuestLogShown& shown) {
  v1::Quests* told = update.mutable_quests();
  for (const QuestLogLine& line : shown.quests) {
    v1::Quests::Quest* quest = told->add_quests();
    quest->set_number(line.number);
    quest->set_name(valid_text(line.name));
    quest->set_is_complete(line.is_complete);
  }
}

void fill_missions(v1::Update& update, const MissionsShown& shown) {
  v1::Missions* told = update.mutable_missions();
  told->set_quest(shown.number);
  for (const QuestLogLine& line : shown.missions) {
    v1::Missions::Mission* mission = told->add_missions();
    mission->set_name(valid_text(line.name));
    mission->set_text(valid_text(line.text));
    mission->set_is_complete(line.is_complete);
  }
}

void fill_dialog(v1::Update& update, const DialogShown& shown) {
  const ShowDialog& dialog = shown.dialog;
  v1::Dialog* told = update.mutable_dialog();
  told->set_number(shown.number);
  told->set_title(valid_text(dialog.title));
  told->set_text(valid_text(dialog.text));
  for (const std::string& button : dialog.buttons) told->add_buttons(valid_text(button));
  for (const std::string& choice : dialog.choices) told->add_choices(valid_text(choice));
  told->set_enter_button(dialog.enter);
  told->set_escape_button(dialog.escape.value_or(1));
  told->set_duration_ms(ms_of(dialog.lasts.value));
}

void show_text(Sessions& sessions, const TextShown& shown, const Sight& sight) {
  Session* session = sessions.of(shown.actor);
  const View item = sight.world[shown.target];
  if (session == nullptr || !item) return;
  const auto written = item.get_or<Inscription>();
  v1::Update update;
  v1::TextWindow* told = update.mutable_text_window();
  TypeNumbers types;
  sessions.describer.catalogue.describe(told->mutable_item(), item, types);
  told->set_text(valid_text(written.text));
  told->set_writer(valid_text(written.writer));
  if (written.written_at) told->set_written_at_ms(ms_of(*written.written_at));
  if (const auto* writable = item.get<Writable>()) told->set_length_max(writable->length_max.value);
  session->text_item = item;
  session->send(piece_of(update, std::move(types)));
  session->hurry();
}

void show_flash(Sessions& sessions, const Flash& flash, const Sight&) {
  if (flash.effect == 0) return;
  Piece piece;
  sessions.for_viewers(flash.position, [&](Session& session, Position) {
    if (piece.bytes.empty()) {
      v1::Update update;
      put(update.mutable_flash()->mutable_position(), flash.position);
      update.mutable_flash()->set_effect(flash.effect);
      piece = piece_of(update);
    }
    session.send(piece);
  });
}

void show_flight(Sessions& sessions, const Flight& flight, const Sight&) {
  if (flight.missile == 0 || !flight.from.is_valid() || !flight.to.is_valid()) return;
  v1::Update update;
  put(update.mutable_flight()->mutable_from(), flight.from);
  put(update.mutable_flight()->mutable_to(), flight.to);
  update.mutable_flight()->set_missile(flight.missile);
  const Piece piece = piece_of(update);
  sessions.for_viewers(flight.from, [&](Session& session, Position) { session.send(piece); });
  sessions.for_viewers(flight.to, [&](Session& session, Position from) {
    if (!can_see(from, flight.from)) session.send(piece);
  });
}

void show_threat(Sessions& sessions, const Threatened& threat, const Sight&) {
  Session* session = sessions.of(threat.target);
  if (session == nullptr || id_known_to(sessions, *session, threat.actor) == 0) return;
  v1::Update update;
  update.mutable_threatened()->set_by(id_of(threat.actor));
  session->send(piece_of(update));
}

// `update` has the figures.
void show_tally(Sessions& sessions, v1::Update& update, Entity target, Entity actor) {
  v1::Tally* tally = update.mutable_tally();
  const View creature = sessions.world[target];
  const Position at = creature.place().position;
  if (!creature.place().is_tile() || std::max({tally->health(), tally->mana(), tally->experience()}) <= 0)
    return;
  put(tally->mutable_position(), at);
  Piece piece;
  sessions.for_viewers(at, [&](Session& session, Position from) {
    const bool is_party = session.player == target || session.player == actor;
    if (!is_party && (from.z != at.z || !can_perceive(sessions.world[session.player], creature))) return;
    const auto ids = std::pair(id_known_to(sessions, session, target), id_known_to(sessions, session, actor));
    if (piece.bytes.empty() || ids != std::pair(tally->creature(), tally->by())) {
      tally->set_creature(ids.first);
      tally->set_by(ids.second);
      const View doer = sessions.world[actor];
      const bool is_named = ids.second == 0 && doer.has<Creature>() && !doer.has<Ghost>();
      tally->set_by_name(is_named ? valid_text(doer.get_or<Name>().text) : "");
      piece = piece_of(update);
    }
    session.send(piece);
  });
}

void show_hurt(Sessions& sessions, const Hurt& hurt, const Sight& sight) {
  v1::Update update;
  v1::Tally* tally = update.mutable_tally();
  tally->set_kind(v1::Tally::HURT);
  tally->set_health(hurt.health);
  tally->set_mana(hurt.mana);
  tally->set_element(alike<v1::Tally::Element>(hurt.element));
  tally->set_flesh(alike<v1::Tally::Flesh>(sight.world[hurt.target].get_or<Body>().of));
  show_tally(sessions, update, hurt.target, hurt.actor);
}

void show_healing(Sessions& sessions, const Healed& healed, const Sight&) {
  v1::Update update;
  update.mutable_tally()->set_kind(v1::Tally::HEALED);
  update.mutable_tally()->set_health(healed.health);
  update.mutable_tally()->set_mana(healed.mana);
  show_tally(sessions, update, healed.target, healed.actor);
}

void show_experience(Sessions& sessions, const ExperienceGained& gained, const Sight&) {
  v1::Update update;
  update.mutable_tally()->set_kind(v1::Tally::EXPERIENCE);
  update.mutable_tally()->set_experience(gained.amount);
  show_tally(sessions, update, gained.target, {});
}

}  // namespace

TESSERA_SYSTEM(native_messages) {
  tell_player(system, &Notice::target, fill_notice);
  tell_player(system, &Refused::actor, [](v1::Update& update, const Refused& refused) {
    fill_notice(update, {refused.actor, refused.reason, NoticeKind::failure});
  });
  tell_player(system, &WalkCancelled::target,
              [](v1::Update& update, const WalkCancelled&) { update.mutable_walk_cancelled(); });
  tell_player(system, &CooldownStarted::target, fill_cooldown);
  tell_player(system, &OutfitsShown::target, fill_outfits);
  tell_player(system, &QuestLogShown::target, fill_quests);
  tell_player(system, &MissionsShown::target, fill_missions);
  tell_player(system, &DialogShown::target, fill_dialog);
  tell_player(system, &HouseListShown::actor, [](v1::Update& update, const HouseListShown& shown) {
    update.mutable_house_list()->set_number(shown.window);
    update.mutable_house_list()->set_text(valid_text(shown.text));
  });
  tell_player(system, &net::ExtendedOpcodeSent::target,
              [](v1::Update& update, const net::ExtendedOpcodeSent& sent) {
                update.mutable_extension()->set_opcode(sent.opcode);
                update.mutable_extension()->set_data(valid_text(sent.data));
              });

  relay<TextShown>(system, show_text);
  relay<Flash>(system, show_flash);
  relay<Flight>(system, show_flight);
  relay<Threatened>(system, show_threat);
  relay<Hurt>(system, show_hurt);
  relay<Healed>(system, show_healing);
  relay<ExperienceGained>(system, show_experience);
}

}  // namespace tessera::native
