// What the game server sends about channels, trade, friends, looks, quests, dialogs and the market.
// A part of server_messages.hpp.
//
// The encoder cuts each name to `name_length_max` characters and each longer text to the limit that its field
// states. It leaves out a list's entries from the first that its count, or `society_bytes_max`, cannot hold.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "protocol/classic/market.hpp"
#include "protocol/classic/things.hpp"

namespace tessera::classic {
namespace server {

// No such message is longer, which the oldest clients can still take.
inline constexpr std::size_t society_bytes_max = 24000;
inline constexpr std::size_t name_length_max = 255;
inline constexpr std::size_t note_length_max = 1000;
inline constexpr std::size_t page_length_max = 8000;
inline constexpr std::size_t house_list_length_max = 20000;

// In place of a login. The client hangs up, and tries again after that time.
struct LoginWait {
  std::string text;              // a note
  std::chrono::seconds retry{};  // at most 255
  bool operator==(const LoginWait&) const = default;
};

// A box with a text and one button.
struct InfoBox {
  std::string text;  // a page
  bool operator==(const InfoBox&) const = default;
};

struct StoreError {
  std::uint8_t kind = 4;  // information
  std::string text;       // a note
  bool operator==(const StoreError&) const = default;
};

// A party's sign, as this client is to see it. An emblem or a speech bubble has no such message:
// the creature is described again, as a new one.
struct CreatureShield {
  std::uint32_t id = 0;
  std::uint8_t shield = 0;
  bool operator==(const CreatureShield&) const = default;
};

struct ListedChannel {
  std::uint16_t channel = 0;
  std::string name;
  bool operator==(const ListedChannel&) const = default;
};

struct ChannelList {
  std::vector<ListedChannel> channels;  // at most 255
  bool operator==(const ChannelList&) const = default;
};

struct OpenChannel {
  std::uint16_t channel = 0;
  std::string name;
  std::vector<std::string> members;
  std::vector<std::string> invited;
  bool operator==(const OpenChannel&) const = default;
};

// Opens a channel that this player may invite to.
struct OpenOwnChannel {
  std::uint16_t channel = 0;
  std::string name;
  // Must be empty for OTClient, which cannot read the list of members that the original clients need.
  std::string owner;
  bool operator==(const OpenOwnChannel&) const = default;
};

// A tab for private messages to that player.
struct OpenPrivate {
  std::string name;
  bool operator==(const OpenPrivate&) const = default;
};

struct CloseChannel {
  std::uint16_t channel = 0;
  bool operator==(const CloseChannel&) const = default;
};

struct ChannelEvent {
  enum class Kind : std::uint8_t { joined, left, invited, excluded };
  std::uint16_t channel = 0;
  std::string name;
  Kind kind = Kind::joined;
  bool operator==(const ChannelEvent&) const = default;
};

// One side of the trade window.
struct TradeOffer {
  bool counter = false;     // the partner's side
  std::string name;         // of whoever offers it
  std::vector<Item> items;  // at most 255
  bool operator==(const TradeOffer&) const = default;
};

struct CloseTrade {
  bool operator==(const CloseTrade&) const = default;
};

struct HouseListWindow {
  std::uint8_t door = 0;
  std::uint32_t window = 0;
  std::string text;  // up to `house_list_length_max`
  bool operator==(const HouseListWindow&) const = default;
};

struct OfferedOutfit {
  std::uint16_t look = 0;
  std::string name;
  std::uint8_t addons = 0;
  bool operator==(const OfferedOutfit&) const = default;
};

struct OfferedMount {
  std::uint16_t look = 0;
  std::string name;
  bool operator==(const OfferedMount&) const = default;
};

// A version with no list of outfits is offered the looks that follow on from the first without a gap.
struct OutfitWindow {
  Outfit current;
  std::vector<OfferedOutfit> outfits;  // at most 255
  std::vector<OfferedMount> mounts;    // at most 255
  bool operator==(const OutfitWindow&) const = default;
};

// Adds to the VIP list, or replaces the entry with that id.
struct Vip {
  std::uint32_t id = 0;
  std::string name;
  std::string note;
  std::uint32_t icon = 0;  // 0 to 10
  bool notify = false;
  bool online = false;
  bool operator==(const Vip&) const = default;
};

struct VipState {
  std::uint32_t id = 0;
  bool online = false;
  bool operator==(const VipState&) const = default;
};

struct ListedQuest {
  std::uint16_t quest = 0;
  std::string name;
  bool completed = false;
  bool operator==(const ListedQuest&) const = default;
};

struct QuestLog {
  std::vector<ListedQuest> quests;
  bool operator==(const QuestLog&) const = default;
};

struct ListedMission {
  std::string name;
  std::string description;  // a page
  bool operator==(const ListedMission&) const = default;
};

struct QuestLine {
  std::uint16_t quest = 0;
  std::vector<ListedMission> missions;  // at most 255
  bool operator==(const QuestLine&) const = default;
};

struct ModalOption {
  std::uint8_t id = 0;
  std::string text;  // a name
  bool operator==(const ModalOption&) const = default;
};

struct ModalDialog {
  std::uint32_t dialog = 0;
  std::string title;
  std::string text;                  // a page
  std::vector<ModalOption> buttons;  // at most 255
  std::vector<ModalOption> choices;  // at most 255
  std::uint8_t enter_button = 255;
  std::uint8_t escape_button = 255;
  bool priority = false;  // it stays on top of other windows
  bool operator==(const ModalDialog&) const = default;
};

struct MarketStock {
  std::uint16_t item_id = 0;
  std::int64_t count = 0;  // shown up to 65,535
  bool operator==(const MarketStock&) const = default;
};

// Opens the market's window, or brings its figures up to date.
struct MarketEnter {
  std::int64_t balance = 0;
  std::uint8_t vocation = 0;  // only for versions with no BasicData
  std::int64_t offers = 0;    // how many this player has
  std::vector<MarketStock> stock;
  bool operator==(const MarketEnter&) const = default;
};

struct MarketLeave {
  bool operator==(const MarketLeave&) const = default;
};

struct MarketOffer {
  enum class State : std::uint8_t { active, cancelled, expired, accepted };
  MarketKey key;
  std::uint16_t item_id = 0;  // in an item's offers it is not sent, and reads as that item's
  std::int64_t amount = 0;
  std::int64_t price = 0;       // of one
  std::string maker;            // only in an item's offers
  State state = State::active;  // only in the history
  bool operator==(const MarketOffer&) const = default;
};

// A whole list, or, once an offer has been accepted or cancelled, that offer alone with what is left of
// its amount. Each side has half of the room to itself.
struct MarketBrowse {
  std::uint16_t what = 0;  // an item's id, `market_own_offers` or `market_own_history`
  std::vector<MarketOffer> buy;
  std::vector<MarketOffer> sell;
  bool operator==(const MarketBrowse&) const = default;
};

// Of one day.
struct MarketStatistics {
  std::int64_t deals = 0;
  std::int64_t total = 0;
  std::int64_t highest = 0;
  std::int64_t lowest = 0;
  bool operator==(const MarketStatistics&) const = default;
};

struct MarketDetail {
  // The indexes of `lines`.
  enum Line : std::uint8_t {
    armour,
    attack,
    capacity,
    defence,
    description,
    duration,
    protection,
    level,
    magic_level,
    vocations,
    spell,
    bonuses,
    charges,
    weapon,
    weight,
  };
  std::uint16_t item_id = 0;
  std::array<std::string, weight + 1> lines;  // notes; an empty one is not shown
  std::vector<MarketStatistics> bought;       // at most 255
  std::vector<MarketStatistics> sold;         // at most 255
  bool operator==(const MarketDetail&) const = default;
};

}  // namespace server

void encode(Writer& out, const Version& version, const server::LoginWait& message);
void encode(Writer& out, const Version& version, const server::InfoBox& message);
void encode(Writer& out, const Version& version, const server::StoreError& message);
void encode(Writer& out, const Version& version, const server::CreatureShield& message);
void encode(Writer& out, const Version& version, const server::ChannelList& message);
void encode(Writer& out, const Version& version, const server::OpenChannel& message);
void encode(Writer& out, const Version& version, const server::OpenOwnChannel& message);
void encode(Writer& out, const Version& version, const server::OpenPrivate& message);
void encode(Writer& out, const Version& version, const server::CloseChannel& message);
void encode(Writer& out, const Version& version, const server::ChannelEvent& message);
void encode(Writer& out, const Version& version, const server::TradeOffer& message);
void encode(Writer& out, const Version& version, const server::CloseTrade& message);
void encode(Writer& out, const Version& version, const server::HouseListWindow& message);
void encode(Writer& out, const Version& version, const server::OutfitWindow& message);
void encode(Writer& out, const Version& version, const server::Vip& message);
void encode(Writer& out, const Version& version, const server::VipState& message);
void encode(Writer& out, const Version& version, const server::QuestLog& message);
void encode(Writer& out, const Version& version, const server::QuestLine& message);
void encode(Writer& out, const Version& version, const server::ModalDialog& message);
void encode(Writer& out, const Version& version, const server::MarketEnter& message);
void encode(Writer& out, const Version& version, const server::MarketLeave& message);
void encode(Writer& out, const Version& version, const server::MarketBrowse& message);
void encode(Writer& out, const Version& version, const server::MarketDetail& message);

}  // namespace tessera::classic
