// What items do by themselves and when used: decay, money, fluids, trash and furniture.
#include "server/prelude.hpp"
#include "server/world/keeping.hpp"
#include "systems/items/decay.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/fluids.hpp"
#include "systems/items/money.hpp"
#include "systems/items/moving.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/look.hpp"
#include "tests/integration/lockers.hpp"

namespace tessera::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::string look_at(Scene& game, const Player& player, Entity thing) {
  game.run({Request{Look{player, thing}}});
  return player.last_message();
}

TEST(Decay, TheClockRunsOnThroughEveryMove) {
  auto game = Scene{{"ax"}};
  auto ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back);
  ann.use(bag);
  const Entity ice = game.spawn("ice", game.at('x').position);
  game.wait(20s);
  ann.move(ice, inside(bag));
  game.wait(20s);
  ann.move(ice, game.at('x').position);
  game.wait(20s - 1ms);
  EXPECT_THAT(game.at('x'), IsPrefab("ice"));
  game.wait(1ms);
  EXPECT_THAT(game.at('x'), IsPrefab("slush"));
  game.wait(10s);
  EXPECT_FALSE(game.world()[ice]);
}

TEST(Decay, NoSplitOrMergeMakesAPileLastLonger) {
  auto game = Scene{{.floors = {{7, {"xay", ".B."}}},
                     .legend = {{'B', "berry"}},
                     .prefabs = "berry: {extends: small thing, item: 950, stackable: true, decays: 60s}"}};
  auto ann = game.player('a');
  const Entity pile = game.spawn("berry", game.at('x').position, 9);
  game.wait(20s);
  ann.move(pile, game.at('y').position, 3);
  ann.move(pile, game.at('B').position, 3);
  game.wait(40s - 1ms);
  EXPECT_THAT(game.list(game.at('B').position), ElementsAre("4 berry"));
  EXPECT_THAT(game.list(game.at('y').position), ElementsAre("3 berry"));
  game.wait(1ms);
  for (const char mark : {'x', 'y', 'B'}) EXPECT_THAT(game.list(game.at(mark).position), IsEmpty());
}

TEST(CarriedLight, IsThatOfTheBrightestThingInASlot) {
  auto game =
      Scene{{.floors = {{7, {"ab."}}}, .prefabs = "lamp: {extends: dart, item: 950, light: 6, decays: 60s}"}};
  auto ann = game.player('a'), bob = game.player('b');
  const auto seen = [&] { return bob.model().view().visible("Ann")->body.light.level; };
  const Entity lamp = ann.wear("lamp", Gear::ammunition);
  EXPECT_EQ(seen(), 6);
  ann.move(lamp, ann.position());
  EXPECT_EQ(seen(), 0);
  ann.move(lamp, ann.slot(Gear::ammunition));
  EXPECT_EQ(seen(), 6);
  game.wait(60s);
  EXPECT_EQ(seen(), 0);
}

TEST(FixedThings, AreNotTakenByUseRotationOrTheBagAroundThem) {
  auto game = Scene{{"PaQ", "Bx."},
                    {{'P', "{prefab: crown, unique: 1}"},
                     {'Q', "{prefab: coffer, quest_chest: 7, rotatable: trunk}"},
                     {'B', "{prefab: bag, contains: [{prefab: cap, unique: 2}]}"}}};
  auto ann = game.player('a');
  ann.wear("bag", Gear::back);
  ann.use(game.at('P'));
  ann.rotate(game.at('Q').item());
  ann.move(game.at('B').item(), game.at('x').position);
  EXPECT_THAT(game.at('P'), IsPrefab("crown"));
  EXPECT_THAT(game.at('Q'), IsPrefab("coffer"));
  EXPECT_THAT(game.at('B'), IsPrefab("bag"));
}

