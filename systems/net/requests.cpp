// Turns a classic client's messages into the game's requests. Those on items are in item_requests.cpp.
#include "server/prelude.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/walking.hpp"
#include "systems/net/pointing.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/listed_look.hpp"
#include "systems/things/look.hpp"
#include "systems/things/messages.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

class Translator {
 public:
  Translator(const Screens& screens, const Client& client)
      : screens_(screens), pointing_(screens, client), player_(screens.world[client.player]) {}

  Commands operator()(const client::Logout&) const { return {Emit{LogOut{player_}}}; }
  Commands operator()(const client::Stop&) const { return {Emit{StopWalking{player_}}}; }
  Commands operator()(const client::Cancel&) const {
    Commands commands{Emit{StopWalking{player_}}};
    if (player_.has<Quarry>()) commands.append(Emit{Attack{player_}});
    return commands;
  }
  Commands operator()(const client::Step& step) const {
    return {Emit{Walk{player_, {from_wire(step.direction)}}}};
  }
  Commands operator()(const client::Turn& turn) const {
    return {Emit{Turn{player_, from_wire(turn.direction)}}};
  }

  Commands operator()(const client::AutoWalk& route) const {
    Walk walk{player_};
    for (const classic::Direction step : route.steps) walk.steps.push_back(from_wire(step));
    return {Emit{std::move(walk)}};
  }

  Commands operator()(const client::Look& look) const { return look_at(pointing_.to_look_at(look.position)); }

  Commands operator()(const client::LookAtCreature& look) const {
    const Entity creature = screens_.picture.creature_with(look.creature_id);
    return creature ? Commands{Emit{LookAtListed{player_, creature}}} : impossible();
  }

  // One who is not in sight stands for none, and so ends any pursuit.
  Commands operator()(const client::Attack& attack) const {
    return {Emit{Attack{player_, pointing_.creature(attack.creature_id)}}};
  }
  Commands operator()(const client::Follow& follow) const {
    return {Emit{Follow{player_, pointing_.creature(follow.creature_id)}}};
  }

  Commands operator()(const client::FightModes& modes) const {
    const auto stance = static_cast<Stance>(std::clamp<int>(modes.stance, 1, 3) - 1);
    return {Emit{ChooseModes{player_, {stance, modes.chase, modes.secure}}}};
  }

  Commands operator()(const client::Say& say) const {
    const bool is_red = say.mode == classic::SpeechMode::gamemaster_channel ||
                        say.mode == classic::SpeechMode::gamemaster_private;
    switch (say.mode) {
      case classic::SpeechMode::npc: return {Emit{Say{player_, say.text, Voice::npc}}};
      case classic::SpeechMode::spell:
      case classic::SpeechMode::say: return {Emit{Say{player_, say.text, Voice::say}}};
      case classic::SpeechMode::whisper: return {Emit{Say{player_, say.text, Voice::whisper}}};
      case classic::SpeechMode::yell: return {Emit{Say{player_, say.text, Voice::yell}}};
      case classic::SpeechMode::channel:
      case classic::SpeechMode::channel_highlight:
      case classic::SpeechMode::gamemaster_channel:
        return {Emit{Say{player_, say.text, Voice::channel, say.channel, {}, is_red}}};
      case classic::SpeechMode::private_message:
      case classic::SpeechMode::gamemaster_private:
        return {Emit{Say{player_, say.text, Voice::message, 0, say.receiver, is_red}}};
      case classic::SpeechMode::broadcast: return {Emit{Say{player_, say.text, Voice::broadcast}}};
      default: return impossible();
    }
  }

  // The rest concerns items or the connection alone, or has no rule to go to.
  Commands operator()(const auto&) const { return {}; }

 private:
  Commands impossible() const { return {Send{Notice{player_, "Sorry, not possible.", NoticeKind::failure}}}; }
  Commands look_at(Entity thing) const { return thing ? Commands{Emit{Look{player_, thing}}} : impossible(); }

  const Screens& screens_;
  Pointing pointing_;
  View player_;
};

}  // namespace

TESSERA_SYSTEM(net_requests) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(Translator(screens, *client), payload.message) : Commands();
  });

  system.observe<Payload>([&](const Payload& payload, const Sight&) {
    Client* client = screens.clients.of(payload.link.get());
    if (client == nullptr) return;
    client->hurry();
    if (std::holds_alternative<client::Ping>(payload.message)) client->send(classic::server::Pong{});
    const auto* resend = std::get_if<client::ResendTile>(&payload.message);
    if (resend != nullptr &&
        can_see(screens.world[client->player].place().position, from_wire(resend->position))) {
      screens.picture.send_tile(*client, from_wire(resend->position));
    }
  });
}
