// Turns a classic client's messages on parties into the game's requests.
#include "server/prelude.hpp"
#include "systems/net/pointing.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

// Only an invitation needs the other in sight: the rules check the rest against the party.
class PartyTranslator {
 public:
  PartyTranslator(const Screens& screens, const Client& client)
      : screens_(screens), client_(client), player_(client.player) {}

  Commands operator()(const client::PartyInvite& invite) const {
    return {Emit{InviteToParty{player_, Pointing(screens_, client_).creature(invite.creature_id)}}};
  }
  Commands operator()(const client::PartyJoin& request) const {
    return about<JoinParty>(request.creature_id);
  }
  Commands operator()(const client::PartyRevoke& request) const {
    return about<RevokePartyInvitation>(request.creature_id);
  }
  Commands operator()(const client::PartyPassLead& request) const {
    return about<PassPartyLead>(request.creature_id);
  }
  Commands operator()(const client::PartyLeave&) const { return {Emit{LeaveParty{player_}}}; }
  Commands operator()(const client::PartyShare& share) const {
    return {Emit{ShareExperience{player_, share.active}}};
  }
  Commands operator()(const auto&) const { return {}; }

 private:
  template <class R>
  Commands about(std::uint32_t creature_id) const {
    return {Emit{R{player_, screens_.picture.creature_with(creature_id)}}};
  }

  const Screens& screens_;
  const Client& client_;
  Entity player_;
};

}  // namespace

TESSERA_SYSTEM(net_party_requests) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(PartyTranslator(screens, *client), payload.message) : Commands();
  });
}
