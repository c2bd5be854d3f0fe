// Chat channels. A system or a script provides one with a `before` effect that adds to ListChannels:
//
//   system.before<ListChannels, Clan>([](ListChannels& list, const Clan& clan, const Context&) {
//     list.all.push_back({.id = 20, .name = clan.name, .circle = clan.id});
//     return allow;
//   });
//
// Opening, speaking, flood control and the wire follow from that.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

inline constexpr std::uint16_t guild_channel = 0;
inline constexpr std::uint16_t party_channel = 1;
// From here on, the ids are those of players' own channels.
inline constexpr std::uint16_t first_own_channel = 1000;

// A client shows these in yellow, orange and red.
enum class Tone : std::uint8_t { plain, prominent, red };
TESSERA_ENUM(Tone, plain, prominent, red)

// A channel, as it is for one player.
struct ChannelAccess {
  std::uint16_t id = 0;
  std::string name;
  std::int64_t circle = 0;  // only those with the same hear one another: a guild's id, a party's number
  std::string greeting;     // shown in it when it is opened
  Tone tone = Tone::plain;  // of this player's lines
  std::string silenced;     // why this player may not speak in it, if that is so
  Duration pace{};          // from one line of this player to the next
  bool is_open = true;      // false keeps this player out, whoever else lists that id
};
TESSERA_STRUCT(ChannelAccess, id, name, circle, greeting, tone, silenced, pace, is_open)

// Asked for the channels that the actor may open now. Of two with one id, the first counts.
struct ListChannels {
  Entity actor;
  std::vector<ChannelAccess> all;
  std::optional<std::uint16_t> only;  // the others will be passed over, and need not be added
};
TESSERA_REQUEST(ListChannels, actor, all, only)

// The server may ask this too: the client then shows the channel unasked.
struct OpenChannel {
  Entity actor;
  std::uint16_t channel = 0;
};
TESSERA_REQUEST(OpenChannel, actor, channel)

struct CloseChannel {
  Entity actor;
  std::uint16_t channel = 0;
};
TESSERA_REQUEST(CloseChannel, actor, channel)

// Closes those of its channels that are no longer listed for it. Emit it when a right may have been lost.
struct ReviewChannels {
  Entity target;
};
TESSERA_EVENT(ReviewChannels, target)

// A line for all who have the channel open. Nobody's rights or allowance are asked.
struct Announce {
  std::uint16_t channel = 0;
  std::string text;
  std::int64_t circle = 0;
  Tone tone = Tone::prominent;
  std::string speaker;  // a name to show
  int level = 0;        // shown beside it
};
TESSERA_REQUEST(Announce, channel, text, circle, tone, speaker, level)

}  // namespace tessera
