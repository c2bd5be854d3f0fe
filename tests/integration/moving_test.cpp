// Moving items: piles, containers, slots, weight, throwing, and pushing creatures.
#include "systems/items/moving.hpp"

#include "server/prelude.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/belongings.hpp"
#include "systems/items/item.hpp"
#include "systems/items/trash.hpp"
#include "systems/movement/pushing.hpp"
#include "systems/movement/terrain.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;
namespace client = classic::client;

constexpr const char* no_room = "There is not enough room.";
constexpr const char* is_full = "You cannot put more objects in this container.";
constexpr const char* too_heavy = "This object is too heavy for you to carry.";

// Ann stands at 'a', with an open container on her back. 'x' and 'y' are beside her, and 'f' is not.
struct Yard {
  explicit Yard(std::string_view worn = "bag", std::vector<std::string> settings = {},
                std::vector<SystemDefinition> systems = {})
      : game(SceneSetup{{{7, {"xy...f", "ab...."}}}, {}, std::move(settings), std::move(systems)}),
        bag(ann.wear(worn, Gear::back)) {
    ann.use(bag);
  }

  Scene game;
  Player ann = game.player('a');
  Entity bag;
  Position x = game.at('x'), y = game.at('y'), far = game.at('f');
};

TEST(Piles, LessThanTheWholeSplitsAndEqualOnesMerge) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity coins = game.spawn("coin", x, 30);
  ann.move(coins, y, 10);
  EXPECT_THAT(game.list(x), ElementsAre("20 coin"));
  EXPECT_THAT(game.list(y), ElementsAre("10 coin"));
  ann.move(coins, y);
  EXPECT_THAT(game.list(x), IsEmpty());
  EXPECT_THAT(game.list(y), ElementsAre("30 coin"));
}

TEST(Piles, NinetyNineAndFiveMakeAHundredAndFour) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity corpse = game.spawn("trunk", x);
  game.spawn("coin", inside(bag), 99);
  ann.use(corpse);
  ann.move(game.spawn("coin", inside(corpse), 5), inside(bag));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("4 coin", "100 coin"));
  EXPECT_THAT(game.list(inside(corpse)), IsEmpty());
}

TEST(Piles, WithNoFreePlaceOneMovesAndFourStay) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  const Entity corpse = game.spawn("trunk", x);
  game.spawn("coin", inside(pouch), 99);
  game.spawn("cap", inside(pouch));
  ann.use(corpse);
  const Entity loot = game.spawn("coin", inside(corpse), 5);
  ann.move(loot, inside(pouch));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("cap", "100 coin"));
  EXPECT_THAT(game.list(inside(corpse)), ElementsAre("4 coin"));
  ann.move(loot, inside(pouch));
  EXPECT_EQ(ann.last_message(), is_full);
}

TEST(Piles, MergeOnlyWhenAllAttributesAreEqualAndPartsKeepThem) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  game.spawn("coin", inside(bag), 5);
  const Entity marked = game.spawn(entity(game.prefab("coin"), Count{9}, Action{7}), x);
  ann.move(marked, inside(bag), 2);
  ann.move(marked, inside(bag), 1);
  ann.move(game.spawn(entity(game.prefab("coin"), Action{8}), y), inside(bag));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("coin", "3 coin", "5 coin"));
  EXPECT_EQ(game.world()[game.world()[bag].children()[1]].get_or<Action>().id, 7);
}

TEST(Piles, WithinAContainerTheyMergeOnlyWhereTheyAreDropped) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity coins = game.spawn("coin", inside(bag), 50);
  ann.move(coins, inside(bag), 10);
  ann.move(coins, inside(bag), 5);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("5 coin", "10 coin", "35 coin"));
  ann.drop_on(game.world()[bag].children()[0], coins);
  ann.drop_on(coins, coins, 3);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("10 coin", "40 coin"));
}

TEST(Piles, EachSplitAndMergeIsNotedForTheAudit) {
  std::vector<std::string> notes;
  const auto listen = [&](System& system) {
    system.observe<Split>(
        [&](const Split& split, const Sight&) { notes.push_back(fmt::format("split {}", split.count)); });
    system.observe<Merged>(
        [&](const Merged& merged, const Sight&) { notes.push_back(fmt::format("merged {}", merged.count)); });
    system.observe<Spawned, Stackable>([&](const Spawned&, const Sight&) { notes.emplace_back("made"); });
  };
  Yard yard("bag", {}, {{"listener", listen}});
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity coins = game.spawn("coin", x, 50);
  game.spawn("coin", inside(bag), 90);
  notes.clear();
  ann.move(coins, inside(bag), 4);
  EXPECT_THAT(std::exchange(notes, {}), ElementsAre("merged 4"));
  ann.move(coins, inside(bag), 10);
  EXPECT_THAT(notes, ElementsAre("merged 6", "made", "split 4"));
}

