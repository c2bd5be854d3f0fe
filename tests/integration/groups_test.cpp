// Labels, groups, pieces and copies, in play and across restarts; and how instances follow their prefabs.
#include "server/world/groups.hpp"
#include "server/world/copying.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/maps/pieces.hpp"
#include "systems/saving/tile_reset.hpp"
#include "systems/things/appearance.hpp"
#include "systems/things/copy.hpp"
#include "tests/integration/scene.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

struct Spare {
  Entity lamp;
};
TESSERA_STRUCT(Spare, lamp)

// Each use counts up the Action of its lamps.
struct LampWiring {
  std::vector<Entity> lamps;
  Spare spare;
  int step = 1;
};
TESSERA_ATTRIBUTE(LampWiring, lamps, spare, step)

void wire(System& system) {
  system.on<Use, LampWiring>([](const Use&, const LampWiring& wiring, const Context& ctx) {
    Commands commands;
    for (const Entity lamp : wiring.lamps) {
      const auto count = static_cast<std::uint16_t>(ctx.world[lamp].get_or<Action>().id + wiring.step);
      commands.append(Set{lamp, Action{count}});
    }
    return commands;
  });
}

constexpr std::string_view furniture = R"(
lamp: {extends: handy, item: 950}
lit door:
  item: 951
  lamp_wiring: {lamps: [left, Right], spare: {lamp: self}}
  parts: [{prefab: lamp, at: [-1, 0], label: left}, {prefab: lamp, at: [1, 0], label: right}]
red door: {extends: lit door, item: 952}
porch: {layer: 9, parts: [lit door, {prefab: red door, at: [0, 1], lamp_wiring: {step: 5}}]}
store: {layer: 9, parts: [{prefab: trunk, contains: [dagger, pouch]}, {prefab: coin, count: 5, at: [1, 0]},
                          {prefab: cap, at: [2, 0]}, {prefab: rat, at: [0, 1]}]}
pier:
  piece: true
  layer: 9
  parts: [road, wall, {prefab: road, at: [1, 0]}, {prefab: road, at: [2, 0]}]
patch: {layer: 9, parts: [{prefab: doorstep, at: [0, 0]}]}
)";

constexpr Position eastward{1, 0, 0}, southward{0, 1, 0};

class Groups : public ::testing::Test {
 protected:
  SceneSetup on(Rows rows, Legend legend = {}, std::string_view more = "") {
    return {.floors = {{7, std::move(rows)}},
            .legend = std::move(legend),
            .systems = {{"lamp_wiring", wire, __FILE__}},
            .store = folder / "world.db",
            .later = std::exchange(later, later + 1h),
            .prefabs = std::string(furniture).append(more)};
  }

  // Of the lamps to the west and the east of a door.
  static std::pair<int, int> lamps(const Scene& game, Position door) {
    return {game.at(door - eastward).item().get_or<Action>().id,
            game.at(door + eastward).item().get_or<Action>().id};
  }
  static void use(Scene& game, const Player& player, Position at) {
    game.run({Move{player, at}});
    player.use(game.at(at));
  }
  static std::vector<std::string> stack(const Scene& game, Position at) {
    std::vector<std::string> names;
    for (const View thing : game.world().at(at)) names.push_back(game.world().prefabs()[thing.prefab()].name);
    return names;
  }

  TempFolder folder;
  Duration later{};
};

TEST_F(Groups, EachCopyOfADoorWorksItsOwnLamps) {
  const Rows rows{".P..A..C.", ".Q.......", "a...S..B."};
  const Legend legend{{'P', "porch"},   {'Q', "[grass]"}, {'A', "lit door"},
                      {'C', "[grass]"}, {'S', "[grass]"}, {'B', "[grass]"}};
  for (int round = 1; round <= 2; ++round) {
    Scene game(on(rows, legend));
    const Player ann = game.player('a');
    if (round == 1) {
      game.spawn("red door", game.at('S').position);
      game.run({Copy{game.at('A').item(), game.at('C').position}, Revert{game.at('S').item()}});
      // As a script does it: through a Value.
      const Prefabs& prefabs = game.world().prefabs();
      const Value written = to_value(blueprint_of(game.world(), game.at('S').item()), &prefabs);
      Faults faults;
      Blueprint read;
      Reading(faults, "", &prefabs).read(written, read);
      EXPECT_EQ(faults.error_count(), 0);
      EXPECT_EQ(to_value(read, &prefabs).to_string(), written.to_string());
      game.spawn(read, game.at('B').position);
    }
    for (const char door : {'P', 'Q', 'A', 'C', 'S', 'B'}) {
      const int step = door == 'Q' ? 5 : 1;
      const View thing = game.at(door).item();
      EXPECT_EQ(thing.get_or<LampWiring>().spare.lamp, thing.handle()) << door;
      EXPECT_EQ(lamps(game, game.at(door)), std::pair((round - 1) * step, (round - 1) * step)) << door;
      use(game, ann, game.at(door));
      EXPECT_EQ(lamps(game, game.at(door)), std::pair(round * step, round * step)) << door;
      EXPECT_THAT(game.list(game.at(door).position + eastward), ElementsAre("lamp")) << door;
    }
    EXPECT_EQ(game.attempt({Copy{ann, game.at('a').position}}).error().message,
              "A character cannot be copied.");
    EXPECT_THAT(game.attempt({Spawn{game.prefab("lit door"), inside(ann)}}).error().message,
                HasSubstr("can only be made on a tile"));
    EXPECT_EQ(game.attempt({Spawn{game.prefab("lit door"), Position{0, 0, 7}}}).error().message,
              "That is off the map.");
  }
}

