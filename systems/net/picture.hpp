// The world as one classic client is to see it: which things, in what order, under which ids.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "protocol/classic/area.hpp"
#include "systems/movement/direction.hpp"
#include "systems/movement/speed.hpp"
#include "systems/net/clients.hpp"

namespace tessera {
struct Looks;
}

namespace tessera::net {

class Reel;
class TileCache;

// Of a valid position.
inline classic::Position to_wire(Position at) {
  return {static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y),
          static_cast<std::uint8_t>(at.z)};
}
inline Position from_wire(classic::Position at) { return {at.x, at.y, at.z}; }

// The two enums list the directions in the same order.
static_assert(static_cast<int>(Direction::north_west) == static_cast<int>(classic::Direction::north_west));
inline classic::Direction to_wire(Direction way) { return static_cast<classic::Direction>(way); }
inline Direction from_wire(classic::Direction way) { return static_cast<Direction>(way); }

class Picture {
 public:
  // A client holds this many things on a tile.
  static constexpr std::size_t depth = classic::things_per_tile_max;

  Picture(const World& world, const Settings& settings);
  ~Picture();

  // After the prefabs have changed.
  void learn_prefabs();

  // Whether a thing takes a place in that viewer's stacks.
  bool shows(const View& viewer, const View& thing) const;
  // How many of a tile's things before that index are shown, up to `depth`.
  std::size_t shown_before(const View& viewer, const Tile& tile, std::size_t index) const;
  // Where a client has the thing that is at that index, or that has just left it. At most `depth`.
  std::size_t stack_position(const classic::Version& version, const View& viewer, const Tile& tile,
                             std::size_t index) const;
  std::size_t former_position(const classic::Version& version, const View& viewer, const Tile& tile,
                              std::size_t index, const View& thing) const;
  // The other way round. Nothing, past the end.
  View thing_at(const classic::Version& version, const View& viewer, const Tile& tile,
                std::size_t stack_position) const;

  // In the pack's own art. Its id is 0 if it is not shown as an item.
  classic::Item item(const View& thing) const;
  classic::Item item(const Client& client, const View& thing) const;
  // Also in another frame, since a client's request may cross the news of the next.
  bool may_show_as(const Client& client, const View& thing, std::uint16_t id) const;
  Reel& reel() const { return *reel_; }
  classic::CreatureBody body(const View& creature) const;
  classic::Outfit outfit(const View& creature) const;
  // The part of a body that differs from viewer to viewer.
  static std::uint8_t skull(const View& viewer, const View& creature);
  std::uint8_t skull(const Client& client, const View& creature) const;
  // The client counts as knowing a creature from then on, so what this returns must be sent.
  classic::Thing thing(Client& client, const View& thing);

  // The number that clients know a creature by, and back.
  std::uint32_t id_of(const View& creature);
  Entity creature_with(std::uint32_t id) const;
  void retire_id(Entity creature);

  // Each sends one description. A row is what a step towards `side` brings into view.
  void send_map(Client& client, Position centre);
  void send_row(Client& client, Position centre, Direction side);
  void send_tile(Client& client, Position position);

 private:
  classic::Item in_dialect(const Dialect& dialect, classic::Item shown, const View& thing) const;
  View model_of(const Looks& looks) const;
  View model_of(View thing) const;
  classic::Item still_item(const View& thing) const;
  std::size_t newest_first_position(const View& viewer, const Tile& tile, std::size_t index,
                                    std::size_t first_newer) const;
  template <class Start>
  void send_area(Client& client, classic::Rect rect, int floor, Start start);
  void write_tile(classic::AreaWriter& area, Client& client, const View& viewer, const Tile& tile);
  bool encode_still_tile(const Client& client, const Tile& tile, classic::Writer& out) const;
  classic::Creature creature(Client& client, const View& creature);
  std::uint32_t make_room(Client& client) const;

  const World& world_;
  const MovementSettings& movement_;
  std::vector<classic::Item> plain_items_;  // by prefab
  boost::unordered_flat_map<std::uint16_t, PrefabId> by_number_;
  std::unique_ptr<Reel> reel_;
  std::unique_ptr<TileCache> tiles_;
  boost::unordered_flat_map<Entity, std::uint32_t> ids_;
  boost::unordered_flat_map<std::uint32_t, Entity> creatures_;
  std::uint32_t ids_given_ = 0;
};

}  // namespace tessera::net
