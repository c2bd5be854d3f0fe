// The members of a party have a channel to themselves.
#include "server/prelude.hpp"
#include "systems/parties/party.hpp"
#include "systems/social/channels.hpp"

TESSERA_SYSTEM(party_chat) {
  system.before<ListChannels, PartyMember>([](ListChannels& list, const PartyMember& member, const Context&) {
    list.all.push_back({.id = party_channel, .name = "Party", .circle = member.number});
    return allow;
  });

  system.on<Changed<PartyMember>>([](const Changed<PartyMember>& change, const Context&) {
    return change.after == nullptr ? Commands{Emit{ReviewChannels{change.target}}} : Commands();
  });
}
