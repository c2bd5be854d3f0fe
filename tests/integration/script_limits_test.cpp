// What no script may do to the store, the timers or a character.
#include "systems/creatures/creature.hpp"
#include "systems/things/naming.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {
namespace {

TEST(ScriptLimits, TheWorldAndItsCharactersStay) {
  for (const auto& [act, answer] :
       std::map<std::string, std::string>{{"world.transient = true", "cannot become transient"},
                                          {"ann.transient = true", "cannot become transient"},
                                          {"ann:transform('rat')", "cannot become transient"},
                                          {"ann:destroy()", "went wrong"},
                                          {"ann:move('parked')", "went wrong"},
                                          {"ann:move(sign)", "went wrong"}}) {
    SCOPED_TRACE(act);
    Scene game(scripted(on_use(act)));
    const Player ann = game.player('a');
    ann.use(game.at('S'));
    EXPECT_THAT(ann.last_message(), HasSubstr(answer));
    EXPECT_EQ(ann.position(), game.at('a').position);
    game.take_warnings();
  }
}

TEST(ScriptLimits, ALoginMendsACharacter) {
  for (const std::string act : {"ann:revert()", "ann.creature = nil", "ann:transform('sign')"}) {
    SCOPED_TRACE(act);
    Scene game(scripted("on('changed', 'offline', function(it) local ann = it.target\n if it.after then " +
                        act + " end end)"));
    const Player ann = game.player('a');
    ann.disconnect();
    ann.log_in();
    EXPECT_TRUE(ann.is_connected());
    EXPECT_TRUE(is_player(ann.view()));
    EXPECT_EQ(ann.view().get_or<Name>().text, "Ann");
  }
}

TEST(ScriptLimits, AValueCannotGrowDeeperThanTheStoreReads) {
  Scene game(
      scripted(on_use("sign.nest = {} for i = 1, 300 do sign.nest = {what = {'bag', nest = sign.nest}} end",
                      "attribute('nest', {what = blueprint})")));
  game.player('a').use(game.at('S'));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("nested over 40 deep")));
}

TEST(ScriptLimits, TimersThatDoubleStopAtTheLimit) {
  SceneSetup setup = scripted(on_use("sign:schedule(1, 'twin')", R"(
    event("twin")
    on("twin", function(it) it.target:schedule(1, "twin") it.target:schedule(1, "twin") end))"));
  setup.settings = {"lua.timers=20"};
  Scene game(setup);
  game.player('a').use(game.at('S'));
  game.wait(8s);
  EXPECT_THAT(game.take_warnings(), ::testing::Contains(HasSubstr("20 timers already")));
}

TEST(ScriptLimits, RescheduleKeepsOneTimerThroughReloads) {
  Scene game(scripted(R"(
    event("creak")
    on("start", "door", function(it) it.target:reschedule(5, "creak") end)
    on("creak", function() broadcast("creak") end))"));
  const Player ann = game.player('a');
  for (int count = 0; count < 3; ++count) game.reload();
  game.wait(6s);
  EXPECT_THAT(messages(ann), ElementsAre("creak"));
}

TEST(ScriptLimits, AHandlerThatKeepsRunningOutRestsForThatActorAlone) {
  SceneSetup setup =
      scripted(on_use("runs = runs + 1 while ann.name.text == 'Ann' do end ann:tell(runs)", "runs = 0"));
  setup.settings = {"lua.instructions=20000"};
  Scene game(setup);
  const Player ann = game.player('a'), bob = game.player(game.at('a').position + Position{1, 0, 0});
  for (int count = 0; count < 15; ++count) ann.use(game.at('S'));
  bob.use(game.at('S'));
  game.wait(10s);
  ann.use(game.at('S'));
  bob.use(game.at('S'));
  EXPECT_THAT(messages(bob), ElementsAre("11", "13"));
  EXPECT_THAT(game.take_warnings(), ::testing::Contains(HasSubstr("run out of budget 10 times")));
}

TEST(ScriptLimits, ACommandCannotWaitAndTryPassesOnAnError) {
  for (const auto& [body, message] :
       std::map<std::string, std::string>{{"wait(1)", "cannot wait"}, {"error('slip')", "slip"}}) {
    Scene game(scripted(on_use("ann:pay(1) try(function() ann:chore() end)",
                               "command('chore', function() " + body + " end)")));
    const Player ann = with_money(game, 5);
    ann.use(game.at('S'));
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr(message)));
    EXPECT_EQ(money_of(game.world(), ann), 5);
  }
}

TEST(ScriptLimits, ATasksRefusalIsLogged) {
  Scene game(scripted(on_use("task(function() ann:pay(1000) end)")));
  game.player('a').use(game.at('S'));
  game.wait(1s);
  EXPECT_THAT(game.take_warnings(), ElementsAre(AllOf(HasSubstr("rule.lua:2"), HasSubstr("enough money"))));
}

TEST(ScriptLimits, AReloadLosesNoValueAndGivesTimersTheirNewFields) {
  const auto version = [](const std::string& mood, const std::string& ring) {
    return on_use("sign.mood = 'wild' ann:schedule(5, 'ring')",
                  "attribute('mood', {is = " + mood + "}) event('ring', {" + ring + "})\n" +
                      "on('ring', function(it) it.target:tell(it.times) end)");
  };
  Scene game(scripted(version("text", "")));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  game.reload({{"systems/rule.lua", version("choice('calm')", "")}});
  EXPECT_THAT(game.take_warnings(), ::testing::Contains(AllOf(HasSubstr("rule.lua:4"), HasSubstr("wild"))));
  game.reload({{"systems/rule.lua", version("choice('calm', 'wild')", "times = 3")}});
  game.wait(5s);
  EXPECT_EQ(ann.last_message(), "3");
}

TEST(ScriptAnswers, ARequestComesBackAmendedAndAskingChangesNothing) {
  Scene game(scripted(on_use(R"(
    ann:tell(ask("price", {target = ann, amount = 4}).amount)
    ann:tell(select(2, ask("price", {target = ann, amount = 0})))
    ann:tell(ann:price(5).amount))",
                             R"(
    request("price", {amount = 0})
    before("price", function(it) it.amount = it.amount > 0 and it.amount * 2 or refuse("free") end)
    on("price", function(it) it.target:pay(it.amount) end))")));
  const Player ann = with_money(game, 50);
  ann.use(game.at('S'));
  EXPECT_THAT(messages(ann), ElementsAre("8", "free", "10"));
  EXPECT_EQ(money_of(game.world(), ann), 40);
}

TEST(ScriptAnswers, AttributesCompareAndASnapshotStays) {
  Scene game(scripted(on_use(R"(
    local old = snapshot(ann.health)
    ann.health.now = 7 ann.health.now = 7
    ann:tell(old.now .. " " .. tostring(ann.health == ann.health) .. " " .. tostring(ann.health)))",
                             "on('changed', 'health', function(it) it.target:tell('changed') end)")));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_THAT(messages(ann), ElementsAre("150 true {max = 150, now = 7}", "changed"));
}

TEST(ScriptAnswers, ABlueprintMakesACopy) {
  Scene game(scripted(on_use("spawn(find.one({prefab = 'trunk'}):blueprint(), ann.position + {1, 0, 0})")));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_THAT(game.list(inside(game.at(ann.position() + Position{1, 0, 0}).item())),
              ElementsAre("bag", "dagger"));
}

}  // namespace
}  // namespace tessera::test