TEST(Swapping, NeverThrowsTheWornItemAway) {
  auto game = Scene{{"aT"}, {{'T', "[grass, dustbin, pike]"}}};
  auto ann = game.player('a');
  const Entity dagger = ann.wear("dagger", Gear::weapon);
  ann.move(game.at('T').item(), ann.slot(Gear::weapon));
  EXPECT_EQ(ann.last_message(), "There is not enough room.");
  EXPECT_TRUE(game.world()[dagger]);
}

TEST(Depots, ABagThatHasOutgrownItsLimitStaysInside) {
  auto game = Scene{
      {.floors = {{7, {"aS"}}}, .legend = {{'S', "strongbox"}}, .settings = {"containers.items_max=1"}}};
  auto ann = game.player('a');
  const Entity bag = game.spawn("bag", parked);
  game.run(
      {Deposit{ann, bag}, Spawn{game.prefab("cap"), inside(bag)}, Spawn{game.prefab("cap"), inside(bag)}});
  open_chest(game, ann, 'S');
  ann.move(bag, ann.slot(Gear::back));
  EXPECT_THAT(ann.last_message(), HasSubstr("more than 1 items"));
}

TEST(Decay, DecorationLastsUntilItIsTransformed) {
  auto game = Scene{{"IJ"}, {{'I', "ice"}, {'J', "ice"}}};
  game.run(
      {Destroy{game.at('J').item()}, Spawn{entity(game.prefab("ice"), FromMap{1}), game.at('J').position}});
  game.wait(1h);
  EXPECT_THAT(game.at('I'), IsPrefab("ice"));
  EXPECT_THAT(game.at('J'), IsPrefab("ice"));
  game.run({Transform{game.at('I').item(), game.prefab("slush")}});
  game.wait(10s);
  EXPECT_THAT(game.at('I'), IsPrefab("grass"));
}

TEST(Decay, ATransformationDropsTheOldClock) {
  auto game = Scene{{"xy"}};
  const Entity melting = game.spawn("slush", game.at('x').position);
  const Entity lasting = game.spawn("slush", game.at('y').position);
  game.wait(5s);
  game.run({Transform{melting, game.prefab("ice")}, Transform{lasting, game.prefab("bones")}});
  game.wait(59s);
  EXPECT_THAT(game.at('x'), IsPrefab("ice"));
  EXPECT_THAT(game.at('y'), IsPrefab("bones"));
}

TEST(Decay, ContentsLastWhileTheSuccessorIsAContainer) {
  auto game = Scene{{"ax"}};
  auto ann = game.player('a');
  const Entity carcass = game.spawn("carcass", game.at('x').position);
  const Entity loot = game.spawn("penny", inside(carcass), 5);
  ann.use(carcass);
  game.wait(10s);
  EXPECT_THAT(game.list(inside(carcass)), ElementsAre("5 penny"));
  game.wait(10s);
  EXPECT_THAT(game.at('x'), IsPrefab("bones"));
  EXPECT_FALSE(game.world()[loot]);
  EXPECT_THAT(ann.model().windows(), IsEmpty());
}

TEST(Decay, ATorchBurnsOnlyWhileItIsLit) {
  auto game = Scene{{"aT"}, {{'T', "torch"}}};
  auto ann = game.player('a');
  ann.use(game.at('T'));
  game.wait(45s);
  ann.use(game.at('T'));
  game.wait(1h);
  ann.use(game.at('T'));
  game.wait(14s);
  EXPECT_THAT(game.at('T'), IsPrefab("lit torch"));
  game.wait(1s);
  EXPECT_THAT(game.at('T'), IsPrefab("slush"));
  game.wait(9s);
  EXPECT_THAT(game.at('T'), IsPrefab("slush"));
}

