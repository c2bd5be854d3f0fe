// Tells classic clients of changes in creatures.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/creatures/hidden_health.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/items/item.hpp"
#include "systems/net/screens.hpp"
#include "systems/npcs/conversation.hpp"
#include "systems/npcs/scripted_talk.hpp"
#include "systems/npcs/shop.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/daylight.hpp"

namespace {

using namespace tessera::net;
namespace server = classic::server;

// Sends a message about the creature to all who see it, with the id filled in.
template <class Message>
void tell_knowers(Screens& screens, const View& creature, Message message) {
  screens.for_knowers(creature, [&](Client& client, std::uint32_t id) {
    message.id = id;
    client.send(message);
  });
}

void tell_health(Screens& screens, const Changed<Health>& change) {
  const auto percent = [](const Health* health) {
    return (health != nullptr ? *health : Health{}).percent();
  };
  const int now = percent(change.after);
  if (now == percent(change.before) || screens.world[change.target].has<HiddenHealth>()) return;
  tell_knowers(screens, screens.world[change.target],
               server::CreatureHealth{.percent = static_cast<std::uint8_t>(now)});
}

void tell_outfit(Screens& screens, const View& creature) {
  if (!creature.has<Creature>()) return;
  const classic::Outfit outfit = screens.picture.outfit(creature);
  screens.for_knowers(creature, [&](Client& client, std::uint32_t id) {
    client.send(server::CreatureOutfit{id, client.dialect.outfit(outfit)});
  });
}

void tell_speed(Screens& screens, const View& creature) {
  const int base = base_speed_of(creature, screens.movement), speed = speed_of(creature, screens.movement);
  screens.for_knowers(creature, [&](Client& client, std::uint32_t id) {
    client.send(server::CreatureSpeed{
        .id = id, .base_speed = client.dialect.speed(base), .speed = client.dialect.speed(speed)});
  });
}

void tell_skull(Screens& screens, Client& client, const View& creature, std::uint32_t id) {
  const std::uint8_t skull = screens.picture.skull(client, creature);
  if (std::exchange(client.known.at(id).skull, skull) != skull) client.send(server::CreatureSkull{id, skull});
}

// Those that others see on it, and those that it sees on others.
void tell_skulls(Screens& screens, const View& creature) {
  screens.for_knowers(creature,
                      [&](Client& client, std::uint32_t id) { tell_skull(screens, client, creature, id); });
  Client* client = screens.clients.of(creature.handle());
  if (client == nullptr) return;
  for (const std::uint32_t id : client->known_order) {
    const View other = screens.world[screens.picture.creature_with(id)];
    const Place place = other.place();
    if (place.is_tile() && can_see(creature.place().position, place.position) &&
        can_perceive(creature, other))
      tell_skull(screens, *client, other, id);
  }
}

void tell_bubble(Screens& screens, const View& npc) {
  if (npc.has<Creature>() && npc.place().is_tile()) screens.resend(npc.place().position);
}

// A client learns a name only with a creature that is new to it.
void reintroduce(Screens& screens, const View& creature) {
  if (!creature.has<Creature>()) return;
  const std::uint32_t id = screens.picture.id_of(creature);
  screens.clients.for_each([id](Client& client) {
    if (const auto known = client.known.find(id); known != client.known.end()) known->second.has_name = false;
  });
  if (creature.place().is_tile()) screens.resend(creature.place().position);
}

void tell_light(Screens& screens, const View& thing) {
  if (thing.handle() == screens.world.root().handle()) {
    screens.clients.for_each([light = screens.daylight()](Client& client) { client.send(light); });
  } else if (thing.has<Creature>()) {
    const Light light = light_of(thing);
    tell_knowers(screens, thing, server::CreatureLight{.light = {light.level, light.colour}});
  }
}

void tell_new_sight(Screens& screens, const View& player) {
  Client* client = screens.clients.of(player.handle());
  if (client == nullptr || !player.place().is_tile()) return;
  const Position centre = player.place().position;
  classic::for_each_tile(view_rect(to_wire(centre)), centre.z, [&](int x, int y, int z) {
    const Tile tile = screens.world.at({x, y, z});
    if (tile.has<Invisible>() || tile.has<Ghost>()) screens.picture.send_tile(*client, {x, y, z});
  });
}

}  // namespace

TESSERA_SYSTEM(net_creature_updates) {
  Screens& screens = Screens::of(system);

  system.observe<Changed<Health>>(
      [&](const Changed<Health>& change, const Sight&) { tell_health(screens, change); });
  system.observe<Changed<HiddenHealth>>([&](const Changed<HiddenHealth>& change, const Sight& sight) {
    const View creature = sight.world[change.target];
    tell_knowers(screens, creature,
                 server::CreatureHealth{.percent = static_cast<std::uint8_t>(shown_health(creature))});
  });
  system.observe<Changed<Level>>([&](const Changed<Level>& change, const Sight&) {
    const auto number = [](const Level* level) { return level != nullptr ? level->number.value : 1; };
    if (number(change.before) != number(change.after)) tell_speed(screens, screens.world[change.target]);
  });
  on_change_of<Outfit, Disguise>(system, tell_outfit);
  on_change_of<Speed, SpeedChange>(system, tell_speed);
  on_change_of<Skull, Aggressions, Kills>(system, tell_skulls);
  on_change_of<Conversation, Shop, ScriptedTalk>(system, tell_bubble);
  on_change_of<Facing>(system,
                       [](Screens& screens, const View& creature) { screens.turned.insert(creature); });
  on_change_of<Name>(system, reintroduce);
  on_change_of<Light, CarriedLight, Glow, Faded>(system, tell_light);
  on_change_of<Daylight>(system, [](Screens& screens, const View& root) {
    if (!root.has<Light>()) tell_light(screens, root);
  });
  on_change_of<SeesInvisible, Staff>(system, tell_new_sight);
  on_change_of<Weight>(system, [](Screens& screens, const View& item) { screens.update_slot(item.place()); });

  system.observe<Transformed, Creature>(
      [&](const Transformed& change, const Sight&) { reintroduce(screens, screens.world[change.target]); });
}
