// A player opens the channels that are listed for it. They close when it loses the right, or leaves the
// world.
#include "server/prelude.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/chat.hpp"
#include "systems/social/own_channels.hpp"

namespace {

std::vector<ChannelAccess> channels_for(const Context& ctx, Entity player) {
  std::vector<ChannelAccess> all = ctx.ask(ListChannels{player}).value_or(ListChannels()).all;
  std::ranges::stable_sort(all, {}, &ChannelAccess::id);
  const auto twins = std::ranges::unique(all, {}, &ChannelAccess::id);
  all.erase(twins.begin(), twins.end());
  std::erase_if(all, [](const ChannelAccess& access) { return !access.is_open; });
  return all;
}

Commands keep_open(Entity player, OpenChannels open) {
  return open.all.empty() ? Commands{Unset<OpenChannels>{player}} : Commands{Set{player, std::move(open)}};
}

// No request, since nothing may keep a player in a channel that it has no right to.
Commands close_lost_channels(const Context& ctx, Entity player) {
  OpenChannels kept;
  std::vector<std::uint16_t> lost;
  for (const ChannelSeat& seat : ctx.world[player].get_or<OpenChannels>().all) {
    const auto access = access_to(ctx, player, seat.id);
    access && access->circle == seat.circle ? kept.all.push_back(seat) : lost.push_back(seat.id);
  }
  if (lost.empty()) return {};
  Commands commands = keep_open(player, std::move(kept));
  for (const std::uint16_t id : lost) commands.append(Send{ChannelClosed{player, id}});
  return commands;
}

}  // namespace

std::optional<ChannelAccess> tessera::access_to(const Context& ctx, Entity player, std::uint16_t channel) {
  auto list = ctx.ask(ListChannels{.actor = player, .only = channel});
  if (!list) return std::nullopt;
  const auto found = std::ranges::find(list->all, channel, &ChannelAccess::id);
  return found != list->all.end() && found->is_open ? std::optional(std::move(*found)) : std::nullopt;
}

std::vector<Entity> tessera::listeners_in(const World& world, ChannelSeat channel) {
  std::vector<Entity> players = world.all<OpenChannels>();
  std::erase_if(players, [&](Entity player) {
    const auto* open = world[player].get<OpenChannels>();
    return open == nullptr || std::ranges::count(open->all, channel) == 0;
  });
  return players;
}

TESSERA_SYSTEM(channels) {
  system.fallback<ShowChannels>([](const ShowChannels& show, const Context& ctx) -> Commands {
    const bool may_found = !ctx.world[show.actor].has<OwnChannel>() && ctx.ask(FoundChannel{show.actor});
    return {Send{ChannelsShown{show.actor, channels_for(ctx, show.actor), may_found}}};
  });

  system.fallback<OpenChannel>([](const OpenChannel& request, const Context& ctx) -> Commands {
    const View player = ctx.world[request.actor];
    const auto access = access_to(ctx, player, request.channel);
    if (!access || !player.has<Character>() || !player.place().is_tile())
      return refuse("You may not open that channel.");
    auto open = player.get_or<OpenChannels>();
    std::erase_if(open.all, [&](const ChannelSeat& seat) { return seat.id == access->id; });
    open.all.push_back({access->id, access->circle});
    Commands commands{Set{player, std::move(open)}, Send{ChannelOpened{player, access->id, access->name}}};
    if (!access->greeting.empty()) {
      commands.append(Send{LineRelayed{
          .text = access->greeting, .tone = Tone::prominent, .channel = access->id, .listeners = {player}}});
    }
    return commands;
  });

  // Clients also close what they have not opened.
  system.fallback<CloseChannel>([](const CloseChannel& request, const Context& ctx) -> Commands {
    auto open = ctx.world[request.actor].get_or<OpenChannels>();
    if (std::erase_if(open.all, [&](const ChannelSeat& seat) { return seat.id == request.channel; }) == 0)
      return {};
    Commands commands = keep_open(request.actor, std::move(open));
    commands.append(Send{ChannelClosed{request.actor, request.channel}});
    return commands;
  });

  const auto review_seats = [](const auto& cause, const Context& ctx) {
    return close_lost_channels(ctx, cause.target);
  };
  system.on<ReviewChannels, OpenChannels>(review_seats);
  system.on<Changed<Staff>, OpenChannels>(review_seats);
  system.on<Changed<Vocation>, OpenChannels>(review_seats);
  system.on<Changed<Premium>, OpenChannels>(review_seats);
  system.on<Changed<Level>, OpenChannels>([](const Changed<Level>& change, const Context& ctx) {
    const bool is_same =
        change.before != nullptr && change.after != nullptr && change.before->number == change.after->number;
    return is_same ? Commands() : close_lost_channels(ctx, change.target);
  });
  system.on<Reloaded>([](const Reloaded&, const Context& ctx) {
    Commands commands;
    for (const Entity player : ctx.world.all<OpenChannels>()) commands.append(Emit{ReviewChannels{player}});
    return commands;
  });

  system.on<Changed<Offline>, OpenChannels>([](const Changed<Offline>& change, const Context&) {
    return change.after != nullptr ? Commands{Unset<OpenChannels>{change.target}} : Commands();
  });

  // A client that takes over has none open. Emitted, since it is attached only after the login.
  system.after<LogIn, OpenChannels>(
      [](const LogIn& login, const OpenChannels& open, const Outcome& outcome, const Context& ctx) {
        Commands commands;
        for (const ChannelSeat& seat : open.all) {
          if (outcome && access_to(ctx, login.actor, seat.id))
            commands.append(Emit{OpenChannel{login.actor, seat.id}});
        }
        return commands;
      });
}
