// A client's picture is exact. Scene makes the comparison; these tests make it hard.
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/step.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/messages.hpp"
#include "systems/things/sight.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using ::testing::SizeIs;
namespace client = classic::client;

std::size_t creatures_in_view(const Player& player) {
  return std::ranges::count_if(player.model().view().creatures(),
                               [](const auto& entry) { return entry.second.position.has_value(); });
}

TEST(Picture, ATenthCreatureWalksUpTheStairsTurnsAndWalksOff) {
  auto game = Scene{{{{7, {"b..", ".S.", ".a."}}, {6, {"ctx"}}}, {{'S', "stairs"}}}};
  auto ann = game.player('a');
  game.player('b');
  game.player('c');
  for (int count = 0; count < 9; ++count) game.spawn(game.prefab("rat"), game.at('t').position);

  ann.walk(north);
  EXPECT_EQ(ann.position(), game.at('t').position);
  game.expect_exact_pictures();
  ann.send(client::Turn{classic::Direction::west});
  game.expect_exact_pictures();
  ann.walk(east);
  EXPECT_EQ(ann.position(), game.at('x').position);
  EXPECT_EQ(ann.model().player()->position->x, 102);
}

// A map takes its still tiles from a cache, and a single tile is described anew.
TEST(Picture, EachVersionIsToldTheSameOfATileInAMapAndByItself) {
  auto game = Scene{{"PCVX", "#AH.", "a..."},
                    {{'P', "portal"},
                     {'C', "{prefab: coin, count: 7}"},
                     {'V', "vial"},
                     {'A', "[road, arch, lever, bag]"},
                     {'H', "[grass, bag, cap, bag, cap, bag, cap, bag, cap, bag, cap, bag]"},
                     {'X', "lever"}}};
  for (const classic::Version& version : classic::versions()) {
    SCOPED_TRACE(version.number);
    game.use_version(version);
    const auto player = game.player('a');
    const auto from_map = player.model().view().tiles();
    ASSERT_THAT(from_map, SizeIs(12));
    const std::size_t messages = player.told().messages;
    for (const auto& [position, things] : from_map) player.send(client::ResendTile{position});
    EXPECT_GE(player.told().messages, messages + from_map.size());
    EXPECT_TRUE(player.model().view().tiles() == from_map);
    player.send(client::Logout{});
    game.spawn("coin", game.at('X').position);
  }
}

TEST(Picture, HiddenCreaturesComeIntoViewAsOthersGo) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    auto game = Scene{{"a.x."}};
    auto ann = game.player('a');
    std::vector<Entity> rats;
    while (rats.size() < 15) rats.push_back(game.spawn(game.prefab("rat"), game.at('x').position));
    for (Dice dice(seed); !rats.empty();) {
      EXPECT_EQ(creatures_in_view(ann), 1 + std::min<std::size_t>(rats.size(), 9));
      const Entity rat = rats[dice.below(rats.size())];
      std::erase(rats, rat);
      if (dice.chance(50)) game.run({Request{Step{rat, east}}});
      game.run({Destroy{rat}});
    }
    EXPECT_EQ(creatures_in_view(ann), 1);
  }
}

TEST(Picture, AnInvisibleMonsterTakesAPlaceOnlyForThoseWhoSeeIt) {
  auto game = Scene{{"aXb", "..."}, {{'X', "lever"}}};
  auto ann = game.player('a');
  auto bob = game.player('b', Group::gamemaster);
  const Entity rat = game.spawn(game.prefab("rat"), game.at('X').position);
  game.run({Set{rat, Invisible{}}});
  EXPECT_EQ(ann.model().view().visible("rat"), nullptr);
  EXPECT_NE(bob.model().view().visible("rat"), nullptr);

  ann.step(east);
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  ann.look(game.at('X'));
  EXPECT_EQ(ann.last_message(), "You see a lever.");
  ann.use(game.at('X'));
  EXPECT_THAT(game.at('X'), IsPrefab("pulled lever"));
  bob.use(game.at('X'));
  EXPECT_THAT(game.at('X'), IsPrefab("lever"));
  game.run({Move{game.at('X').item(), game.at('.').position}, Request{Step{rat, south}},
            Request{Turn{rat, west}}});
  game.expect_exact_pictures();

  game.run({Set{ann, SeesInvisible{}}});
  EXPECT_NE(ann.model().view().visible("rat"), nullptr);
}

