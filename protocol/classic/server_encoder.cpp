// Encodes the server's messages, the heads of map descriptions included.
#include "protocol/classic/area.hpp"
#include "protocol/classic/server_layouts.hpp"

namespace tessera::classic {

using namespace server;

namespace {

void write(Writer& out, const Version& version, Opcode opcode, const auto& message) {
  out.u8(opcode);
  layout(out, version, message);
  out.flush();
}

void finish_with(Writer& out, const Version& version, const Thing& thing) {
  std::visit([&](const auto& alternative) { write_thing(out, version, alternative); }, thing);
  out.flush();
}

}  // namespace

void write_thing(Writer& out, const Version& version, const Creature& creature) {
  if (creature.known) {
    out.put(known_creature_tag, creature.id);
  } else {
    out.put(new_creature_tag, creature.forget_id, creature.id);
    if (version.creature_types) out.u8(creature.body.type);
    out.text(creature.name);
  }
  body_layout(out, version, creature);
}

AreaWriter AreaWriter::whole_map(Writer& out, const Version& version, Position centre) {
  out.u8(Opcode::whole_map);
  out.position(centre);
  return {out, version};
}

AreaWriter AreaWriter::row(Writer& out, const Version& version, Direction side) {
  switch (side) {
    case Direction::north: out.u8(Opcode::north_row); break;
    case Direction::east: out.u8(Opcode::east_row); break;
    case Direction::south: out.u8(Opcode::south_row); break;
    default: out.u8(Opcode::west_row);
  }
  return {out, version};
}

AreaWriter AreaWriter::tile(Writer& out, const Version& version, Position position) {
  out.u8(Opcode::tile);
  out.position(position);
  return {out, version};
}

void encode(Writer& out, const Version& version, const LoginAccepted& message) {
  write(out, version, version.pending_state ? Opcode::login_accepted : Opcode::pending, message);
}

void encode(Writer& out, const Version& version, const Pending& message) {
  if (version.pending_state) write(out, version, Opcode::pending, message);
}

void encode(Writer& out, const Version& version, const EnterWorld& message) {
  if (version.pending_state) write(out, version, Opcode::enter_world, message);
}

void encode(Writer& out, const Version& version, const Ping& message) {
  write(out, version, version.client_ping ? Opcode::ping : Opcode::pong, message);
}

void encode(Writer& out, const Version& version, const Pong& message) {
  write(out, version, version.client_ping ? Opcode::pong : Opcode::ping, message);
}

void encode(Writer& out, const Version& version, const AddThing& message) {
  out.u8(Opcode::add_thing);
  out.position(message.position);
  if (version.add_stack_position) out.u8(message.stack_position);
  finish_with(out, version, message.thing);
}

void encode(Writer& out, const Version& version, const TransformThing& message) {
  out.u8(Opcode::transform_thing);
  layout(out, version, message.at);
  finish_with(out, version, message.thing);
}

void encode(Writer& out, const Version& version, const SetSlot& message) {
  out.u8(Opcode::set_slot);
  out.u8(message.slot);
  finish_with(out, version, message.item);
}

void encode(Writer& out, const Version& version, const OpenContainer& message) {
  out.u8(Opcode::open_container);
  out.u8(message.window);
  write_thing(out, version, message.item);
  heading_layout(out, version, message);
  const auto count = saturate<std::uint8_t>(message.items.size());
  out.u8(count);
  for (const Item& item : std::span{message.items}.first(count)) write_thing(out, version, item);
  out.flush();
}

void encode(Writer& out, const Version& version, const CloseContainer& message) {
  write(out, version, Opcode::close_container, message);
}

void encode(Writer& out, const Version& version, const AddToContainer& message) {
  out.u8(Opcode::add_to_container);
  out.u8(message.window);
  if (version.container_pages) out.u16(message.index);
  finish_with(out, version, message.item);
}

void encode(Writer& out, const Version& version, const UpdateInContainer& message) {
  out.u8(Opcode::update_in_container);
  index_layout(out, version, message);
  finish_with(out, version, message.item);
}

void encode(Writer& out, const Version& version, const RemoveFromContainer& message) {
  out.u8(Opcode::remove_from_container);
  index_layout(out, version, message);
  if (version.container_pages) message.next ? write_thing(out, version, *message.next) : out.u16(0);
  out.flush();
}

void encode(Writer& out, const Version& version, const TextWindow& message) {
  out.u8(Opcode::text_window);
  out.u32(message.window);
  version.text_window_item ? write_thing(out, version, message.item) : out.u16(message.item.id);
  text_layout(out, version, message);
  out.flush();
}

void encode(Writer& out, const Version& version, const BasicData& message) {
  if (version.basic_data) write(out, version, Opcode::basic_data, message);
}

void encode(Writer& out, const Version& version, const LoginRefused& message) {
  write(out, version, Opcode::login_refused, message);
}

void encode(Writer& out, const Version& version, const ExtendedOpcode& message) {
  write(out, version, Opcode::extended, message);
}

void encode(Writer& out, const Version& version, const RemoveThing& message) {
  write(out, version, Opcode::remove_thing, message);
}

void encode(Writer& out, const Version& version, const CreatureMove& message) {
  write(out, version, Opcode::creature_move, message);
}

void encode(Writer& out, const Version& version, const CreatureTurn& message) {
  write(out, version, Opcode::transform_thing, message);
}

void encode(Writer& out, const Version& version, const CancelWalk& message) {
  write(out, version, Opcode::cancel_walk, message);
}

void encode(Writer& out, const Version& version, const MagicEffect& message) {
  write(out, version, Opcode::magic_effect, message);
}

void encode(Writer& out, const Version& version, const WorldLight& message) {
  write(out, version, Opcode::world_light, message);
}

void encode(Writer& out, const Version& version, const CreatureHealth& message) {
  write(out, version, Opcode::creature_health, message);
}

void encode(Writer& out, const Version& version, const CreatureSpeed& message) {
  write(out, version, Opcode::creature_speed, message);
}

void encode(Writer& out, const Version& version, const CreatureBlocks& message) {
  if (version.creature_blocking) write(out, version, Opcode::creature_blocks, message);
}

void encode(Writer& out, const Version& version, const CreatureOutfit& message) {
  write(out, version, Opcode::creature_outfit, message);
}

void encode(Writer& out, const Version& version, const EmptySlot& message) {
  write(out, version, Opcode::empty_slot, message);
}

void encode(Writer& out, const Version& version, const Stats& message) {
  write(out, version, Opcode::stats, message);
}

void encode(Writer& out, const Version& version, const Skills& message) {
  write(out, version, Opcode::skills, message);
}

void encode(Writer& out, const Version& version, const States& message) {
  write(out, version, Opcode::states, message);
}

void encode(Writer& out, const Version& version, const Speech& message) {
  write(out, version, Opcode::speech, message);
}

void encode(Writer& out, const Version& version, const Text& message) {
  write(out, version, Opcode::text, message);
}

void encode(Writer& out, const Version& version, const Missile& message) {
  write(out, version, Opcode::missile, message);
}

void encode(Writer& out, const Version& version, const FloatingText& message) {
  if (!version.text_amounts) write(out, version, Opcode::floating_text, message);
}

void encode(Writer& out, const Version& version, const CreatureLight& message) {
  write(out, version, Opcode::creature_light, message);
}

void encode(Writer& out, const Version& version, const CreatureSkull& message) {
  write(out, version, Opcode::creature_skull, message);
}

void encode(Writer& out, const Version& version, const CreatureSquare& message) {
  write(out, version, version.marks ? Opcode::creature_mark : Opcode::creature_square, message);
}

void encode(Writer& out, const Version& version, const FightModes& message) {
  if (version.pvp_modes) write(out, version, Opcode::fight_modes, message);
}

void encode(Writer& out, const Version& version, const CancelTarget& message) {
  write(out, version, Opcode::cancel_target, message);
}

void encode(Writer& out, const Version& version, const Death& message) {
  if (version.death_dialog) write(out, version, Opcode::death, message);
}

void encode(Writer& out, const Version& version, const SpellCooldown& message) {
  if (version.cooldowns) write(out, version, Opcode::spell_cooldown, message);
}

void encode(Writer& out, const Version& version, const GroupCooldown& message) {
  if (version.cooldowns) write(out, version, Opcode::group_cooldown, message);
}

void encode(Writer& out, const Version& version, const OpenShop& message) {
  if (version.shops) write(out, version, Opcode::open_shop, message);
}

void encode(Writer& out, const Version& version, const ShopGoods& message) {
  if (version.shops) write(out, version, Opcode::shop_goods, message);
}

void encode(Writer& out, const Version& version, const CloseShop& message) {
  if (version.shops) write(out, version, Opcode::close_shop, message);
}

}  // namespace tessera::classic
