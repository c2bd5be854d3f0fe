// The fields of the server's messages, once for both directions: `io` is a Writer or a Reader.
// Private to the codec.
#pragma once

#include "protocol/classic/reader.hpp"
#include "protocol/classic/server_messages.hpp"

namespace tessera::classic::server {

enum class Opcode : std::uint8_t {
  pending = 0x0A,  // means "accepted" to versions with no pending state
  enter_world = 0x0F,
  login_refused = 0x14,
  info_box = 0x15,
  login_wait = 0x16,
  login_accepted = 0x17,
  ping = 0x1D,  // these two are swapped for versions that do not ping
  pong = 0x1E,
  death = 0x28,
  extended = 0x32,
  whole_map = 0x64,
  north_row = 0x65,
  east_row = 0x66,
  south_row = 0x67,
  west_row = 0x68,
  tile = 0x69,
  add_thing = 0x6A,
  transform_thing = 0x6B,
  remove_thing = 0x6C,
  creature_move = 0x6D,
  open_container = 0x6E,
  close_container = 0x6F,
  add_to_container = 0x70,
  update_in_container = 0x71,
  remove_from_container = 0x72,
  set_slot = 0x78,
  empty_slot = 0x79,
  open_shop = 0x7A,
  shop_goods = 0x7B,
  close_shop = 0x7C,
  own_trade = 0x7D,
  counter_trade = 0x7E,
  close_trade = 0x7F,
  world_light = 0x82,
  magic_effect = 0x83,
  floating_text = 0x84,
  missile = 0x85,
  creature_square = 0x86,
  creature_health = 0x8C,
  creature_light = 0x8D,
  creature_outfit = 0x8E,
  creature_speed = 0x8F,
  creature_skull = 0x90,
  creature_shield = 0x91,
  creature_blocks = 0x92,
  creature_mark = 0x93,  // in place of the square, for versions with marks
  text_window = 0x96,
  house_list_window = 0x97,
  basic_data = 0x9F,
  stats = 0xA0,
  skills = 0xA1,
  states = 0xA2,
  cancel_target = 0xA3,
  spell_cooldown = 0xA4,
  group_cooldown = 0xA5,
  fight_modes = 0xA7,
  speech = 0xAA,
  channel_list = 0xAB,
  open_channel = 0xAC,
  open_private = 0xAD,
  open_own_channel = 0xB2,
  close_channel = 0xB3,
  text = 0xB4,
  cancel_walk = 0xB5,
  outfit_window = 0xC8,
  vip = 0xD2,
  vip_state = 0xD3,
  vip_logout = 0xD4,  // only for versions with no pending state
  store_error = 0xE0,
  quest_log = 0xF0,
  quest_line = 0xF1,
  channel_event = 0xF3,
  market_enter = 0xF6,
  market_leave = 0xF7,
  market_detail = 0xF8,
  market_browse = 0xF9,
  modal_dialog = 0xFA,
};

// These stand where an item's id would.
inline constexpr std::uint16_t new_creature_tag = 0x61;
inline constexpr std::uint16_t known_creature_tag = 0x62;
inline constexpr std::uint16_t turn_tag = 0x63;
// This stands where a position's x would.
inline constexpr std::uint16_t by_id_tag = 0xFFFF;

// A u16 that counts in units of `unit`.
inline void scaled_field(Writer& out, std::int64_t value, int unit) { out.u16(value / unit); }
inline void scaled_field(Reader& in, std::int64_t& value, int unit) {
  value = std::int64_t{in.get<std::uint16_t>()} * unit;
}

void speed_field(auto& io, const Version& version, auto& speed) {
  scaled_field(io, speed, version.speed_formula ? 2 : 1);
}

void duration_field(Writer& out, const auto& duration) { out.u16(duration.count()); }
template <class Duration>
void duration_field(Reader& in, Duration& duration) {
  duration = Duration{in.get<std::uint16_t>()};
}

void facing_field(auto& io, auto& direction) { io.choice(direction, Direction::west); }

// A client draws someone who walks diagonally as facing east or west.
inline void facing_field(Writer& out, const Direction& direction) {
  const bool eastward = direction == Direction::north_east || direction == Direction::south_east;
  out.choice(eastward ? Direction::east : direction, Direction::west);
}

inline void layout(Writer& out, const Version&, const ThingAt& at) {
  if (at.creature_id != 0) return out.put(by_id_tag, at.creature_id);
  out.put(at.position.x, at.position.y, at.position.z, at.stack_position);
}

inline void layout(Reader& in, const Version&, ThingAt& at) {
  if (in.peek<std::uint16_t>() == by_id_tag) {
    in.filler(by_id_tag);
    in.u32(at.creature_id);
    if (at.creature_id == 0) in.fail(DecodeError::bad_value);
  } else {
    in.position(at.position);
    in.u8(at.stack_position);
  }
}

void layout(auto& io, const Version&, Is<Light> auto& light) {
  io.u8(light.level);
  io.u8(light.colour);
}

void layout(auto& io, const Version& version, Is<Outfit> auto& outfit) {
  version.wide_looks ? io.u16(outfit.look) : io.u8(outfit.look);
  if (outfit.look == 0) {
    io.u16(outfit.item_id);
  } else {
    io.u8(outfit.head);
    io.u8(outfit.body);
    io.u8(outfit.legs);
    io.u8(outfit.feet);
    if (version.addons) io.u8(outfit.addons);
  }
  if (version.mounts) io.u16(outfit.mount);
}

// All that follows a creature's id, or a new one's name.
void body_layout(auto& io, const Version& version, Is<Creature> auto& creature) {
  auto& body = creature.body;
  io.u8(body.health_percent);
  facing_field(io, body.direction);
  layout(io, version, body.outfit);
  layout(io, version, body.light);
  speed_field(io, version, body.speed);
  io.u8(body.skull);
  io.u8(body.shield);
  if (version.emblems && !creature.known) io.u8(body.emblem);
  if (version.marks) io.choice(body.type, CreatureType::npc);
  if (version.speech_bubbles) io.u8(body.speech_bubble);
  if (version.marks) io.filler(std::uint8_t{0xFF}, std::uint16_t{0});  // no mark, no allies
  if (version.creature_blocking) io.u8(body.blocks);
}

template <class Message>
  requires std::is_empty_v<Message>
void layout(auto&, const Version&, Message&) {}

void layout(auto& io, const Version&, Is<LoginRefused> auto& refused) { io.text(refused.reason); }

void layout(auto& io, const Version& version, Is<LoginAccepted> auto& accepted) {
  io.u32(accepted.player_id);
  duration_field(io, accepted.beat);
  if (version.speed_formula) {
    io.decimal(accepted.speed_formula.a);
    io.decimal(accepted.speed_formula.b);
    io.decimal(accepted.speed_formula.c);
  }
  io.u8(accepted.may_report_bugs);
  if (version.pvp_frame_option) io.filler(std::uint8_t{0});
  if (version.expert_mode_option) io.filler(std::uint8_t{0});
  if (version.store) {
    std::string images_url;
    io.text(images_url);
    io.filler(std::uint16_t{25});  // coins to a package
  }
}

void layout(auto& io, const Version&, Is<ExtendedOpcode> auto& extended) {
  io.u8(extended.opcode);
  io.text(extended.data);
}

void layout(auto& io, const Version& version, Is<RemoveThing> auto& remove) {
  layout(io, version, remove.at);
}

void layout(auto& io, const Version& version, Is<CreatureMove> auto& move) {
  layout(io, version, move.from);
  io.position(move.to);
}

void layout(auto& io, const Version& version, Is<CreatureTurn> auto& turn) {
  layout(io, version, turn.at);
  io.filler(turn_tag);
  io.u32(turn.id);
  facing_field(io, turn.direction);
  if (version.turn_blocking) io.u8(turn.blocks);
}

void layout(auto& io, const Version&, Is<CancelWalk> auto& cancel) { facing_field(io, cancel.direction); }

inline void effect_field(Writer& out, const Version& version, const std::uint8_t& effect) {
  out.u8(effect - (version.effects_from_zero ? 1 : 0));
}
inline void effect_field(Reader& in, const Version& version, std::uint8_t& effect) {
  effect = saturate<std::uint8_t>(in.get<std::uint8_t>() + (version.effects_from_zero ? 1 : 0));
}

void layout(auto& io, const Version& version, Is<MagicEffect> auto& effect) {
  io.position(effect.position);
  effect_field(io, version, effect.effect);
}

void layout(auto& io, const Version& version, Is<Missile> auto& missile) {
  io.position(missile.from);
  io.position(missile.to);
  effect_field(io, version, missile.missile);
}

void layout(auto& io, const Version&, Is<FloatingText> auto& floating) {
  io.position(floating.position);
  io.u8(floating.colour);
  io.text(floating.text);
}

void layout(auto& io, const Version& version, Is<WorldLight> auto& world) {
  layout(io, version, world.light);
}

void layout(auto& io, const Version&, Is<CreatureHealth> auto& health) {
  io.u32(health.id);
  io.u8(health.percent);
}

void layout(auto& io, const Version& version, Is<CreatureSpeed> auto& speed) {
  io.u32(speed.id);
  if (version.base_speed_update) speed_field(io, version, speed.base_speed);
  speed_field(io, version, speed.speed);
}

void layout(auto& io, const Version&, Is<CreatureBlocks> auto& change) {
  io.u32(change.id);
  io.u8(change.blocks);
}

void layout(auto& io, const Version& version, Is<CreatureOutfit> auto& change) {
  io.u32(change.id);
  layout(io, version, change.outfit);
}

void layout(auto& io, const Version& version, Is<CreatureLight> auto& change) {
  io.u32(change.id);
  layout(io, version, change.light);
}

void layout(auto& io, const Version&, Is<CreatureSkull> auto& change) {
  io.u32(change.id);
  io.u8(change.skull);
}

void layout(auto& io, const Version& version, Is<CreatureSquare> auto& square) {
  if (version.marks && !version.single_marks) io.filler(std::uint8_t{1});  // a list of one
  io.u32(square.id);
  if (version.marks) io.filler(std::uint8_t{1});  // it fades
  io.u8(square.colour);
}

void layout(auto& io, const Version&, Is<EmptySlot> auto& empty) { io.u8(empty.slot); }

void layout(auto& io, const Version&, Is<CloseContainer> auto& close) { io.u8(close.window); }

// What lies between the container's own item and its contents.
void heading_layout(auto& io, const Version& version, Is<OpenContainer> auto& open) {
  io.text(open.name);
  io.u8(open.capacity);
  io.u8(open.has_parent);
  if (!version.container_pages) return;
  io.filler(std::uint8_t{1});  // things can be dragged in and out
  io.u8(open.is_paged);
  io.u16(open.size);
  io.u16(open.first);
}

// The start of a change in a container.
void index_layout(auto& io, const Version& version, auto& change) {
  io.u8(change.window);
  version.container_pages ? io.u16(change.index) : io.u8(change.index);
}

// What follows the item.
void text_layout(auto& io, const Version& version, Is<TextWindow> auto& window) {
  io.u16(window.length_max);
  io.text(window.text);
  io.text(window.writer);
  if (version.text_dates) io.text(window.date);
}

void layout(auto& io, const Version& version, Is<Stats> auto& stats) {
  io.u16(stats.health);
  io.u16(stats.health_max);
  version.fine_capacity ? io.u32(stats.free_capacity) : scaled_field(io, stats.free_capacity, 100);
  if (version.base_values) io.u32(stats.capacity);
  version.wide_experience ? io.u64(stats.experience) : io.u32(stats.experience);
  version.soul ? io.u16(stats.level) : io.u8(stats.level);
  io.u8(stats.level_percent);
  if (version.experience_rates) {
    // Percentages: the base rate, three additions to it, and a factor.
    io.filler(std::uint16_t{100}, std::uint16_t{0}, std::uint16_t{0}, std::uint16_t{0}, std::uint16_t{100});
  } else if (version.experience_bonus) {
    double bonus = 0;
    io.decimal(bonus);
  }
  io.u16(stats.mana);
  io.u16(stats.mana_max);
  io.u8(stats.magic_level);
  if (version.base_values) io.u8(stats.base_magic_level);
  io.u8(stats.magic_level_percent);
  if (version.soul) io.u8(stats.soul);
  if (version.stamina) duration_field(io, stats.stamina);
  if (version.base_values) {
    speed_field(io, version, stats.base_speed);
    duration_field(io, stats.regeneration);
  }
  if (version.offline_training) duration_field(io, stats.offline_training);
  if (version.experience_rates) io.filler(std::uint16_t{0}, std::uint8_t{0});  // no boost, and none for sale
}

void layout(auto& io, const Version& version, Is<Skills> auto& skills) {
  const auto levels = [&](auto& skill) {
    version.wide_skills ? io.u16(skill.level) : io.u8(skill.level);
    if (version.base_values) version.wide_skills ? io.u16(skill.base_level) : io.u8(skill.base_level);
  };
  for (auto& skill : skills.skills) {
    levels(skill);
    io.u8(skill.percent);
  }
  if (!version.special_skills) return;
  for (auto& skill : skills.special) levels(skill);
}

// Clamping would light every icon.
inline void layout(Writer& out, const Version& version, const States& states) {
  version.wide_states ? out.u16(states.icons) : out.u8(states.icons & 0xFF);
}

inline void layout(Reader& in, const Version& version, States& states) {
  version.wide_states ? in.u16(states.icons) : in.u8(states.icons);
}

inline void spells_field(Writer& out, const Bytes& spells) {
  const auto count = saturate<std::uint16_t>(spells.size());
  out.u16(count);
  out.bytes(std::span{spells}.first(count));
}

inline void spells_field(Reader& in, Bytes& spells) {
  const ByteView ids = in.take(in.get<std::uint16_t>());
  spells.assign(ids.begin(), ids.end());
}

void layout(auto& io, const Version& version, Is<BasicData> auto& data) {
  io.u8(data.premium);
  if (version.premium_expiry) io.u32(data.premium_end);
  io.u8(data.vocation);
  spells_field(io, data.spells);
}

void layout(auto& io, const Version&, Is<FightModes> auto& modes) {
  io.u8(modes.stance);
  io.u8(modes.chase);
  io.u8(modes.secure);
  io.u8(modes.pvp_mode);
}

void layout(auto& io, const Version& version, Is<CancelTarget> auto& cancel) {
  if (version.target_sequence) io.u32(cancel.sequence);
}

void layout(auto& io, const Version& version, Is<Death> auto& death) {
  if (version.death_kind) io.filler(std::uint8_t{0});  // the usual kind, which has a penalty
  if (version.death_penalty) io.u8(death.penalty_percent);
}

inline void cooldown_field(Writer& out, const std::chrono::milliseconds& time) { out.u32(time.count()); }
inline void cooldown_field(Reader& in, std::chrono::milliseconds& time) {
  time = std::chrono::milliseconds{in.get<std::uint32_t>()};
}

void layout(auto& io, const Version&, Is<SpellCooldown> auto& cooldown) {
  io.u8(cooldown.icon);
  cooldown_field(io, cooldown.time);
}

void layout(auto& io, const Version&, Is<GroupCooldown> auto& cooldown) {
  io.u8(cooldown.group);
  cooldown_field(io, cooldown.time);
}

void layout(auto& io, const Version&, Is<ShopOffer> auto& offer) {
  io.u16(offer.item_id);
  io.u8(offer.fluid);
  io.text(offer.name);
  io.u32(offer.weight);
  io.u32(offer.buy_price);
  io.u32(offer.sell_price);
}

void layout(auto& io, const Version&, Is<Sellable> auto& sellable) {
  io.u16(sellable.item_id);
  io.u8(sellable.count);
}

// [count: Count][each entry]
template <class Count, class Entry>
void list_field(Writer& out, const Version& version, std::span<const Entry> entries) {
  const auto count = saturate<Count>(entries.size());
  out.put(count);
  for (const Entry& entry : entries.first(count)) layout(out, version, entry);
}

template <class Count, class Entry>
void list_field(Reader& in, const Version& version, std::vector<Entry>& entries) {
  for (auto left = in.get<Count>(); left > 0 && !in.error(); --left)
    layout(in, version, entries.emplace_back());
}

inline std::span<const ShopOffer> offers_field(const OpenShop& shop) {
  constexpr std::size_t besides_name = 17;
  std::size_t bytes = shop.keeper.size();
  std::size_t count = 0;
  for (const ShopOffer& offer : shop.offers) {
    bytes += besides_name + offer.name.size();
    if (bytes > shop_bytes_max) break;
    ++count;
  }
  return std::span{shop.offers}.first(count);
}
inline std::vector<ShopOffer>& offers_field(OpenShop& shop) { return shop.offers; }

inline std::span<const Sellable> goods_field(const ShopGoods& goods) { return goods.goods; }
inline std::vector<Sellable>& goods_field(ShopGoods& goods) { return goods.goods; }

void layout(auto& io, const Version& version, Is<OpenShop> auto& shop) {
  if (version.shop_name) io.text(shop.keeper);
  version.long_shops ? list_field<std::uint16_t>(io, version, offers_field(shop))
                     : list_field<std::uint8_t>(io, version, offers_field(shop));
}

void layout(auto& io, const Version& version, Is<ShopGoods> auto& goods) {
  version.wide_money ? io.u64(goods.money) : io.u32(goods.money);
  list_field<std::uint8_t>(io, version, goods_field(goods));
}

void layout(auto& io, const Version& version, Is<Speech> auto& speech) {
  if (version.statement_ids) io.u32(speech.statement_id);
  io.text(speech.speaker);
  if (version.speaker_level) io.u16(speech.level);
  const SpeechMode mode = mode_field(io, version.modes.heard, speech.mode);
  if (is_on_map(mode)) io.position(speech.position);
  if (is_in_channel(mode)) io.u16(speech.channel);
  io.text(speech.text);
}

void layout(auto& io, const Version& version, Is<Text> auto& text) {
  const TextMode mode = mode_field(io, version.modes.text, text.mode);
  const std::size_t amounts = amounts_shown(mode);
  if (is_in_channel(mode)) io.u16(text.channel);
  if (amounts > 0) io.position(text.position);
  for (auto& amount : std::span{text.amounts}.first(amounts)) {
    io.u32(amount.value);
    io.u8(amount.colour);
  }
  io.text(text.text);
}

}  // namespace tessera::classic::server
