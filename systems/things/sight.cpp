#include "systems/things/sight.hpp"

#include "systems/creatures/creature.hpp"
#include "systems/creatures/player.hpp"
#include "systems/staff/ghost.hpp"

namespace tessera {

std::vector<WatcherAt> viewers_of(const World& world, Position tile, std::optional<Position> also) {
  const int highest = tile.z <= surface_floor ? 0 : tile.z - 2;
  const int deepest = std::max(tile.z + 2, surface_floor);
  // Each floor between viewer and tile shifts the window by one; one more covers `also`.
  const Position low{tile.x - 10 - (deepest - tile.z), tile.y - 8 - (deepest - tile.z), highest};
  const Position high{tile.x + 9 + (tile.z - highest), tile.y + 7 + (tile.z - highest), deepest};
  std::vector<WatcherAt> viewers = world.watchers(low, high);
  std::erase_if(viewers, [&](const WatcherAt& viewer) {
    return !can_see(viewer.position, tile) && !(also && can_see(viewer.position, *also));
  });
  return viewers;
}

bool can_perceive(const View& viewer, const View& thing) {
  if (thing.has<Ghost>() && viewer.handle() != thing.handle() && !is_staff(viewer)) return false;
  return !thing.has<Invisible>() || is_player(thing) || viewer.handle() == thing.handle() ||
         viewer.has<SeesInvisible>();
}

}  // namespace tessera
