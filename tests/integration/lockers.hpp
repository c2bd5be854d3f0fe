// Reaching a depot's chest as a player does.
#pragma once

#include "systems/items/depot.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {

// In window 0, in place of the locker's.
inline void show_chest(const Scene& game, const Player& player) {
  const classic::client::Pick chest = player.pick(game.world().slot(player, depot_slot));
  player.send(classic::client::Use{chest.position, chest.item_id, chest.stack_position, 0});
}

inline void open_chest(const Scene& game, const Player& player, char locker) {
  player.use(game.at(locker));
  show_chest(game, player);
}

}  // namespace tessera::test