TEST(Moving, ARequestThatMakesNoSenseChangesNothing) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity coins = game.spawn("coin", x, 5);
  const client::Pick pick = ann.pick(coins);
  for (const client::Move& move : {client::Move{{pick.position, 116, 1}, client::in_window(0, 0), 5},
                                   {pick, client::in_window(0, 0), 0},
                                   {pick, client::in_window(7, 0), 5},
                                   {pick, client::in_slot(0), 5},
                                   {pick, client::in_slot(100), 5},
                                   {pick, {103, 105, 7}, 5},
                                   {{client::in_window(0, 0), 115}, {101, 100, 7}, 5}}) {
    const std::size_t told = ann.model().told().texts.size();
    ann.send(move);
    EXPECT_EQ(ann.model().told().texts.size(), told + 1);
    EXPECT_EQ(ann.last_message(), "Sorry, not possible.");
  }
  EXPECT_EQ(game.attempt({Request{PutItem{{}, coins, y, 6}}}).error().message, "There are not enough.");
  EXPECT_THAT(game.list(x), ElementsAre("5 coin"));
}

TEST(Moving, TakesOnlyTheTopOfATile) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity cap = game.spawn("cap", x);
  game.spawn("dagger", x);
  ann.move(cap, y);
  EXPECT_THAT(game.list(x), ElementsAre("dagger", "cap"));
}

TEST(Moving, WhatIsUniqueOrFixedStaysAndFurnitureIsNotPickedUp) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  for (const Blueprint& fixed : {entity(game.prefab("crate")), entity(game.prefab("cap"), Unique{1})}) {
    const Entity item = game.spawn(fixed, x);
    ann.move(item, y);
    EXPECT_EQ(ann.last_message(), "You cannot move this object.");
    EXPECT_FALSE(game.attempt({Request{PutItem{{}, item, y}}}));
  }
  ann.move(game.spawn("trunk", y), inside(bag));
  EXPECT_EQ(ann.last_message(), "You cannot take this object.");
}

TEST(Moving, WalksUpToTheItemFirst) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  ann.move(game.spawn("cap", far), inside(bag));
  EXPECT_THAT(game.list(inside(bag)), IsEmpty());
  game.wait(5s);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("cap"));
}

TEST(Moving, NeverReachesWhatAnotherPlayerHas) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  auto bob = game.player('b');
  const Entity prize = game.spawn("cap", x);
  const Entity hers = game.spawn("dagger", inside(bag));
  EXPECT_FALSE(game.attempt({Request{MoveItem{bob, hers, x}}}));
  EXPECT_FALSE(game.attempt({Request{MoveItem{bob, prize, inside(bag)}}}));
  EXPECT_FALSE(game.attempt({Request{MoveItem{bob, prize, ann.slot(Gear::head)}}}));

  const Entity distant = game.spawn("cap", far);
  bob.move(distant, bob.slot(Gear::head));
  game.run({Move{distant, inside(bag)}});
  game.wait(5s);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("cap", "dagger"));
}

TEST(Containers, TakeItemsAtTheFrontOrIntoAnInnerOneUntilFull) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  const Entity inner = game.spawn("bag", x), cap = game.spawn("cap", y);
  ann.move(inner, inside(pouch));
  ann.move(cap, inside(pouch));
  ann.move(game.spawn("dagger", x), inside(pouch));
  EXPECT_EQ(ann.last_message(), is_full);
  ann.drop_on(game.at(x).item(), inner);
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("cap", "bag"));
  EXPECT_THAT(game.list(inside(inner)), ElementsAre("dagger"));
  ann.move(inner, inside(pouch));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("bag", "cap"));
}

TEST(Containers, AnItemCanBeSentUpToTheParent) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity inner = game.spawn("pouch", inside(bag));
  ann.use(inner);
  ann.send(
      client::Move{ann.pick(game.spawn("cap", inside(inner))), client::in_window(1, client::parent_index)});
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("cap", "pouch"));
}

