// Turns a classic client's messages into the game's requests.
#include "server/prelude.hpp"
#include "systems/items/reach.hpp"
#include "systems/items/use.hpp"
#include "systems/movement/step.hpp"
#include "systems/movement/walking.hpp"
#include "systems/net/screens.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/look.hpp"
#include "systems/things/messages.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

// In a request, this x stands for the player's own belongings; y is then a slot.
constexpr std::uint16_t belongings = 0xFFFF;

class Translator {
 public:
  Translator(const Screens& screens, Entity player) : screens_(screens), player_(screens.world[player]) {}

  Commands operator()(const client::Logout&) const { return {Emit{LogOut{player_}}}; }
  Commands operator()(const client::Stop&) const { return {Emit{StopWalking{player_}}}; }
  Commands operator()(const client::Cancel&) const { return {Emit{StopWalking{player_}}}; }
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

  Commands operator()(const client::Use& use) const {
    const View thing = use.position.x == belongings
                           ? in_slot(use.position)
                           : screens_.picture.thing_at(player_, seen_tile(use.position), use.stack_position);
    if (use.item_id == 0 || screens_.picture.item(thing).id != use.item_id) return impossible();
    return {Emit{Approach{player_, thing, Use{player_, thing}}}};
  }

  // Clients pick what to look at by rules of their own, so only the place counts.
  Commands operator()(const client::Look& look) const {
    return look_at(look.position.x == belongings ? in_slot(look.position)
                                                 : thing_to_look_at(seen_tile(look.position), player_));
  }

  Commands operator()(const client::LookAtCreature& look) const {
    return look_at(screens_.picture.creature_with(look.creature_id));
  }

  Commands operator()(const client::Say& say) const {
    switch (say.mode) {
      case classic::SpeechMode::say: return {Emit{Say{player_, say.text, Voice::say}}};
      case classic::SpeechMode::whisper: return {Emit{Say{player_, say.text, Voice::whisper}}};
      case classic::SpeechMode::yell: return {Emit{Say{player_, say.text, Voice::yell}}};
      default: return impossible();
    }
  }

  // The rest concerns the connection alone, or has no rule to go to.
  Commands operator()(const auto&) const { return {}; }

 private:
  Commands impossible() const { return {Send{Notice{player_, "Sorry, not possible.", NoticeKind::failure}}}; }
  Commands look_at(Entity thing) const { return thing ? Commands{Emit{Look{player_, thing}}} : impossible(); }

  View in_slot(classic::Position at) const {
    return at.y >= first_slot && at.y <= last_slot
               ? screens_.world.slot(player_, static_cast<std::uint8_t>(at.y))
               : View();
  }

  // Out of view, it is empty: a client must not learn what is there by asking.
  Tile seen_tile(classic::Position at) const {
    return screens_.world.at(can_see(player_.place().position, from_wire(at)) ? from_wire(at)
                                                                              : Position{-1, -1, -1});
  }

  const Screens& screens_;
  View player_;
};

}  // namespace

TESSERA_SYSTEM(net_requests) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(Translator(screens, client->player), payload.message) : Commands();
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
