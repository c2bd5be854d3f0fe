#include "systems/net/native/portraits.hpp"

#include "protocol/native/codec.hpp"
#include "systems/creatures/hidden_health.hpp"
#include "systems/guilds/war.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/monsters/brain.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"
#include "systems/net/native/encoding.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/shop.hpp"
#include "systems/parties/party.hpp"
#include "systems/parties/sharing.hpp"
#include "systems/pvp/pvp.hpp"

namespace tessera::native {
namespace {

static_assert(alike<v1::Direction>(Direction::north_west) == v1::DIRECTION_NORTH_WEST);
static_assert(alike<v1::Creature::Kind>(CreatureKind::npc) == v1::Creature::NPC);
static_assert(alike<v1::Creature::Skull>(SkullColour::black) == v1::Creature::BLACK);
static_assert(alike<v1::Creature::Emblem>(Emblem::stranger) == v1::Creature::STRANGER);
static_assert(static_cast<int>(SharingState::lacking) + 1 == v1::Creature::LACKING);

v1::Creature::Skull skull_sign(const View& viewer, const View& creature) {
  const SkullColour colour = skull_seen(viewer, creature);
  const bool is_green = are_party_mates(creature, viewer) && creature.get_or<PartyMember>().has_green_skull;
  return colour == SkullColour::none && is_green ? v1::Creature::GREEN : alike<v1::Creature::Skull>(colour);
}

v1::Creature::PartySign party_sign(const View& viewer, const View& creature) {
  const auto* member = creature.get<PartyMember>();
  if (member == nullptr)
    return has_invited(viewer, creature) ? v1::Creature::INVITED : v1::Creature::NO_PARTY;
  if (viewer.handle() == creature.handle() || are_party_mates(viewer, creature))
    return member->leader == creature.handle() ? v1::Creature::LEADER : v1::Creature::MEMBER;
  return has_invited(creature, viewer) ? v1::Creature::INVITES : v1::Creature::OTHER_PARTY;
}

// Skull, party, sharing and emblem.
std::array<int, 4> signs_seen(const World& world, const View& viewer, const View& creature) {
  const auto party = party_sign(viewer, creature);
  const bool is_mate = party == v1::Creature::LEADER || party == v1::Creature::MEMBER;
  const auto* sharing = is_mate ? creature.get<PartySharing>() : nullptr;
  return {skull_sign(viewer, creature), party, sharing != nullptr ? static_cast<int>(sharing->state) + 1 : 0,
          static_cast<int>(emblem_seen(world, viewer, creature))};
}

}  // namespace

struct Portraits::Portrait {
  Acquaintance now;  // but for its signs
  v1::Update whole;
  std::optional<Position> moved_from;
  Piece move;
};

Portraits::Portraits(const World& world, const Likenesses& likenesses, const MovementSettings& movement)
    : world_(world), likenesses_(likenesses), movement_(movement) {}

Portraits::~Portraits() = default;

void Portraits::forget() { portraits_.clear(); }

Portraits::Portrait& Portraits::portrait_of(const View& creature) {
  std::unique_ptr<Portrait>& portrait = portraits_[creature.handle()];
  if (portrait) return *portrait;
  portrait = std::make_unique<Portrait>();
  const Position at = creature.place().position;
  const CreatureKind kind = creature.get_or<Creature>().kind;

  v1::Creature* told = portrait->whole.mutable_creature();
  told->set_id(id_of(creature.handle()));
  told->set_kind(alike<v1::Creature::Kind>(kind));
  if (const auto* name = creature.get<Name>()) told->set_name(valid_text(name->text));
  likenesses_.describe(told, creature);
  if (const Light light = light_of(creature); light.level > 0) put(told->mutable_light(), light);
  told->set_speed(speed_of(creature, movement_));
  told->set_blocks(!lets_players_pass(world_.at(at), creature));
  told->set_talks(kind == CreatureKind::npc &&
                  (creature.has<Conversation>() || creature.has<ScriptedTalk>()));
  told->set_is_harmless(kind == CreatureKind::monster && creature.has<Brain>() &&
                        !creature.get<Brain>()->is_hostile);
  told->set_trades(kind == CreatureKind::npc && creature.has<Shop>());

  portrait->now = {.position = at,
                   .facing = facing_after(creature.get_or<Facing>().direction),
                   .health = shown_health(creature),
                   .body = std::make_shared<const Bytes>(serialised(*told))};
  put(told->mutable_position(), at);
  told->set_facing(alike<v1::Direction>(portrait->now.facing));
  told->set_health_percent(portrait->now.health);
  return *portrait;
}

const Piece& Portraits::move_of(Portrait& portrait, Position from) const {
  if (std::exchange(portrait.moved_from, from) == from) return portrait.move;
  const v1::Creature& whole = portrait.whole.creature();
  const Position to = portrait.now.position;
  v1::Update update;
  v1::CreatureMoved* moved = update.mutable_creature_moved();
  moved->set_id(whole.id());
  put(moved->mutable_to(), to);
  moved->set_facing(whole.facing());
  if (from.z == to.z && distance(from, to) == 1 && whole.speed() > 0) {
    const int slowness = world_.at(to).find<Ground>().get_or<Ground>().slowness;
    const Duration time = step_time(clamped(whole.speed()), slowness > 0 ? slowness : Ground{}.slowness.value,
                                    from.x != to.x && from.y != to.y, movement_);
    moved->set_duration_ms(static_cast<std::uint32_t>(ms_of(time)));
  }
  return portrait.move = piece_of(update);
}

void Portraits::tell(Outbox& outbox, Acquaintance& told, const View& viewer, const View& creature) {
  Portrait& portrait = portrait_of(creature);
  Acquaintance now = portrait.now;
  now.signs = signs_seen(world_, viewer, creature);
  v1::Creature* whole = portrait.whole.mutable_creature();

  if (told.body && told.position != now.position) {
    outbox.add(move_of(portrait, told.position));
    told.facing = now.facing;
  }
  if (!told.body || *told.body != *now.body || told.signs != now.signs) {
    whole->set_skull(alike<v1::Creature::Skull>(now.signs[0]));
    whole->set_party(alike<v1::Creature::PartySign>(now.signs[1]));
    whole->set_sharing(alike<v1::Creature::Sharing>(now.signs[2]));
    whole->set_emblem(alike<v1::Creature::Emblem>(now.signs[3]));
    outbox.add(piece_of(portrait.whole));
    told = now;
  }
  if (told.facing != now.facing) {
    v1::Update update;
    update.mutable_creature_turned()->set_id(whole->id());
    update.mutable_creature_turned()->set_facing(whole->facing());
    outbox.add(piece_of(update));
  }
  if (told.health != now.health) {
    v1::Update update;
    update.mutable_creature_health()->set_id(whole->id());
    update.mutable_creature_health()->set_percent(whole->health_percent());
    outbox.add(piece_of(update));
  }
  told = std::move(now);
}

void Portraits::tell_gone(Outbox& outbox, Entity creature) {
  v1::Update update;
  update.mutable_creature_gone()->set_id(id_of(creature));
  outbox.add(piece_of(update));
}

}  // namespace tessera::native
