// What the game server sends, apart from map descriptions (area.hpp).
//
// Fields that a version lacks are left out, and so are whole messages. Wide numbers are clamped.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/classic/society_messages.hpp"
#include "protocol/classic/things.hpp"

namespace tessera::classic {
namespace server {

struct LoginRefused {
  std::string reason;
  bool operator==(const LoginRefused&) const = default;
};

// A client times a step by a * ln(speed / 2 + b) + c. The wire keeps three decimals.
struct SpeedFormula {
  double a = 857.36;
  double b = 261.29;
  double c = -4795.01;
  bool operator==(const SpeedFormula&) const = default;
};

// A login is LoginAccepted, Pending, EnterWorld, and then the whole map.
struct LoginAccepted {
  std::uint32_t player_id = 0;
  std::chrono::milliseconds beat{50};
  SpeedFormula speed_formula;
  bool may_report_bugs = false;
  bool operator==(const LoginAccepted&) const = default;
};

struct Pending {
  bool operator==(const Pending&) const = default;
};

struct EnterWorld {
  bool operator==(const EnterWorld&) const = default;
};

// Wants a client::Pong.
struct Ping {
  bool operator==(const Ping&) const = default;
};

// Only ever in answer to a client::Ping.
struct Pong {
  bool operator==(const Pong&) const = default;
};

// Only for OTClient. Opcode 0 allows it to send its own.
struct ExtendedOpcode {
  std::uint8_t opcode = 0;
  std::string data;
  bool operator==(const ExtendedOpcode&) const = default;
};

// A thing that the client has on a tile: by its place, or, if `creature_id` is set, by that alone.
struct ThingAt {
  Position position;
  std::uint8_t stack_position = 0;
  std::uint32_t creature_id = 0;
  bool operator==(const ThingAt&) const = default;
};

// The client finds the place from the thing's layer, as old versions always do.
inline constexpr std::uint8_t by_layer = 255;

struct AddThing {
  Position position;
  std::uint8_t stack_position = by_layer;
  Thing thing;
  bool operator==(const AddThing&) const = default;
};

struct TransformThing {
  ThingAt at;
  Thing thing;
  bool operator==(const TransformThing&) const = default;
};

struct RemoveThing {
  ThingAt at;
  bool operator==(const RemoveThing&) const = default;
};

struct CreatureMove {
  ThingAt from;
  Position to;
  bool operator==(const CreatureMove&) const = default;
};

struct CreatureTurn {
  ThingAt at;
  std::uint32_t id = 0;
  Direction direction = Direction::south;
  bool blocks = true;
  bool operator==(const CreatureTurn&) const = default;
};

struct CancelWalk {
  Direction direction = Direction::south;  // that the player now faces
  bool operator==(const CancelWalk&) const = default;
};

struct MagicEffect {
  Position position;
  std::uint8_t effect = 1;  // counted from 1
  bool operator==(const MagicEffect&) const = default;
};

struct Missile {
  Position from;
  Position to;
  std::uint8_t missile = 1;  // counted from 1
  bool operator==(const Missile&) const = default;
};

// Only for a version whose Text has no amounts.
struct FloatingText {
  Position position;
  std::uint8_t colour = 0;
  std::string text;
  bool operator==(const FloatingText&) const = default;
};

struct WorldLight {
  Light light;
  bool operator==(const WorldLight&) const = default;
};

struct CreatureHealth {
  std::uint32_t id = 0;
  std::uint8_t percent = 100;
  bool operator==(const CreatureHealth&) const = default;
};

// Speeds are the game's own, as in CreatureBody.
struct CreatureSpeed {
  std::uint32_t id = 0;
  std::int64_t base_speed = 0;
  std::int64_t speed = 0;
  bool operator==(const CreatureSpeed&) const = default;
};

// Whether the client should keep its player off that creature's tile.
struct CreatureBlocks {
  std::uint32_t id = 0;
  bool blocks = true;
  bool operator==(const CreatureBlocks&) const = default;
};

struct CreatureOutfit {
  std::uint32_t id = 0;
  Outfit outfit;
  bool operator==(const CreatureOutfit&) const = default;
};

struct CreatureLight {
  std::uint32_t id = 0;
  Light light;
  bool operator==(const CreatureLight&) const = default;
};

struct CreatureSkull {
  std::uint32_t id = 0;
  std::uint8_t skull = 0;  // none, yellow, green, white, red, black, orange
  bool operator==(const CreatureSkull&) const = default;
};

// A frame round the creature, for a moment.
struct CreatureSquare {
  std::uint32_t id = 0;
  std::uint8_t colour = 0;  // black
  bool operator==(const CreatureSquare&) const = default;
};

// Slots count from 1: head, neck, back, body, right, left, legs, feet, ring, ammunition, purse.
struct SetSlot {
  std::uint8_t slot = 1;
  Item item;
  bool operator==(const SetSlot&) const = default;
};

struct EmptySlot {
  std::uint8_t slot = 1;
  bool operator==(const EmptySlot&) const = default;
};

// Replaces what that window showed. To a version with no pages, `size` is the number of `items`.
struct OpenContainer {
  std::uint8_t window = 0;
  Item item;
  std::string name;
  std::uint8_t capacity = 0;  // of a page
  bool has_parent = false;
  bool is_paged = false;
  std::uint16_t size = 0;   // of all pages
  std::uint16_t first = 0;  // the index of the first of `items`
  std::vector<Item> items;  // at most 255
  bool operator==(const OpenContainer&) const = default;
};

struct CloseContainer {
  std::uint8_t window = 0;
  bool operator==(const CloseContainer&) const = default;
};

// In these three, an index counts from the start of the container, not of the page.
struct AddToContainer {
  std::uint8_t window = 0;
  std::uint16_t index = 0;  // always 0 to a version with no pages
  Item item;
  bool operator==(const AddToContainer&) const = default;
};

struct UpdateInContainer {
  std::uint8_t window = 0;
  std::uint16_t index = 0;
  Item item;
  bool operator==(const UpdateInContainer&) const = default;
};

struct RemoveFromContainer {
  std::uint8_t window = 0;
  std::uint16_t index = 0;
  std::optional<Item> next;  // that moves up from the next page
  bool operator==(const RemoveFromContainer&) const = default;
};

// A client lets its player write if the text is shorter than `length_max`.
struct TextWindow {
  std::uint32_t window = 0;
  Item item;
  std::uint16_t length_max = 0;
  std::string text;
  std::string writer;
  std::string date;
  bool operator==(const TextWindow&) const = default;
};

struct Stats {
  std::int64_t health = 0;
  std::int64_t health_max = 0;
  std::int64_t free_capacity = 0;  // hundredths of an ounce
  std::int64_t capacity = 0;
  std::int64_t experience = 0;
  std::int64_t level = 0;
  std::uint8_t level_percent = 0;
  std::int64_t mana = 0;
  std::int64_t mana_max = 0;
  std::int64_t magic_level = 0;
  std::int64_t base_magic_level = 0;
  std::uint8_t magic_level_percent = 0;
  std::int64_t soul = 0;
  std::chrono::minutes stamina{};
  std::int64_t base_speed = 0;
  std::chrono::seconds regeneration{};
  std::chrono::minutes offline_training{};
  bool operator==(const Stats&) const = default;
};

struct Skill {
  std::int64_t level = 0;
  std::int64_t base_level = 0;
  std::uint8_t percent = 0;
  bool operator==(const Skill&) const = default;
};

struct Skills {
  std::array<Skill, 7> skills{};   // fist, club, sword, axe, distance, shielding, fishing
  std::array<Skill, 6> special{};  // chance and amount of critical hits, life leech, mana leech; no percent
  bool operator==(const Skills&) const = default;
};

struct States {
  std::uint16_t icons = 0;  // a bit each; old versions get the low eight
  bool operator==(const States&) const = default;
};

struct BasicData {
  bool premium = false;
  std::uint32_t premium_end = 0;  // Unix time
  std::uint8_t vocation = 0;
  std::vector<std::uint8_t> spells;
  bool operator==(const BasicData&) const = default;
};

struct FightModes {
  std::uint8_t stance = 2;  // 1 offensive, 2 balanced, 3 defensive
  bool chase = false;
  bool secure = false;
  std::uint8_t pvp_mode = 0;
  bool operator==(const FightModes&) const = default;
};

// A client ignores it unless `sequence` is 0 or that of its last client::Attack or client::Follow.
struct CancelTarget {
  std::uint32_t sequence = 0;
  bool operator==(const CancelTarget&) const = default;
};

struct Death {
  std::uint8_t penalty_percent = 100;  // of the usual loss
  bool operator==(const Death&) const = default;
};

struct SpellCooldown {
  std::uint8_t icon = 0;
  std::chrono::milliseconds time{};
  bool operator==(const SpellCooldown&) const = default;
};

struct GroupCooldown {
  std::uint8_t group = 1;  // attack, healing, support, special
  std::chrono::milliseconds time{};
  bool operator==(const GroupCooldown&) const = default;
};

struct ShopOffer {
  std::uint16_t item_id = 0;
  std::uint8_t fluid = 0;
  std::string name;
  std::int64_t weight = 0;      // hundredths of an ounce
  std::int64_t buy_price = 0;   // what the player pays; 0 if it is not for sale
  std::int64_t sell_price = 0;  // what the player gets; 0 if it is not wanted
  bool operator==(const ShopOffer&) const = default;
};

// Offers are left out from the one that the count, or `shop_bytes_max`, cannot hold.
struct OpenShop {
  std::string keeper;
  std::vector<ShopOffer> offers;
  bool operator==(const OpenShop&) const = default;
};

// A message cannot span two frames.
inline constexpr std::size_t shop_bytes_max = 24000;

struct Sellable {
  std::uint16_t item_id = 0;
  std::int64_t count = 0;  // shown up to 255
  bool operator==(const Sellable&) const = default;
};

// What the player has to trade with.
struct ShopGoods {
  std::int64_t money = 0;
  std::vector<Sellable> goods;  // at most 255
  bool operator==(const ShopGoods&) const = default;
};

struct CloseShop {
  bool operator==(const CloseShop&) const = default;
};

// A mode that the version lacks is sent as `say`.
struct Speech {
  std::uint32_t statement_id = 0;
  std::string speaker;
  std::int64_t level = 0;
  SpeechMode mode = SpeechMode::say;
  Position position;          // if is_on_map(mode)
  std::uint16_t channel = 0;  // if is_in_channel(mode)
  std::string text;
  bool operator==(const Speech&) const = default;
};

struct Amount {
  std::int64_t value = 0;
  std::uint8_t colour = 0;
  bool operator==(const Amount&) const = default;
};

// A mode that the version lacks is sent as `status`.
struct Text {
  TextMode mode = TextMode::status;
  std::string text;
  Position position;                // of the amounts
  std::array<Amount, 2> amounts{};  // the first amounts_shown(mode)
  std::uint16_t channel = 0;        // if is_in_channel(mode)
  bool operator==(const Text&) const = default;
};

}  // namespace server

// Each appends one whole message.
void encode(Writer& out, const Version& version, const server::LoginRefused& message);
void encode(Writer& out, const Version& version, const server::LoginAccepted& message);
void encode(Writer& out, const Version& version, const server::Pending& message);
void encode(Writer& out, const Version& version, const server::EnterWorld& message);
void encode(Writer& out, const Version& version, const server::Ping& message);
void encode(Writer& out, const Version& version, const server::Pong& message);
void encode(Writer& out, const Version& version, const server::ExtendedOpcode& message);
void encode(Writer& out, const Version& version, const server::AddThing& message);
void encode(Writer& out, const Version& version, const server::TransformThing& message);
void encode(Writer& out, const Version& version, const server::RemoveThing& message);
void encode(Writer& out, const Version& version, const server::CreatureMove& message);
void encode(Writer& out, const Version& version, const server::CreatureTurn& message);
void encode(Writer& out, const Version& version, const server::CancelWalk& message);
void encode(Writer& out, const Version& version, const server::MagicEffect& message);
void encode(Writer& out, const Version& version, const server::WorldLight& message);
void encode(Writer& out, const Version& version, const server::CreatureHealth& message);
void encode(Writer& out, const Version& version, const server::CreatureSpeed& message);
void encode(Writer& out, const Version& version, const server::CreatureBlocks& message);
void encode(Writer& out, const Version& version, const server::CreatureOutfit& message);
void encode(Writer& out, const Version& version, const server::SetSlot& message);
void encode(Writer& out, const Version& version, const server::EmptySlot& message);
void encode(Writer& out, const Version& version, const server::OpenContainer& message);
void encode(Writer& out, const Version& version, const server::CloseContainer& message);
void encode(Writer& out, const Version& version, const server::AddToContainer& message);
void encode(Writer& out, const Version& version, const server::UpdateInContainer& message);
void encode(Writer& out, const Version& version, const server::RemoveFromContainer& message);
void encode(Writer& out, const Version& version, const server::TextWindow& message);
void encode(Writer& out, const Version& version, const server::Stats& message);
void encode(Writer& out, const Version& version, const server::Skills& message);
void encode(Writer& out, const Version& version, const server::States& message);
void encode(Writer& out, const Version& version, const server::BasicData& message);
void encode(Writer& out, const Version& version, const server::Speech& message);
void encode(Writer& out, const Version& version, const server::Text& message);
void encode(Writer& out, const Version& version, const server::Missile& message);
void encode(Writer& out, const Version& version, const server::FloatingText& message);
void encode(Writer& out, const Version& version, const server::CreatureLight& message);
void encode(Writer& out, const Version& version, const server::CreatureSkull& message);
void encode(Writer& out, const Version& version, const server::CreatureSquare& message);
void encode(Writer& out, const Version& version, const server::FightModes& message);
void encode(Writer& out, const Version& version, const server::CancelTarget& message);
void encode(Writer& out, const Version& version, const server::Death& message);
void encode(Writer& out, const Version& version, const server::SpellCooldown& message);
void encode(Writer& out, const Version& version, const server::GroupCooldown& message);
void encode(Writer& out, const Version& version, const server::OpenShop& message);
void encode(Writer& out, const Version& version, const server::ShopGoods& message);
void encode(Writer& out, const Version& version, const server::CloseShop& message);

}  // namespace tessera::classic
