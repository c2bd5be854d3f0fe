// Channels, private messages and broadcasts, to and from classic clients.
#include "systems/social/chat.hpp"

#include "server/prelude.hpp"
#include "systems/net/screens.hpp"
#include "systems/social/own_channels.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;
namespace client = classic::client;

// In a client's list, this stands for the channel that its player could found.
constexpr std::uint16_t unfounded_channel = 0xFFFF;

struct ChatTranslator {
  Entity player;

  Commands operator()(const client::ListChannels&) const { return {Emit{ShowChannels{player}}}; }
  Commands operator()(const client::CreateOwnChannel&) const { return {Emit{FoundChannel{player}}}; }
  Commands operator()(const client::OpenChannel& open) const {
    if (open.channel == unfounded_channel) return {Emit{FoundChannel{player}}};
    return {Emit{tessera::OpenChannel{player, open.channel}}};
  }
  Commands operator()(const client::CloseChannel& close) const {
    return {Emit{tessera::CloseChannel{player, close.channel}}};
  }
  Commands operator()(const client::OpenPrivate& open) const {
    return {Emit{OpenPrivateTab{player, open.name}}};
  }
  Commands operator()(const client::InviteToChannel& invite) const {
    return {Emit{tessera::InviteToChannel{player, invite.name}}};
  }
  Commands operator()(const client::ExcludeFromChannel& exclude) const {
    return {Emit{tessera::ExcludeFromChannel{player, exclude.name}}};
  }
  Commands operator()(const auto&) const { return {}; }
};

classic::SpeechMode relayed_mode(const LineRelayed& line) {
  using Mode = classic::SpeechMode;
  const bool is_red = line.tone == Tone::red;
  if (line.voice == Voice::broadcast) return Mode::broadcast;
  if (line.voice == Voice::message) return is_red ? Mode::gamemaster_private : Mode::private_message;
  return is_red                         ? Mode::gamemaster_channel
         : line.tone == Tone::prominent ? Mode::channel_highlight
                                        : Mode::channel;
}

void relay_line(Screens& screens, const LineRelayed& line, Entity actor) {
  Circular speech(classic::server::Speech{.speaker = line.speaker.substr(0, classic::server::name_length_max),
                                          .level = line.level,
                                          .mode = relayed_mode(line),
                                          .channel = line.channel,
                                          .text = line.text.substr(0, classic::server::page_length_max)});
  for (const Entity listener : line.listeners) {
    Client* client = screens.clients.of(listener);
    if (client == nullptr) continue;
    speech.send_to(*client);
    if (listener == actor) client->hurry();
  }
}

void show_in_chat(Client& client, const View&, const ChannelsShown& shown) {
  const classic::server::ListedChannel unfounded{unfounded_channel, "Private Chat Channel"};
  classic::server::ChannelList list;
  list.channels.reserve(shown.all.size() + 1);
  if (shown.may_found) list.channels.push_back(unfounded);
  for (const ChannelAccess& channel : shown.all) list.channels.push_back({channel.id, channel.name});
  client.send(list);
}

void show_in_chat(Client& client, const View& player, const ChannelOpened& opened) {
  const auto* own = player.get<OwnChannel>();
  if (own == nullptr || own->id != opened.channel)
    return client.send(classic::server::OpenChannel{opened.channel, opened.name});
  client.send(classic::server::OpenOwnChannel{opened.channel, opened.name,
                                              client.link().is_otclient ? "" : player.get_or<Name>().text});
}

void show_in_chat(Client& client, const View&, const ChannelClosed& closed) {
  client.send(classic::server::CloseChannel{closed.channel});
}

void show_in_chat(Client& client, const View&, const PrivateTabOpened& opened) {
  client.send(classic::server::OpenPrivate{opened.name});
}

}  // namespace

TESSERA_SYSTEM(net_chat) {
  Screens& screens = Screens::of(system);

  system.on<Payload>([&](const Payload& payload, const Context&) -> Commands {
    const Client* client = screens.clients.of(payload.link.get());
    return client != nullptr ? std::visit(ChatTranslator{client->player}, payload.message) : Commands();
  });

  system.observe<LineRelayed>(
      [&](const LineRelayed& line, const Sight& sight) { relay_line(screens, line, sight.actor); });

  const auto show = [&screens](const auto& news, const Sight&) {
    if (Client* client = screens.clients.of(news.target))
      show_in_chat(*client, screens.world[news.target], news);
  };
  system.observe<ChannelsShown>(show);
  system.observe<ChannelOpened>(show);
  system.observe<ChannelClosed>(show);
  system.observe<PrivateTabOpened>(show);
}
