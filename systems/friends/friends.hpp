// The VIP list: the characters whose logins and logouts an account's players are told of.
#pragma once

#include "server/world/keeping.hpp"

namespace tessera {

// One entry. It is an entity inside its account's list, which is parked with a Shelf.
struct Friend {
  static constexpr Traits traits{.sealed = true};
  std::int64_t id = 0;  // as in Character
  std::string name;
  std::string description;
  std::uint8_t icon = 0;
  bool notifies = false;  // the client shows a line at each login and logout
};
TESSERA_ATTRIBUTE(Friend, id, name, description, icon, notifies)

// By `account_key`.
inline Shelf friends_shelf(std::int64_t account) { return {fmt::format("friends {}", account)}; }

// Each of these three takes effect once the list has been read from the store.
struct AddFriend {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(AddFriend, actor, name)

struct RemoveFriend {
  Entity actor;
  std::int64_t id = 0;
};
TESSERA_REQUEST(RemoveFriend, actor, id)

struct EditFriend {
  Entity actor;
  std::int64_t id = 0;
  std::string description;
  std::uint32_t icon = 0;
  bool notifies = false;
};
TESSERA_REQUEST(EditFriend, actor, id, description, icon, notifies)

// Sent to a player at each login, ahead of its entries.
struct FriendListBegun {
  static constexpr Traits traits{.sealed = true};
  Entity target;
};
TESSERA_EVENT(FriendListBegun, target)

// Sent to a player: this entry is on its list, and reads so.
struct FriendListed {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  Friend entry;
  bool is_online = false;
  bool is_new = true;  // and not just edited
};
TESSERA_EVENT(FriendListed, target, is_online, is_new)

struct FriendUnlisted {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::int64_t id = 0;
};
TESSERA_EVENT(FriendUnlisted, target, id)

// Sent to a player: one on its list has come or gone, as far as it may know.
struct FriendSeen {
  static constexpr Traits traits{.sealed = true};
  Entity target;
  std::int64_t id = 0;
  bool is_online = false;
};
TESSERA_EVENT(FriendSeen, target, id, is_online)

// In the world, and no ghost unless the viewer is staff.
bool seems_online(const View& viewer, const View& character);

}  // namespace tessera