TEST(Picture, AnInvisiblePlayerIsStillShownWithNoOutfit) {
  auto game = Scene{{"ab"}};
  auto ann = game.player('a');
  game.run({Set{game.player('b'), Invisible{}}});
  EXPECT_EQ(ann.model().view().visible("Bob")->body.outfit.look, 0);
}

TEST(Picture, AFullMemoryForgetsOnlyCreaturesOutOfView) {
  auto game = Scene{{"ab.x" + std::string(30, '.') + "z"}};
  auto ann = game.player('a');
  game.player('b');
  for (int count = 0; count < 1400; ++count) {
    const Entity rat = game.spawn(game.prefab("rat"), game.at('x').position);
    count % 2 == 0 ? game.run({Destroy{rat}}) : game.run({Move{rat, game.at('z').position}});
  }
  EXPECT_THAT(ann.model().view().creatures(), SizeIs(1300));
  EXPECT_NE(ann.model().view().visible("Bob"), nullptr);
}

TEST(Picture, AMapTooLargeForOneFrameArrivesWhole) {
  SceneSetup setup{.legend = {{'F', "[grass, coin, coin, coin, coin, coin, coin, coin, coin, coin]"}}};
  for (int z = 0; z <= 7; ++z) setup.floors[z] = Rows(22, std::string(26, 'F'));
  auto game = Scene{setup};
  auto ann = game.player(Position{108, 106, 7});
  EXPECT_THAT(ann.model().view().tiles(), SizeIs(18 * 14 * 8));
  EXPECT_NE(ann.model().player(), nullptr);
}

TEST(Picture, AnOverlongTextIsCutToFitAFrame) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  game.run({Send{Notice{ann, std::string(100'000, 'x')}}, Set{ann, Name{std::string(100'000, 'y')}}});
  EXPECT_THAT(ann.last_message(), SizeIs(8000));
}

TEST(Picture, TheCornersOfTheMapAreLikeAnyOtherPlace) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  for (const Position corner : {Position{0, 0, 0}, {0, 0, 15}, {Position::xy_max - 1, Position::xy_max, 8}}) {
    game.spawn(game.prefab("grass"), corner);
    game.spawn(game.prefab("grass"), corner + offset(east));
    game.run({Request{Arrive{ann, corner}}});
    for (const Direction way : {north, west, south, east, east}) ann.walk(way);
    EXPECT_EQ(ann.position(), corner + offset(east));
    game.expect_exact_pictures();
  }
}

TEST(Picture, TheViewersOfATileAreExactlyThoseWhoCanSeeIt) {
  auto game = Scene{{"."}};
  std::vector<Position> posts;
  Commands commands;
  for (int z = 0; z <= Position::z_max; ++z) {
    for (int along = -20; along <= 20; ++along) {
      for (const Position at :
           {Position{200 + along, 200, z}, {200, 200 + along, z}, {200 + along, 200 + along, z}}) {
        commands.append(Spawn{entity(Watcher{}), posts.emplace_back(at)});
      }
    }
  }
  game.run(std::move(commands));
  for (int z = 0; z <= Position::z_max; ++z) {
    for (const Direction way : directions) {
      const Position tile{200, 200, z}, next = tile + offset(way);
      const auto sees = [&](Position post) { return can_see(post, tile) || can_see(post, next); };
      EXPECT_THAT(viewers_of(game.world(), tile, next), SizeIs(std::ranges::count_if(posts, sees))) << next;
    }
  }
}

// Random play and random commands, on a map that is larger than the view and crowded in its middle.
class Mayhem {
 public:
  explicit Mayhem(std::uint64_t seed) : dice_(seed), game_(setup(dice_)) {
    // They differ in the order of creatures, and in whether they are told stack positions.
    for (const std::uint32_t version : {1098, 740, 842, 860, 800, 1098}) {
      game_.use_version(classic::nearest_version(version));
      players_.push_back(game_.player(place(), players_.empty() ? Group::god : Group::player));
    }
  }

