// Decodes what a game server sends: the client's side of server_messages.hpp and area.hpp.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "protocol/classic/area.hpp"
#include "protocol/classic/reader.hpp"
#include "protocol/classic/server_messages.hpp"

namespace tessera::classic {

// The order of a tile's stack.
enum class Layer : std::uint8_t { ground, border, bottom, top, creature, loose };

// What a client's Tibia.dat says of one id. A table of these is indexed by id.
struct ItemType {
  bool exists = false;
  Layer layer = Layer::loose;
  bool has_count = false;
  bool animated = false;
  bool operator==(const ItemType&) const = default;
};

namespace server {

struct Tile {
  Position position;
  std::vector<Thing> things;
  bool operator==(const Tile&) const = default;
};

// In these two, the area's other tiles are empty.
struct WholeMap {
  Position centre;
  std::vector<Tile> tiles;
  bool operator==(const WholeMap&) const = default;
};

struct MapRow {
  Direction side = Direction::north;
  Position centre;  // after the step
  std::vector<Tile> tiles;
  bool operator==(const MapRow&) const = default;
};

}  // namespace server

using ServerMessage = std::variant<
    server::LoginRefused, server::LoginAccepted, server::Pending, server::EnterWorld, server::Ping,
    server::Pong, server::ExtendedOpcode, server::WholeMap, server::MapRow, server::Tile, server::AddThing,
    server::TransformThing, server::RemoveThing, server::CreatureMove, server::CreatureTurn,
    server::CancelWalk, server::MagicEffect, server::WorldLight, server::CreatureHealth,
    server::CreatureSpeed, server::CreatureOutfit, server::CreatureBlocks, server::SetSlot, server::EmptySlot,
    server::Stats, server::Skills, server::States, server::BasicData, server::Speech, server::Text,
    server::OpenContainer, server::CloseContainer, server::AddToContainer, server::UpdateInContainer,
    server::RemoveFromContainer, server::TextWindow, server::Missile, server::FloatingText,
    server::CreatureLight, server::CreatureSkull, server::CreatureSquare, server::FightModes,
    server::CancelTarget, server::Death, server::SpellCooldown, server::GroupCooldown, server::OpenShop,
    server::ShopGoods, server::CloseShop, server::LoginWait, server::InfoBox, server::StoreError,
    server::CreatureShield, server::ChannelList, server::OpenChannel, server::OpenOwnChannel,
    server::OpenPrivate, server::CloseChannel, server::ChannelEvent, server::CloseTrade,
    server::HouseListWindow, server::OutfitWindow, server::Vip, server::QuestLog, server::QuestLine,
    server::ModalDialog, server::MarketEnter, server::MarketLeave, server::MarketBrowse, server::MarketDetail,
    server::TradeOffer, server::VipState>;

// Reads the messages of one payload. Its arguments must outlive it, and it must outlive the names
// of the creatures it returns.
class ServerDecoder {
 public:
  ServerDecoder(ByteView payload, const Version& version, std::span<const ItemType> item_types)
      : in_(payload), version_(version), item_types_(item_types) {}

  // An error ends the payload too.
  bool done() const { return in_.done(); }
  ByteView rest() const { return in_.rest(); }

  // A row does not say where it lies, so this needs the centre that earlier messages left.
  tl::expected<ServerMessage, DecodeError> next(Position centre);

 private:
  ServerMessage message(Position centre);
  template <class Message>
  Message plain();
  ServerMessage transform_or_turn();
  server::OpenContainer open_container();
  server::RemoveFromContainer remove_from_container();
  server::TextWindow text_window();
  server::TradeOffer trade_offer(bool counter);
  server::VipState vip_state(bool online);
  server::MapRow row(Position centre, Direction side);
  std::vector<server::Tile> area(Rect rect, int viewer_z);
  int tile(std::vector<Thing>& things);
  Thing thing();
  Item item();
  Creature creature();

  Reader in_;
  const Version& version_;
  std::span<const ItemType> item_types_;
  std::deque<std::string> names_;
};

}  // namespace tessera::classic
