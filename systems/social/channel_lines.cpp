// A line in a channel reaches all of the speaker's circle who have it open.
#include "server/prelude.hpp"
#include "systems/creatures/player.hpp"
#include "systems/social/chat.hpp"
#include "systems/things/appearance.hpp"

namespace {

struct ChannelPause {
  std::uint16_t channel = 0;
  Time until;
};
TESSERA_STRUCT(ChannelPause, channel, until)

// Of the channels that have a pace.
struct ChannelPauses {
  std::vector<ChannelPause> all;
};
TESSERA_ATTRIBUTE(ChannelPauses, all)

}  // namespace

TESSERA_SYSTEM(channel_lines) {
  system.fallback<Say>([](const Say& say, const Context&) -> Commands {
    if (say.voice != Voice::channel) return pass;
    return {Request{PostLine{say.actor, say.channel, say.text, say.is_red}}};
  });

  system.fallback<PostLine>([](const PostLine& line, const Context& ctx) -> Commands {
    const View speaker = ctx.world[line.actor];
    const auto access = access_to(ctx, speaker, line.channel);
    if (!access ||
        std::ranges::count(speaker.get_or<OpenChannels>().all, ChannelSeat{access->id, access->circle}) == 0)
      return refuse("You are not in that channel.");
    if (!access->silenced.empty()) return refuse(access->silenced);

    Commands commands;
    if (access->pace > 0ms) {
      auto pauses = speaker.get_or<ChannelPauses>();
      std::erase_if(pauses.all, [&](const ChannelPause& pause) { return pause.until <= ctx.now; });
      const auto pause = std::ranges::find(pauses.all, line.channel, &ChannelPause::channel);
      if (pause != pauses.all.end())
        return fail("You may speak in this channel again in {} seconds.",
                    std::chrono::ceil<std::chrono::seconds>(pause->until - ctx.now).count());
      pauses.all.push_back({line.channel, ctx.now + access->pace});
      commands.append(Set{speaker, std::move(pauses)});
    }
    const Tone tone = line.is_red && is_staff(speaker) ? Tone::red : access->tone;
    commands.append(Request{Announce{line.channel, line.text, access->circle, tone,
                                     speaker.get_or<Name>().text, speaker.get_or<Level>().number}});
    commands.append(Emit{LinePosted{speaker, line.text, Voice::channel, line.channel}});
    return commands;
  });

  system.fallback<Announce>([](const Announce& line, const Context& ctx) -> Commands {
    if (line.text.empty()) return {};
    Commands commands;
    std::vector<Entity> listeners = listeners_in(ctx.world, {line.channel, line.circle});
    // What a circle says is secret, so it does not rest on its provider emitting ReviewChannels.
    std::erase_if(listeners, [&](Entity listener) {
      if (line.circle == 0) return false;
      const auto access = access_to(ctx, listener, line.channel);
      if (access && access->circle == line.circle) return false;
      commands.append(Emit{ReviewChannels{listener}});
      return true;
    });
    commands.append(Send{LineRelayed{line.speaker, line.level, line.text, Voice::channel, line.tone,
                                     line.channel, std::move(listeners)}});
    return commands;
  });
}
