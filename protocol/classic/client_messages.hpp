// What a client sends once it is in the game.
#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "protocol/classic/society_requests.hpp"
#include "protocol/classic/version.hpp"
#include "protocol/classic/writer.hpp"

namespace tessera::classic {
namespace client {

// A position with this x is no tile. Its y is a slot, or `first_window` and up, with z the index on
// that window's page. A hotkey has y 0: it names only a type of item.
inline constexpr std::uint16_t off_map = 0xFFFF;
inline constexpr std::uint16_t first_window = 0x40;
// As the z of a move's goal: what holds that window's container.
inline constexpr std::uint8_t parent_index = 254;
// Stands for a creature where an item's id would.
inline constexpr std::uint16_t any_creature = 99;

constexpr Position in_slot(std::uint8_t slot) { return {off_map, slot, 0}; }
constexpr Position in_window(std::uint8_t window, std::uint8_t index) {
  return {off_map, static_cast<std::uint16_t>(first_window + window), index};
}
inline constexpr Position by_hotkey = in_slot(0);

// The answer to server::Pending.
struct EnterWorld {
  bool operator==(const EnterWorld&) const = default;
};

struct Logout {
  bool operator==(const Logout&) const = default;
};

// Wants exactly one server::Pong.
struct Ping {
  bool operator==(const Ping&) const = default;
};

// The answer to server::Ping.
struct Pong {
  bool operator==(const Pong&) const = default;
};

// OTClient only. The data is text like any other: each byte on the wire is one character here.
struct ExtendedOpcode {
  std::uint8_t opcode = 0;
  std::string data;
  bool operator==(const ExtendedOpcode&) const = default;
};

// OTClient only.
struct ResizeView {
  std::uint8_t width = 0;
  std::uint8_t height = 0;
  bool operator==(const ResizeView&) const = default;
};

// At most 255 steps, the first first.
struct AutoWalk {
  std::vector<Direction> steps;
  bool operator==(const AutoWalk&) const = default;
};

struct Stop {
  bool operator==(const Stop&) const = default;
};

struct Step {
  Direction direction = Direction::north;
  bool operator==(const Step&) const = default;
};

// Never diagonal.
struct Turn {
  Direction direction = Direction::north;
  bool operator==(const Turn&) const = default;
};

struct Use {
  Position position;
  std::uint16_t item_id = 0;
  std::uint8_t stack_position = 0;
  std::uint8_t window = 0;  // where a container should open
  bool operator==(const Use&) const = default;
};

struct UseWith {
  Pick tool;
  Pick on;
  bool operator==(const UseWith&) const = default;
};

struct UseOnCreature {
  Pick tool;
  std::uint32_t creature_id = 0;
  bool operator==(const UseOnCreature&) const = default;
};

// Drags an item, or pushes a creature.
struct Move {
  Pick thing;
  Position to;
  std::uint8_t count = 1;
  bool operator==(const Move&) const = default;
};

// Puts on, or takes off, the first carried item of that type.
struct Equip {
  std::uint16_t item_id = 0;
  std::uint8_t count = 0;  // or the fluid
  bool operator==(const Equip&) const = default;
};

struct Rotate {
  Pick thing;
  bool operator==(const Rotate&) const = default;
};

struct Wrap {
  Pick thing;
  bool operator==(const Wrap&) const = default;
};

struct CloseContainer {
  std::uint8_t window = 0;
  bool operator==(const CloseContainer&) const = default;
};

struct UpContainer {
  std::uint8_t window = 0;
  bool operator==(const UpContainer&) const = default;
};

struct ResendContainer {
  std::uint8_t window = 0;
  bool operator==(const ResendContainer&) const = default;
};

struct SeekInContainer {
  std::uint8_t window = 0;
  std::uint16_t first = 0;
  bool operator==(const SeekInContainer&) const = default;
};

struct BrowseField {
  Position position;
  bool operator==(const BrowseField&) const = default;
};

// The answer to server::TextWindow.
struct WriteText {
  std::uint32_t window = 0;
  std::string text;
  bool operator==(const WriteText&) const = default;
};

struct AskItemDetails {
  std::uint8_t count = 0;
  std::uint16_t item_id = 0;
  std::uint8_t index = 0;
  bool operator==(const AskItemDetails&) const = default;
};

struct Look {
  Position position;
  std::uint16_t item_id = 0;  // 99 for a creature
  std::uint8_t stack_position = 0;
  bool operator==(const Look&) const = default;
};

struct LookAtCreature {
  std::uint32_t creature_id = 0;
  bool operator==(const LookAtCreature&) const = default;
};

// Only the frame bounds the text; how long a line may be is a rule of the game.
struct Say {
  SpeechMode mode = SpeechMode::say;
  std::string receiver;       // if is_private(mode)
  std::uint16_t channel = 0;  // if is_in_channel(mode)
  std::string text;
  bool operator==(const Say&) const = default;
};

struct ResendTile {
  Position position;
  bool operator==(const ResendTile&) const = default;
};

struct FightModes {
  std::uint8_t stance = 2;  // 1 offensive, 2 balanced, 3 defensive
  bool chase = false;
  bool secure = false;
  std::uint8_t pvp_mode = 0;
  bool operator==(const FightModes&) const = default;
};

// In these two, id 0 stops it. The sequence comes back in a server::CancelTarget.
struct Attack {
  std::uint32_t creature_id = 0;
  std::uint32_t sequence = 0;
  bool operator==(const Attack&) const = default;
};

struct Follow {
  std::uint32_t creature_id = 0;
  std::uint32_t sequence = 0;
  bool operator==(const Follow&) const = default;
};

struct JoinAggression {
  std::uint32_t creature_id = 0;
  bool operator==(const JoinAggression&) const = default;
};

// Stops attacking and following.
struct Cancel {
  bool operator==(const Cancel&) const = default;
};

struct CloseNpcChannel {
  bool operator==(const CloseNpcChannel&) const = default;
};

// In these three, `item_id` and `fluid` are those of a server::ShopOffer.
struct ShopLook {
  std::uint16_t item_id = 0;
  std::uint8_t fluid = 0;
  bool operator==(const ShopLook&) const = default;
};

struct ShopBuy {
  std::uint16_t item_id = 0;
  std::uint8_t fluid = 0;
  std::uint8_t amount = 1;
  bool ignore_capacity = false;
  bool in_backpacks = false;
  bool operator==(const ShopBuy&) const = default;
};

struct ShopSell {
  std::uint16_t item_id = 0;
  std::uint8_t fluid = 0;
  std::uint8_t amount = 1;
  bool ignore_equipped = false;
  bool operator==(const ShopSell&) const = default;
};

struct ShopClose {
  bool operator==(const ShopClose&) const = default;
};

// Any other request. Its length is unknown, so it ends the reading of its packet.
struct Unhandled {
  std::uint8_t opcode = 0;
  bool operator==(const Unhandled&) const = default;
};

}  // namespace client

using ClientMessage = std::variant<
    client::EnterWorld, client::Logout, client::Ping, client::Pong, client::ExtendedOpcode, client::AutoWalk,
    client::Stop, client::Step, client::Turn, client::Use, client::UseWith, client::UseOnCreature,
    client::Move, client::Equip, client::Rotate, client::Wrap, client::CloseContainer, client::UpContainer,
    client::ResendContainer, client::SeekInContainer, client::BrowseField, client::WriteText,
    client::AskItemDetails, client::Look, client::LookAtCreature, client::Say, client::ResendTile,
    client::FightModes, client::Attack, client::Follow, client::JoinAggression, client::Cancel,
    client::CloseNpcChannel, client::ShopLook, client::ShopBuy, client::ShopSell, client::ShopClose,
    client::ResizeView, client::TradeOffer, client::TradeLook, client::TradeAccept, client::TradeReject,
    client::WriteHouseList, client::ListChannels, client::OpenChannel, client::CloseChannel,
    client::OpenPrivate, client::PartyInvite, client::PartyJoin, client::PartyRevoke, client::PartyPassLead,
    client::PartyLeave, client::PartyShare, client::CreateOwnChannel, client::InviteToChannel,
    client::ExcludeFromChannel, client::AskOutfits, client::SetOutfit, client::Mount, client::AddVip,
    client::RemoveVip, client::EditVip, client::ReportBug, client::Thank, client::ReportCrash,
    client::AskQuestLog, client::AskQuestLine, client::ReportViolation, client::MarketLeave,
    client::MarketBrowse, client::MarketCreate, client::MarketCancel, client::MarketAccept,
    client::AnswerModal, client::StoreRequest, client::Unhandled>;

// Takes one message off the front of a payload. Call it until the payload is empty, which an error
// or an Unhandled makes it. A message can be one byte, so limit messages, not only packets.
tl::expected<ClientMessage, DecodeError> decode_client_message(ByteView& payload, const Version& version);

void encode(Writer& out, const Version& version, const ClientMessage& message);

}  // namespace tessera::classic
