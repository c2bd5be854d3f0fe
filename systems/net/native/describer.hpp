// What the pictures of all native clients are made with.
#pragma once

#include "server/content/settings.hpp"
#include "systems/net/native/atlas.hpp"
#include "systems/net/native/portraits.hpp"
#include "systems/net/native/settings.hpp"

namespace tessera::native {

struct Describer {
  Describer(const World& world, const Settings& settings)
      : world(world),
        movement(settings.get<MovementSettings>()),
        catalogue(world.prefabs()),
        atlas(world, catalogue, settings.get<NativeSettings>().tile_items_max.value),
        portraits(world, catalogue.likenesses(), movement) {}

  // What it has worked out for one client serves the next, so this must come before the world changes again.
  void forget_the_moment() {
    atlas.forget_tiles();
    portraits.forget();
  }

  const World& world;
  const MovementSettings& movement;
  Catalogue catalogue;
  Atlas atlas;
  Portraits portraits;
};

}  // namespace tessera::native