TEST(Containers, ABagNeverGoesInsideItself) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity inner = game.spawn("pouch", inside(bag));
  const Entity innermost = game.spawn("pouch", inside(inner));
  ann.use(inner);
  ann.use(innermost);
  for (const Entity goal : {bag, inner, innermost}) {
    ann.look(x);
    ann.move(bag, inside(goal));
    EXPECT_EQ(ann.last_message(), "It cannot go inside itself.");
    EXPECT_FALSE(game.attempt({Request{PutItem{{}, bag, inside(goal)}}}));
  }
  EXPECT_THAT(game.list(ann.slot(Gear::back)), ElementsAre("bag"));
}

TEST(Containers, NestSixteenDeepWhicheverEndIsAddedTo) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity outer = game.spawn("pouch", x);
  Entity inner = outer;
  for (int depth = 2; depth <= 16; ++depth) {
    const Entity next = game.spawn("pouch", y);
    game.run({Request{MoveItem{ann, next, inside(inner)}}});
    inner = next;
  }
  const std::string too_deep = "Containers cannot be nested more than 16 deep.";
  EXPECT_EQ(game.attempt({Request{MoveItem{ann, bag, inside(inner)}}}).error().message, too_deep);
  ann.move(outer, inside(bag));
  EXPECT_EQ(ann.last_message(), too_deep);
  game.run({Request{MoveItem{ann, game.spawn("cap", y), inside(inner)}}});
}

TEST(Containers, HoldOnlySoManyItemsInAll) {
  Yard yard("bag", {"containers.items_max=3"});
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity coins = game.spawn("coin", inside(bag), 10), pouch = game.spawn("pouch", x);
  const Entity cap = game.spawn("cap", inside(pouch));
  ann.move(pouch, inside(bag));
  ann.move(game.spawn("coin", x, 5), inside(bag));
  ann.use(pouch);
  ann.move(cap, inside(bag));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("cap", "pouch", "15 coin"));
  ann.move(coins, inside(pouch), 1);
  EXPECT_EQ(ann.last_message(), "A container cannot hold more than 3 items in all.");
  EXPECT_THAT(game.list(inside(pouch)), IsEmpty());
}

TEST(Slots, TakeOnlyTheirKind) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity cap = game.spawn("cap", x);
  for (const Gear wrong : {Gear::feet, Gear::weapon, Gear::ammunition}) ann.move(cap, ann.slot(wrong));
  EXPECT_EQ(ann.last_message(), wrong_slot);
  EXPECT_THAT(game.list(x), ElementsAre("cap"));
  ann.move(cap, ann.slot(Gear::head));
  EXPECT_EQ(ann.model().told().inventory.at(1).id, 905);
}

TEST(Slots, ATwoHandedWeaponNeedsTheOtherHandEmpty) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity buckler = ann.wear("buckler", Gear::shield), pike = game.spawn("pike", x);
  ann.move(pike, ann.slot(Gear::weapon));
  EXPECT_EQ(ann.last_message(), "Both hands need to be free.");
  ann.move(buckler, y);
  ann.move(pike, ann.slot(Gear::weapon));
  ann.move(buckler, ann.slot(Gear::shield));
  EXPECT_THAT(game.list(ann.slot(Gear::weapon)), ElementsAre("pike"));
  EXPECT_THAT(game.list(y), ElementsAre("buckler"));
}

TEST(Slots, InTheClassicWayHandsHoldAnythingButTwoOfAKind) {
  Yard yard("bag", {"slots.classic=true"});
  auto& [game, ann, bag, x, y, far] = yard;
  ann.move(game.spawn("cap", x), ann.slot(Gear::ammunition));
  const Entity dagger = game.spawn("dagger", x);
  ann.move(dagger, ann.slot(Gear::weapon));
  ann.move(dagger, ann.slot(Gear::shield));
  EXPECT_THAT(game.list(ann.slot(Gear::shield)), ElementsAre("dagger"));
  EXPECT_THAT(game.list(x), IsEmpty());
  ann.move(game.spawn("dagger", x), ann.slot(Gear::weapon));
  EXPECT_EQ(ann.last_message(), "You may use only one weapon.");
  ann.move(game.spawn("buckler", x), ann.slot(Gear::shield));
  ann.move(game.spawn("buckler", x), ann.slot(Gear::weapon));
  EXPECT_EQ(ann.last_message(), "You may use only one shield.");
  ann.move(game.at(x).item(), ann.slot(Gear::head));
  EXPECT_EQ(ann.last_message(), wrong_slot);
}

