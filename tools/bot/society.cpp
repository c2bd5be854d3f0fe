// Keeps the messages of society_messages.hpp.
#include "tools/bot/society.hpp"

namespace tessera::bot {

using namespace classic;

const server::OpenChannel* Society::channel(std::string_view name) const {
  for (const auto& [id, open] : channels) {
    if (open.name == name) return &open;
  }
  return nullptr;
}

const server::Vip* Society::vip(std::string_view name) const {
  for (const auto& [id, entry] : vips) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

void Society::apply(const server::LoginWait& message) { login_wait = message; }
void Society::apply(const server::InfoBox& message) { info_boxes.push_back(message); }
void Society::apply(const server::StoreError& message) { store_errors.push_back(message); }
void Society::apply(const server::ChannelList& message) { channel_list = message; }
void Society::apply(const server::OpenChannel& message) { channels[message.channel] = message; }
void Society::apply(const server::OpenPrivate& message) { private_tabs.push_back(message.name); }
void Society::apply(const server::ChannelEvent& message) { channel_events.push_back(message); }
void Society::apply(const server::TradeOffer& message) {
  (message.counter ? counter_trade : own_trade) = message;
}
void Society::apply(const server::HouseListWindow& message) { house_lists.push_back(message); }
void Society::apply(const server::OutfitWindow& message) { outfit_window = message; }
void Society::apply(const server::Vip& message) { vips[message.id] = message; }
void Society::apply(const server::QuestLog& message) { quest_log = message; }
void Society::apply(const server::QuestLine& message) { quest_line = message; }
void Society::apply(const server::ModalDialog& message) { dialogs.push_back(message); }
void Society::apply(const server::MarketEnter& message) { market = message; }
void Society::apply(const server::MarketLeave&) { market.reset(); }
void Society::apply(const server::MarketBrowse& message) { market_lists.push_back(message); }
void Society::apply(const server::MarketDetail& message) { market_detail = message; }

void Society::apply(const server::OpenOwnChannel& message) {
  own_channel = message;
  channels[message.channel] = {message.channel, message.name};
}

void Society::apply(const server::CloseChannel& message) {
  channels.erase(message.channel);
  closed_channels.push_back(message.channel);
  if (own_channel && own_channel->channel == message.channel) own_channel.reset();
}

void Society::apply(const server::CloseTrade&) {
  own_trade.reset();
  counter_trade.reset();
  ++closed_trades;
}

void Society::apply(const server::VipState& message) {
  vip_states.push_back(message);
  if (const auto found = vips.find(message.id); found != vips.end()) found->second.online = message.online;
}

}  // namespace tessera::bot
