// What a native client's ids and clicks mean, and that they give it no more than a classic one has.
#include "systems/items/item.hpp"
#include "tests/native/table.hpp"

namespace tessera::test::native_aims {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

SceneSetup with_secrets(Rows rows) {
  return {.floors = {{7, std::move(rows)}},
          .legend = {{'S', "false wall"}, {'B', "boulder"}, {'c', "coin"}},
          .prefabs =
              "false wall: {actor: {like: wall}}\nboulder: {actor: {like: wall}, physics: {pushable: true}}"};
}

TEST(NativeAims, AnIdTellsNothingOfAHandle) {
  Table game(with_secrets({"ac"}));
  Native& nat = game.native('a');
  const Entity coin = game.at('c').item();
  const std::uint64_t told = nat.model().map().stack({101, 100, 7}).back().id();
  EXPECT_EQ(native::entity_of(told), coin);
  EXPECT_NE(told, coin.bits());
  EXPECT_EQ(native::id_of({}), 0U);
  nat.ask()->mutable_look()->mutable_thing()->set_id(coin.bits());
  EXPECT_EQ(nat.last_notice(), "Sorry, not possible.");
}

TEST(NativeAims, AKindOfThingWithARuleIsUsableAndADisguiseIsNot) {
  Table game({.floors = {{7, {"aLSW"}}},
              .legend = {{'L', "ladder"}, {'S', "secret ladder"}, {'W', "wall"}},
              .prefabs = "secret ladder: {actor: {like: wall}, ladder: true}"});
  const bot::NativeMap& map = game.native('a').model().map();
  const auto is_usable = [&](int x) { return map.type(map.stack({x, 100, 7}).back().type())->is_usable(); };
  EXPECT_TRUE(is_usable(101));
  EXPECT_FALSE(is_usable(102));
  EXPECT_FALSE(is_usable(103));
}

TEST(NativeAims, AClickFindsNoWayThroughADisguise) {
  Table game(with_secrets({"aSb"}));
  Native& nat = game.native('a');
  *nat.ask()->mutable_walk_to()->mutable_to() = on_wire(game.at('b'));
  EXPECT_EQ(nat.last_notice(), "There is no way.");
  nat.walk(Direction::east, 2);
  EXPECT_EQ(nat.position(), game.at('b').position);
}

TEST(NativeAims, APushableDisguiseIsSceneryLikeItsModel) {
  Table game(with_secrets({"aB."}));
  Native& nat = game.native('a');
  EXPECT_THAT(nat.model().map().tiles(), IsEmpty());
  game.run(Move{game.at('B').item(), game.at('.').position});
  EXPECT_THAT(nat.looks_at(game.at('.')), ElementsAre(100, 102));
}

TEST(NativeAims, ALadderIsUsedFromUnderThePlayerAndItsLitter) {
  Table game({.floors = {{7, {".L.", "..."}}, {6, {"...", "..."}}}, .legend = {{'L', "ladder"}}});
  Native& nat = game.native('L');
  game.spawn("dagger", game.at('L').position);
  nat.use(top_of(game.at('L')));
  game.wait(1s);
  EXPECT_EQ(nat.position().z, 6);
}

TEST(NativeAims, WhatIsBuriedMustBeBrowsedFor) {
  Table game(with_secrets({"ab."}));
  Native& nat = game.native('a');
  const Position heap = game.at('b');
  const Entity dagger = game.spawn("dagger", heap);
  game.spawn("cap", heap);
  *nat.ask()->mutable_look()->mutable_thing() = by_id(dagger);
  EXPECT_EQ(nat.last_notice(), "Sorry, not possible.");
  nat.move(dagger, game.at('.').position);
  EXPECT_THAT(game.list(heap), ElementsAre("cap", "dagger"));

  *nat.ask()->mutable_browse()->mutable_tile() = on_wire(heap);
  *nat.ask()->mutable_look()->mutable_thing() = by_id(dagger);
  EXPECT_THAT(nat.last_notice(), HasSubstr("a dagger"));
  nat.move(dagger, game.at('.').position);
  EXPECT_THAT(game.list(heap), ElementsAre("cap"));
}

}  // namespace
}  // namespace tessera::test::native_aims