TEST(Slots, ATakenOneMergesOrLeadsIntoItsContainerOrSwaps) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  ann.wear("dart", Gear::ammunition, 95);
  ann.move(game.spawn("dart", x, 8), ann.slot(Gear::ammunition));
  EXPECT_THAT(game.list(ann.slot(Gear::ammunition)), ElementsAre("100 dart"));
  EXPECT_THAT(game.list(x), ElementsAre("3 dart"));

  game.spawn("cap", inside(pouch));
  const Entity pike = game.spawn("pike", y);
  ann.move(pike, ann.slot(Gear::back));
  ann.wear("dagger", Gear::weapon);
  ann.move(pike, ann.slot(Gear::weapon));
  EXPECT_THAT(game.list(ann.slot(Gear::weapon)), ElementsAre("pike"));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("dagger", "cap"));
}

TEST(Slots, ASwapIsRefusedWholeIfTheOldItemDoesNotFitBack) {
  Yard yard("pouch", {"slots.classic=true"});
  auto& [game, ann, pouch, x, y, far] = yard;
  ann.wear("dagger", Gear::weapon);
  ann.move(ann.wear("cap", Gear::head), ann.slot(Gear::weapon));
  EXPECT_EQ(ann.last_message(), wrong_slot);

  ann.wear("coin", Gear::ammunition, 5);
  game.spawn("coin", inside(pouch), 99);
  ann.move(game.spawn("dart", inside(pouch), 10), ann.slot(Gear::ammunition), 4);
  EXPECT_EQ(ann.last_message(), no_room);
  EXPECT_THAT(game.list(ann.slot(Gear::ammunition)), ElementsAre("5 coin"));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("10 dart", "99 coin"));
}

TEST(Capacity, CountsWhatIsTakenAndIsShown) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  ann.move(game.spawn("anvil", x), inside(pouch));
  EXPECT_EQ(ann.model().told().stats->free_capacity, 400);
  const Entity coins = game.spawn("coin", x, 100);
  ann.move(coins, inside(pouch), 41);
  EXPECT_EQ(ann.last_message(), too_heavy);
  ann.move(coins, inside(pouch), 40);
  EXPECT_EQ(ann.model().told().stats->free_capacity, 0);
}

TEST(Capacity, NeverStopsAMoveWithinTheInventoryAndJudgesASwapByItsEnd) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  game.spawn("anvil", inside(bag));
  ann.wear("dagger", Gear::weapon);
  ann.move(game.spawn("pike", inside(bag)), ann.slot(Gear::weapon));
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("dagger", "anvil"));

  game.run({Set{ann, Capacity{463}}});
  ann.move(game.spawn("dagger", x), ann.slot(Gear::weapon));
  EXPECT_THAT(game.list(x), ElementsAre("pike"));
}

TEST(Give, TriesFittingSlotsAndThenContainersBreadthFirst) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  const Entity inner = game.spawn("pouch", inside(pouch));
  for (int count = 0; count < 4; ++count) EXPECT_TRUE(ann.give("cap"));
  EXPECT_THAT(game.list(ann.slot(Gear::head)), ElementsAre("cap"));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("cap", "pouch"));
  EXPECT_THAT(game.list(inside(inner)), ElementsAre("cap", "cap"));
  EXPECT_EQ(ann.give("cap").error().message, no_room);
  game.run({Give{ann, game.prefab("cap"), true}});
  EXPECT_THAT(game.list(ann.position()), ElementsAre("cap"));
}

TEST(Give, IsWholeOrNothingAndSaysWhy) {
  Yard yard("pouch");
  auto& [game, ann, pouch, x, y, far] = yard;
  ann.wear("dart", Gear::ammunition, 98);
  EXPECT_EQ(ann.give("anvil").error().message, too_heavy);
  EXPECT_EQ(ann.give("trunk").error().message, "You cannot take this object.");
  game.spawn("dart", inside(pouch), 97);
  game.spawn("cap", inside(pouch));
  EXPECT_EQ(ann.give("dart", 6).error().message, no_room);
  EXPECT_THAT(game.list(ann.slot(Gear::ammunition)), ElementsAre("98 dart"));
  EXPECT_TRUE(ann.give("dart", 5));
  EXPECT_THAT(game.list(inside(pouch)), ElementsAre("cap", "100 dart"));
}

