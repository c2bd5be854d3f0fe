// The pack in data/ is what authors copy, so it must be faultless.
#include <gmock/gmock.h>

#include <set>

#include "server/content/pack.hpp"
#include "systems/art/art.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/maps/places.hpp"
#include "systems/maps/zones.hpp"
#include "systems/mechanisms/doors.hpp"
#include "systems/movement/terrain.hpp"

namespace tessera {
namespace {

constexpr Position temple{100, 100, 7};
constexpr Position down{0, 0, 1};
constexpr std::array straight{Direction::north, Direction::east, Direction::south, Direction::west};

bool is_open(const Tile& tile) {
  return tile.has<Ground>() && (!tile.has<BlocksWalking>() || tile.has<Door>());
}

bool is_free(const Tile& tile) { return is_open(tile) && !tile.has<FloorChange>() && !tile.has<Teleport>(); }

Position stair_shift(const Tile& tile) {
  Position shift;
  for (const FloorWay way : tile.find<FloorChange>().get_or<FloorChange>().ways) {
    if (way == FloorWay::north) --shift.y;
    if (way == FloorWay::south) ++shift.y;
    if (way == FloorWay::east) ++shift.x;
    if (way == FloorWay::west) --shift.x;
  }
  return shift;
}

// Where one straight step or one use leads.
std::vector<Position> exits(const World& world, Position from) {
  std::vector<Position> all;
  if (world.at(from).has<Ladder>()) all.push_back(from - down + offset(Direction::south));
  if (world.at(from).has<Grate>()) all.push_back(from + down);
  for (const Direction direction : straight) {
    const Position to = from + offset(direction);
    const Tile tile = world.at(to);
    if (!is_open(tile)) continue;
    if (const auto* teleport = tile.get<Teleport>()) {
      all.push_back(teleport->destination.value());
    } else if (const auto* change = tile.get<FloorChange>()) {
      all.push_back(change->ways.at(0) == FloorWay::down ? to + down - stair_shift(world.at(to + down))
                                                         : to - down + stair_shift(tile));
    } else {
      all.push_back(to);
    }
  }
  return all;
}

std::set<Position> flood(const std::multimap<Position, Position>& ways) {
  std::set<Position> seen{temple};
  for (std::vector<Position> open{temple}; !open.empty();) {
    const auto [first, last] = ways.equal_range(open.back());
    open.pop_back();
    for (auto way = first; way != last; ++way) {
      if (seen.insert(way->second).second) open.push_back(way->second);
    }
  }
  return seen;
}

TEST(DefaultPack, HasNoFaultAndArtForEverything) {
  Pack pack = load_pack("data");
  const art::Art art = art::read_art("data", pack.prefabs(), pack.faults);
  for (const Fault& fault : pack.faults.all()) ADD_FAILURE() << fault.text();
  std::set<int> ids;
  for (PrefabId id; pack.prefabs().contains(id); ++id.index) {
    const Prefab& prefab = pack.prefabs()[id];
    if (const auto* item = prefab.attributes.get<Item>(); item != nullptr && item->id != 0) {
      EXPECT_TRUE(art.items.contains(id)) << prefab.name << " has no art";
      EXPECT_TRUE(ids.insert(item->id).second) << prefab.name << " has another's id";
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

TEST(DefaultPack, EveryFreeTileCanBeReachedFromTheTempleAndLeadsBack) {
  const Pack pack = load_pack("data");
  std::vector<Position> free;
  std::multimap<Position, Position> there;
  std::multimap<Position, Position> back;
  constexpr int side = 200;
  for (int index = 0; index < side * side * (Position::z_max + 1); ++index) {
    const Position from{index % side, index / side % side, index / side / side};
    if (!is_free(pack.world->at(from))) continue;
    free.push_back(from);
    for (const Position to : exits(*pack.world, from)) {
      EXPECT_TRUE(is_free(pack.world->at(to))) << fmt::format("{} leads to {}", from, to);
      there.emplace(from, to);
      back.emplace(to, from);
    }
  }
  const auto reached = flood(there);
  const auto returning = flood(back);
  std::set<int> floors;
  for (const Position position : free) {
    EXPECT_TRUE(reached.contains(position)) << fmt::format("no way to {}", position);
    EXPECT_TRUE(returning.contains(position)) << fmt::format("no way back from {}", position);
    floors.insert(position.z);
  }
  EXPECT_THAT(floors, testing::IsSupersetOf({6, 7, 8}));
}

}  // namespace
}  // namespace tessera
