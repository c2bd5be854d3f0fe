// The VIP list of a classic client. No message takes a row away, and a row that is sent twice shows twice.
#include <map>
#include <set>

#include "server/prelude.hpp"
#include "systems/friends/friends.hpp"
#include "systems/net/screens.hpp"
#include "systems/sessions/session.hpp"

namespace {

using namespace tessera::net;

struct VipRows {
  std::map<Entity, std::set<std::int64_t>> of;  // the characters that a player's client has rows for
};

}  // namespace

TESSERA_SYSTEM(net_friend_lists) {
  namespace asked = classic::client;
  using classic::server::VipState;
  Clients& clients = Screens::of(system).clients;
  auto& rows = system.service<VipRows>().of;

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = clients.of(payload.link.get());
    if (client == nullptr) return {};
    if (const auto* add = std::get_if<asked::AddVip>(&payload.message))
      return {Emit{AddFriend{client->player, add->name}}};
    if (const auto* remove = std::get_if<asked::RemoveVip>(&payload.message))
      return {Emit{RemoveFriend{client->player, remove->id}}};
    if (const auto* edit = std::get_if<asked::EditVip>(&payload.message))
      return {Emit{EditFriend{client->player, edit->id, edit->note, edit->icon, edit->notify}}};
    return {};
  });
  system.observe<Payload>([&](const Payload& payload, const Sight&) {
    const auto* remove = std::get_if<asked::RemoveVip>(&payload.message);
    if (const Client* client = remove != nullptr ? clients.of(payload.link.get()) : nullptr)
      rows[client->player].erase(remove->id);
  });

  system.observe<FriendListBegun>(
      [&](const FriendListBegun& begun, const Sight&) { rows.erase(begun.target); });
  system.observe<Changed<Offline>>(
      [&](const Changed<Offline>& change, const Sight&) { rows.erase(change.target); });

  system.observe<FriendListed>([&](const FriendListed& listed, const Sight&) {
    Client* client = clients.of(listed.target);
    if (client == nullptr) return;
    const Friend& entry = listed.entry;
    const auto id = static_cast<std::uint32_t>(entry.id);
    if (rows[listed.target].insert(entry.id).second) {
      client->send(classic::server::Vip{id, entry.name, entry.description, entry.icon, entry.notifies,
                                        listed.is_online});
    } else if (listed.is_new && listed.is_online) {
      client->send(VipState{id, true});
    }
  });

  const auto show_state = [&](Entity player, std::int64_t id, bool is_online) {
    Client* client = clients.of(player);
    if (client != nullptr && rows[player].contains(id))
      client->send(VipState{static_cast<std::uint32_t>(id), is_online});
  };
  system.observe<FriendSeen>([show_state](const FriendSeen& seen, const Sight&) {
    show_state(seen.target, seen.id, seen.is_online);
  });
  // The row stays on the account's other clients, where it must not go on showing a presence.
  system.observe<FriendUnlisted>([show_state](const FriendUnlisted& unlisted, const Sight& sight) {
    if (seems_online(sight.world[unlisted.target], sight.world.find(Character{unlisted.id})))
      show_state(unlisted.target, unlisted.id, false);
  });
}
