// What a classic client means by a position: on the map, in a slot or in a window.
#pragma once

#include "systems/items/windows.hpp"
#include "systems/net/screens.hpp"

namespace tessera::net {

// Each gives nothing where the client names what it cannot see, or by the wrong id.
class Pointing {
 public:
  Pointing(const Screens& screens, const Client& client)
      : screens_(screens), client_(client), player_(screens.world[client.player]) {}

  View to_use(const classic::client::Pick& pick) const;
  View to_move(const classic::client::Pick& pick) const;
  // Clients pick what to look at by rules of their own, so only the place counts.
  View to_look_at(classic::Position at) const;
  View creature(std::uint32_t id) const;
  View first_carried(std::uint16_t item_id) const;
  // A ring that is worn answers to the id that it has at rest.
  View to_equip(std::uint16_t item_id) const;
  // How many of a pile a drag is for. A client that shows no count means all.
  int count_dragged(const View& pile, int count) const;
  // In a slot or a window.
  View held(classic::Position at) const;

  // Parked, where it names no place.
  Place place(classic::Position at) const;
  // Out of view, it is empty: a client must not learn what is there by asking.
  Tile seen_tile(classic::Position at) const;

 private:
  View if_named(const View& thing, std::uint16_t item_id) const;
  std::optional<Window> window(classic::Position at) const;

  const Screens& screens_;
  const Client& client_;
  View player_;
};

}  // namespace tessera::net
