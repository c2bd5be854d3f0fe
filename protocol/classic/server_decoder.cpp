// Decodes the server's messages.
#include "protocol/classic/server_decoder.hpp"

#include "protocol/classic/hints.hpp"
#include "protocol/classic/society_layouts.hpp"

namespace tessera::classic {

using namespace server;

namespace {

// No item has an id this high, which is how the marker at a tile's end is told from one.
constexpr std::uint16_t first_marker = 0xFF00;

std::optional<Position> on_map(int x, int y, int z) {
  const Position at{saturate<std::uint16_t>(x), saturate<std::uint16_t>(y), saturate<std::uint8_t>(z)};
  if (at.x != x || at.y != y || at.z != z || z > deepest_floor) return std::nullopt;
  return at;
}

CreatureType type_by_id(std::uint32_t id) {
  if (id >= first_player_id && id < first_monster_id) return CreatureType::player;
  return id >= first_monster_id && id < first_npc_id ? CreatureType::monster : CreatureType::npc;
}

// Its colour is dropped.
Text console_text(Reader& in) {
  Text text;
  in.get<std::uint8_t>();
  in.text(text.text);
  return text;
}

// These two change nothing in a client's picture, so a Pong stands for them.
bool skip_hint(Reader& in) {
  const auto opcode = in.peek<std::uint8_t>();
  if (opcode != TutorialHint::opcode && opcode != MapMark::opcode) return false;
  in.get<std::uint8_t>();
  MapMark mark;
  if (opcode == MapMark::opcode) in.position(mark.position);
  in.u8(mark.icon);
  if (opcode == MapMark::opcode) in.text(mark.text);
  return true;
}

}  // namespace

tl::expected<ServerMessage, DecodeError> ServerDecoder::next(Position centre) {
  return in_.result(message(centre));
}

template <class Message>
Message ServerDecoder::plain() {
  Message message;
  layout(in_, version_, message);
  return message;
}

ServerMessage ServerDecoder::message(Position centre) {
  if (version_.shops && skip_hint(in_)) return Pong{};
  switch (Opcode{in_.get<std::uint8_t>()}) {
    case Opcode::pending: return version_.pending_state ? ServerMessage{Pending{}} : plain<LoginAccepted>();
    case Opcode::login_accepted: return plain<LoginAccepted>();
    case Opcode::enter_world: return EnterWorld{};
    case Opcode::ping: return version_.client_ping ? ServerMessage{Ping{}} : Pong{};
    case Opcode::pong: return version_.client_ping ? ServerMessage{Pong{}} : Ping{};
    case Opcode::whole_map: {
      WholeMap map;
      in_.position(map.centre);
      if (map.centre.z > deepest_floor) in_.fail(DecodeError::bad_value);
      map.tiles = area(view_rect(map.centre), map.centre.z);
      return map;
    }
    case Opcode::north_row: return row(centre, Direction::north);
    case Opcode::east_row: return row(centre, Direction::east);
    case Opcode::south_row: return row(centre, Direction::south);
    case Opcode::west_row: return row(centre, Direction::west);
    case Opcode::tile: {
      Tile update;
      in_.position(update.position);
      tile(update.things);
      return update;
    }
    case Opcode::add_thing: {
      AddThing add;
      in_.position(add.position);
      if (version_.add_stack_position) in_.u8(add.stack_position);
      add.thing = thing();
      return add;
    }
    case Opcode::transform_thing: return transform_or_turn();
    case Opcode::set_slot: return SetSlot{in_.get<std::uint8_t>(), item()};
    case Opcode::open_container: return open_container();
    case Opcode::add_to_container: {
      AddToContainer add;
      in_.u8(add.window);
      if (version_.container_pages) in_.u16(add.index);
      add.item = item();
      return add;
    }
    case Opcode::update_in_container: {
      UpdateInContainer update;
      index_layout(in_, version_, update);
      update.item = item();
      return update;
    }
    case Opcode::remove_from_container: return remove_from_container();
    case Opcode::text_window: return text_window();
    case Opcode::close_container: return plain<CloseContainer>();
    case Opcode::login_refused: return plain<LoginRefused>();
    case Opcode::extended: return plain<ExtendedOpcode>();
    case Opcode::remove_thing: return plain<RemoveThing>();
    case Opcode::creature_move: return plain<CreatureMove>();
    case Opcode::cancel_walk: return plain<CancelWalk>();
    case Opcode::magic_effect: return plain<MagicEffect>();
    case Opcode::world_light: return plain<WorldLight>();
    case Opcode::creature_health: return plain<CreatureHealth>();
    case Opcode::creature_speed: return plain<CreatureSpeed>();
    case Opcode::creature_blocks: return plain<CreatureBlocks>();
    case Opcode::creature_outfit: return plain<CreatureOutfit>();
    case Opcode::empty_slot: return plain<EmptySlot>();
    case Opcode::stats: return plain<Stats>();
    case Opcode::skills: return plain<Skills>();
    case Opcode::states: return plain<States>();
    case Opcode::speech: return plain<Speech>();
    case Opcode::text:
      return is_console_mode(version_, in_.peek<std::uint8_t>()) ? console_text(in_) : plain<Text>();
    case Opcode::basic_data: return plain<BasicData>();
    case Opcode::missile: return plain<Missile>();
    case Opcode::floating_text: return plain<FloatingText>();
    case Opcode::creature_light: return plain<CreatureLight>();
    case Opcode::creature_skull: return plain<CreatureSkull>();
    case Opcode::creature_mark:
    case Opcode::creature_square: return plain<CreatureSquare>();
    case Opcode::fight_modes: return plain<FightModes>();
    case Opcode::cancel_target: return plain<CancelTarget>();
    case Opcode::death: return plain<Death>();
    case Opcode::spell_cooldown: return plain<SpellCooldown>();
    case Opcode::group_cooldown: return plain<GroupCooldown>();
    case Opcode::open_shop: return plain<OpenShop>();
    case Opcode::shop_goods: return plain<ShopGoods>();
    case Opcode::close_shop: return plain<CloseShop>();
    case Opcode::login_wait: return plain<LoginWait>();
    case Opcode::info_box: return plain<InfoBox>();
    case Opcode::store_error: return plain<StoreError>();
    case Opcode::creature_shield: return plain<CreatureShield>();
    case Opcode::channel_list: return plain<ChannelList>();
    case Opcode::open_channel: return plain<OpenChannel>();
    case Opcode::open_own_channel: return plain<OpenOwnChannel>();
    case Opcode::open_private: return plain<OpenPrivate>();
    case Opcode::close_channel: return plain<CloseChannel>();
    case Opcode::channel_event: return plain<ChannelEvent>();
    case Opcode::close_trade: return plain<CloseTrade>();
    case Opcode::house_list_window: return plain<HouseListWindow>();
    case Opcode::outfit_window: return plain<OutfitWindow>();
    case Opcode::vip: return plain<Vip>();
    case Opcode::quest_log: return plain<QuestLog>();
    case Opcode::quest_line: return plain<QuestLine>();
    case Opcode::modal_dialog: return plain<ModalDialog>();
    case Opcode::market_enter: return plain<MarketEnter>();
    case Opcode::market_leave: return plain<MarketLeave>();
    case Opcode::market_browse: return plain<MarketBrowse>();
    case Opcode::market_detail: return plain<MarketDetail>();
    case Opcode::own_trade: return trade_offer(false);
    case Opcode::counter_trade: return trade_offer(true);
    case Opcode::vip_state: return vip_state(true);
    case Opcode::vip_logout:
      if (version_.pending_state) break;
      return vip_state(false);
  }
  in_.fail(DecodeError::unknown_opcode);
  return {};
}

ServerMessage ServerDecoder::transform_or_turn() {
  const Reader start = in_;
  const auto at = plain<ThingAt>();
  if (in_.peek<std::uint16_t>() != turn_tag) return TransformThing{at, thing()};
  in_ = start;
  return plain<CreatureTurn>();
}

OpenContainer ServerDecoder::open_container() {
  OpenContainer open{.window = in_.get<std::uint8_t>(), .item = item()};
  heading_layout(in_, version_, open);
  open.items.resize(in_.get<std::uint8_t>());
  for (Item& held : open.items) held = item();
  if (!version_.container_pages) open.size = saturate<std::uint16_t>(open.items.size());
  return open;
}

RemoveFromContainer ServerDecoder::remove_from_container() {
  RemoveFromContainer remove;
  index_layout(in_, version_, remove);
  if (!version_.container_pages) return remove;
  if (in_.peek<std::uint16_t>() == 0) {
    in_.filler(std::uint16_t{0});
  } else {
    remove.next = item();
  }
  return remove;
}

TextWindow ServerDecoder::text_window() {
  TextWindow window{.window = in_.get<std::uint32_t>()};
  window.item = version_.text_window_item ? item() : Item{.id = in_.get<std::uint16_t>()};
  text_layout(in_, version_, window);
  return window;
}

TradeOffer ServerDecoder::trade_offer(bool counter) {
  TradeOffer offer{.counter = counter};
  in_.text(offer.name);
  offer.items.resize(in_.get<std::uint8_t>());
  for (Item& offered : offer.items) offered = item();
  return offer;
}

VipState ServerDecoder::vip_state(bool online) {
  VipState state{.online = online};
  layout(in_, version_, state);
  return state;
}

MapRow ServerDecoder::row(Position centre, Direction side) {
  const int east = int{side == Direction::east} - int{side == Direction::west};
  const int south = int{side == Direction::south} - int{side == Direction::north};
  const auto moved = on_map(centre.x + east, centre.y + south, centre.z);
  if (!moved) {
    in_.fail(DecodeError::bad_value);
    return {};
  }
  return {side, *moved, area(row_rect(*moved, side), moved->z)};
}

std::vector<Tile> ServerDecoder::area(Rect rect, int viewer_z) {
  std::vector<Tile> tiles;
  int empty = 0;
  for_each_tile(rect, viewer_z, [&](int x, int y, int z) {
    if (empty > 0) {
      --empty;
      return;
    }
    std::vector<Thing> things;
    empty = tile(things);
    if (things.empty()) return;
    const auto position = on_map(x, y, z);
    if (!position) return in_.fail(DecodeError::bad_value);
    tiles.push_back({*position, std::move(things)});
  });
  // A client would forgive a run past the end, but it means that the server miscounted.
  if (empty > 0) in_.fail(DecodeError::bad_length);
  return tiles;
}

// Returns how many empty tiles follow.
int ServerDecoder::tile(std::vector<Thing>& things) {
  const auto more = [&] { return !in_.error() && in_.peek<std::uint16_t>() < first_marker; };
  if (version_.tile_effects && more()) in_.filler(std::uint16_t{0});
  while (more()) things.push_back(thing());
  return in_.get<std::uint16_t>() & 0xFF;
}

Thing ServerDecoder::thing() {
  const auto tag = in_.peek<std::uint16_t>();
  if (tag == new_creature_tag || tag == known_creature_tag) return creature();
  return item();
}

Item ServerDecoder::item() {
  Item item;
  in_.u16(item.id);
  if (item.id >= item_types_.size() || !item_types_[item.id].exists) {
    in_.fail(DecodeError::unknown_item);
    return item;
  }
  item.has_count = item_types_[item.id].has_count;
  item.animated = item_types_[item.id].animated;
  if (version_.marks) in_.filler(std::uint8_t{0});
  if (item.has_count) in_.u8(item.count);
  if (item.animated && version_.animation_phase) in_.filler(std::uint8_t{0});
  return item;
}

Creature ServerDecoder::creature() {
  Creature creature{.known = in_.get<std::uint16_t>() == known_creature_tag};
  if (!creature.known) in_.u32(creature.forget_id);
  in_.u32(creature.id);
  creature.body.type = type_by_id(creature.id);
  if (!creature.known) {
    if (version_.creature_types) in_.choice(creature.body.type, CreatureType::npc);
    in_.text(names_.emplace_back());
    creature.name = names_.back();
  }
  body_layout(in_, version_, creature);
  return creature;
}

}  // namespace tessera::classic
