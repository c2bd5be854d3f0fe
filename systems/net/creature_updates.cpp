// Tells classic clients of changes in creatures, and in their own player's stats.
#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/carried_light.hpp"
#include "systems/items/item.hpp"
#include "systems/net/screens.hpp"
#include "systems/staff/ghost.hpp"
#include "systems/things/appearance.hpp"

namespace {

using namespace tessera::net;
using namespace classic::server;

// Sends make(id, body) to them all.
auto telling(auto make) {
  return [make](Screens& screens, const View& creature) {
    screens.for_holders(creature, [&](Client& client, const ThingAt&, const classic::CreatureBody& body) {
      client.send(make(screens.picture.id_of(creature), body));
    });
  };
}

// A client learns a name only with a creature that is new to it.
void reintroduce(Screens& screens, const View& creature) {
  if (!creature.has<Creature>()) return;
  const std::uint32_t id = screens.picture.id_of(creature);
  screens.clients.for_each([id](Client& client) {
    if (const auto known = client.known.find(id); known != client.known.end()) known->second = false;
  });
  if (creature.place().is_tile()) screens.resend(creature.place().position);
}

void mark_stats(Screens& screens, const View& player) {
  if (screens.clients.of(player.handle()) != nullptr) screens.stale_stats.insert(player);
}

void tell_light(Screens& screens, const View& thing) {
  if (thing.handle() == screens.world.root().handle()) {
    screens.clients.for_each([light = screens.daylight()](Client& client) { client.send(light); });
  } else if (thing.has<Creature>() && thing.place().is_tile()) {
    screens.resend(thing.place().position);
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
  using Body = classic::CreatureBody;
  Screens& screens = Screens::of(system);

  on_change_of<Health>(system, telling([](std::uint32_t id, const Body& body) {
                         return CreatureHealth{id, body.health_percent};
                       }));
  on_change_of<Outfit>(system, telling([](std::uint32_t id, const Body& body) {
                         return CreatureOutfit{id, body.outfit};
                       }));
  on_change_of<Speed, Level>(system, telling([](std::uint32_t id, const Body& body) {
                               return CreatureSpeed{id, body.speed, body.speed};
                             }));
  on_change_of<Facing>(system,
                       [](Screens& screens, const View& creature) { screens.turned.insert(creature); });
  on_change_of<Name>(system, reintroduce);
  on_change_of<Light, CarriedLight>(system, tell_light);
  on_change_of<SeesInvisible, Staff>(system, tell_new_sight);
  on_change_of<Health, Mana, Level, Capacity, Speed>(system, mark_stats);
  on_change_of<Weight>(system, [](Screens& screens, const View& item) { screens.update_slot(item.place()); });

  system.observe<Transformed, Creature>([&](const Transformed& change, const Sight&) {
    reintroduce(screens, screens.world[change.target]);
    mark_stats(screens, screens.world[change.target]);
  });
}
