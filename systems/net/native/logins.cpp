// Ties a native client to its character for as long as it plays, also across a dropped connection, and sends
// what it has waiting.
#include "systems/net/logins.hpp"

#include <sodium/randombytes.h>
#include <sodium/utils.h>

#include "protocol/native/codec.hpp"
#include "server/prelude.hpp"
#include "server/store/events.hpp"
#include "systems/death/death.hpp"
#include "systems/net/native/afresh.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/net/native/link.hpp"
#include "systems/net/native/refusals.hpp"
#include "systems/net/native/sessions.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/tick.hpp"

namespace tessera::native {
namespace {

// A native client's connection is gone, and its session waits for another.
struct NativeLinkLost {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
};
TESSERA_EVENT(NativeLinkLost, actor)

// The time for resuming a native session is up, unless it has been resumed.
struct ResumeTimeIsUp {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
};
TESSERA_EVENT(ResumeTimeIsUp, actor)

// A native session is over for lack of a connection, whatever becomes of the character.
struct NativeSessionLapsed {
  static constexpr Traits traits{.sealed = true};
  Entity actor;
};
TESSERA_EVENT(NativeSessionLapsed, actor)

// A token is [the player's id: 8 bytes, little-endian][a secret: 32 bytes]. The id finds the session, so that
// no table is searched for the secret.
constexpr std::size_t token_id_bytes = 8;
constexpr std::size_t token_bytes = token_id_bytes + 32;

std::string new_token(Entity player) {
  std::string token(token_bytes, '\0');
  randombytes_buf(token.data(), token.size());
  for (std::size_t index = 0; index < token_id_bytes; ++index)
    token[index] = static_cast<char>(id_of(player) >> (8 * index));
  return token;
}

Entity player_in(const std::string& token) {
  std::uint64_t id = 0;
  for (std::size_t index = 0; token.size() == token_bytes && index < token_id_bytes; ++index)
    id |= std::uint64_t{static_cast<unsigned char>(token[index])} << (8 * index);
  return entity_of(id);
}

bool is_same_token(const std::string& one, const std::string& other) {
  return one.size() == token_bytes && other.size() == token_bytes &&
         sodium_memcmp(one.data(), other.data(), token_bytes) == 0;
}

bool opens(const std::string& token, const Session* session) {
  return session != nullptr &&
         (is_same_token(token, session->resume_token) || is_same_token(token, session->earlier_token));
}

Piece entered(const Settings& settings, Entity player, const std::string& token, Time now) {
  const auto& movement = settings.get<MovementSettings>();
  v1::Update update;
  v1::Entered* told = update.mutable_entered();
  told->set_player(id_of(player));
  told->set_resume_token(token);
  told->set_resume_ms(static_cast<std::uint32_t>(ms_of(settings.get<NativeSettings>().resume_time.value)));
  told->set_at_ms(ms_of(now));
  told->set_has_linear_speed(movement.speed_law == SpeedLaw::linear);
  told->set_diagonal_factor(movement.diagonal_factor.value);
  return piece_of(update);
}

void end_session(Sessions& sessions, Session& session, v1::Left::Reason reason, const char* text,
                 Time kept_until = {}) {
  v1::Update update;
  v1::Left* left = update.mutable_left();
  left->set_reason(reason);
  left->set_text(text);
  if (reason == v1::Left::DIED) left->set_loss_percent(session.fairness);
  session.send(piece_of(update));
  sessions.close(session, kept_until);
}

void begin_session(Sessions& sessions, const Settings& settings, const net::Attach& attach, Time now) {
  if (Session* earlier = sessions.of(attach.actor))
    end_session(sessions, *earlier, v1::Left::REPLACED, net::replaced_text,
                now + settings.get<NativeSettings>().resume_time.value);
  const net::Applicant& applicant = attach.applicant;
  if (!applicant.is_native()) return;
  log::info("{} logged in from {}", sessions.world[attach.actor].get_or<Name>().text, applicant.link->peer());
  Session& session = sessions.open(applicant.link, attach.actor);
  session.resume_token = new_token(attach.actor);
  session.last_request = session.last_beat = now;
  session.send(entered(settings, attach.actor, session.resume_token, now));
  sessions.refresh_now(session);
}

void resume_session(Sessions& sessions, const net::NativeResuming& resuming) {
  const Entity player = player_in(resuming.token);
  const Session* ended = sessions.ended(player);
  if (opens(resuming.token, ended) && sessions.replay(*ended, resuming.link, resuming.received)) return;
  Session* session = sessions.of(player);
  if (!opens(resuming.token, session) || !sessions.reconnect(*session, resuming.link, resuming.received)) {
    return sessions.dismiss(resuming.link, refusal_of(v1::Refusal::CANNOT_RESUME,
                                                      "That session cannot be resumed. Log in again."));
  }
  log::info("{} resumed from {}", sessions.world[player].get_or<Name>().text, resuming.link->peer());
  // A client that comes back with the earlier token may yet be told the present one.
  if (is_same_token(resuming.token, session->resume_token))
    session->earlier_token = std::exchange(session->resume_token, new_token(player));
  v1::Update update;
  update.mutable_resumed()->set_resume_token(session->resume_token);
  session->send(piece_of(update));
  session->hurry();
}

// `input` tells a death from a logout: a pack's Perish may keep a dead character in the world.
void leave_session(Sessions& sessions, Entity player, const View& last, std::uint64_t input,
                   Time kept_until) {
  Session* session = sessions.of(player);
  if (session == nullptr) return;
  log::info("{} logged out", last.get_or<Name>().text);
  const bool is_dead = session->died_in != 0 && session->died_in == input;
  end_session(sessions, *session, is_dead ? v1::Left::DIED : v1::Left::LOGGED_OUT,
              is_dead ? "You are dead." : "You have left the world.", kept_until);
}

void announce_pause(Sessions& sessions, const std::optional<std::string>& reason) {
  v1::Update update;
  update.mutable_pause()->set_is_paused(reason.has_value());
  update.mutable_pause()->set_reason(valid_text(reason.value_or("")));
  sessions.for_each([piece = piece_of(update)](Session& session) { session.send(piece); });
}

Commands give_up_on(Entity player) { return {Send{NativeSessionLapsed{player}}, net::abandon(player)}; }

}  // namespace

Bytes describe_afresh(const World& world, const Settings& settings, Entity player) {
  Describer describer(world, settings);
  Outbox outbox(describer.catalogue, 0);
  outbox.add(entered(settings, player, {}, {}));
  Surroundings().refresh(describer, outbox, world[player]);
  Panels().refresh(describer, outbox, world[player]);
  return *outbox.seal();
}

TESSERA_SYSTEM(native_logins) {
  Sessions& sessions = Sessions::of(system);
  const Settings& settings = system.all_settings();
  const auto& pause = system.service<net::Pause>();
  const Duration resume_time = settings.get<NativeSettings>().resume_time;
  const auto leave = [&sessions, resume_time](Entity player, const View& last, const Sight& sight) {
    leave_session(sessions, player, last, sight.input, sight.now + resume_time);
  };

  system.on<net::NativeAdmitted>([](const net::NativeAdmitted& admitted, const Context&) -> Commands {
    return {Emit{
        net::Applied{{admitted.link, nullptr, admitted.character, admitted.standing, admitted.session_key}}}};
  });
  system.observe<net::NativeAdmitted>([&](const net::NativeAdmitted& admitted, const Sight&) {
    if (pause.reason) sessions.dismiss(admitted.link, refusal_of(v1::Refusal::TRY_LATER, *pause.reason));
  });
  system.observe<net::TurnedAway>([&](const net::TurnedAway& refusal, const Sight&) {
    if (refusal.applicant.is_native())
      sessions.dismiss(refusal.applicant.link, refusal_of(v1::Refusal::OTHER, refusal.reason));
  });
  system.observe<net::KeepWaiting>([&](const net::KeepWaiting& wait, const Sight&) {
    if (wait.applicant.is_native())
      sessions.dismiss(wait.applicant.link,
                       refusal_of(v1::Refusal::WORLD_FULL, wait.reason, wait.retry_after));
  });
  system.observe<net::Attach>([&](const net::Attach& attach, const Sight& sight) {
    begin_session(sessions, settings, attach, sight.now);
  });

  system.observe<Died>([&](const Died& died, const Sight& sight) {
    Session* session = sessions.of(died.target);
    if (session == nullptr) return;
    sessions.refresh_now(*session);
    session->died_in = sight.input;
    session->fairness = died.fairness;
  });
  // A session ends when its character leaves the map, for whatever reason.
  system.observe<Moved, Watcher>([leave](const Moved& moved, const Sight& sight) {
    if (!moved.to.is_tile()) leave(moved.target, sight.world[moved.target], sight);
  });
  system.observe<Destroyed, Watcher>([leave](const Destroyed& gone, const Sight& sight) {
    leave(gone.target, sight.world.view(gone.last), sight);
  });
  system.observe<Stopping>([&](const Stopping&, const Sight&) {
    std::vector<Session*> all;
    sessions.for_each([&](Session& session) { all.push_back(&session); });
    for (Session* session : all) end_session(sessions, *session, v1::Left::SHUTDOWN, net::shutdown_text);
  });

  system.observe<Paused>(
      [&](const Paused& paused, const Sight&) { announce_pause(sessions, paused.reason); });
  system.observe<Resumed>([&](const Resumed&, const Sight&) { announce_pause(sessions, std::nullopt); });

  system.on<net::Disconnected>([&](const net::Disconnected& lost, const Context& ctx) -> Commands {
    const Session* session = sessions.of(lost.link.get());
    if (session == nullptr) return {};
    const Entity player = session->player;
    const Duration wait = ctx.settings<NativeSettings>().resume_time;
    if (wait == 0ms) return give_up_on(player);
    return {Send{NativeLinkLost{player}}, Unschedule<ResumeTimeIsUp>{player},
            Schedule{player, wait, ResumeTimeIsUp{player}}};
  });
  system.observe<NativeLinkLost>([&](const NativeLinkLost& lost, const Sight&) {
    if (Session* session = sessions.of(lost.actor)) sessions.disconnect(*session);
  });
  system.observe<net::NativeResuming>([&](const net::NativeResuming& resuming, const Sight& sight) {
    sessions.forget_ended(sight.now);
    resume_session(sessions, resuming);
  });
  system.on<ResumeTimeIsUp>([&](const ResumeTimeIsUp& due, const Context&) {
    const Session* session = sessions.of(due.actor);
    return session != nullptr && !session->is_connected() ? give_up_on(due.actor) : Commands();
  });
  system.observe<NativeSessionLapsed>([&](const NativeSessionLapsed& lapsed, const Sight& sight) {
    leave_session(sessions, lapsed.actor, sight.world[lapsed.actor], sight.input, {});
  });
  system.observe<Tick>([&](const Tick&, const Sight& sight) { sessions.forget_ended(sight.now); });

  system.on_serve([&](TaskPool& tasks) -> Result<> {
    sessions.use(tasks);
    return {};
  });
  system.on_idle([&](Time now) { return sessions.flush(now); });
}

}  // namespace tessera::native