TEST(Landing, NeedsFreeGroundOrATable) {
  auto game = Scene{{"#T.", "aCb"}, {{'T', "counter"}, {'C', "cupboard"}}};
  auto ann = game.player('a');
  game.player('b');
  const Entity cap = ann.wear("cap", Gear::head), cupboard = game.at('C').item();
  ann.move(cap, game.at('#').position);
  EXPECT_EQ(ann.last_message(), no_room);
  ann.move(cap, game.at('T').position);
  for (const char mark : {'T', 'b'}) ann.move(cupboard, game.at(mark).position);
  EXPECT_THAT(game.list(game.at('T').position), ElementsAre("cap"));
  EXPECT_THAT(game.at('C'), IsPrefab("cupboard"));
}

TEST(Landing, WaterTakesWhatIsThrownThoughItBlocks) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  game.spawn(entity(game.prefab("wall"), Trash{}), far);
  ann.move(game.spawn("coin", x, 5), far, 2);
  EXPECT_THAT(game.list(x), ElementsAre("3 coin"));
  EXPECT_THAT(game.list(far), IsEmpty());
}

TEST(Landing, ATileTakesOnlySoManyItemsAndOneSplash) {
  Yard yard("bag", {"landing.items_max=2"});
  auto& [game, ann, bag, x, y, far] = yard;
  game.spawn("puddle", y);
  const Entity newer = game.spawn("puddle", y);
  EXPECT_EQ(game.at(y).tile().size(), 2);
  EXPECT_TRUE(game.world()[newer]);
  for (const char* name : {"cap", "coin", "coin", "dagger"}) ann.move(game.spawn(name, x), y);
  EXPECT_EQ(ann.last_message(), no_room);
  EXPECT_THAT(game.list(y), ElementsAre("2 coin", "cap"));
  EXPECT_THAT(game.list(x), ElementsAre("dagger"));
}

TEST(Hooks, HoldOneItemThatIsHandledFromTheirSide) {
  auto game = Scene{{"b", "H", "a", "c"}, {{'H', "hooked wall"}}};
  auto ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  const Position hook = game.at('H');
  cid.move(game.spawn("banner", cid.position()), hook);
  EXPECT_EQ(cid.last_message(), "You are too far away.");
  const Entity banner = game.spawn("banner", ann.position());
  ann.move(banner, hook);
  ann.move(game.at('c').item(), hook);
  EXPECT_EQ(ann.last_message(), no_room);
  bob.move(banner, bob.position());
  EXPECT_EQ(bob.last_message(), "You cannot reach it from this side.");
  EXPECT_THAT(game.list(hook), ElementsAre("banner"));
}

// Whether Ann, at 'a', can throw a cap to 't'.
bool can_throw(std::map<int, Rows> floors) {
  auto game = Scene{{std::move(floors), {{'R', "rampart"}}}};
  auto ann = game.player('a');
  ann.move(ann.wear("cap", Gear::head), game.at('t').position);
  return !game.list(game.at('t').position).empty();
}

TEST(Throwing, ReachesFifteenTilesAlongAClearLineOrInAnArc) {
  EXPECT_TRUE(can_throw({{7, {"a# ............t"}}}));
  EXPECT_FALSE(can_throw({{7, {"a...............t"}}}));
  EXPECT_TRUE(can_throw({{7, {"aRt"}}}));
  for (const char* above : {".  ", " R ", "  ."})
    EXPECT_FALSE(can_throw({{7, {"aRt"}}, {6, {above}}})) << above;
}

TEST(Throwing, GoesOneFloorUpAndDownThroughOpenAir) {
  EXPECT_TRUE(can_throw({{7, {"aR"}}, {6, {"  t"}}}));
  EXPECT_FALSE(can_throw({{7, {"a"}}, {6, {". t"}}}));
  EXPECT_FALSE(can_throw({{7, {"a"}}, {5, {"  t"}}}));
  EXPECT_TRUE(can_throw({{5, {"a"}}, {7, {"  t"}}}));
  EXPECT_FALSE(can_throw({{5, {"aR"}}, {7, {"  t"}}}));
  EXPECT_FALSE(can_throw({{5, {"a"}}, {6, {"  ."}}, {7, {"  t"}}}));
  EXPECT_FALSE(can_throw({{7, {"a"}}, {8, {"  t"}}}));
}

