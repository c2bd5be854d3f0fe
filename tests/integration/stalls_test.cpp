// Pitfall 5: whatever a player owns or is sent, the work for it is bounded.
#include "server/store/ledger.hpp"
#include "server/world/storage.hpp"
#include "systems/items/depot.hpp"
#include "systems/items/moving.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {
namespace {

struct SendLabels {
  static constexpr Traits traits{.sealed = true};
  Place from;
  Place to;
  int count = 0;

  Result<> run(Transaction& transaction) const {
    const World& world = transaction.world();
    for (int sent = 0; sent < count; ++sent) {
      if (!world.slot(from.parent, from.slot))
        std::ignore = transaction.run(Spawn{world.prefabs().find("cap").value(), from});
      std::ignore = transaction.run(Request{PutItem{.target = world.slot(from.parent, from.slot), .to = to}});
    }
    return {};
  }
};
TESSERA_COMMAND(SendLabels)

TEST(Stalls, SeventyThousandLabelsStopAtTheDepotsLimitAndStayWithTheSender) {
  const TempFolder folder;
  Scene game(
      SceneSetup{.floors = {{7, {"ab"}}}, .settings = {"depot.items_max=20"}, .store = folder / "world.db"});
  const Player ann = game.player('a'), bob = game.player('b');
  game.run(Deposit{ann, game.spawn("cap", parked)});
  for (int batch = 0; batch < 7; ++batch)
    game.run(SendLabels{bob.slot(Gear::head), inside(game.world().slot(ann, depot_slot)), 10'000});
  ann.disconnect();
  game.wait(1min);
  ann.log_in();
  EXPECT_EQ(game.world().slot(ann, depot_slot).children().size(), 20);
  EXPECT_TRUE(game.world().slot(bob, slot_for(Gear::head)));
  EXPECT_LT(Storage::of(game.world()).records().size(), 100);
}

TEST(Stalls, AScriptCannotNestBagsTenThousandDeepOrPutOneInItself) {
  Scene game(scripted(on_use(R"(
    local outer = spawn("bag", sign.position)
    assert(not try(outer.move, outer, spawn("bag", outer)))
    for depth = 1, 10000 do outer = spawn("bag", outer) end)")));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_THAT(messages(ann), ElementsAre("Things cannot be nested more than 64 deep."));
  EXPECT_THAT(game.list(game.at('S').position), IsEmpty());
}

TEST(Stalls, ASaveWithBagsTenThousandDeepIsNamedAsDamagedAndNeverLoaded) {
  const TempFolder folder;
  const SceneSetup setup{.floors = {{7, {"a"}}}, .store = folder / "world.db"};
  Scene(setup).player('a').disconnect();
  auto ledger = sqlite::Database::open(setup.store, store::world_part(), sqlite::IfMissing::fail)
                    .and_then(store::Ledger::open)
                    .value();
  std::vector rows{ledger.shelved("character 1").value().value()};
  store::Id parent = rows.front().id;
  ASSERT_TRUE(ledger.tables().database.run("BEGIN", {}));
  for (store::Id id = 1'000'000; id < 1'010'000; parent = id++)
    ASSERT_TRUE(ledger.tables().write(id, store::Row{id, "bag", inside(store::as_handle(parent)), id}, 0));
  ASSERT_TRUE(ledger.tables().database.run("COMMIT", {}));
  EXPECT_THAT(ledger.add_contents(rows).error().message, HasSubstr("nested more than 64 deep"));
  EXPECT_LT(rows.size(), 100);
}

}  // namespace
}  // namespace tessera::test
