// Lines that are not heard on the map: in channels, to one player, and to all.
#pragma once

#include "server/engine/context.hpp"
#include "systems/social/channels.hpp"
#include "systems/social/speech.hpp"

namespace tessera {

// The next three follow from a Say that was no command and no spell.
struct PostLine {
  Entity actor;
  std::uint16_t channel = 0;
  std::string text;
  bool is_red = false;
};
TESSERA_REQUEST(PostLine, actor, channel, text, is_red)

struct PrivateMessage {
  Entity actor;
  Entity target;
  std::string text;
  bool is_red = false;
};
TESSERA_REQUEST(PrivateMessage, actor, target, text, is_red)

struct BroadcastLine {
  Entity actor;
  std::string text;
};
TESSERA_REQUEST(BroadcastLine, actor, text)

// A player has sent such a line. A message may have found no receiver.
struct LinePosted {
  Entity actor;
  std::string text;
  Voice voice = Voice::channel;
  std::uint16_t channel = 0;
  Entity receiver;
};
TESSERA_EVENT(LinePosted, actor, text, voice, channel, receiver)

// Sent once for all who get it.
struct LineRelayed {
  std::string speaker;
  int level = 0;
  std::string text;
  Voice voice = Voice::channel;
  Tone tone = Tone::plain;
  std::uint16_t channel = 0;
  std::vector<Entity> listeners;
};
TESSERA_EVENT(LineRelayed, speaker, level, text, voice, tone, channel, listeners)

struct ChannelSeat {
  std::uint16_t id = 0;
  std::int64_t circle = 0;
  bool operator==(const ChannelSeat&) const = default;
};
TESSERA_STRUCT(ChannelSeat, id, circle)

// Until it logs out.
struct OpenChannels {
  static constexpr Traits traits{.saved = false, .findable = true, .sealed = true};
  std::vector<ChannelSeat> all;
};
TESSERA_ATTRIBUTE(OpenChannels, all)

// Nothing, unless that player may open it now.
std::optional<ChannelAccess> access_to(const Context& ctx, Entity player, std::uint16_t channel);
// Those who have it open.
std::vector<Entity> listeners_in(const World& world, ChannelSeat channel);

struct ShowChannels {
  Entity actor;
};
TESSERA_REQUEST(ShowChannels, actor)

// These four are sent to a player.
struct ChannelsShown {
  Entity target;
  std::vector<ChannelAccess> all;
  bool may_found = false;  // a channel of its own
};
TESSERA_EVENT(ChannelsShown, target, all, may_found)

struct ChannelOpened {
  Entity target;
  std::uint16_t channel = 0;
  std::string name;
};
TESSERA_EVENT(ChannelOpened, target, channel, name)

struct ChannelClosed {
  Entity target;
  std::uint16_t channel = 0;
};
TESSERA_EVENT(ChannelClosed, target, channel)

struct PrivateTabOpened {
  Entity target;
  std::string name;
};
TESSERA_EVENT(PrivateTabOpened, target, name)

// Asks for a tab in which to write to the character of that name.
struct OpenPrivateTab {
  Entity actor;
  std::string name;
};
TESSERA_REQUEST(OpenPrivateTab, actor, name)

}  // namespace tessera
