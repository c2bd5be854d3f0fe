// A premium player may own one channel, and choose its guests. It ends when the owner closes it or leaves.
#include "systems/social/own_channels.hpp"

#include <set>

#include "server/prelude.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/online.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/chat.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"

namespace {

struct OwnChannelsSettings {
  bool needs_premium = true;
  Ranged<0, 1000> guests_max = 100;
};
TESSERA_SETTINGS(OwnChannelsSettings, needs_premium, guests_max)

constexpr const char* owns_no_channel = "You have no channel of your own.";

bool has_guest(const OwnChannel& channel, const View& player) {
  return std::ranges::count(channel.guests, player.get_or<Character>().id, &ChannelGuest::character) > 0;
}

std::optional<std::uint16_t> free_channel_id(const World& world) {
  std::set<int> taken;
  for (const Entity owner : world.all<OwnChannel>()) {
    if (const auto* channel = world[owner].get<OwnChannel>()) taken.insert(channel->id);
  }
  for (std::uint16_t id = first_own_channel; id < UINT16_MAX; ++id) {
    if (!taken.contains(id)) return id;
  }
  return std::nullopt;
}

}  // namespace

TESSERA_SYSTEM(own_channels) {
  const auto& rules = system.settings<OwnChannelsSettings>();

  system.before<ListChannels>([](ListChannels& list, const Context& ctx) {
    if (list.only && *list.only < first_own_channel) return allow;
    for (const Entity owner : ctx.world.all<OwnChannel>()) {
      const auto* channel = ctx.world[owner].get<OwnChannel>();
      if (channel == nullptr || list.only.value_or(channel->id) != channel->id) continue;
      if (owner == list.actor || has_guest(*channel, ctx.world[list.actor]))
        list.all.push_back({.id = channel->id, .name = ctx.world[owner].get_or<Name>().text + "'s Channel"});
    }
    return allow;
  });

  system.before<FoundChannel>([&rules](const FoundChannel& found, const Context& ctx) -> Verdict {
    const View owner = ctx.world[found.actor];
    if (!rules.needs_premium || owner.has<Premium>() || owner.has<OwnChannel>() || is_staff(owner))
      return allow;
    return refuse("You need premium for a channel of your own.");
  });

  system.fallback<FoundChannel>([](const FoundChannel& found, const Context& ctx) -> Commands {
    if (const auto* channel = ctx.world[found.actor].get<OwnChannel>())
      return {Request{OpenChannel{found.actor, channel->id}}};
    const auto id = free_channel_id(ctx.world);
    if (!id) return refuse("There are too many channels.");
    return {Set{found.actor, OwnChannel{*id}}, Request{OpenChannel{found.actor, *id}}};
  });

  system.fallback<InviteToChannel>([&rules](const InviteToChannel& invite, const Context& ctx) -> Commands {
    const View owner = ctx.world[invite.actor];
    if (!owner.has<OwnChannel>()) return refuse(owns_no_channel);
    auto channel = owner.get_or<OwnChannel>();
    const View guest = player_named(ctx.world, trim(invite.name));
    if (!guest || !can_perceive(owner, guest)) return refuse("Nobody of that name is online.");
    const std::string name = guest.get_or<Name>().text;
    if (guest.handle() == invite.actor) return refuse("You cannot invite yourself.");
    if (has_guest(channel, guest)) return fail("{} is invited already.", name);
    if (std::ssize(channel.guests) >= rules.guests_max)
      return fail("A channel can have at most {} guests.", rules.guests_max.value);
    channel.guests.push_back({guest.get_or<Character>().id, name});
    const std::string invitation =
        fmt::format("{} invites you to a private channel.", owner.get_or<Name>().text);
    return {Set{owner, std::move(channel)}, Send{Notice{guest, invitation, NoticeKind::look}},
            Send{Notice{owner, fmt::format("You have invited {} to your channel.", name), NoticeKind::look}}};
  });

  system.fallback<ExcludeFromChannel>([](const ExcludeFromChannel& exclude, const Context& ctx) -> Commands {
    const View owner = ctx.world[exclude.actor];
    if (!owner.has<OwnChannel>()) return refuse(owns_no_channel);
    auto channel = owner.get_or<OwnChannel>();
    const std::string wanted = lower_case(trim(exclude.name));
    const auto found = std::ranges::find_if(
        channel.guests, [&](const ChannelGuest& guest) { return lower_case(guest.name) == wanted; });
    if (found == channel.guests.end()) return refuse("Nobody of that name is invited.");
    const ChannelGuest guest = *found;
    channel.guests.erase(found);
    return {Set{owner, std::move(channel)}, Emit{ReviewChannels{ctx.world.find(Character{guest.character})}},
            Send{Notice{owner, fmt::format("You have excluded {} from your channel.", guest.name),
                        NoticeKind::look}}};
  });

  system.after<CloseChannel, OwnChannel>(
      [](const CloseChannel& close, const OwnChannel& channel, const Outcome& outcome, const Context&) {
        return outcome && close.channel == channel.id ? Commands{Unset<OwnChannel>{close.actor}} : Commands();
      });
  system.on<Changed<Offline>, OwnChannel>([](const Changed<Offline>& change, const Context&) {
    return change.after != nullptr ? Commands{Unset<OwnChannel>{change.target}} : Commands();
  });
  system.on<Changed<OwnChannel>>([](const Changed<OwnChannel>& change, const Context& ctx) {
    Commands commands;
    if (change.before == nullptr || change.after != nullptr) return commands;
    for (const Entity guest : listeners_in(ctx.world, {change.before->id}))
      commands.append(Emit{ReviewChannels{guest}});
    return commands;
  });
}
