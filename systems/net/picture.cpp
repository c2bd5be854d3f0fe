#include "systems/net/picture.hpp"

#include "systems/components/actor.hpp"
#include "systems/components/borrowing.hpp"
#include "systems/components/fader.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/hidden_health.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/items/weight.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/net/dialect.hpp"
#include "systems/net/emblems.hpp"
#include "systems/net/fluids.hpp"
#include "systems/net/reel.hpp"
#include "systems/net/shields.hpp"
#include "systems/net/tile_cache.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/shop.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/layers.hpp"
#include "systems/things/sight.hpp"

namespace tessera::net {
namespace {

constexpr std::size_t name_bytes_max = 100;

// A client knows the type of `model`, and takes the count or the liquid from `thing`.
classic::Item describe_item(const View& model, const View& thing) {
  const auto* item = model.get<Item>();
  if (item == nullptr || model.has<Creature>() || !have_same_layer(model, thing)) return {};
  const bool is_liquid = model.has<Vessel>() || model.has<Splash>();
  const bool is_pile = model.has<Stackable>();
  const auto count =
      is_pile ? static_cast<std::uint8_t>(count_of(thing)) : fluid_byte(thing.get_or<Liquid>().fluid);
  return {item->shown_as(), is_pile || is_liquid, is_pile || is_liquid ? count : std::uint8_t{0},
          model.has<Animated>()};
}

classic::Outfit describe_outfit(const Outfit& outfit) {
  const auto byte = [](int value) { return classic::saturate<std::uint8_t>(value); };
  return {.look = outfit.look,
          .head = byte(outfit.head),
          .body = byte(outfit.body),
          .legs = byte(outfit.legs),
          .feet = byte(outfit.feet),
          .addons = byte(outfit.addons),
          .mount = outfit.mount};
}

std::pair<classic::CreatureType, std::uint32_t> type_and_first_id(const View& creature) {
  switch (creature.get_or<Creature>().kind) {
    case CreatureKind::player: return {classic::CreatureType::player, classic::first_player_id};
    case CreatureKind::npc: return {classic::CreatureType::npc, classic::first_npc_id};
    case CreatureKind::monster: break;
  }
  return {classic::CreatureType::monster, classic::first_monster_id};
}

std::uint8_t speech_bubble(const View& creature) {
  constexpr std::uint8_t talks = 1, trades = 2;
  if (const auto* talk = creature.get<ScriptedTalk>()) return static_cast<std::uint8_t>(talk->bubble.value);
  if (creature.has<Shop>()) return trades;
  return creature.has<Conversation>() ? talks : 0;
}

// The index of the thing that an older client has at that index.
std::size_t newest_creatures_first(const Tile& tile, std::size_t index) {
  if (!tile[index].has<Creature>()) return index;
  std::size_t first = index, last = index;
  while (first > 0 && tile[first - 1].has<Creature>()) --first;
  while (tile[last + 1].has<Creature>()) ++last;
  return first + last - index;
}

}  // namespace

Picture::Picture(const World& world, const Settings& settings)
    : world_(world),
      movement_(settings.get<MovementSettings>()),
      reel_(std::make_unique<Reel>()),
      tiles_(std::make_unique<TileCache>(world)) {
  learn_prefabs();
}

Picture::~Picture() = default;

void Picture::learn_prefabs() {
  reel_->clear();
  tiles_->clear();
  by_number_.clear();
  for (PrefabId id; world_.prefabs().contains(id); ++id.index) {
    const auto* item = world_.prefabs()[id].attributes.get<Item>();
    if (item != nullptr && item->id != 0) by_number_.try_emplace(item->id, id);
  }
  plain_items_.clear();
  plain_items_.reserve(world_.prefabs().size());
  for (PrefabId id; world_.prefabs().contains(id); ++id.index) {
    plain_items_.push_back(still_item({{}, id, world_.prefabs()}));
  }
}

// The prefab that they name, which may borrow its look in turn.
View Picture::model_of(const Looks& looks) const {
  const auto numbered = by_number_.find(looks.item);
  return {{}, looks.like || numbered == by_number_.end() ? looks.like : numbered->second, world_.prefabs()};
}

// The thing itself, or the prefab whose look it borrows for lack of its own.
View Picture::model_of(View thing) const {
  for (int link = 0; link <= borrowings_max; ++link) {
    const auto looks = borrowed_looks(thing);
    if (!looks) break;
    thing = model_of(*looks);
  }
  return thing;
}

// A fader's looks and an animation's frames change how a thing is shown, but never whether it is.
classic::Item Picture::still_item(const View& thing) const {
  if (!thing.has<Item>() || thing.has<Creature>()) return {};
  if (thing.has<Invisible>() && thing.has<Actor>()) return {};
  const classic::Item own = describe_item(model_of(thing), thing);
  const Looks* looks = own.id != 0 ? faded_looks(thing) : nullptr;
  const classic::Item faded =
      looks != nullptr ? describe_item(model_of(model_of(*looks)), thing) : classic::Item();
  return faded.id != 0 ? faded : own;
}

classic::Item Picture::item(const View& thing) const {
  const classic::Item still = thing.is_plain() ? plain_items_[thing.prefab().index] : still_item(thing);
  if (!thing.has<Animation>() || still.id == 0 || !thing.place().is_tile() || faded_looks(thing) != nullptr)
    return still;
  const classic::Item frame = describe_item(model_of(model_of(reel_->shown(thing))), thing);
  return frame.id != 0 ? frame : still;
}

classic::Item Picture::in_dialect(const Dialect& dialect, classic::Item shown, const View& thing) const {
  if (!dialect.has_own_art() || !dialect.item_type(shown.id).when_crowded || !thing.place().is_tile())
    return dialect.item(shown, thing);
  bool is_crowded = false;
  for (const View other : world_.at(thing.place().position)) {
    const bool is_beneath = other.has<Layer>() && other.get<Layer>()->order <= layers::border.order;
    const bool is_shown = other.has<Creature>() || item(other).id != 0;
    is_crowded = is_crowded || (other.handle() != thing.handle() && is_shown && !is_beneath);
  }
  return dialect.item(shown, thing, is_crowded);
}

classic::Item Picture::item(const Client& client, const View& thing) const {
  return in_dialect(client.dialect, item(thing), thing);
}

bool Picture::may_show_as(const Client& client, const View& thing, std::uint16_t id) const {
  const auto is_it = [&](classic::Item shown) {
    return client.dialect.item(shown, thing).id == id || client.dialect.item(shown, thing, true).id == id;
  };
  if (id == 0 || item(thing).id == 0) return false;
  if (is_it(item(thing))) return true;
  const auto has_it = [&](const std::vector<Frame>& frames) {
    return std::ranges::any_of(frames, [&](const Frame& frame) {
      return is_it(describe_item(model_of(model_of(frame.looks())), thing));
    });
  };
  const auto* animation = thing.get<Animation>();
  return animation != nullptr && (is_it(still_item(thing)) || has_it(animation->frames) ||
                                  std::ranges::any_of(animation->clips, has_it, &Clip::frames));
}

classic::Outfit Picture::outfit(const View& creature) const {
  if (creature.has<Invisible>() && is_player(creature)) return {};
  const Looks* looks = faded_looks(creature);
  Looks borrowed;
  if (const auto* disguise = creature.get<Disguise>()) {
    if (disguise->outfit.look != 0) return describe_outfit(disguise->outfit);
    borrowed.like = disguise->outfit.item;
    looks = &borrowed;
  }
  if (looks == nullptr && creature.has<Animation>()) looks = &reel_->shown(creature);
  if (looks != nullptr && looks->outfit) return describe_outfit(*looks->outfit);
  const bool borrows = looks != nullptr && model_of(*looks).prefab();
  const View model = model_of(borrows ? model_of(*looks) : creature);
  if (const auto* worn = model.get<Outfit>(); worn != nullptr && worn->look != 0)
    return describe_outfit(*worn);
  return {.item_id = describe_item(model, model).id, .mount = creature.get_or<Outfit>().mount};
}

bool Picture::shows(const View& viewer, const View& thing) const {
  return thing.has<Creature>() ? can_perceive(viewer, thing) : item(thing).id != 0;
}

std::size_t Picture::shown_before(const View& viewer, const Tile& tile, std::size_t index) const {
  std::size_t shown = 0;
  for (std::size_t before = 0; before < std::min(index, tile.size()) && shown < depth; ++before) {
    if (shows(viewer, tile[before])) ++shown;
  }
  return shown;
}

// Of a creature, for a client that has the newer ones before it.
std::size_t Picture::newest_first_position(const View& viewer, const Tile& tile, std::size_t index,
                                           std::size_t first_newer) const {
  while (index > 0 && tile[index - 1].has<Creature>()) --index;
  std::size_t shown = shown_before(viewer, tile, index);
  for (std::size_t newer = first_newer; shown < depth && tile[newer].has<Creature>(); ++newer) {
    if (can_perceive(viewer, tile[newer])) ++shown;
  }
  return shown;
}

std::size_t Picture::stack_position(const classic::Version& version, const View& viewer, const Tile& tile,
                                    std::size_t index) const {
  if (version.creatures_oldest_first || !tile[index].has<Creature>())
    return shown_before(viewer, tile, index);
  return newest_first_position(viewer, tile, index, index + 1);
}

std::size_t Picture::former_position(const classic::Version& version, const View& viewer, const Tile& tile,
                                     std::size_t index, const View& thing) const {
  if (version.creatures_oldest_first || !thing.has<Creature>()) return shown_before(viewer, tile, index);
  return newest_first_position(viewer, tile, index, index);
}

View Picture::thing_at(const classic::Version& version, const View& viewer, const Tile& tile,
                       std::size_t stack_position) const {
  for (std::size_t index = 0; index < tile.size(); ++index) {
    const View thing = tile[version.creatures_oldest_first ? index : newest_creatures_first(tile, index)];
    if (shows(viewer, thing) && stack_position-- == 0) return thing;
  }
  return {};
}

classic::CreatureBody Picture::body(const View& creature) const {
  const Light light = light_of(creature);
  const classic::CreatureType type = type_and_first_id(creature).first;
  return {.type = type,
          .health_percent = static_cast<std::uint8_t>(shown_health(creature)),
          .direction = to_wire(facing_after(creature.get_or<Facing>().direction)),
          .outfit = outfit(creature),
          .light = {light.level, light.colour},
          .speed = speed_of(creature, movement_),
          .speech_bubble = type == classic::CreatureType::npc ? speech_bubble(creature) : std::uint8_t{0},
          .blocks = !lets_players_pass(world_.at(creature.place().position), creature)};
}

std::uint8_t Picture::skull(const View& viewer, const View& creature) {
  switch (skull_seen(viewer, creature)) {
    case SkullColour::yellow: return 1;
    case SkullColour::white: return 3;
    case SkullColour::red: return 4;
    case SkullColour::black: return 5;
    case SkullColour::orange: return 6;
    case SkullColour::none: break;
  }
  return party_skull_seen(viewer, creature);
}

std::uint8_t Picture::skull(const Client& client, const View& creature) const {
  return client.dialect.skull(skull(world_[client.player], creature));
}

std::uint32_t Picture::id_of(const View& creature) {
  constexpr std::uint32_t ids_of_a_type = classic::first_monster_id - classic::first_player_id;
  std::uint32_t& id = ids_[creature];
  while (id == 0) {
    const std::uint32_t next = type_and_first_id(creature).second + ids_given_++ % ids_of_a_type;
    if (creatures_.try_emplace(next, creature).second) id = next;
  }
  return id;
}

Entity Picture::creature_with(std::uint32_t id) const {
  const auto found = creatures_.find(id);
  return found != creatures_.end() ? found->second : Entity();
}

void Picture::retire_id(Entity creature) {
  const auto found = ids_.find(creature);
  if (found == ids_.end()) return;
  creatures_.erase(found->second);
  ids_.erase(found);
}

// The creature that a client whose memory is full should forget: the oldest that it cannot have on a
// tile. In the middle of a step it may still hold the row behind it, so those just out of view stay.
std::uint32_t Picture::make_room(Client& client) const {
  if (client.known_order.size() < client.version.known_creatures_max) return 0;
  const Position centre = world_[client.player].place().position;
  const auto is_far = [&](std::uint32_t id) {
    const Place place = world_[creature_with(id)].place();
    return !place.is_tile() || std::ranges::none_of(directions, [&](Direction side) {
      return can_see(centre + offset(side), place.position);
    });
  };
  const auto oldest = std::ranges::find_if(client.known_order, is_far);
  if (oldest == client.known_order.end()) return 0;
  const std::uint32_t id = *oldest;
  client.known_order.erase(oldest);
  client.known.erase(id);
  return id;
}

classic::Creature Picture::creature(Client& client, const View& creature) {
  classic::Creature told{.id = id_of(creature), .body = client.dialect.body(body(creature))};
  told.body.skull = skull(client, creature);
  told.body.shield = shield_seen(client.version, world_[client.player], creature);
  told.body.emblem = emblem_byte(world_, client.version, world_[client.player], creature);
  const Acquaintance met{.skull = told.body.skull, .emblem = told.body.emblem, .shield = told.body.shield};
  if (const auto known = client.known.find(told.id); known != client.known.end()) {
    const Acquaintance before = std::exchange(known->second, met);
    told.known = before.has_name && before.emblem == met.emblem;
  } else {
    told.forget_id = make_room(client);
    client.known[told.id] = met;
    client.known_order.push_back(told.id);
  }
  if (const auto* name = creature.get<Name>())
    told.name = std::string_view(name->text).substr(0, name_bytes_max);
  return told;
}

classic::Thing Picture::thing(Client& client, const View& thing) {
  if (thing.has<Creature>()) return creature(client, thing);
  return item(client, thing);
}

void Picture::write_tile(classic::AreaWriter& area, Client& client, const View& viewer, const Tile& tile) {
  if (tile.empty()) return area.empty_tile();
  area.begin_tile();
  const bool is_reversed = !client.version.creatures_oldest_first && tile.has<Creature>();
  for (std::size_t index = 0; index < tile.size(); ++index) {
    const View thing = tile[is_reversed ? newest_creatures_first(tile, index) : index];
    if (area.full()) return;
    if (thing.has<Creature>()) {
      if (can_perceive(viewer, thing)) area.creature(creature(client, thing));
    } else if (const classic::Item shown = item(thing); shown.id != 0) {
      area.item(in_dialect(client.dialect, shown, thing));
    }
  }
}

// False if it has a thing that is not shown alike to all, or at all times.
bool Picture::encode_still_tile(const Client& client, const Tile& tile, classic::Writer& out) const {
  if (tile.has<Creature>() || tile.has<Animation>()) return false;
  std::size_t shown = 0;
  for (const View thing : tile) {
    if (const classic::Item one = item(thing); one.id != 0 && shown++ < depth)
      write_thing(out, client.version, in_dialect(client.dialect, one, thing));
  }
  return shown > 0;
}

// A message must fit one frame. Tiles past that are left empty, and follow one by one.
template <class Start>
void Picture::send_area(Client& client, classic::Rect rect, int floor, Start start) {
  constexpr std::size_t last_tile_bytes_max = 4096;
  const View viewer = world_[client.player];
  std::vector<Position> left_out;
  {
    classic::Bytes& bytes = client.next_message();
    const std::size_t end = bytes.size() + Client::message_bytes_max - last_tile_bytes_max;
    classic::Writer out(bytes);
    classic::AreaWriter area = start(out);
    TileCache::Cursor cache(*tiles_, client.version,
                            [this, &client](const Tile& tile, classic::Writer& still) {
                              return encode_still_tile(client, tile, still);
                            });
    classic::for_each_tile(rect, floor, [&](int x, int y, int z) {
      if (const auto things = cache.at({x, y, z}); things && bytes.size() < end)
        return things->empty() ? area.empty_tile() : area.encoded_tile(*things);
      const Tile tile = world_.at({x, y, z});
      if (bytes.size() < end) return write_tile(area, client, viewer, tile);
      area.empty_tile();
      if (!tile.empty()) left_out.push_back(tile.position());
    });
    area.finish();
  }
  for (const Position position : left_out) send_tile(client, position);
}

void Picture::send_map(Client& client, Position centre) {
  send_area(client, view_rect(to_wire(centre)), centre.z, [&](classic::Writer& out) {
    return classic::AreaWriter::whole_map(out, client.version, to_wire(centre));
  });
}

void Picture::send_row(Client& client, Position centre, Direction side) {
  send_area(client, row_rect(to_wire(centre), to_wire(side)), centre.z, [&](classic::Writer& out) {
    return classic::AreaWriter::row(out, client.version, to_wire(side));
  });
}

void Picture::send_tile(Client& client, Position position) {
  classic::Writer out(client.next_message());
  auto area = classic::AreaWriter::tile(out, client.version, to_wire(position));
  write_tile(area, client, world_[client.player], world_.at(position));
  area.finish();
}

}  // namespace tessera::net
