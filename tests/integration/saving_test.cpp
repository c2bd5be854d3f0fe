// Play across restarts. A scene ends with its players still in the world, as a crash leaves them.
#include "server/base/calendar.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/tables.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/item.hpp"
#include "systems/sessions/session.hpp"
#include "tests/integration/lockers.hpp"
#include "tests/support/temp_folder.hpp"

namespace tessera::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;
using Lines = std::vector<std::string>;

class Saving : public ::testing::Test {
 protected:
  SceneSetup on(Rows rows, Legend legend = {}, Lines settings = {}) {
    legend.insert({{'L', "lever"},
                   {'D', "door"},
                   {'S', "strongbox"},
                   {'P', "[switch]"},
                   {'C', "{prefab: trunk, contains: [dagger]}"}});
    return {.floors = {{7, std::move(rows)}},
            .legend = std::move(legend),
            .settings = std::move(settings),
            .store = file,
            .later = std::exchange(later, later + 1h)};
  }

  static Lines depot_of(const Scene& game, const Player& player) {
    const View chest = game.world().slot(player, depot_slot);
    return chest ? game.list(inside(chest)) : Lines();
  }

  TempFolder folder;
  std::string file = folder / "world.db";
  Duration later{};
};

const Rows depot_town{"LDS", "ab.", "CP."};

// What tests/fixtures/store-v1.db was made by.
void play_a_day(Scene& game) {
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity bag = ann.wear("bag", Gear::back), coins = game.spawn("coin", inside(bag), 30);
  game.spawn("coin", inside(bob.wear("bag", Gear::back)), 1);
  ann.use(game.at('L'));
  ann.use(game.at('D'));
  ann.use(bag);
  game.wait(1s);
  ann.move(coins, game.at('b').position, 12);
  game.wait(1s);
  bob.move(game.at('b').item(), bob.slot(Gear::back));
  ann.use(game.at('C'));
  ann.move(game.at('C').item().children().front(), ann.slot(Gear::weapon));
  game.run({Set{game.spawn("slate", inside(bag)), Inscription{"ação", "Ann"}}, Set{ann, Level{9, 6400}}});
  game.run({Deposit{bob, game.spawn("cap", parked)}});
  game.spawn("ice", inside(bag));
  bob.walk(Direction::south);
  game.wait(18s);
  ann.disconnect();
}

void expect_that_day(Scene& game) {
  EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
  EXPECT_THAT(game.at('D'), IsPrefab("open door"));
  EXPECT_THAT(game.at('P'), IsPrefab("switch"));  // Bob was on it, and has been logged out
  EXPECT_THAT(game.list(inside(game.at('C').item())), IsEmpty());
  EXPECT_FALSE(game.world().find(Character{1}));

  const Player ann = game.player('.'), bob = game.player('.');
  EXPECT_EQ(ann.position(), game.at('a').position);
  EXPECT_EQ(bob.position(), game.at('P').position);
  EXPECT_EQ(ann.view().get_or<Level>().experience, 6400);
  EXPECT_THAT(game.list(ann.slot(Gear::weapon)), ElementsAre("dagger"));
  const Entity bag = game.world().slot(ann, slot_for(Gear::back));
  ASSERT_THAT(game.list(inside(bag)), ElementsAre("ice", "slate", "18 coin"));
  EXPECT_EQ(game.world()[game.world()[bag].children()[1]].get_or<Inscription>().text, "ação");
  EXPECT_THAT(game.list(inside(game.world().slot(bob, slot_for(Gear::back)))), ElementsAre("13 coin"));
  EXPECT_THAT(game.list(inside(game.world().slot(bob, depot_slot))), ElementsAre("cap"));
  game.wait(41s);
  EXPECT_EQ(game.list(inside(bag)).front(), "ice");
  game.wait(1s);
  EXPECT_EQ(game.list(inside(bag)).front(), "slush");
}

TEST_F(Saving, CharactersBelongingsTheMapAndClocksComeBack) {
  {
    Scene game(on(depot_town));
    play_a_day(game);
  }
  if (const char* fixture = std::getenv("TESSERA_KEEP_STORE")) std::filesystem::copy_file(file, fixture);
  Scene game(on(depot_town));
  expect_that_day(game);
}

TEST_F(Saving, AStoreOfFormatOneOpensWhole) {
  folder.write("world.db", contents("tests/fixtures/store-v1.db"));
  Scene game(on(depot_town));
  expect_that_day(game);
}