TEST(WornStates, AnAmuletRunsDownOnlyInItsOwnSlot) {
  auto game = Scene{{"aA"}, {{'A', "amulet"}}};
  auto ann = game.player('a');
  const Entity amulet = game.at('A').item();
  EXPECT_EQ(look_at(game, ann, amulet), "You see an amulet that is brand-new.");
  ann.move(amulet, ann.slot(Gear::neck));
  EXPECT_THAT(game.list(ann.slot(Gear::neck)), ElementsAre("live amulet"));
  game.wait(10s);
  ann.move(amulet, game.at('A').position);
  game.wait(1h);
  EXPECT_THAT(game.at('A'), IsPrefab("amulet"));
  EXPECT_EQ(look_at(game, ann, amulet), "You see an amulet that will expire in 50 seconds.");

  game.run({Move{amulet, ann.slot(Gear::ammunition)}});
  EXPECT_THAT(game.list(ann.slot(Gear::ammunition)), ElementsAre("amulet"));
  ann.move(amulet, ann.slot(Gear::neck));
  game.wait(50s - 1ms);
  EXPECT_TRUE(game.world()[amulet]);
  game.wait(1ms);
  EXPECT_FALSE(game.world()[amulet]);
}

TEST(WornStates, AnAmuletKeepsItsTimeWhileItsOwnerIsOffline) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  const Entity amulet = ann.wear("amulet", Gear::neck);
  game.wait(10s);
  game.run({Request{LogOut{ann}}});
  game.wait(1h);
  ann.log_in();
  EXPECT_EQ(look_at(game, ann, amulet), "You see an amulet that will expire in 50 seconds.");
}

TEST(WornStates, ALookGivesTimeInTwoUnitsAndCharges) {
  auto game = Scene{{"ax"}};
  auto ann = game.player('a');
  const auto seen = [&](auto attribute) {
    return look_at(game, ann, game.spawn(entity(game.prefab("amulet"), attribute), game.at('x').position));
  };
  EXPECT_THAT(seen(TimeKept{61s}), HasSubstr("in 1 minute and 1 second."));
  EXPECT_THAT(seen(TimeKept{10min}), HasSubstr("in 10 minutes."));
  EXPECT_THAT(seen(TimeKept{2h + 5min + 9s}), HasSubstr("in 2 hours and 5 minutes."));
  EXPECT_THAT(seen(Charges{5}), HasSubstr("an amulet that has 5 charges left"));
}

struct Money : testing::Test {
  Scene game{{"ax"}};
  Player ann = game.player('a');
  Entity bag = ann.wear("bag", Gear::back);

  // Every coin that Ann carries, wherever it is.
  std::vector<std::string> coins() const {
    std::vector<std::string> all = game.list(inside(bag));
    for (const Gear gear : {Gear::shield, Gear::weapon, Gear::ammunition}) {
      for (std::string& pile : game.list(ann.slot(gear))) all.push_back(std::move(pile));
    }
    return all;
  }
};

TEST_F(Money, PayingGathersFromEveryContainer) {
  const Entity inner = game.spawn("bag", inside(bag));
  game.spawn("penny", inside(inner), 70);
  game.spawn("penny", inside(bag), 40);
  game.run({Pay{ann, 100}});
  EXPECT_EQ(money_of(game.world(), ann), 10);
}

TEST_F(Money, ChangeComesInTheFewestCoins) {
  game.spawn("crown", inside(bag), 2);
  game.spawn("penny", inside(bag), 30);
  game.run({Pay{ann, 150}});
  EXPECT_THAT(coins(), UnorderedElementsAre("crown", "98 shilling", "80 penny"));
}

TEST_F(Money, APaymentHappensWholeOrNotAtAll) {
  game.spawn("shilling", inside(bag));
  EXPECT_EQ(game.attempt({Pay{ann, 101}}).error().message, "You do not have enough money.");
  EXPECT_FALSE(game.attempt({Pay{ann, -1}}));
  game.run({Set{ann, Capacity{9}}});
  EXPECT_FALSE(game.attempt({Pay{ann, 1}}));
  EXPECT_THAT(coins(), ElementsAre("shilling"));
  game.run({Pay{.payer = ann, .amount = 1, .may_drop = true}});
  EXPECT_THAT(game.list(ann.position()), ElementsAre("99 penny"));
}

