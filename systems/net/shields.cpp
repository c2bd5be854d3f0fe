// Keeps the party signs that classic clients draw up to date.
#include "systems/net/shields.hpp"

#include "server/prelude.hpp"
#include "systems/net/screens.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"

namespace {

using namespace tessera::net;

// Of a member; a leader's is one more.
std::uint8_t member_shield(const PartySharing* sharing) {
  if (sharing == nullptr) return 3;
  switch (sharing->state) {
    case SharingState::active: return 5;
    case SharingState::lacking: return 7;
    case SharingState::waiting: break;
  }
  return 9;
}

void tell_party_signs(Screens& screens, Client& client, const View& creature, std::uint32_t id) {
  const View viewer = screens.world[client.player];
  Acquaintance& known = client.known.at(id);
  const std::uint8_t shield = shield_seen(client.version, viewer, creature);
  const std::uint8_t skull = screens.picture.skull(client, creature);
  if (std::exchange(known.shield, shield) != shield) client.send(classic::server::CreatureShield{id, shield});
  if (std::exchange(known.skull, skull) != skull) client.send(classic::server::CreatureSkull{id, skull});
}

void tell_signs_of(Screens& screens, const View& creature) {
  screens.for_knowers(
      creature, [&](Client& client, std::uint32_t id) { tell_party_signs(screens, client, creature, id); });
}

void tell_signs_to(Screens& screens, const View& viewer) {
  Client* client = screens.clients.of(viewer.handle());
  if (client == nullptr) return;
  for (const std::uint32_t id : client->known_order) {
    const View other = screens.world[screens.picture.creature_with(id)];
    if (other.place().is_tile() && can_see(viewer.place().position, other.place().position) &&
        can_perceive(viewer, other))
      tell_party_signs(screens, *client, other, id);
  }
}

}  // namespace

std::uint8_t tessera::net::shield_seen(const classic::Version& version, const View& viewer,
                                       const View& creature) {
  constexpr std::uint8_t invites = 1, is_invited = 2, in_another = 11;
  const auto* member = creature.get<PartyMember>();
  if (member == nullptr) return has_invited(viewer, creature) ? is_invited : 0;
  if (viewer.handle() == creature.handle() || are_party_mates(viewer, creature)) {
    const auto* sharing = version.sharing_shields ? creature.get<PartySharing>() : nullptr;
    return static_cast<std::uint8_t>(member_shield(sharing) + (member->leader == creature.handle() ? 1 : 0));
  }
  if (has_invited(creature, viewer)) return invites;
  return version.marks ? in_another : 0;
}

std::uint8_t tessera::net::party_skull_seen(const View& viewer, const View& creature) {
  constexpr std::uint8_t green = 2;
  return are_party_mates(creature, viewer) && creature.get_or<PartyMember>().has_green_skull ? green : 0;
}

TESSERA_SYSTEM(net_shields) {
  Screens& screens = Screens::of(system);

  on_change_of<Party, PartyMember, PartySharing>(system, tell_signs_of);
  on_change_of<Party>(system, tell_signs_to);
  system.observe<Changed<PartyMember>>([&](const Changed<PartyMember>& change, const Sight&) {
    if (change.before == nullptr || change.after == nullptr)
      tell_signs_to(screens, screens.world[change.target]);
  });
}