TEST_F(Saving, AHatThatChangesHandsAndDepotsIsStillOneHat) {
  const Rows room{"S.", "ab"};
  const auto relog = [](Scene& game, const Player& player) {
    player.disconnect();
    game.wait(15s);
    EXPECT_FALSE(player.view());
    player.log_in();
  };
  const auto store = [](Scene& game, const Player& player, Entity hat) {
    open_chest(game, player, 'S');
    player.move(hat, inside(game.world().slot(player, depot_slot)));
  };
  {
    Scene game(on(room));
    const Player ann = game.player('a'), bob = game.player('b');
    store(game, ann, ann.wear("cap", Gear::head));
    relog(game, ann);
    open_chest(game, ann, 'S');
    ann.move(game.world().slot(ann, depot_slot).children().front(), bob.position());
    store(game, bob, game.at('b').item());
    relog(game, bob);
  }
  Scene game(on(room));
  const Player ann = game.player('a'), bob = game.player('b');
  EXPECT_THAT(depot_of(game, ann), IsEmpty());
  EXPECT_THAT(depot_of(game, bob), ElementsAre("cap"));
  EXPECT_THAT(carried_by(game.world(), ann), IsEmpty());
  EXPECT_THAT(game.list(bob.position()), IsEmpty());
}

struct Parcel {};
TESSERA_EVENT(Parcel)

TEST_F(Saving, ARuleCanReachTheDepotOfSomeoneOffline) {
  SceneSetup setup = on({"a"});
  setup.systems = {{"post", [](System& system) {
                      system.on<Parcel>([](const Parcel&, const Context& ctx) -> Commands {
                        const Entity gift = ctx.new_entity();
                        return {Spawn{ctx.world.prefabs().find("cap").value(), parked, gift},
                                Deposit{ctx.world.find(Character{1}), gift}};
                      });
                    }}};
  Scene game(setup);
  const Player ann = game.player('a');
  const Entity old_handle = ann;
  ann.disconnect();
  for (int parcel = 0; parcel < 2; ++parcel) {
    game.wait(15s);
    EXPECT_FALSE(game.world()[old_handle]);
    EXPECT_FALSE(game.attempt({Set{old_handle, Level{2}}}));
    game.run({Emit{Fetch{character_shelf(1).key, Parcel{}}}});
  }
  game.wait(15s);
  ann.log_in();
  EXPECT_THAT(depot_of(game, ann), ElementsAre("cap", "cap"));
}

TEST_F(Saving, AWornAmuletKeepsItsTimeThroughARelogAndARestart) {
  {
    Scene game(on({"a"}));
    const Player ann = game.player('a');
    ann.move(game.spawn("amulet", ann.position()), ann.slot(Gear::neck));
    game.wait(10s);
    ann.disconnect();
    game.wait(5min);
  }
  Scene game(on({"a"}));
  const Player ann = game.player('a');
  game.wait(50s - 1ms);
  EXPECT_THAT(game.list(ann.slot(Gear::neck)), ElementsAre("live amulet"));
  game.wait(1ms);
  EXPECT_THAT(game.list(ann.slot(Gear::neck)), IsEmpty());
}

TEST_F(Saving, WhatAnEditOfThePackDisplacesGoesToItsOwnersDepot) {
  const std::string relic = "relic: {extends: handy, item: 950, container: 2}";
  {
    SceneSetup setup = on({"xyC", ".ab"});
    setup.prefabs = relic;
    Scene game(setup);
    const Player ann = game.player('a'), bob = game.player('b');
    ann.move(ann.wear("cap", Gear::head), game.at('x').position);
    ann.move(ann.wear("pike", Gear::weapon), game.at('y').position);
    bob.use(game.at('C'));
    bob.move(bob.wear("buckler", Gear::shield), inside(game.at('C').item()));
    game.spawn("dart", inside(bob.wear("relic", Gear::back)));
    bob.disconnect();
  }
  const Rows edited{" #.", ".ab"};
  {
    Scene game(on(edited));
    game.wait(1s);
    const Player ann = game.player('a'), bob = game.player('b');
    EXPECT_THAT(depot_of(game, ann), UnorderedElementsAre("cap", "pike"));
    EXPECT_THAT(depot_of(game, bob), UnorderedElementsAre("buckler", "dart"));
    EXPECT_THAT(game.take_warnings(),
                UnorderedElementsAre(
                    HasSubstr("the prefab \"relic\", which the pack lacks"),
                    HasSubstr("the map no longer has \"trunk\" at 102,100,7"),
                    HasSubstr("\"cap\" from 100,100,7 is now in the depot of Ann: the map has no ground"),
                    HasSubstr("\"pike\" from 101,100,7 is now in the depot of Ann: the map has \"wall\""),
                    HasSubstr("\"buckler\" from 102,100,7 is now in the depot of Bob"),
                    HasSubstr("\"relic\" from its owner is kept out of play"),
                    HasSubstr("\"dart\" from its owner is now in the depot of Bob")));
  }
  SceneSetup setup = on(edited);
  setup.prefabs = relic;
  Scene game(setup);
  game.player('a');
  EXPECT_THAT(depot_of(game, game.player('b')), UnorderedElementsAre("buckler", "dart", "relic"));
  EXPECT_THAT(game.take_warnings(),
              ElementsAre(HasSubstr("\"relic\" from its owner is now in the depot of Bob")));
}