TEST(Throwing, FurnitureMovesOneTileADrag) {
  Yard yard;
  auto& [game, ann, bag, x, y, far] = yard;
  const Entity cupboard = game.spawn("cupboard", x);
  ann.move(cupboard, y + offset(east));
  EXPECT_EQ(ann.last_message(), "Destination is out of range.");
  ann.move(cupboard, y);
  EXPECT_THAT(game.list(y), ElementsAre("cupboard"));
}

TEST(Throwing, ItemsFallThroughHolesOntoThePileBelow) {
  auto game = Scene{{{{7, {"aO"}}, {8, {".t"}}}, {{'O', "[hole]"}}}};
  auto ann = game.player('a');
  const Entity darts = ann.wear("dart", Gear::ammunition, 100);
  game.spawn("dart", game.at('t').position, 50);
  ann.move(darts, game.at('O').position, 30);
  ann.move(darts, game.at('O').position);
  EXPECT_THAT(game.list(game.at('t').position), ElementsAre("50 dart", "100 dart"));
  EXPECT_THAT(game.list(game.at('O').position), IsEmpty());
}

TEST(Throwing, AnItemInALoopOfTeleportsEndsOnOneTileWithOneWarning) {
  for (const std::vector<int>& leads_to : {std::vector{1}, {2, 1}, {2, 3, 2}}) {
    auto game = Scene{{"a..."}};
    auto ann = game.player('a');
    const auto tile = [&](int number) { return ann.position() + Position{number, 0, 0}; };
    int from = 0;
    for (const int to : leads_to) game.spawn(entity(game.prefab("portal"), Teleport{tile(to)}), tile(++from));
    ann.move(ann.wear("dart", Gear::ammunition, 9), tile(1), 4);
    EXPECT_THAT(game.list(tile(1)), ElementsAre("4 dart"));
    EXPECT_THAT(game.list(ann.slot(Gear::ammunition)), ElementsAre("5 dart"));
    EXPECT_THAT(game.take_warnings(), SizeIs(1));
  }
}

TEST(Pushing, MovesACreatureOneTileAfterASecondUnlessItHasMoved) {
  auto game = Scene{{"abt", "..."}};
  auto ann = game.player('a'), bob = game.player('b');
  ann.move(bob, game.at('t').position);
  game.wait(999ms);
  EXPECT_EQ(bob.position(), game.at('b').position);
  game.wait(1ms);
  EXPECT_EQ(bob.position(), game.at('t').position);

  bob.walk(west);
  ann.move(bob, game.at('t').position);
  bob.walk(south);
  game.wait(2s);
  EXPECT_EQ(bob.position(), game.at('b').position + offset(south));
}

TEST(Pushing, WalksUpFirstAndDraggingOneselfIsAStep) {
  auto game = Scene{{"sa..rt"}};
  auto ann = game.player('a');
  ann.move(ann, game.at('s').position);
  EXPECT_EQ(ann.position(), game.at('s').position);
  const Entity rat = game.spawn("rat", game.at('r').position);
  ann.move(rat, game.at('t').position);
  game.wait(5s);
  EXPECT_EQ(game.world().position_of(rat), game.at('t').position);
}

TEST(Pushing, IsRefusedWithItsReason) {
  auto game = Scene{{"aBtf", "c#P."}, {{'B', "safe"}, {'P', "{prefab: crate, blocks_paths: true}"}}};
  auto ann = game.player('a'), bob = game.player('B');
  const Entity rat = game.spawn(entity(game.prefab("rat"), Unpushable{}), game.at('c').position);
  const auto refusal = [&](Entity creature, char to) {
    ann.look(ann.position());
    ann.move(creature, game.at(to).position);
    game.wait(2s);
    return ann.last_message();
  };
  EXPECT_EQ(refusal(bob, 't'), "Nobody can be pushed out of a protection zone.");
  EXPECT_EQ(refusal(bob, 'f'), "Destination is out of range.");
  EXPECT_EQ(refusal(bob, 'c'), no_room);
  EXPECT_EQ(refusal(bob, 'P'), no_room);
  EXPECT_EQ(refusal(rat, '#'), "You cannot move this object.");
  game.run({Unset<Unpushable>{rat}});
  EXPECT_EQ(refusal(rat, '#'), no_room);
  EXPECT_EQ(bob.position(), game.at('B').position);
}

}  // namespace
}  // namespace tessera::test
