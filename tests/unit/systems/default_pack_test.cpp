// The pack in data/ is what authors copy, so it must be faultless.
#include <gmock/gmock.h>

#include <set>

#include "server/content/pack.hpp"
#include "systems/art/art.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/zones.hpp"
#include "systems/movement/blocking.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera {
namespace {

constexpr Position temple{100, 100, 7};

bool is_free(const Tile& tile) {
  return tile.has<Ground>() && !tile.has<BlocksWalking>() && !leads_elsewhere(tile);
}

TEST(DefaultPack, HasNoFaultAndArtForEverything) {
  Pack pack = load_pack("data");
  const art::Art art = art::read_art("data", pack.prefabs(), pack.faults);
  for (const Fault& fault : pack.faults.all()) ADD_FAILURE() << fault.text();
  // A variant, such as the story has, shows as what it extends.
  std::set<int> drawn;
  for (const auto& [id, entry] : art.items)
    drawn.insert(pack.prefabs()[id].attributes.get<Item>()->shown_as());
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) {
    const Prefab& prefab = pack.prefabs()[id];
    if (const auto* item = prefab.attributes.get<Item>(); item != nullptr && item->id != 0) {
      EXPECT_TRUE(drawn.contains(item->shown_as())) << prefab.name << " has no art";
    }
    if (const auto* outfit = prefab.attributes.get<Outfit>()) {
      EXPECT_TRUE(art.outfits.contains(outfit->look)) << prefab.name << " has no art";
    }
  }
  // Those that the stock rules show.
  for (const int effect : {1, 2, 3, 4, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 40, 44})
    EXPECT_TRUE(art.effects.contains(effect)) << "effect " << effect << " has no art";
}

TEST(DefaultPack, CharactersStartInAProtectedTempleBetweenALeverAndASwitch) {
  const Pack pack = load_pack("data");
  const World& world = *pack.world;
  EXPECT_EQ(world.root().get_or<Towns>().all.at(0).temple, temple);
  for (const Direction direction : directions) {
    const Tile tile = world.at(temple + offset(direction));
    EXPECT_TRUE(is_free(tile) && tile.has<ProtectionZone>());
  }
  EXPECT_EQ(world.at(temple + Position{2, 0})[1].get_or<Item>().id, 200);
  EXPECT_EQ(world.at(temple + Position{-2, 0})[0].get_or<Item>().id, 202);
}

}  // namespace
}  // namespace tessera
