// Encodes the messages of society_messages.hpp.
#include "protocol/classic/society_layouts.hpp"

namespace tessera::classic {

using namespace server;

namespace {

void write_whole(Writer& out, const Version& version, Opcode opcode, const auto& message) {
  out.u8(opcode);
  layout(out, version, message);
  out.flush();
}

}  // namespace

void encode(Writer& out, const Version& version, const TradeOffer& message) {
  out.u8(message.counter ? Opcode::counter_trade : Opcode::own_trade);
  name_field(out, message.name);
  fitted_field<std::uint8_t>(out, message.items, list_room,
                             [&](Writer& to, const Item& item) { write_thing(to, version, item); });
  out.flush();
}

void encode(Writer& out, const Version& version, const VipState& message) {
  const bool is_logout = !version.pending_state && !message.online;
  write_whole(out, version, is_logout ? Opcode::vip_logout : Opcode::vip_state, message);
}

void encode(Writer& out, const Version& version, const LoginWait& message) {
  write_whole(out, version, Opcode::login_wait, message);
}

void encode(Writer& out, const Version& version, const InfoBox& message) {
  write_whole(out, version, Opcode::info_box, message);
}

void encode(Writer& out, const Version& version, const StoreError& message) {
  if (version.store) write_whole(out, version, Opcode::store_error, message);
}

void encode(Writer& out, const Version& version, const CreatureShield& message) {
  write_whole(out, version, Opcode::creature_shield, message);
}

void encode(Writer& out, const Version& version, const ChannelList& message) {
  write_whole(out, version, Opcode::channel_list, message);
}

void encode(Writer& out, const Version& version, const OpenChannel& message) {
  write_whole(out, version, Opcode::open_channel, message);
}

void encode(Writer& out, const Version& version, const OpenOwnChannel& message) {
  write_whole(out, version, Opcode::open_own_channel, message);
}

void encode(Writer& out, const Version& version, const OpenPrivate& message) {
  write_whole(out, version, Opcode::open_private, message);
}

void encode(Writer& out, const Version& version, const CloseChannel& message) {
  write_whole(out, version, Opcode::close_channel, message);
}

void encode(Writer& out, const Version& version, const ChannelEvent& message) {
  if (version.channel_members) write_whole(out, version, Opcode::channel_event, message);
}

void encode(Writer& out, const Version& version, const CloseTrade& message) {
  write_whole(out, version, Opcode::close_trade, message);
}

void encode(Writer& out, const Version& version, const HouseListWindow& message) {
  write_whole(out, version, Opcode::house_list_window, message);
}

void encode(Writer& out, const Version& version, const OutfitWindow& message) {
  write_whole(out, version, Opcode::outfit_window, message);
}

void encode(Writer& out, const Version& version, const Vip& message) {
  write_whole(out, version, Opcode::vip, message);
}

void encode(Writer& out, const Version& version, const QuestLog& message) {
  if (version.quest_log) write_whole(out, version, Opcode::quest_log, message);
}

void encode(Writer& out, const Version& version, const QuestLine& message) {
  if (version.quest_log) write_whole(out, version, Opcode::quest_line, message);
}

void encode(Writer& out, const Version& version, const ModalDialog& message) {
  if (version.modal_dialogs) write_whole(out, version, Opcode::modal_dialog, message);
}

void encode(Writer& out, const Version& version, const MarketEnter& message) {
  if (version.market) write_whole(out, version, Opcode::market_enter, message);
}

void encode(Writer& out, const Version& version, const MarketLeave& message) {
  if (version.market) write_whole(out, version, Opcode::market_leave, message);
}

void encode(Writer& out, const Version& version, const MarketBrowse& message) {
  if (version.market) write_whole(out, version, Opcode::market_browse, message);
}

void encode(Writer& out, const Version& version, const MarketDetail& message) {
  if (version.market) write_whole(out, version, Opcode::market_detail, message);
}

}  // namespace tessera::classic
