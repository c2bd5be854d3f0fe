// What a client has been told of channels, trade, friends, looks, quests, dialogs and the market.
#pragma once

#include "tools/bot/view.hpp"

namespace tessera::bot {

// Lists are oldest first. An optional holds the last of its kind, and is emptied when its window is closed.
struct Society {
  std::optional<classic::server::LoginWait> login_wait;
  std::vector<classic::server::InfoBox> info_boxes;
  std::vector<classic::server::StoreError> store_errors;

  std::optional<classic::server::ChannelList> channel_list;
  // Those that the server has opened and not closed. It does not confirm a client::CloseChannel.
  std::map<std::uint16_t, classic::server::OpenChannel> channels;
  std::optional<classic::server::OpenOwnChannel> own_channel;  // it is among `channels` too
  std::vector<std::uint16_t> closed_channels;
  std::vector<std::string> private_tabs;
  std::vector<classic::server::ChannelEvent> channel_events;

  std::optional<classic::server::TradeOffer> own_trade;
  std::optional<classic::server::TradeOffer> counter_trade;
  std::size_t closed_trades = 0;

  std::vector<classic::server::HouseListWindow> house_lists;
  std::optional<classic::server::OutfitWindow> outfit_window;
  // The server does not confirm a client::RemoveVip either.
  std::map<std::uint32_t, classic::server::Vip> vips;
  std::vector<classic::server::VipState> vip_states;
  std::optional<classic::server::QuestLog> quest_log;
  std::optional<classic::server::QuestLine> quest_line;
  std::vector<classic::server::ModalDialog> dialogs;

  std::optional<classic::server::MarketEnter> market;
  std::vector<classic::server::MarketBrowse> market_lists;
  std::optional<classic::server::MarketDetail> market_detail;

  // Null unless one has that name.
  const classic::server::OpenChannel* channel(std::string_view name) const;
  const classic::server::Vip* vip(std::string_view name) const;

  void apply(const classic::server::LoginWait& message);
  void apply(const classic::server::InfoBox& message);
  void apply(const classic::server::StoreError& message);
  void apply(const classic::server::ChannelList& message);
  void apply(const classic::server::OpenChannel& message);
  void apply(const classic::server::OpenOwnChannel& message);
  void apply(const classic::server::OpenPrivate& message);
  void apply(const classic::server::CloseChannel& message);
  void apply(const classic::server::ChannelEvent& message);
  void apply(const classic::server::CloseTrade& message);
  void apply(const classic::server::HouseListWindow& message);
  void apply(const classic::server::OutfitWindow& message);
  void apply(const classic::server::Vip& message);
  void apply(const classic::server::QuestLog& message);
  void apply(const classic::server::QuestLine& message);
  void apply(const classic::server::ModalDialog& message);
  void apply(const classic::server::MarketEnter& message);
  void apply(const classic::server::MarketLeave& message);
  void apply(const classic::server::MarketBrowse& message);
  void apply(const classic::server::MarketDetail& message);
  void apply(const classic::server::TradeOffer& message);
  void apply(const classic::server::VipState& message);
};

}  // namespace tessera::bot
