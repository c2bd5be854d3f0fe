// Changed prefabs may change what classic clients have been told, so each is told of those tiles again.
#include "server/engine/prefab_news.hpp"
#include "server/prelude.hpp"
#include "systems/components/actor.hpp"
#include "systems/components/animation.hpp"
#include "systems/components/fader.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/net/screens.hpp"

namespace {

using namespace tessera::net;

// Past this many, a whole map is less to send.
constexpr std::size_t tiles_max = 200;

bool may_look_different(const View& thing, const PrefabsChanged& changed) {
  const bool borrows_looks =
      thing.has<Actor>() || thing.has<Animation>() || thing.has<Fader>() || thing.get_or<Outfit>().item;
  return borrows_looks || std::ranges::binary_search(changed.all, thing.prefab());
}

void retell(Screens& screens, Client& client, const PrefabsChanged& changed) {
  const View player = screens.world[client.player];
  const Position centre = player.place().position;
  std::vector<Position> tiles;
  classic::for_each_tile(view_rect(to_wire(centre)), centre.z, [&](int x, int y, int z) {
    for (const View thing : screens.world.at({x, y, z})) {
      if (may_look_different(thing, changed)) return tiles.push_back({x, y, z});
    }
  });
  for (auto& [id, known] : client.known) known.has_name = false;
  if (tiles.size() > tiles_max) screens.picture.send_map(client, centre);
  for (const Position tile : tiles.size() > tiles_max ? std::span<Position>() : tiles)
    screens.picture.send_tile(client, tile);
  for (const Entity worn : player.children()) screens.update_slot(screens.world[worn].place());
  screens.mark(client, parts::all);
}

}  // namespace

TESSERA_SYSTEM(net_reloads) {
  Screens& screens = Screens::of(system);

  system.observe<PrefabsChanged>([&](const PrefabsChanged& changed, const Sight&) {
    screens.picture.learn_prefabs();
    screens.dialects.learn_prefabs();
    screens.clients.for_each([&](Client& client) {
      if (screens.world[client.player]) retell(screens, client, changed);
    });
  });
}
