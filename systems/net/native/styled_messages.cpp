// Passes on to native clients the messages for which a script has chosen the look.
#include "systems/things/styled_messages.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/net/native/telling.hpp"
#include "systems/social/captions.hpp"
#include "systems/things/appearance.hpp"

namespace tessera::native {
namespace {

v1::Notice::Kind nearest_kind(TextStyle style) {
  switch (style) {
    case TextStyle::greeting: return v1::Notice::GREETING;
    case TextStyle::warning:
    case TextStyle::red: return v1::Notice::WARNING;
    case TextStyle::event: return v1::Notice::EVENT;
    case TextStyle::failure: return v1::Notice::FAILURE;
    case TextStyle::look: return v1::Notice::LOOK;
    case TextStyle::loot: return v1::Notice::LOOT;
    default: return v1::Notice::STATUS;
  }
}

// A Tally would add a sentence of the client's own, so the figures are a noise.
void fill_figures(v1::Update& update, const StyledNotice& notice) {
  const bool has_figures =
      notice.style >= TextStyle::damage_dealt && notice.style <= TextStyle::experience_others;
  if (!has_figures || !notice.position || !notice.position->is_valid() || notice.first.value <= 0) return;
  v1::Speech* speech = update.mutable_speech();
  speech->set_text(notice.second.value > 0 ? fmt::format("{} + {}", notice.first.value, notice.second.value)
                                           : std::to_string(notice.first.value));
  speech->set_voice(v1::VOICE_NOISE);
  put(speech->mutable_position(), *notice.position);
}

void fill_styled(v1::Update& update, const StyledNotice& notice) {
  if (notice.text.empty()) return;
  if (notice.style >= TextStyle::guild && notice.style <= TextStyle::party) {
    update.mutable_speech()->set_text(valid_text(notice.text));
    update.mutable_speech()->set_voice(v1::VOICE_CHANNEL);
    update.mutable_speech()->set_channel(notice.channel);
    return;
  }
  update.mutable_notice()->set_text(valid_text(notice.text));
  update.mutable_notice()->set_kind(nearest_kind(notice.style));
}

void fill_effect(v1::Update& update, const PrivateEffect& effect, Position viewer) {
  const Position to = effect.to.value_or(effect.position);
  if (effect.number == 0 || !effect.position.is_valid() || !to.is_valid()) return;
  if (!can_see(viewer, effect.position) && !can_see(viewer, to)) return;
  if (!effect.to) {
    put(update.mutable_flash()->mutable_position(), to);
    return update.mutable_flash()->set_effect(effect.number);
  }
  put(update.mutable_flight()->mutable_from(), effect.position);
  put(update.mutable_flight()->mutable_to(), to);
  update.mutable_flight()->set_missile(effect.number);
}

void relay_caption(Sessions& sessions, const CaptionShown& caption, const Sight& sight) {
  constexpr std::array voices{v1::VOICE_SAY, v1::VOICE_WHISPER, v1::VOICE_YELL,
                              v1::VOICE_NPC, v1::VOICE_NOISE,   v1::VOICE_NOISE};
  const View speaker = sight.world[caption.actor];
  for (const Entity listener : caption.listeners) {
    Session* session = sessions.of(listener);
    if (session == nullptr) continue;
    v1::Update update;
    v1::Speech* speech = update.mutable_speech();
    speech->set_text(valid_text(caption.text));
    speech->set_voice(voices.at(static_cast<std::size_t>(caption.style)));
    speech->set_speaker(valid_text(speaker.get_or<Name>().text));
    if (is_player(speaker)) speech->set_level(speaker.get_or<Level>().number.value);
    speech->set_is_monster(speaker.get_or<Creature>().kind == CreatureKind::monster);
    if (can_see(sight.world[listener].place().position, caption.position)) {
      put(speech->mutable_position(), caption.position);
      if (speaker.place().position == caption.position)
        speech->set_creature(id_known_to(sessions, *session, caption.actor));
    }
    session->send(piece_of(update));
  }
}

}  // namespace

TESSERA_SYSTEM(native_styled_messages) {
  Sessions& sessions = Sessions::of(system);

  tell_player(system, &StyledNotice::target, [&sessions](v1::Update& update, const StyledNotice& notice) {
    if (can_see(sessions.world[notice.target].place().position, notice.position.value_or(Position())))
      fill_figures(update, notice);
  });
  tell_player(system, &StyledNotice::target, fill_styled);
  tell_player(system, &PrivateEffect::target, [&sessions](v1::Update& update, const PrivateEffect& effect) {
    fill_effect(update, effect, sessions.world[effect.target].place().position);
  });
  tell_player(system, &Popup::target, [](v1::Update& update, const Popup& popup) {
    update.mutable_text_window()->set_text(valid_text(popup.text));
  });
  relay<CaptionShown>(system, relay_caption);

  system.before<DescribeClient>([&sessions](DescribeClient& asked, const Context&) {
    if (sessions.of(asked.actor) != nullptr) asked.is_native = asked.has_npc_channel = true;
    return allow;
  });
}

}  // namespace tessera::native