TEST_F(Groups, TheMapsThingsNameOneAnotherThroughRestartsAndResets) {
  const Rows rows{"WLT", "a.."};
  const Legend legend{{'W', "{prefab: sign, lamp_wiring: {lamps: [north lamp, hidden]}}"},
                      {'L', "{prefab: lamp, label: north lamp}"},
                      {'T', "{prefab: trunk, contains: [{prefab: lamp, label: hidden}]}"}};
  const auto expect_counts = [](Scene& game, const Player& ann, Position lamp, int outer, int inner) {
    use(game, ann, game.at('W'));
    EXPECT_EQ(game.at(lamp).item().get_or<Action>().id, outer);
    EXPECT_EQ(game.world()[game.at('T').item().children().back()].get_or<Action>().id, inner);
  };
  Position moved;
  {
    Scene game(on(rows, legend));
    moved = game.at('L').position + southward;
    expect_counts(game, game.player('a'), game.at('L'), 1, 1);
    game.run({Transform{game.at('L').item(), game.prefab("cap")}, Move{game.at('L').item(), moved}});
  }
  {
    Scene game(on(rows, legend));
    const Player ann = game.player('a');
    expect_counts(game, ann, moved, 2, 2);
    game.run({ResetTile{game.at('L')}, ResetTile{game.at('T')}});
    EXPECT_FALSE(differs_from_map(game.world(), game.at('W')));
    expect_counts(game, ann, game.at('L'), 1, 1);
    game.run({Destroy{game.at('W').item()}, ResetTile{game.at('W')}});
    expect_counts(game, ann, game.at('L'), 2, 2);
    EXPECT_EQ(game.at(moved).item().get_or<Action>().id, 2);
  }
  {
    Scene game(on(rows, legend));
    const Player ann = game.player('a');
    expect_counts(game, ann, game.at('L'), 3, 3);
    game.run({Move{game.at('L').item(), ann.slot(Gear::weapon)}});
  }
  Scene game(on(rows, legend));
  const Player ann = game.player('a');
  use(game, ann, game.at('W'));
  EXPECT_EQ(game.world().slot(ann, ann.slot(Gear::weapon).slot).get_or<Action>().id, 4);
}

TEST_F(Groups, DestroyingOneLeavesWhatPlayersHaveTakenOrAdded) {
  const Rows rows{"S..", "...", "a.."};
  {
    Scene game(on(rows, {{'S', "store"}}));
    const Position at = game.at('S');
    const Entity trunk = game.at(at).item();
    game.spawn("slate", inside(game.world()[trunk].children().back()));
    game.spawn("pike", inside(trunk));
    game.run({Set{game.at(at + eastward).item(), Count{55}},
              Move{game.at(at + eastward + eastward).item(), at + eastward + southward}});
  }
  Scene game(on(rows, {{'S', "store"}}));
  game.player('a');
  const Position at = game.at('S');
  game.run({Move{game.world().at(at + southward).find<Creature>(), at + southward + eastward + eastward},
            Destroy{game.world().at(at).find<Assembly>()}});
  EXPECT_THAT(stack(game, at), UnorderedElementsAre("grass", "slate", "pike"));
  EXPECT_THAT(game.list(at + eastward), ElementsAre("55 coin"));
  EXPECT_THAT(game.list(at + eastward + southward), ElementsAre("cap"));
  EXPECT_THAT(stack(game, at + southward + eastward + eastward), ElementsAre("grass"));
}