TEST_F(Saving, WhatABagHeldOutlastsTheBagsPrefab) {
  const Legend legend{{'K', "{prefab: sack, contains: [dart]}"}};
  {
    SceneSetup setup = on({"Kax"}, legend);
    setup.prefabs =
        "sack: {extends: pouch, item: 950}\nsatchel: {extends: pouch, item: 951, contains: [cap]}";
    Scene game(setup);
    const Player ann = game.player('a');
    ann.move(game.at('K').item(), game.at('x').position);
    ann.wear("satchel", Gear::back);
  }
  SceneSetup setup = on({".ax"});
  setup.prefabs = "satchel: {extends: handy, item: 952}";
  Scene game(setup);
  EXPECT_THAT(depot_of(game, game.player('a')), UnorderedElementsAre("dart", "cap"));
  EXPECT_THAT(
      game.take_warnings(),
      ::testing::Contains(HasSubstr(
          "\"cap\" from its owner is now in the depot of Ann: what held it is no longer a container")));
}

const Rows village{"LDHI", "a.x.", "C..."};
const Legend village_legend{{'H', "{layer: 9, house_zone: 1}"}, {'I', "[grass, ice, dart]"}};

void make_a_mess(Scene& game, const Player& ann) {
  ann.use(game.at('L'));
  ann.use(game.at('D'));
  ann.use(game.at('C'));
  game.run({Move{game.at('C').item().children().front(), inside(ann.wear("bag", Gear::back))},
            Destroy{game.at('I').item()}});
  for (const char mark : {'H', 'x', 'a'}) game.spawn("cap", game.at(mark).position);
}

void expect_tidy(const Scene& game) {
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
  EXPECT_THAT(game.at('D'), IsPrefab("door"));
  EXPECT_THAT(game.list(inside(game.at('C').item())), ElementsAre("dagger"));
  EXPECT_THAT(game.list(game.at('I').position), ElementsAre("dart", "ice"));
  EXPECT_THAT(game.list(game.at('x').position), IsEmpty());
  EXPECT_THAT(game.list(game.at('H').position), ElementsAre("cap"));
}

TEST_F(Saving, TheMapIsResetDailyWhilePlayGoesOn) {
  {
    Scene game(on(village, village_legend,
                  {"map.reset=daily", "map.reset_at=7:30", "tick.interval=1h", "store.interval=10s"}));
    const Player ann = game.player('a');
    make_a_mess(game, ann);
    game.wait(next_local(7h + 30min, game.now()) - game.now() - 1s);
    EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
    game.wait(2min);
    expect_tidy(game);
    EXPECT_THAT(game.list(ann.position()), ElementsAre("cap"));
    ann.walk(Direction::east);
    game.wait(1s);
    EXPECT_THAT(game.list(game.at('a').position), IsEmpty());
    EXPECT_EQ(carried_by(game.world(), ann).size(), 2);
    ann.use(game.at('L'));
  }
  later += 24h;
  Scene game(on(village, village_legend));
  EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
  game.player('a').use(game.at('L'));
  expect_tidy(game);
}

TEST_F(Saving, TheMapIsResetAtBootOrWhenADailyResetWasMissed) {
  for (const std::string occasion : {"map.reset=boot", "map.reset=daily"}) {
    {
      Scene game(on(village, village_legend, {occasion}));
      game.wait(1s);
      game.run({Move{game.spawn("cap", parked), game.at('x').position}});
      if (occasion.ends_with("boot")) make_a_mess(game, game.player('a'));
    }
    later += 24h;
    Scene game(on(village, village_legend, {occasion}));
    game.wait(1s);
    expect_tidy(game);
  }
  EXPECT_THROW(Scene(on(village, {{'H', "wall"}, {'I', "wall"}}, {"map.reset_at=25:00"})),
               std::runtime_error);
}

TEST_F(Saving, PlayersAreToldOfAPauseAndStayConnected) {
  Scene game(on({"a..", "b.."}));
  const Player ann = game.player('a');
  game.wait(1s);
  auto database = sqlite::Database::open(file, store::world_part(), sqlite::IfMissing::fail).value();
  ASSERT_TRUE(database.run_script(
      "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'full'); END"));
  ann.walk(Direction::east);
  const Player bob = game.player('b');
  bob.disconnect();  // while his character is still being looked for
  game.wait(11s);
  EXPECT_THAT(ann.last_message(), HasSubstr("paused, because the server cannot save"));

  const Position before = ann.position();
  const std::size_t pings = ann.model().told().pings;
  ann.step(Direction::east);
  const Player cid = game.player('b');
  game.wait(1min);
  EXPECT_EQ(ann.model().told().cancelled_steps, 1);
  EXPECT_GT(ann.model().told().pings, pings + 10);
  EXPECT_THAT(cid.model().told().refusal.value_or(""), HasSubstr("paused"));

  ASSERT_TRUE(database.run_script("DROP TRIGGER full"));
  game.wait(1s);
  EXPECT_EQ(ann.last_message(), "The world goes on.");
  EXPECT_EQ(ann.position(), before);
  EXPECT_FALSE(bob.view());
  EXPECT_THAT(
      game.take_warnings(),
      ElementsAre(HasSubstr("full"), AllOf(HasSubstr("paused"), HasSubstr("full")), HasSubstr("goes on")));
  bob.log_in();
}

}  // namespace
}  // namespace tessera::test
