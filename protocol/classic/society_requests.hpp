// What a client asks about other players: channels, trade, parties, the market and the like.
// A part of client_messages.hpp.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/classic/market.hpp"
#include "protocol/classic/things.hpp"

namespace tessera::classic::client {

// The thing that a request means.
struct Pick {
  Position position;
  std::uint16_t item_id = 0;
  std::uint8_t stack_position = 0;
  bool operator==(const Pick&) const = default;
};

// Makes an offer to that player, or answers theirs.
struct TradeOffer {
  Pick thing;
  std::uint32_t creature_id = 0;
  bool operator==(const TradeOffer&) const = default;
};

struct TradeLook {
  bool counter = false;    // the partner's side
  std::uint8_t index = 0;  // into that server::TradeOffer's items
  bool operator==(const TradeLook&) const = default;
};

struct TradeAccept {
  bool operator==(const TradeAccept&) const = default;
};

struct TradeReject {
  bool operator==(const TradeReject&) const = default;
};

// The answer to server::HouseListWindow.
struct WriteHouseList {
  std::uint8_t door = 0;
  std::uint32_t window = 0;
  std::string text;
  bool operator==(const WriteHouseList&) const = default;
};

struct ListChannels {
  bool operator==(const ListChannels&) const = default;
};

struct OpenChannel {
  std::uint16_t channel = 0;
  bool operator==(const OpenChannel&) const = default;
};

struct CloseChannel {
  std::uint16_t channel = 0;
  bool operator==(const CloseChannel&) const = default;
};

// A tab for private messages to that player.
struct OpenPrivate {
  std::string name;
  bool operator==(const OpenPrivate&) const = default;
};

struct CreateOwnChannel {
  bool operator==(const CreateOwnChannel&) const = default;
};

struct InviteToChannel {
  std::string name;
  bool operator==(const InviteToChannel&) const = default;
};

struct ExcludeFromChannel {
  std::string name;
  bool operator==(const ExcludeFromChannel&) const = default;
};

struct PartyInvite {
  std::uint32_t creature_id = 0;
  bool operator==(const PartyInvite&) const = default;
};

struct PartyJoin {
  std::uint32_t creature_id = 0;  // the leader
  bool operator==(const PartyJoin&) const = default;
};

struct PartyRevoke {
  std::uint32_t creature_id = 0;
  bool operator==(const PartyRevoke&) const = default;
};

struct PartyPassLead {
  std::uint32_t creature_id = 0;
  bool operator==(const PartyPassLead&) const = default;
};

struct PartyLeave {
  bool operator==(const PartyLeave&) const = default;
};

struct PartyShare {
  bool active = false;
  bool operator==(const PartyShare&) const = default;
};

struct AskOutfits {
  bool operator==(const AskOutfits&) const = default;
};

// It cannot name an item.
struct SetOutfit {
  Outfit outfit;
  bool operator==(const SetOutfit&) const = default;
};

struct Mount {
  bool mounted = false;
  bool operator==(const Mount&) const = default;
};

struct AddVip {
  std::string name;
  bool operator==(const AddVip&) const = default;
};

// In these two, the id is that of a server::Vip.
struct RemoveVip {
  std::uint32_t id = 0;
  bool operator==(const RemoveVip&) const = default;
};

struct EditVip {
  std::uint32_t id = 0;
  std::string note;
  std::uint32_t icon = 0;
  bool notify = false;
  bool operator==(const EditVip&) const = default;
};

// OTClient sends the text alone, which reads as `other`.
struct ReportBug {
  enum class Category : std::uint8_t { map, typo, technical, other };
  Category category = Category::other;
  std::string text;
  Position position;  // if it is about the map
  bool operator==(const ReportBug&) const = default;
};

struct ReportCrash {
  std::string assertion;
  std::string date;
  std::string description;
  std::string comment;
  bool operator==(const ReportCrash&) const = default;
};

struct ReportViolation {
  enum class Kind : std::uint8_t { name, statement, bot };
  Kind kind = Kind::name;
  std::uint8_t reason = 0;
  std::string name;
  std::string comment;
  std::string translation;         // not for a bot
  std::uint32_t statement_id = 0;  // for a statement; OTClient leaves it out
  bool operator==(const ReportViolation&) const = default;
};

// Clients disagree on its length, so it ends the reading of its packet.
struct Thank {
  bool operator==(const Thank&) const = default;
};

struct AskQuestLog {
  bool operator==(const AskQuestLog&) const = default;
};

struct AskQuestLine {
  std::uint16_t quest = 0;
  bool operator==(const AskQuestLine&) const = default;
};

struct MarketLeave {
  bool operator==(const MarketLeave&) const = default;
};

struct MarketBrowse {
  std::uint16_t what = 0;  // an item's id, `market_own_offers` or `market_own_history`
  bool operator==(const MarketBrowse&) const = default;
};

struct MarketCreate {
  MarketSide side = MarketSide::buy;
  std::uint16_t item_id = 0;
  std::uint16_t amount = 0;
  std::uint32_t price = 0;  // of one
  bool anonymous = false;
  bool operator==(const MarketCreate&) const = default;
};

struct MarketCancel {
  MarketKey offer;
  bool operator==(const MarketCancel&) const = default;
};

struct MarketAccept {
  MarketKey offer;
  std::uint16_t amount = 0;
  bool operator==(const MarketAccept&) const = default;
};

// The answer to server::ModalDialog. Without a choice to make, clients send 255.
struct AnswerModal {
  std::uint32_t dialog = 0;
  std::uint8_t button = 0;
  std::uint8_t choice = 255;
  bool operator==(const AnswerModal&) const = default;
};

// Its fields are not read, so it ends the reading of its packet.
struct StoreRequest {
  enum class Kind : std::uint8_t {
    transfer_coins = 0xEF,
    open = 0xFA,
    list_offers = 0xFB,
    buy = 0xFC,
    open_history = 0xFD,
    page_history = 0xFE,
  };
  Kind kind = Kind::open;
  bool operator==(const StoreRequest&) const = default;
};

}  // namespace tessera::classic::client
