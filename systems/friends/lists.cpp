// An account has one VIP list. A change to it is shown to all its characters that are online.
#include "server/prelude.hpp"
#include "systems/friends/friends.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/sessions/membership.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/excerpt.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/ration.hpp"

namespace {

struct FriendsSettings {
  Ranged<0, 1000> most = 20;
  Ranged<0, 1000> most_with_premium = 100;
  Ranged<0, 1000> description_max = 128;  // characters
  std::uint8_t icon_max = 10;
  // Each name that is asked for may have to be read from the store.
  Ranged<1, 1000> searches = 20;
  RangedDuration<0, 3'600'000> search_every = 1s;
};
TESSERA_SETTINGS(FriendsSettings, most, most_with_premium, description_max, icon_max, searches, search_every)

struct FriendSearches {
  static constexpr Traits traits{.saved = false};
  Time counted_from;
};
TESSERA_ATTRIBUTE(FriendSearches, counted_from)

// The character of that name is in memory, if there is one.
struct FriendSought {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  std::string name;
};
TESSERA_EVENT(FriendSought, actor, name)

enum class ListErrand : std::uint8_t { show, add, edit, remove };

// The actor's list is in memory, if it has one.
struct FriendsFetched {
  static constexpr Traits traits{.saved = false, .sealed = true};
  Entity actor;
  ListErrand errand = ListErrand::show;
  Friend entry;
};
TESSERA_EVENT(FriendsFetched, actor)

Commands with_list(const View& player, ListErrand errand, Friend entry = {}) {
  if (!player.has<Character>()) return refuse();
  return {
      Emit{Fetch{friends_shelf(account_key(player)).key, FriendsFetched{player, errand, std::move(entry)}}}};
}

class FriendList {
 public:
  FriendList(const Context& ctx, const View& player)
      : ctx_(ctx),
        world_(ctx.world),
        player_(player),
        list_(world_.find(friends_shelf(account_key(player)))) {}

  Commands show() const {
    Commands commands;
    if (!player_.place().is_tile()) return commands;
    for (const Entity held : list_.children())
      commands.append(listed(player_, world_[held].get_or<Friend>()));
    return commands;
  }

  Commands add(const Friend& entry) const {
    const auto& rules = ctx_.settings<FriendsSettings>();
    if (find(entry.id)) return refuse("This player is already on your list.");
    if (std::ssize(list_.children()) >= (player_.has<Premium>() ? rules.most_with_premium : rules.most).value)
      return refuse("You cannot add more names to your list.");
    const Entity list = list_ ? list_.handle() : ctx_.new_entity();
    Commands commands;
    if (!list_) commands.append(Spawn{entity(friends_shelf(account_key(player_))), parked, list});
    commands.append(Spawn{entity(entry), inside(list)});
    for (const Entity reader : readers()) commands.append(listed(world_[reader], entry));
    return commands;
  }

  Commands edit(Friend entry) const {
    const View stored = find(entry.id);
    if (!stored) return refuse("This player is not on your list.");
    entry.name = stored.get_or<Friend>().name;
    Commands commands{Set{stored, entry}};
    for (const Entity reader : readers()) commands.append(listed(world_[reader], entry, false));
    return commands;
  }

  Commands remove(std::int64_t id) const {
    const View stored = find(id);
    if (!stored) return refuse("This player is not on your list.");
    Commands commands{Destroy{stored}};
    for (const Entity reader : readers()) commands.append(Send{FriendUnlisted{reader, id}});
    return commands;
  }

 private:
  View find(std::int64_t id) const {
    for (const Entity held : list_.children()) {
      const auto* entry = world_[held].get<Friend>();
      if (entry != nullptr && entry->id == id) return world_[held];
    }
    return {};
  }

  std::vector<Entity> readers() const {
    std::vector<Entity> players = players_online(world_);
    const std::int64_t account = account_key(player_);
    std::erase_if(players, [&](Entity other) { return account_key(world_[other]) != account; });
    return players;
  }

  Send listed(const View& reader, const Friend& entry, bool is_new = true) const {
    return Send{FriendListed{reader, entry, seems_online(reader, world_.find(Character{entry.id})), is_new}};
  }

  const Context& ctx_;
  const World& world_;
  View player_;
  View list_;
};

}  // namespace

TESSERA_SYSTEM(friend_lists) {
  const auto& rules = system.settings<FriendsSettings>();

  system.after<LogIn>([](const LogIn& login, const Outcome& outcome, const Context& ctx) -> Commands {
    if (!outcome || !ctx.world[login.actor].has<Character>()) return {};
    Commands commands = with_list(ctx.world[login.actor], ListErrand::show);
    commands.append(Send{FriendListBegun{login.actor}});
    return commands;
  });

  system.fallback<AddFriend, Character>([&rules](const AddFriend& add, const Context& ctx) -> Commands {
    const Time before = ctx.world[add.actor].get_or<FriendSearches>().counted_from;
    const auto after = Ration{rules.searches, rules.search_every}.spend(before, ctx.now);
    if (!after) return refuse("Please wait a moment before you add another name.");
    return {Set{add.actor, FriendSearches{*after}},
            Emit{LookUp{add.actor, add.name, FriendSought{add.actor, add.name}}}};
  });
  system.on<FriendSought>([](const FriendSought& sought, const Context& ctx) -> Commands {
    const View found = character_named(ctx.world, sought.name);
    if (!found) return refuse("A player with this name does not exist.");
    if (found.handle() == sought.actor) return refuse("You cannot add yourself.");
    return with_list(ctx.world[sought.actor], ListErrand::add,
                     {found.get_or<Character>().id, found.get_or<Name>().text});
  });

  system.fallback<RemoveFriend>([](const RemoveFriend& remove, const Context& ctx) {
    return with_list(ctx.world[remove.actor], ListErrand::remove, {remove.id});
  });

  system.fallback<EditFriend>([&rules](const EditFriend& edit, const Context& ctx) -> Commands {
    if (edit.icon > rules.icon_max) return refuse("There is no such icon.");
    return with_list(ctx.world[edit.actor], ListErrand::edit,
                     {.id = edit.id,
                      .description = std::string(first_characters(edit.description, rules.description_max)),
                      .icon = static_cast<std::uint8_t>(edit.icon),
                      .notifies = edit.notifies});
  });

  system.on<FriendsFetched, Character>([](const FriendsFetched& fetched, const Context& ctx) {
    const FriendList list(ctx, ctx.world[fetched.actor]);
    switch (fetched.errand) {
      case ListErrand::add: return list.add(fetched.entry);
      case ListErrand::edit: return list.edit(fetched.entry);
      case ListErrand::remove: return list.remove(fetched.entry.id);
      case ListErrand::show: break;
    }
    return list.show();
  });
}