  void play(int rounds) {
    for (int round = 1; round <= rounds && !::testing::Test::HasFailure(); ++round) {
      act(players_[dice_.below(players_.size())]);
      Commands commands;
      for (int count = dice_.between(0, 3); count > 0; --count) meddle(commands);
      std::ignore = game_.attempt(std::move(commands));
      game_.wait(Duration(dice_.between(0, 400)));
      if (round % 100 == 0) game_.expect_exact_pictures();
    }
    game_.take_warnings();  // of loops
  }

 private:
  static SceneSetup setup(Dice& dice) {
    SceneSetup setup{.legend = {{'H', "[hole]"},
                                {'S', "stairs"},
                                {'Z', "safe"},
                                {'P', "[switch]"},
                                {'L', "lever"},
                                {'T', "{prefab: portal, teleport: [112, 108, 7]}"},
                                {'C', "[grass, safe, arch, coin, coin, coin, coin, bag, vial]"}},
                     .settings = {"login.temple=100,100,7", "net.gather=10ms"}};
    const std::string_view marks = "..........ZZZZZZCCCHSSPLT# ";
    for (int z = 3; z <= 10; ++z) {
      setup.floors[z] = Rows(17, std::string(25, '.'));
      for (std::string& row : setup.floors[z])
        std::ranges::generate(row, [&] { return marks[dice.below(marks.size())]; });
    }
    setup.floors[7][0][0] = '.';
    return setup;
  }

  Position place() {
    if (dice_.chance(70)) return {dice_.between(112, 113), 108, dice_.between(7, 8)};
    return {dice_.between(100, 124), dice_.between(100, 116), dice_.between(3, 10)};
  }

  Direction way() { return directions.at(dice_.below(directions.size())); }

  void act(const Player& player) {
    if (!player.is_connected()) return player.log_in();
    switch (dice_.below(12)) {
      case 0: return player.send(client::Turn{static_cast<classic::Direction>(dice_.below(4))});
      case 1: return dice_.chance(30) ? player.disconnect() : player.say("hi");
      default: return player.step(way());
    }
  }

  void meddle(Commands& commands) {
    const std::array kinds{"rat", "rat", "rat", "coin", "vial", "arch", "wall", "safe", "doorstep"};
    const PrefabId kind = game_.prefab(kinds.at(dice_.below(kinds.size())));
    const Tile tile = game_.world().at(place());
    const View thing = tile[dice_.below(tile.size())];
    const Entity player = players_[dice_.below(players_.size())];
    const bool is_item = !thing.has<Creature>();
    switch (dice_.below(16)) {
      case 0: return is_player(thing) ? void() : commands.append(Destroy{thing});
      case 1: return commands.append(Move{thing, place()});
      case 2: return commands.append(Move{thing, tile.position() + offset(way())});
      case 3: return is_item ? commands.append(Move{thing, in_slot(player, dice_.between(1, 10))}) : void();
      case 4: return is_player(thing) ? void() : commands.append(Transform{thing, kind});
      case 5:
        return is_item ? commands.append(Set{thing, Count{dice_.between(1, 100)}})
                       : commands.append(Set{thing, Invisible{}});
      case 6: return commands.append(Unset<Invisible>{thing});
      case 7: return commands.append(Set{thing, Health{dice_.between(0, 150), 150}});
      case 8: return commands.append(Request{Step{thing, way()}});
      case 9: return commands.append(Request{Arrive{player, place()}});
      case 10: return commands.append(Set{thing, Name{fmt::format("Name {}", dice_.below(100))}});
      case 11:
        return dice_.chance(50) ? commands.append(Set{player, SeesInvisible{}})
                                : commands.append(Unset<SeesInvisible>{player});
      case 12: return commands.append(Set{thing, Speed{dice_.between(100, 900)}});
      default: return commands.append(Spawn{kind, place()});
    }
  }

  Dice dice_;
  Scene game_;
  std::vector<Player> players_;
};

TEST(Picture, StaysExactUnderRandomPlay) {
  const char* asked = std::getenv("TESSERA_SEEDS");
  for (int seed = 1; seed <= (asked != nullptr ? std::stoi(asked) : 3) && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Mayhem(seed).play(600);
  }
}

}  // namespace
}  // namespace tessera::test