TEST_F(Money, GivingIsInTheFewestCoinsAndBounded) {
  game.run({GiveMoney{ann, 1'010'203}});
  EXPECT_THAT(coins(), UnorderedElementsAre("100 crown", "crown", "2 shilling", "3 penny"));
  EXPECT_EQ(game.attempt({GiveMoney{ann, INT64_MAX, true}}).error().message,
            "That is too much money at once.");
}

TEST_F(Money, NoPaymentMakesOrLosesAny) {
  Dice dice(7);
  game.run({Set{bag, Container{100}}, GiveMoney{ann, 2'000'000}});
  for (int round = 0; round < 200; ++round) {
    const std::int64_t before = money_of(game.world(), ann);
    const auto amount = static_cast<std::int64_t>(dice.below(30'000));
    const bool was_paid = game.attempt({Pay{ann, amount}}).has_value();
    ASSERT_EQ(was_paid, amount <= before);
    ASSERT_EQ(money_of(game.world(), ann), was_paid ? before - amount : before);
  }
}

TEST_F(Money, AFullPileChangesUpAndALargerCoinDown) {
  const auto use_pile = [&](std::string_view coin, int count) {
    ann.use(game.spawn(coin, game.at('x').position, count));
  };
  use_pile("penny", 100);
  EXPECT_THAT(coins(), ElementsAre("shilling"));
  use_pile("crown", 100);
  EXPECT_THAT(game.list(game.at('x').position), ElementsAre("99 crown"));
  EXPECT_THAT(coins(), UnorderedElementsAre("100 shilling", "shilling"));
  use_pile("penny", 99);
  EXPECT_EQ(ann.last_message(), "You cannot use this object.");
}

TEST_F(Money, ACoinStaysIfItsChangeDoesNotFit) {
  game.run({Set{ann, Capacity{9}}});
  ann.use(game.spawn("shilling", game.at('x').position));
  EXPECT_THAT(game.at('x'), IsPrefab("shilling"));
  EXPECT_THAT(coins(), IsEmpty());
}

struct Fluids : testing::Test {
  std::vector<Fluid> drunk;
  Scene game{SceneSetup{.floors = {{7, {"PS", "ax"}}},
                        .legend = {{'P', "[pond]"}, {'S', "[pond, bank]"}},
                        .systems = {{"thirst", [this](System& system) {
                                       system.observe<Drank>([this](const Drank& drank, const Sight&) {
                                         drunk.push_back(drank.fluid);
                                       });
                                     }}}}};
  Player ann = game.player('a');
  Entity flask = ann.wear("flask", Gear::weapon);

  Fluid fluid_in(Entity thing) const { return game.world()[thing].get_or<Liquid>().fluid; }
};

TEST_F(Fluids, AnEmptyVesselFillsFromASourceOrItsShore) {
  ann.use_with(flask, game.at('x').item());
  EXPECT_EQ(ann.last_message(), "It is empty.");
  for (const char mark : {'P', 'S'}) {
    game.run({Unset<Liquid>{flask}});
    ann.use_with(flask, game.at(mark).item());
    EXPECT_EQ(fluid_in(flask), Fluid::water);
  }
}

TEST_F(Fluids, PouringGoesToWhicheverIsEmpty) {
  const Entity other = game.spawn(entity(game.prefab("flask"), Liquid{Fluid::wine}), game.at('x').position);
  ann.use_with(flask, other);
  EXPECT_EQ(std::pair(fluid_in(flask), fluid_in(other)), std::pair(Fluid::wine, Fluid::none));
  ann.use_with(flask, other);
  EXPECT_EQ(std::pair(fluid_in(flask), fluid_in(other)), std::pair(Fluid::none, Fluid::wine));
}

TEST_F(Fluids, DrinkingEmptiesItAndTellsOtherRules) {
  game.run({Set{flask, Liquid{Fluid::milk}}});
  ann.use_with(flask, ann);
  ann.use_with(flask, ann);
  EXPECT_THAT(drunk, ElementsAre(Fluid::milk));
  EXPECT_FALSE(game.at('a').tile().has<Splash>());
}

TEST_F(Fluids, ASplashReplacesTheOldOneAndFades) {
  for (const Fluid fluid : {Fluid::blood, Fluid::oil}) {
    game.run({Set{flask, Liquid{fluid}}});
    ann.use_with(flask, game.at('x').item());
    EXPECT_EQ(fluid_in(flask), Fluid::none);
    EXPECT_EQ(game.at('x').tile().size(), 2U);
    game.wait(30s);
  }
  game.wait(15s);
  EXPECT_THAT(game.at('x'), IsPrefab("stain"));
  EXPECT_EQ(fluid_in(game.at('x').item()), Fluid::oil);
  game.wait(45s);
  EXPECT_THAT(game.at('x'), IsPrefab("grass"));
}

TEST_F(Fluids, WhatIsPouredIntoWaterLeavesNoSplash) {
  game.run({Set{flask, Liquid{Fluid::oil}}});
  ann.use_with(flask, game.at('P').item());
  EXPECT_EQ(fluid_in(flask), Fluid::none);
  EXPECT_THAT(game.at('P'), IsPrefab("pond"));
}

TEST(Trash, WaterAndDustbinsDestroyWhatLandsAndSaySo) {
  int discarded = 0;
  const auto audit = [&](System& system) {
    system.observe<Discarded>([&](const Discarded& gone, const Sight& sight) {
      if (sight.world[gone.target]) ++discarded;
    });
  };
  auto game = Scene{SceneSetup{.floors = {{7, {"PaxD"}}},
                               .legend = {{'P', "[pond]"}, {'D', "dustbin"}},
                               .systems = {{"witness", audit}}}};
  auto ann = game.player('a');
  ann.move(game.spawn("penny", game.at('x').position, 10), game.at('P').position, 4);
  EXPECT_THAT(game.list(game.at('x').position), ElementsAre("6 penny"));
  EXPECT_THAT(game.at('P'), IsPrefab("pond"));

  const Entity bag = ann.wear("bag", Gear::back);
  const Entity content = game.spawn("key", inside(bag));
  ann.move(bag, game.at('D').position);
  EXPECT_FALSE(game.world()[bag] || game.world()[content]);
  EXPECT_THAT(game.at('D'), IsPrefab("dustbin"));
  EXPECT_EQ(discarded, 2);
}

TEST(Trash, WhatFallsThroughAHoleIntoWaterIsGone) {
  auto game = Scene{SceneSetup{{{7, {"aO"}}, {8, {".P"}}}, {{'O', "[hole]"}, {'P', "[pond]"}}}};
  auto ann = game.player('a');
  const Entity key = ann.wear("key", Gear::weapon);
  ann.move(key, game.at('O').position);
  EXPECT_FALSE(game.world()[key]);
}

TEST(Rotating, FurnitureTurnsIntoItsNextFacing) {
  auto game = Scene{{"Ua..C", "K...."}, {{'C', "chair"}, {'U', "{prefab: chair, unique: 1}"}, {'K', "key"}}};
  auto ann = game.player('a');
  for (const char mark : {'U', 'K'}) {
    ann.rotate(game.at(mark).item());
    EXPECT_EQ(ann.last_message(), "You cannot turn this object.");
  }
  EXPECT_THAT(game.at('U'), IsPrefab("chair"));
  ann.rotate(game.at('C').item());
  EXPECT_THAT(game.at('C'), IsPrefab("chair"));
  game.wait(3s);
  EXPECT_THAT(game.at('C'), IsPrefab("turned chair"));
}

}  // namespace
}  // namespace tessera::test
