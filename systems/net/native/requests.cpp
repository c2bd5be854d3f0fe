// Turns a native client's requests about its character into the game's, and answers its pings.
#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/houses/lists.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/paths.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/walking.hpp"
#include "systems/net/logins.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/net/native/targets.hpp"
#include "systems/quests/quest_log.hpp"
#include "systems/reports/reports.hpp"
#include "systems/sessions/extensions.hpp"

namespace tessera::native {
namespace {

static_assert(alike<ReportKind>(v1::Report::VIOLATION) == ReportKind::violation);

constexpr int walk_steps_max = 255;

// It replaces a walk under way all the same. A client that has begun the step by itself must take it back.
Commands refuse_walk(const Asking& asking, std::string why) {
  Commands commands = asking.fail(std::move(why));
  commands.append(Send{WalkCancelled{asking.player}});
  commands.append(Emit{StopWalking{asking.player}});
  return commands;
}

Commands ask_to_walk(const Asking& asking, const v1::Walk& asked) {
  if (asked.steps_size() > walk_steps_max)
    return refuse_walk(asking, fmt::format("A walk has at most {} steps.", walk_steps_max));
  Walk walk{asking.player};
  walk.steps.reserve(asked.steps_size());
  for (const int step : asked.steps()) {
    if (!v1::Direction_IsValid(step)) return refuse_walk(asking, "That is no direction.");
    walk.steps.push_back(alike<Direction>(step));
  }
  return {Emit{std::move(walk)}};
}

// It does not go round a creature that the player cannot see, which would give that away.
Commands ask_to_walk(const Asking& asking, const v1::WalkTo& asked) {
  const View walker = asking.ctx.world[asking.player];
  const auto goal = asking.targets.tile(asked.to());
  const auto toll = [&](const Tile& tile) -> std::optional<int> {
    if (!asking.targets.seems_walkable(tile, tile.position() == goal)) return std::nullopt;
    for (const View other : tile) {
      if (other.has<Creature>() && other.handle() != walker.handle() && can_perceive(walker, other) &&
          !lets_players_pass(tile, other))
        return std::nullopt;
    }
    return 0;
  };
  const Position from = walker.place().position;
  auto path = goal && goal->z == from.z ? find_path(asking.ctx.world, from, {*goal, 0}, toll) : std::nullopt;
  return path ? Commands{Emit{Walk{asking.player, std::move(*path)}}}
              : refuse_walk(asking, "There is no way.");
}

Commands ask_to_stop(const Asking& asking, const v1::Stop& stop) {
  Commands commands{Emit{StopWalking{asking.player}}};
  if (stop.ends_pursuit() && asking.ctx.world[asking.player].has<Quarry>())
    commands.append(Emit{Attack{asking.player}});
  return commands;
}

Commands ask_to_pursue(const Asking& asking, const v1::Pursuit& pursuit) {
  const Entity quarry = asking.targets.creature(pursuit.creature());
  if (pursuit.only_follows()) return {Emit{Follow{asking.player, quarry}}};
  return {Emit{Attack{asking.player, quarry}}};
}

Commands ask_for_outfit(const Asking& asking, const v1::Outfit& sent) {
  constexpr auto tint_max = static_cast<std::uint32_t>(decltype(Outfit::head)::most);
  constexpr auto addons_max = static_cast<std::uint32_t>(decltype(Outfit::addons)::most);
  if (!std::in_range<std::uint16_t>(std::max(sent.look(), sent.mount())) || sent.addons() > addons_max ||
      std::max({sent.head(), sent.body(), sent.legs(), sent.feet()}) > tint_max)
    return asking.fail("There is no such outfit.");
  return {Emit{ChooseOutfit{asking.player,
                            {.look = static_cast<std::uint16_t>(sent.look()),
                             .head = clamped(sent.head()),
                             .body = clamped(sent.body()),
                             .legs = clamped(sent.legs()),
                             .feet = clamped(sent.feet()),
                             .addons = clamped(sent.addons()),
                             .mount = static_cast<std::uint16_t>(sent.mount())}}}};
}

Commands ask_to_report(const Asking& asking, const v1::Report& sent) {
  if (!v1::Report::Kind_IsValid(sent.kind())) return asking.fail("That is no kind of report.");
  FileReport report{asking.player, alike<ReportKind>(sent.kind()), sent.text(), sent.about()};
  if (const Position at = position_in(sent.position()); sent.has_position() && at.is_valid())
    report.position = at;
  return {Emit{std::move(report)}};
}

Commands translate_own_request(const Asking& asking) {
  const v1::Request& request = asking.request;
  const Entity player = asking.player;
  switch (request.kind_case()) {
    case v1::Request::KIND_NOT_SET: return asking.fail("This server does not know that request.");
    case v1::Request::kLogOut: return {Emit{LogOut{player}}};
    case v1::Request::kReport: return ask_to_report(asking, request.report());
    case v1::Request::kExtension: {
      const v1::Extension& sent = request.extension();
      if (!std::in_range<std::uint8_t>(sent.opcode())) return asking.fail("An opcode is at most 255.");
      return {Emit{ExtendedOpcode{player, static_cast<std::uint8_t>(sent.opcode()), sent.data()}}};
    }
    case v1::Request::kWalk: return ask_to_walk(asking, request.walk());
    case v1::Request::kWalkTo: return ask_to_walk(asking, request.walk_to());
    case v1::Request::kStop: return ask_to_stop(asking, request.stop());
    case v1::Request::kTurn:
      if (!v1::Direction_IsValid(request.turn().facing())) return asking.fail("That is no direction.");
      return {Emit{Turn{player, alike<Direction>(request.turn().facing())}}};
    case v1::Request::kPursue: return ask_to_pursue(asking, request.pursue());
    case v1::Request::kFightModes: {
      const v1::FightModes& modes = request.fight_modes();
      if (!v1::FightModes::Stance_IsValid(modes.stance())) return asking.fail("That is no stance.");
      return {Emit{ChooseModes{player, {alike<Stance>(modes.stance()), modes.chases(), modes.is_secure()}}}};
    }
    case v1::Request::kWriteHouseList:
      return {Emit{
          SubmitHouseList{player, request.write_house_list().number(), request.write_house_list().text()}}};
    case v1::Request::kShowOutfits: return {Emit{ShowOutfits{player}}};
    case v1::Request::kChooseOutfit: return ask_for_outfit(asking, request.choose_outfit());
    case v1::Request::kRide: return {Emit{Ride{player, request.ride().is_on()}}};
    case v1::Request::kShowQuests: return {Emit{ShowQuestLog{player}}};
    case v1::Request::kShowMissions:
      return {Emit{ShowMissions{player, clamped(request.show_missions().quest())}}};
    case v1::Request::kAnswerDialog: {
      const v1::AnswerDialog& answer = request.answer_dialog();
      return {
          Emit{AnswerDialog{player, answer.number(), clamped(answer.button()), clamped(answer.choice())}}};
    }
    default: return {};
  }
}

void answer_ping(Session& session, const v1::Ping& ping, Time now) {
  session.acknowledge(ping.received());
  v1::Update update;
  update.mutable_pong()->set_number(ping.number());
  update.mutable_pong()->set_at_ms(ms_of(now));
  session.send_last(piece_of(update));
}

void answer_in_pause(Session& session, const v1::Request& request, const std::string& reason) {
  v1::Update update;
  update.mutable_notice()->set_kind(v1::Notice::FAILURE);
  update.mutable_notice()->set_text(valid_text(reason));
  session.send(piece_of(update));
  if (!request.has_walk() && !request.has_walk_to()) return;
  update.mutable_walk_cancelled();
  session.send(piece_of(update));
}

}  // namespace

TESSERA_SYSTEM(native_requests) {
  Sessions& sessions = Sessions::of(system);
  const auto& pause = system.service<net::Pause>();

  on_request(system, translate_own_request);

  system.observe<net::NativePayload>([&](const net::NativePayload& payload, const Sight& sight) {
    Session* session = sessions.of(payload.link.get());
    if (session == nullptr) return;
    session->hurry();
    session->last_beat = sight.now;
    session->earlier_token.clear();
    if (payload.request->has_ping()) return answer_ping(*session, payload.request->ping(), sight.now);
    session->last_request = sight.now;
    session->idled = {};
    if (pause.reason) answer_in_pause(*session, *payload.request, *pause.reason);
  });
}

}  // namespace tessera::native
