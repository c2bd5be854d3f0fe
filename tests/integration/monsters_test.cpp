// Brains, spawns, raids and loot.
#include "server/content/pack.hpp"
#include "server/engine/timers.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/death/death.hpp"
#include "systems/monsters/pursuit.hpp"
#include "systems/monsters/wayfinding.hpp"
#include "systems/movement/paths.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/pvp/pvp.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test {
namespace {

int apart(const Scene& game, Entity one, Entity other) {
  return distance(where(game, one), where(game, other));
}

TEST(Brains, SleepUntilAPlayerIsWithinNineTilesAndThenComeAtOnce) {
  Scene game(hunt());
  const Player ann = sturdy(game);
  const Entity wolf = game.spawn("wolf", east_of(ann, 10));
  game.wait(5s);
  EXPECT_TRUE(game.world()[wolf].has<Asleep>());
  EXPECT_THAT(game.timers().of(wolf), IsEmpty());
  ann.step(Direction::east);
  EXPECT_EQ(apart(game, ann, wolf), 8);
  game.wait(4s);
  EXPECT_EQ(apart(game, ann, wolf), 1);
  EXPECT_TRUE(ann.view().has<InFight>());
  game.run(Move{ann, east_of(ann, 20)});
  game.wait(2s);
  EXPECT_TRUE(game.world()[wolf].has<Asleep>());
}

// Pitfall 5.
TEST(Brains, FifteenChasersEachHeadForTheNewPositionByTheirNextStepWithOneSearch) {
  SceneSetup setup = hunt({}, Rows(19, std::string(19, '.')));
  setup.floors[7][9][9] = 'a';
  std::map<Entity, std::vector<std::pair<Time, Position>>> steps;
  std::map<Entity, int> searches;
  setup.systems = {{"step counter", [&](System& system) {
                      system.before<FindWay>([&](const FindWay& way, const Context&) {
                        ++searches[way.actor];
                        return allow;
                      });
                      system.observe<Moved, Brain>([&](const Moved& moved, const Sight& sight) {
                        steps[moved.target].emplace_back(sight.now, moved.to.position);
                      });
                    }}};
  Scene game(setup);
  const Player ann = sturdy(game);
  for (int index = 0; index < 15; ++index)
    game.spawn("wolf", ann.position() + Position{index - 7, index % 2 == 0 ? -6 : 6, 0});
  for (const int shift : {2, -4, 4}) {
    game.wait(300ms);
    game.run(Move{ann, east_of(ann, shift)});
    const Time moved_at = game.now();
    std::map<Entity, Position> before;
    for (const Entity wolf : all_of(game, "wolf")) before[wolf] = where(game, wolf);
    steps.clear();
    searches.clear();
    game.wait(550ms);
    for (const auto& [wolf, from] : before) {
      if (distance(from, ann.position()) <= 3) continue;
      const auto gap = [&](Position at) {
        return std::abs(at.x - ann.position().x) + std::abs(at.y - ann.position().y);
      };
      ASSERT_EQ(steps[wolf].size(), 1);
      EXPECT_EQ(searches[wolf], 1);
      EXPECT_LE(steps[wolf][0].first - moved_at, 550ms);
      EXPECT_LT(gap(steps[wolf][0].second), gap(from));
    }
  }
}

TEST(Brains, ASearchForAnUnreachableGoalLooksAtEachTileInRangeOnce) {
  const World world;
  int looked_at = 0;
  EXPECT_FALSE(find_path(world, {500, 500, 7}, {{900, 500, 7}}, [&](const Tile&) {
    ++looked_at;
    return 0;
  }));
  EXPECT_EQ(looked_at, 25 * 25);
}

TEST(Brains, ARangedOneKeepsItsDistanceAndAHurtOneFleesButStillShoots) {
  Scene game(hunt(
      R"(archer: {extends: wolf, brain: {distance: 4}, abilities: [{magic: {aim: target, range: 7, element: ice, damage: 100}}]}
coward: {extends: archer, brain: {distance: 1, flees_at: 40}})"));
  const Player ann = sturdy(game);
  const Entity archer = game.spawn("archer", east_of(ann, 8));
  game.wait(5s);
  EXPECT_EQ(apart(game, ann, archer), 4);
  ann.walk(Direction::east, 3);
  game.wait(2s);
  EXPECT_EQ(apart(game, ann, archer), 4);
  game.run({Destroy{archer}, Set{ann, Health{100'000, 100'000}}});
  const Entity coward = game.spawn("coward", east_of(ann, 1));
  game.wait(3s);
  EXPECT_GE(apart(game, ann, coward), 6);
  EXPECT_EQ(health_of(game, ann), 100'000 - 200);
  game.run(Request{Challenge{ann, coward}});
  game.wait(7s);
  EXPECT_EQ(apart(game, ann, coward), 1);
}

TEST(Brains, LeaveAloneTheInvisibleAndThoseInAProtectionZone) {
  Scene game(hunt("seer: {extends: wolf, sees_invisible: true}", {"a..Z", "...."}));
  const Player ann = sturdy(game), bob = game.player('Z');
  game.run(Request{Afflict{ann, {ConditionKind::invisible}}});
  const Entity wolf = game.spawn("wolf", east_of(ann, 1)), seer = game.spawn("seer", east_of(ann, 2));
  game.wait(3s);
  EXPECT_FALSE(game.world()[wolf].has<Quarry>());
  EXPECT_EQ(game.world()[seer].get_or<Quarry>().creature, ann.view().handle());
  EXPECT_EQ(health_of(game, bob), 150);
}

TEST(Brains, CrossAFieldOnlyOnceHurtAndShoveOnlyIfTheyCan) {
  Scene game(hunt("bull: {extends: wolf, brain: {pushes_items: true, pushes_creatures: true}}", {"a.F.m"},
                  {{'F', "flames"}}));
  const Player ann = sturdy(game);
  const Entity wolf = game.spawn(entity(game.prefab("wolf"), Health{500, 500}), game.at('m').position);
  game.wait(5s);
  EXPECT_EQ(apart(game, ann, wolf), 4);
  game.run(Request{Damage{wolf, 1, Element::ice, ann}});
  game.wait(5s);
  EXPECT_EQ(apart(game, ann, wolf), 1);
  game.run(Destroy{game.at('F').item()});
  game.spawn("cupboard", east_of(ann, 3));
  const Entity bull = game.spawn("bull", game.at('m').position);
  game.wait(10s);
  EXPECT_EQ(apart(game, ann, bull), 1);
}

TEST(Brains, SummonSpeakHealAndTakeTheirSummonsWithThem) {
  Scene game(hunt(
      R"(witch: {extends: wolf, name: witch, voices: {says: Hee!, chance: 100}, summoner: {calls: [{what: wolf, most: 2}], most: 5},
        abilities: [{magic: {health: 3}, every: 1s}], health: {now: 1}})"));
  const Player ann = sturdy(game);
  const Entity witch = game.spawn("witch", east_of(ann, 3));
  game.wait(20s);
  EXPECT_EQ(health_of(game, witch), 40);
  EXPECT_THAT(ann.heard(), Contains("witch: Hee!"));
  ASSERT_EQ(all_of(game, "wolf").size(), 2);
  game.run(Request{Damage{all_of(game, "wolf")[0], 99, Element::ice, ann}});
  EXPECT_EQ(ann.view().get_or<Level>().experience, 4200);
  game.run(Request{Damage{witch, 99, Element::ice, ann}});
  EXPECT_THAT(all_of(game, "wolf"), IsEmpty());
}

TEST(Brains, AScriptReplacesTheMindOfOnePrefab) {
  SceneSetup setup = hunt("sheep: {extends: wolf}");
  setup.files = {
      {"systems/sheep.lua", "on('think', {prefab = 'sheep'}, function(it) it.actor:step('east') end)"}};
  Scene game(setup);
  const Player ann = sturdy(game);
  const Entity sheep = game.spawn("sheep", east_of(ann, 1)),
               wolf = game.spawn("wolf", ann.position() + Position{5, 3, 0});
  game.wait(5s);
  EXPECT_EQ(apart(game, ann, sheep), 7);
  EXPECT_EQ(apart(game, ann, wolf), 1);
}

// Pitfall 8.
TEST(Spawns, RefillOneIntervalAfterTheDeathUnlessAPlayerIsNear) {
  Scene game(hunt("den: {layer: 9, spawner: {choices: wolf, interval: 10s}}",
                  {"D" + std::string(20, '.') + "a"}, {{'D', "den"}}));
  const auto kill = [&] { game.run(Request{Die{all_of(game, "wolf").at(0)}}); };
  game.wait(7s);
  game.reload();
  ASSERT_EQ(all_of(game, "wolf").size(), 1);
  kill();
  game.wait(9999ms);
  EXPECT_THAT(all_of(game, "wolf"), IsEmpty());
  game.wait(1ms);
  kill();
  const Player ann = game.player(game.at('D').position + Position{11, 0, 0});
  game.wait(15s);
  ann.walk(Direction::east);
  game.wait(4s);
  EXPECT_THAT(all_of(game, "wolf"), IsEmpty());
  game.wait(1s);
  EXPECT_EQ(all_of(game, "wolf").size(), 1);
}

TEST(Spawns, OneThatIgnoresBlockingComesAfterThreeFlashesAndAStrayVanishes) {
  SceneSetup setup = hunt(
      "ghoul: {extends: wolf, ignores_blocking: true, brain: {is_hostile: false}}\nden: {layer: 9, spawner: "
      "{choices: ghoul, interval: 10s}}",
      {"D.a" + std::string(60, '.')}, {{'D', "den"}});
  Scene game(setup);
  const Player ann = game.player('a');
  game.run(Move{all_of(game, "ghoul").at(0), east_of(ann, 49)});
  const std::size_t flashes = ann.model().told().effects.size();
  game.wait(14s);
  EXPECT_THAT(all_of(game, "ghoul"), IsEmpty());
  EXPECT_EQ(ann.model().told().effects.size(), flashes + 3);
  game.wait(1s);
  EXPECT_EQ(all_of(game, "ghoul").size(), 1);
}

TEST(Spawns, NeitherMonstersNorTheirSpawnersDoubleAtARestart) {
  const TempFolder folder;
  SceneSetup setup = hunt("den: {layer: 9, spawner: wolf}", {"D."}, {{'D', "den"}});
  setup.files = {{"pack.yaml", "world: {spawn_points: [{position: [101, 100, 7], choices: wolf}]}"}};
  setup.store = folder / "world.db";
  for (int boot = 0; boot < 3; ++boot) EXPECT_EQ(all_of(Scene(setup), "wolf").size(), 2);
}

TEST(Monsters, CheckWarnsOfWhatWouldNotWorkAsMeant) {
  const TempFolder folder;
  folder.write("pack.yaml", "name: slips");
  folder.write("prefabs/all.yaml", R"(stone: {item: 100}
a: {creature: monster, health: 300}
b: {creature: monster, loot: stone, corpse: stone}
c: {abilities: [{magic: {damage: 5}}]}
d: {melee: {max: 5, conditions: poison}}
e: {summoner: {calls: stone}}
f: {magic: {conditions: {kind: poison, total: 10, start: 40}}})");
  Lines warnings;
  const Pack pack = load_pack(folder.path());
  for (const Fault& fault : pack.faults.all()) {
    if (fault.file.ends_with("all.yaml") && fault.line > 1) warnings.push_back(fault.text());
  }
  EXPECT_THAT(warnings, ElementsAre(HasSubstr(":2: \"a\": it starts with 300 of 100"),
                                    HasSubstr("corpse that is a container"), HasSubstr("hurts nobody"),
                                    HasSubstr("needs a `total`"), HasSubstr("no monster or NPC"),
                                    HasSubstr("820 in all")));
}

TEST(Raids, AnnounceAndSpawnInTheirTime) {
  Scene game(hunt(
      R"(pack: {raid: {every: 1m, repeats: false, steps: [{announcement: Howling!}, {after: 30s, creature: dummy, count: 5, at: [110, 100, 7], to: [120, 108, 7]}]}})"));
  const Player ann = game.player('a');
  game.wait(89s);
  EXPECT_THAT(messages(ann), ElementsAre("Howling!"));
  EXPECT_THAT(all_of(game, "dummy"), IsEmpty());
  game.wait(5min);
  EXPECT_EQ(all_of(game, "dummy").size(), 5);
}

TEST(Loot, FillsTheCorpseAsFarAsItFitsForWhoeverDidTheMost) {
  Scene game(
      hunt("hoarder: {extends: wolf, name: hoarder, loot: [{what: pouch, contents: [cap]}, dagger, dagger, "
           "pike]}"));
  const Player ann = sturdy(game), bob = sturdy(game, 'b');
  const Entity hoarder = game.spawn("hoarder", game.at('m').position);
  game.run(
      {Request{Damage{hoarder, 30, Element::ice, ann}}, Request{Damage{hoarder, 30, Element::ice, bob}}});
  EXPECT_THAT(messages(ann), Contains("Loot of a hoarder: a pouch, a cap, a dagger, a dagger."));
  bob.use(game.at('m'));
  EXPECT_EQ(bob.last_message(), "You are not the owner.");
  game.wait(10s);
  bob.use(game.at('m'));
  EXPECT_EQ(bob.model().windows().size(), 1);
  game.wait(50s);
  EXPECT_THAT(game.list(game.at('m').position), IsEmpty());
  game.run({Set{ann, Stamina{840}},
            Request{Damage{game.spawn("hoarder", game.at('m').position), 99, Element::ice, ann}}});
  EXPECT_THAT(messages(ann), Contains("Loot of a hoarder: nothing. Your stamina is too low."));
}

}  // namespace
}  // namespace tessera::test
