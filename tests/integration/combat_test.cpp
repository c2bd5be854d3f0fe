// Weapons, defence, gear, conditions and fields.
#include "systems/combat/bonuses.hpp"
#include "systems/combat/weapons.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/items/item.hpp"
#include "systems/movement/speed.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test {
namespace {

std::int64_t tries_of(const Player& player, Skill skill) {
  return player.view().get_or<Skills>()[skill].tries;
}
int mana_of(const Player& player) { return player.view().get_or<Mana>().now; }

// Every strike does just 10.
SceneSetup steady(const std::string& prefabs = {}) {
  SceneSetup setup = hunt(prefabs);
  setup.files = {
      {"systems/steady.lua", "before('weapon_roll', function(roll) roll.min, roll.max = 10, 10 end)"}};
  return setup;
}

TEST(Melee, ASwingComesEveryTwoSecondsAndLandsAsSoonAsItIsInRange) {
  Scene game(steady());
  const Player ann = game.player('a');
  const Entity dummy = game.spawn("dummy", east_of(ann, 2));
  ann.wear("blade", Gear::weapon);
  game.run(Request{Attack{ann, dummy}});
  game.wait(5100ms);
  EXPECT_EQ(health_of(game, dummy), 100'000);
  game.run(Move{dummy, east_of(ann, 1)});
  EXPECT_EQ(health_of(game, dummy), 99'990);
  game.run({Request{Attack{ann}}, Request{Attack{ann, dummy}}});
  game.wait(3999ms);
  EXPECT_EQ(health_of(game, dummy), 99'980);
  game.wait(1ms);
  EXPECT_EQ(health_of(game, dummy), 99'970);
  EXPECT_EQ(tries_of(ann, Skill::sword), 3);
  EXPECT_TRUE(game.at(where(game, dummy)).tile().has<Splash>());
}

TEST(Melee, TheStockSpanFollowsTheStanceAndAnUnreadyWeaponIsHalvedOrUseless) {
  for (const auto& [weapon, stance, most] :
       std::vector<std::tuple<std::string, Stance, int>>{{"blade", Stance::offensive, 35},
                                                         {"blade", Stance::defensive, 18},
                                                         {"heavy", Stance::offensive, 17},
                                                         {"holy", Stance::offensive, 7}}) {
    Scene game(
        hunt("holy: {extends: blade, requirements: 50}\nheavy: {extends: holy, weapon: {serves_the_unready: "
             "true}}"));
    const Player ann = game.player('a');
    const Entity dummy = game.spawn("dummy", game.at('m').position);
    ann.wear(weapon, Gear::weapon);
    game.run({Request{ChooseModes{ann, {stance}}}, Request{Attack{ann, dummy}}});
    int highest = 0;
    for (int swing = 0; swing < 45; ++swing) {
      const int before = health_of(game, dummy);
      game.wait(2s);
      highest = std::max(highest, before - health_of(game, dummy));
    }
    EXPECT_THAT(highest, AllOf(Ge(most * 3 / 4), Le(most))) << weapon;
  }
}

TEST(Melee, ChasingKeepsUpAndATargetIsLostOutOfViewOrInAProtectionZone) {
  Scene game(hunt());
  const Player ann = game.player('a');
  const Entity dummy = game.spawn("dummy", east_of(ann, 5));
  game.run({Request{ChooseModes{ann, {.chases = true}}}, Request{Attack{ann, dummy}}});
  game.wait(3s);
  EXPECT_EQ(distance(ann.position(), where(game, dummy)), 1);
  game.run(Move{dummy, east_of(ann, 15)});
  EXPECT_EQ(ann.last_message(), "Target lost.");
  game.run({Move{dummy, east_of(ann, 1)}, Spawn{game.prefab("safe"), ann.position()}});
  EXPECT_EQ(game.attempt(Request{Attack{ann, dummy}}).error().message,
            "You may not attack from a protection zone.");
  game.run({Request{Follow{ann, dummy}}, Move{dummy, east_of(ann, 4)}});
  const int health = health_of(game, dummy);
  game.wait(4s);
  EXPECT_EQ(distance(ann.position(), where(game, dummy)), 1);
  EXPECT_EQ(health_of(game, dummy), health);
}

TEST(Distance, EachShotUsesOnePieceAndWhatDoesNotBreakLiesThere) {
  Scene game(steady(R"(
bow: {extends: pike, item: 960, weapon: {kind: distance, range: 6, fires: arrow}}
arrow: {extends: dart, item: 961, projectile: {kind: arrow, attack: 20, hit_chance: 100}}
spear: {extends: dagger, item: 962, stackable: true, weapon: {kind: distance, range: 3, attack: 9}, projectile: {hit_chance: 0, break_chance: 0}})"));
  const Player ann = game.player('a');
  const Entity dummy = game.spawn("dummy", east_of(ann, 3)), bow = ann.wear("bow", Gear::weapon);
  ann.wear("arrow", Gear::ammunition, 3);
  game.run(Request{Attack{ann, dummy}});
  game.wait(20s);
  EXPECT_EQ(health_of(game, dummy), 99'970);
  EXPECT_EQ(tries_of(ann, Skill::distance), 6);
  game.run(Destroy{bow});
  ann.wear("spear", Gear::weapon, 5);
  game.wait(20s);
  EXPECT_EQ(health_of(game, dummy), 99'970);
  int lying = 0;
  for (const Entity spear : game.world().all_with(type_of<Projectile>())) {
    EXPECT_LE(distance(where(game, spear), where(game, dummy)), 1);
    lying += game.world()[spear].get_or<Count>().number;
  }
  EXPECT_EQ(lying, 5);
}

TEST(Distance, ABowsOwnMagicAndChargesCountAndAnImmuneTargetTrainsNothing) {
  Scene game(steady(R"(
bow: {extends: pike, item: 960, charges: 2, weapon: {kind: distance, range: 6, fires: arrow}, magic: {element: ice, damage: 5}}
arrow: {extends: dart, item: 961, projectile: {kind: arrow, hit_chance: 100}}
stone: {extends: dagger, item: 962, weapon: {kind: distance, range: 3}, projectile: {hit_chance: 50, break_chance: 0, stays: true}})"));
  const Player ann = game.player('a');
  const Entity dummy = game.spawn(entity(game.prefab("dummy"), Protection{100}), east_of(ann, 3)),
               bow = ann.wear("bow", Gear::weapon);
  ann.wear("arrow", Gear::ammunition, 9);
  game.run(Request{Attack{ann, dummy}});
  game.wait(10s);
  EXPECT_EQ(health_of(game, dummy), 99'990);
  ASSERT_FALSE(game.world()[bow]);
  const Entity stone = ann.wear("stone", Gear::weapon);
  game.wait(30s);
  EXPECT_EQ(game.world()[stone].place(), ann.slot(Gear::weapon));
  EXPECT_EQ(tries_of(ann, Skill::distance), 0);
}

TEST(Gear, CountsForNothingBelowItsLevel) {
  Scene game(
      hunt("plate: {extends: cap, item: 960, requirements: 9, armour: 100}\ntower: {extends: buckler, item: "
           "961, requirements: 9, defence: 900}"));
  const Player ann = sturdy(game);
  ann.wear("plate", Gear::head);
  ann.wear("tower", Gear::weapon);
  EXPECT_GE(dealt(game, {.target = ann, .amount = 50, .meets_defence = true, .meets_armour = true}), 46);
}

TEST(Wands, SpendManaAndStopWithoutIt) {
  Scene game(
      hunt("wand: {extends: dagger, item: 960, weapon: {kind: wand, range: 3, mana: 400}, magic: {element: "
           "energy, damage: 7}}"));
  const Player ann = sturdy(game);
  const Entity dummy = game.spawn("dummy", east_of(ann, 3));
  ann.wear("wand", Gear::weapon);
  game.run(Request{Attack{ann, dummy}});
  game.wait(10s);
  EXPECT_EQ(health_of(game, dummy), 100'000 - 14);
  EXPECT_EQ(tries_of(ann, Skill::magic), 800);
}

TEST(Defence, MeetsOnlyTwoBlowsARoundAndTrainsAShieldOnlyAfterBloodIsDrawn) {
  Scene game(steady("tower: {extends: buckler, item: 960, defence: 1000}"));
  const Player ann = sturdy(game);
  ann.wear("tower", Gear::shield);
  const Damage blow{.target = ann, .amount = 50, .meets_defence = true};
  for (const int expected : {0, 0, 50, 50}) EXPECT_EQ(dealt(game, blow), expected);
  game.wait(1s);
  for (const int expected : {0, 50}) EXPECT_EQ(dealt(game, blow), expected);
  EXPECT_EQ(tries_of(ann, Skill::shielding), 0);
  game.run(Request{Strike{ann, game.spawn("dummy", game.at('m').position)}});
  for (int count = 0; count < 40; ++count) {
    game.wait(1s);
    dealt(game, blow);
  }
  EXPECT_EQ(tries_of(ann, Skill::shielding), 30);
}

TEST(Damage, PassesImmunityProtectionsArmourAndAMagicShieldInThatOrder) {
  Scene game(
      hunt("charm: {extends: cap, item: 960, protection: {fire: 50, ice: -50}, armour: 3, charges: 2}"));
  const Player ann = sturdy(game);
  const Entity charm = ann.wear("charm", Gear::head);
  EXPECT_EQ(dealt(game, {ann, 100, Element::ice}), 150);
  EXPECT_EQ(dealt(game, {.target = ann, .amount = 100, .element = Element::fire, .meets_armour = true}), 49);
  game.run(Request{Afflict{ann, {ConditionKind::magic_shield}}});
  EXPECT_EQ(dealt(game, {ann, 2400, Element::fire}), 200);
  EXPECT_EQ(mana_of(ann), 0);
  EXPECT_FALSE(game.world()[charm]);
  game.run(Set{ann, Protection{.fire = 100}});
  EXPECT_EQ(dealt(game, {ann, 100, Element::fire}), 0);
  EXPECT_FALSE(game.attempt(Request{Afflict{ann, {.kind = ConditionKind::burning, .total = 10}}}));
}

TEST(Gear, BonusesFollowWhatIsWorn) {
  Scene game(hunt(
      R"(helm: {extends: cap, item: 960, requirements: 8, bonus: {speed: 40, health_max: 50, skills: [{skill: sword, plus: 4}],
    mana: {amount: 3, every: 2s}, is_invisible: true, critical: {chance: 100, percent: 50}, life_leech: {chance: 100, percent: 10}}}
diadem: {extends: helm, item: 961, requirements: 9})"));
  const Player ann = game.player('a');
  ann.move(game.spawn("diadem", ann.position()), ann.slot(Gear::head));
  EXPECT_EQ(ann.last_message(), "Your level is too low.");
  game.run(Set{ann, Mana{0, 100}});
  const Entity helm = ann.wear("helm", Gear::head);
  EXPECT_EQ(speed_of(ann.view(), {}), 274);
  EXPECT_EQ(skill_of(ann.view(), Skill::sword), 14);
  EXPECT_TRUE(ann.view().has<Invisible>());
  EXPECT_EQ(dealt(game, {game.spawn("dummy", game.at('m').position), 1000, Element::fire, ann}), 1500);
  EXPECT_EQ(health_of(game, ann), 200);
  game.wait(10s);
  ann.move(helm, ann.position());
  game.wait(10s);
  EXPECT_EQ(mana_of(ann), 15);
  EXPECT_EQ(ann.view().get_or<Health>().max, 150);
  EXPECT_EQ(speed_of(ann.view(), {}), 234);
  EXPECT_FALSE(ann.view().has<Invisible>());
}

TEST(Conditions, OnlyAGreaterOneReplacesAnotherAndHasteAndParalysisReplaceEachOther) {
  Scene game(hunt());
  const Player ann = sturdy(game);
  for (const int total : {30, 100, 50}) game.run(Request{Afflict{ann, {.total = total}}});
  game.wait(4s);
  EXPECT_EQ(health_of(game, ann), 100'000 - 5);
  game.wait(3min);
  EXPECT_EQ(health_of(game, ann), 100'000 - 100);
  EXPECT_FALSE(ann.view().has<Conditions>());
  game.run(
      {Request{Afflict{ann, {ConditionKind::haste}}}, Request{Afflict{ann, {ConditionKind::paralysis}}}});
  EXPECT_EQ(speed_of(ann.view(), {}), 80);
  game.run(Request{Afflict{ann, {ConditionKind::haste}}});
  game.wait(32s);
  EXPECT_EQ(speed_of(ann.view(), {}), 280);
  game.wait(1s);
  EXPECT_EQ(speed_of(ann.view(), {}), 234);
}

TEST(Conditions, KeepTheirTimeLeftThroughALogoutAndARestart) {
  const TempFolder folder;
  SceneSetup setup = hunt();
  setup.store = folder / "world.db";
  {
    Scene game(setup);
    const Player ann = game.player('a');
    game.run(Request{Afflict{ann, {ConditionKind::haste, 60s}}});
    game.wait(10s);
    ann.disconnect();
    game.wait(5min);
    ann.log_in();
    game.wait(10s);
    ann.disconnect();
  }
  setup.later = 24h;
  Scene game(setup);
  const Player ann = game.player('a');
  game.wait(39s);
  EXPECT_EQ(speed_of(ann.view(), {}), 280);
  game.wait(1s);
  EXPECT_EQ(speed_of(ann.view(), {}), 234);
}

TEST(Conditions, ADrunkStaggersAboutOneStepInFour) {
  Scene game(hunt());
  const Player ann = game.player('a');
  game.run(Request{Afflict{ann, {ConditionKind::drunk, 1h}}});
  for (int count = 0; count < 400; ++count) {
    game.run(Move{ann, game.at('m').position});
    ann.walk(Direction::east);
  }
  EXPECT_NEAR(static_cast<double>(std::ranges::count(ann.heard(), "Ann: Hicks!")), 100, 25);
}

TEST(Fields, HurtOnEnteringAndWhenLaidAndNeverLieInAProtectionZone) {
  Scene game(hunt({}, {"am.Z"}));
  const Player ann = sturdy(game);
  for (int count = 0; count < 2; ++count)
    game.run(Request{LayField{{}, game.prefab("flames"), game.at('m')}});
  EXPECT_THAT(game.list(game.at('m').position), ElementsAre("flames"));
  EXPECT_FALSE(game.attempt(Request{LayField{{}, game.prefab("flames"), game.at('Z')}}));
  ann.walk(Direction::east);
  EXPECT_EQ(health_of(game, ann), 100'000 - 20);
  game.wait(2min);
  EXPECT_EQ(health_of(game, ann), 100'000 - 90);
  game.run(Request{LayField{{}, game.prefab("flames"), game.at('m')}});
  EXPECT_EQ(health_of(game, ann), 100'000 - 110);
}

TEST(Progress, AKillIsSharedByDamageWithStagesStaminaAndSoul) {
  SceneSetup setup = hunt();
  setup.settings = {
      "rates.stages=[{from_level: 1, rate: 9}, {from_level: 8, rate: 10}, {from_level: 9, rate: 1}]"};
  Scene game(setup);
  const Player ann = game.player('a'), bob = game.player('b');
  const Entity wolf = game.spawn("wolf", game.at('m').position);
  game.run({Set{ann, Soul{0}}, Request{ChooseVocation{ann, "Knight"}}});
  game.run({Request{Damage{wolf, 36, Element::fire, ann}}, Request{Damage{wolf, 99, Element::fire, bob}}});
  EXPECT_EQ(experience_of(ann.view()), 4200 + 900);
  EXPECT_EQ(experience_of(bob.view()), 4200 + 100);
  EXPECT_EQ(ann.view().get_or<Stamina>().minutes, 2518);
  game.run({Set{ann, Health{1, 150}}, Request{GainExperience{ann, 1300}}});
  EXPECT_THAT(messages(ann), Contains("You advanced from level 8 to level 9."));
  EXPECT_EQ(health_of(game, ann), 165);
  game.wait(10min);
  EXPECT_EQ(ann.view().get_or<Soul>().points, 2);
}

TEST(Progress, FoodFillsUpAndRunsDownWithoutUseInAProtectionZone) {
  Scene game(hunt("ham: {extends: coin, item: 960, food: 360s}", {"aZ"}));
  const Player ann = game.player('a');
  game.run(Set{ann, Health{1, 150}});
  const Entity ham = game.spawn("ham", ann.position(), 9);
  for (int bite = 0; bite < 4; ++bite) ann.use(ham);
  EXPECT_EQ(ann.last_message(), "You are full.");
  EXPECT_THAT(game.list(ann.position()), ElementsAre("6 ham"));
  game.wait(120s);
  ann.walk(Direction::east);
  game.wait(8min);
  EXPECT_EQ(health_of(game, ann), 11);
}

TEST(Progress, APostTrainsWhileOfflineFromALimitedStore) {
  SceneSetup setup = hunt("post: {item: 960, training_post: axe}", {"aP"}, {{'P', "post"}});
  setup.settings = {"tick.interval=1h", "offline_training.store=20m"};
  Scene game(setup);
  const Player ann = game.player('a');
  game.run(Set{ann, Premium{}});
  ann.use(game.at('P'));
  game.wait(30min);
  ann.log_in();
  // 300 tries: 50 and 100 for two levels of the axe, 100 and 150 for two of shielding.
  const auto skills = ann.view().get_or<Skills>();
  EXPECT_EQ(std::pair(skills.axe.level.value, skills.axe.tries), std::pair(12, std::int64_t{150}));
  EXPECT_EQ(std::pair(skills.shielding.level.value, skills.shielding.tries), std::pair(12, std::int64_t{50}));
  EXPECT_EQ(ann.view().get_or<TrainingTime>().left, 10min);
}

TEST(Progress, APackAmendsAVocation) {
  Scene game(hunt("vocation knight: {aptitudes: {health_gain: 100}}"));
  const Aptitudes& knight = aptitudes_of(game.world().prefabs(), "knight");
  EXPECT_EQ(knight.health_gain, 100);
  EXPECT_EQ(knight.capacity_gain, 25);
}

}  // namespace
}  // namespace tessera::test
