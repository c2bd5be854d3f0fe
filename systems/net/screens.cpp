#include "systems/net/screens.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/daylight.hpp"

namespace tessera::net {

namespace server = classic::server;

namespace {

// A client that is told no stack position puts a loose item first, and any other last in its layer.
bool lands_by_itself(const Tile& tile, std::size_t index) {
  if (tile[index].has<Creature>()) return true;
  const bool is_loose = !tile[index].has<Layer>();
  const View beside = is_loose ? (index > 0 ? tile[index - 1] : View()) : tile[index + 1];
  return !beside || beside.has<Creature>() || beside.has<Layer>() == is_loose;
}

}  // namespace

void Screens::for_holders(const View& creature, const HolderVisit& visit) {
  if (!creature.has<Creature>() || !creature.place().is_tile()) return;
  const Tile tile = world.at(creature.place().position);
  const std::size_t index = tile.index_of(creature).value();
  const classic::CreatureBody body = picture.body(creature);
  for_viewers(tile.position(), [&](Client& client, const View& viewer) {
    const std::size_t position = picture.stack_position(client.version, viewer, tile, index);
    if (position == Picture::depth || !can_perceive(viewer, creature)) return;
    visit(client, {to_wire(tile.position()), static_cast<std::uint8_t>(position)}, client.dialect.body(body));
    if (viewer.handle() == creature.handle()) client.hurry();
  });
}

void Screens::tell_added(Client& client, const Tile& tile, std::size_t index) {
  const View viewer = world[client.player];
  const std::size_t position = picture.stack_position(client.version, viewer, tile, index);
  if (position == Picture::depth || !picture.shows(viewer, tile[index])) return;
  if (!client.version.add_stack_position && !lands_by_itself(tile, index))
    return picture.send_tile(client, tile.position());
  client.send(server::AddThing{to_wire(tile.position()), static_cast<std::uint8_t>(position),
                               picture.thing(client, tile[index])});
}

void Screens::tell_removed(Client& client, const Tile& tile, std::size_t index, const View& thing) {
  const View viewer = world[client.player];
  const std::size_t position = picture.former_position(client.version, viewer, tile, index, thing);
  if (position == Picture::depth || !picture.shows(viewer, thing)) return;
  client.send(server::RemoveThing{{to_wire(tile.position()), static_cast<std::uint8_t>(position)}});
  refill(client, tile);
}

void Screens::refill(Client& client, const Tile& tile) {
  if (tile.size() >= Picture::depth &&
      picture.shown_before(world[client.player], tile, tile.size()) == Picture::depth) {
    picture.send_tile(client, tile.position());
  }
}

void Screens::resend(Position tile) {
  for_viewers(tile, [&](Client& client, const View& viewer) {
    picture.send_tile(client, tile);
    if (viewer.place().position == tile) mark(client, parts::icons);  // its zone may have changed
  });
}

void Screens::tell_changed(Client& client, const View& item) {
  const Tile tile = world.at(item.place().position);
  const std::size_t position = picture.shown_before(world[client.player], tile, tile.index_of(item).value());
  if (position == Picture::depth) return;
  client.send(server::TransformThing{{to_wire(tile.position()), static_cast<std::uint8_t>(position)},
                                     picture.item(client, item)});
}

void Screens::update_item(const View& item) {
  update_slot(item.place());
  if (!item.place().is_tile() || picture.item(item).id == 0) return;
  for_viewers(item.place().position, [&](Client& client, const View&) { tell_changed(client, item); });
}

void Screens::update_charges(const View& item) {
  const Place place = item.place();
  const Client* holder = clients.of(place.parent);
  if (holder != nullptr && holder->version.item_charges) update_slot(place);
  if (!place.is_tile() || picture.item(item).id == 0) return;
  for_viewers(place.position, [&](Client& client, const View&) {
    if (client.version.item_charges) tell_changed(client, item);
  });
}

void Screens::update_slot(const Place& place) {
  for (Entity holder = place.parent; holder; holder = world[holder].place().parent) mark(holder, parts::load);
  Client* client = place.kind == Place::Kind::slot ? clients.of(place.parent) : nullptr;
  if (client == nullptr || place.slot < first_slot || place.slot > last_slot) return;
  const classic::Item shown = picture.item(*client, world.slot(place.parent, place.slot));
  shown.id != 0 ? client->send(server::SetSlot{place.slot, shown})
                : client->send(server::EmptySlot{place.slot});
  client->hurry();
}

void Screens::mark(Entity player, Parts some) {
  if (Client* client = clients.of(player)) mark(*client, some);
}

void Screens::mark(Client& client, Parts some) {
  if (client.dashboard.stale == 0 && some != 0) marked_.push_back(client.player);
  client.dashboard.stale |= some;
}

std::optional<Time> Screens::tell_turns_and_stats(Time now) {
  for (const Entity creature : std::exchange(turned, {})) {
    for_holders(
        world[creature], [&](Client& client, const server::ThingAt& at, const classic::CreatureBody& body) {
          client.send(server::CreatureTurn{at, picture.id_of(world[creature]), body.direction, body.blocks});
        });
  }
  if (now >= hungrier_at_) {
    hungrier_at_ = Time::max();
    clients.for_each([&](Client& client) {
      const Time due = client.dashboard.hungrier_at;
      if (now >= due) return mark(client, parts::standing);
      hungrier_at_ = std::min(hungrier_at_, due);
    });
  }
  for (const Entity player : marked_) {
    Client* client = clients.of(player);
    if (client == nullptr) continue;
    refresh_dashboard(*this, *client, now);
    hungrier_at_ = std::min(hungrier_at_, client->dashboard.hungrier_at);
  }
  marked_.clear();
  return hungrier_at_ != Time::max() ? std::optional(hungrier_at_) : std::nullopt;
}

server::WorldLight Screens::daylight() const {
  const auto sun = world.root().get_or<Daylight>();
  const auto light = world.root().get_or(Light{sun.level, sun.colour});
  return {{light.level, light.colour}};
}

}  // namespace tessera::net
