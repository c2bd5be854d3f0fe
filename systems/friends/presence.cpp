// Those who have a character on their VIP lists are told when it comes and goes. A ghost is gone, except to
// staff.
#include <map>
#include <set>

#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/friends/friends.hpp"
#include "systems/sessions/session.hpp"
#include "systems/staff/ghost.hpp"

namespace {

// What the players online have been told, so that a login costs only as much as it has onlookers.
struct Onlookers {
  std::map<std::int64_t, std::map<Entity, bool>> of;  // by character: who lists it, and whether as online
  std::map<Entity, std::set<std::int64_t>> lists;

  void forget(Entity onlooker, std::int64_t id) {
    const auto found = of.find(id);
    if (found == of.end()) return;
    found->second.erase(onlooker);
    if (found->second.empty()) of.erase(found);
  }
};

}  // namespace

bool tessera::seems_online(const View& viewer, const View& character) {
  return character && character.place().is_tile() && (!character.has<Ghost>() || is_staff(viewer));
}

TESSERA_SYSTEM(friend_presence) {
  auto& onlookers = system.service<Onlookers>();

  system.observe<FriendListed>([&](const FriendListed& listed, const Sight&) {
    onlookers.of[listed.entry.id][listed.target] = listed.is_online;
    onlookers.lists[listed.target].insert(listed.entry.id);
  });
  system.observe<FriendSeen>(
      [&](const FriendSeen& seen, const Sight&) { onlookers.of[seen.id][seen.target] = seen.is_online; });
  system.observe<FriendUnlisted>([&](const FriendUnlisted& unlisted, const Sight&) {
    onlookers.forget(unlisted.target, unlisted.id);
    onlookers.lists[unlisted.target].erase(unlisted.id);
  });
  system.observe<Changed<Offline>>([&](const Changed<Offline>& change, const Sight&) {
    if (change.after == nullptr) return;
    if (const auto list = onlookers.lists.extract(change.target)) {
      for (const std::int64_t id : list.mapped()) onlookers.forget(change.target, id);
    }
  });

  const auto tell_onlookers = [&onlookers](const auto& change, const Context& ctx) {
    const View character = ctx.world[change.target];
    const auto found = onlookers.of.find(character.get_or<Character>().id);
    Commands commands;
    if (found == onlookers.of.end()) return commands;
    for (const auto& [onlooker, was_online] : found->second) {
      if (seems_online(ctx.world[onlooker], character) != was_online)
        commands.append(Send{FriendSeen{onlooker, found->first, !was_online}});
    }
    return commands;
  };
  system.on<Changed<Offline>, Character>(
      [=](const Changed<Offline>& change, const Context& ctx) { return tell_onlookers(change, ctx); });
  system.on<Changed<Ghost>, Character>(
      [=](const Changed<Ghost>& change, const Context& ctx) { return tell_onlookers(change, ctx); });
}