TEST_F(Groups, APieceCoversTheGroundAndGivesItBackAndStrandsNobody) {
  const Rows rows{"ab", "c."};
  for (const bool is_plain : {false, true}) {
    Position at;
    {
      Scene game(on(rows));
      const Player ann = game.player('a');
      at = game.at('a');
      game.run({Move{ann, at}, Set{game.world().at(at + eastward)[0], Action{7}}});
      const Entity cap = game.spawn("cap", at);
      const PrefabId pier = game.prefab("pier");
      game.run(is_plain ? Commands{Spawn{pier, at}} : Commands{PlacePiece{pier, at}});
      EXPECT_THAT(stack(game, at), ElementsAre("road", "wall", "pier"));
      EXPECT_EQ(distance(ann.position(), at), 1);
      EXPECT_EQ(distance(game.world().position_of(cap).value(), at), 1);
      game.run({PlacePiece{game.prefab("patch"), at + eastward}, Move{cap, at + eastward + eastward},
                Move{ann, at + eastward + eastward}});
    }
    {
      Scene game(on(rows));
      const Player ann = game.player('a');
      const Entity cap = game.at(at + eastward + eastward).item();
      ASSERT_EQ(ann.position(), at + eastward + eastward);
      const Entity pier = game.world().all<Piece>().at(0);
      game.run(is_plain ? Commands{Destroy{pier}} : Commands{RemovePiece{pier}});
      EXPECT_THAT(stack(game, at + eastward + eastward), IsEmpty());
      EXPECT_EQ(ann.position(), at + eastward);
      EXPECT_THAT(stack(game, at + eastward), ElementsAre("doorstep", "player", "patch", "cap"));
      game.run({RemovePiece{game.world().at(at + eastward).find<Assembly>()}, Destroy{cap}});
    }
    Scene game(on(rows));
    EXPECT_THAT(stack(game, at), ElementsAre("grass"));
    EXPECT_THAT(stack(game, at + eastward), ElementsAre("grass"));
    EXPECT_EQ(game.world().at(at + eastward)[0].get_or<Action>().id, 7);
  }
}

TEST_F(Groups, APieceOfTheMapCanBeRemovedAndAResetBringsItBack) {
  Scene game(on({"P", "a"}, {{'P', "pier"}}));
  game.player('a');
  const Position at = game.at('P');
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(stack(game, at), ElementsAre("road", "wall", "pier"));
    EXPECT_THAT(stack(game, at + eastward), ElementsAre("road"));
    game.run({RemovePiece{game.world().all<Piece>().at(0)}});
    EXPECT_THAT(stack(game, at), ElementsAre("grass"));
    EXPECT_THAT(stack(game, at + eastward), IsEmpty());
    for (const Position tile : {at, at + eastward, at + eastward + eastward}) game.run({ResetTile{tile}});
  }
}

TEST_F(Groups, AChangedPrefabReachesSavedThingsInTheFieldsThatTheyHaveNotOverridden) {
  const Rows rows{"Ma"};
  const Legend legend{{'M', "{prefab: orb, light: {colour: 9}}"}};
  const auto light_at = [](const Scene& game, char mark) {
    const Light light = game.at(mark).item().get_or<Light>();
    return std::pair<int, int>(light.level, light.colour);
  };
  {
    Scene game(on(rows, legend, "orb: {item: 953, light: {level: 1, colour: 2}, action: 3}"));
    const Entity orb = game.spawn("orb", game.at('a').position);
    game.run({Set{orb, Light{7, 2}}, Set{orb, Action{8}}, Set{orb, Inscription{"mine"}}});
    EXPECT_EQ(light_at(game, 'M'), std::pair(1, 9));
  }
  Scene game(on(rows, legend, "orb: {item: 953, light: {level: 4, colour: 5}, action: 6}"));
  EXPECT_EQ(light_at(game, 'M'), std::pair(4, 9));
  EXPECT_EQ(light_at(game, 'a'), std::pair(7, 5));
  const Entity orb = game.at('a').item();
  game.run({Set{orb, Light{7, 8}}, Revert{orb, &type_of<Light>(), field_bit(0)}});
  EXPECT_EQ(light_at(game, 'a'), std::pair(4, 8));
  game.run({Revert{orb, &type_of<Light>()}});
  EXPECT_EQ(light_at(game, 'a'), std::pair(4, 5));
  EXPECT_EQ(game.world()[orb].get_or<Action>().id, 8);
  game.run({Revert{orb}});
  EXPECT_TRUE(game.world()[orb].is_plain());
}

}  // namespace
}  // namespace tessera::test
