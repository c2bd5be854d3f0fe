// What the network's observers share: the clients, their pictures, and the ways to keep those exact.
#pragma once

#include <set>

#include "systems/creatures/creature.hpp"
#include "systems/net/dialect.hpp"
#include "systems/net/picture.hpp"
#include "systems/things/sight.hpp"

namespace tessera::net {

class Screens {
 public:
  static Screens& of(System& system) {
    return system.service<Screens>(system.world(), system.all_settings());
  }
  Screens(const World& world, const Settings& settings)
      : world(world),
        movement(settings.get<MovementSettings>()),
        dialects(world, movement.speed_law),
        clients(dialects),
        picture(world, settings) {}

  const World& world;
  const MovementSettings& movement;
  Dialects dialects;
  Clients clients;
  Picture picture;

  // Creatures that may face another way than their viewers think. A step usually settles that for
  // free, so turns are told only between inputs.
  std::set<Entity> turned;
  // Called before what clients have waiting is sent.
  std::vector<std::function<void()>> between_inputs;

  // Calls visit(client, viewer) for each client that sees a tile.
  template <class Visit>
  void for_viewers(Position tile, Visit visit) {
    for (const WatcherAt& viewer : viewers_of(world, tile)) {
      if (Client* client = clients.of(viewer.entity)) visit(*client, world[viewer.entity]);
    }
  }

  // Calls visit(client, id) for each client that sees the creature and knows it.
  template <class Visit>
  void for_knowers(const View& creature, Visit visit) {
    if (!creature.has<Creature>() || !creature.place().is_tile()) return;
    const std::uint32_t id = picture.id_of(creature);
    for_viewers(creature.place().position, [&](Client& client, const View& viewer) {
      if (client.known.contains(id) && can_perceive(viewer, creature)) visit(client, id);
    });
  }

  // For each client that has the creature on a tile.
  using HolderVisit =
      std::function<void(Client&, const classic::server::ThingAt&, const classic::CreatureBody&)>;
  void for_holders(const View& creature, const HolderVisit& visit);

  // These tell one client of a change that has just been made: `thing` is now at, or has left, that index.
  void tell_added(Client& client, const Tile& tile, std::size_t index);
  void tell_removed(Client& client, const Tile& tile, std::size_t index, const View& thing);
  // A client forgets the 11th thing of a tile for good, so it must be told of one that rises into view.
  void refill(Client& client, const Tile& tile);

  // Describes a tile afresh to all who see it.
  void resend(Position tile);
  // Tells all who see it of an item that has kept its place but not its looks.
  void update_item(const View& item);
  // The same, for those alone whose clients draw its charges.
  void update_charges(const View& item);
  // If that is a player's slot, tells the player what is in it now.
  void update_slot(const Place& place);
  // Those parts of its dashboard are to be refreshed. A player with no client is passed over.
  void mark(Entity player, Parts some);
  void mark(Client& client, Parts some);
  // Between inputs. Returns when a dashboard will next change by itself.
  std::optional<Time> tell_turns_and_stats(Time now);

  classic::server::WorldLight daylight() const;

 private:
  void tell_changed(Client& client, const View& item);

  std::vector<Entity> marked_;
  Time hungrier_at_ = Time::max();  // no later than any dashboard's
};

// Calls tell(screens, entity) just after each Set or Unset of any of these attributes.
template <class... A>
void on_change_of(System& system, auto tell) {
  Screens& screens = Screens::of(system);
  (system.observe<Changed<A>>([&screens, tell](const Changed<A>& change, const Sight&) {
    tell(screens, screens.world[change.target]);
  }),
   ...);
}

}  // namespace tessera::net
