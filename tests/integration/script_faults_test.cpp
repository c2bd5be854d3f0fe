// Scripts that fail, run away, outlive what they touch, or are replaced while they run.
#include "server/base/text.hpp"
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/things/appearance.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {
namespace {

TEST(ScriptFaults, EachCostsOnlyItsOwnTransaction) {
  for (const auto& [fault, message] : std::map<std::string, std::string>{
           {"ann:notcie('thanks')", "notcie"},
           {"while true do end", "instructions"},
           {"while true do pcall(function() while true do end end) end", "instructions"},
           {"while true do try(function() ann:pay(1000) end) end", "instructions"},
           {"('a'):rep(40):find(('a*'):rep(40) .. 'b')", "instructions"},
           {"while true do spawn('rat', 'parked') end", "instructions"},
           {"find.within({0, 0, 0}, {65000, 65000, 15})", "instructions"},
           {"local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e5) .. i end", ""},
           {"local function f() return 1 + f() end f()", "stack overflow"},
           {"local function f() assert(pcall(f)) end f()", ""},
           {"ann:again()", "nested over 64 deep"}}) {
    SCOPED_TRACE(fault);
    Scene game(scripted(on_use("ann:pay(10); sign:transform('wall'); " + fault,
                               "command('again', function(it) it.target:again() end)\n"
                               "on('use', 'door', function(use) use.actor:pay(1) end)")));
    game.take_warnings();
    const Player ann = with_money(game, 50);
    ann.use(game.at('S'));
    EXPECT_THAT(game.take_warnings(), ElementsAre(AllOf(HasSubstr("rule.lua:"), HasSubstr(message))));
    EXPECT_EQ(ann.last_message(), "Sorry, that went wrong.");
    EXPECT_THAT(game.at('S'), IsPrefab("sign"));
    ann.use(game.at('G'));
    EXPECT_EQ(money_of(game.world(), ann), 49);
  }
}

TEST(ScriptFaults, PcallTakesBackWhatFailedInIt) {
  Scene game(scripted(on_use("ann:pay(1); pcall(function() ann:pay(10); error('x') end)")));
  const Player ann = with_money(game, 50);
  ann.use(game.at('S'));
  EXPECT_EQ(money_of(game.world(), ann), 49);
}

TEST(ScriptFaults, AHogThatKeepsWhatItTakesIsStartedAfresh) {
  SceneSetup setup =
      scripted(on_use("for i = 1, 40 do kept[#kept + 1] = ('x'):rep(1e5) .. #kept end ann:notice(#kept)",
                      "kept = {} on('start', 'door', function(it) it.target.weight = 1 + #kept end)"));
  setup.settings = {"lua.megabytes=10"};
  Scene game(setup);
  const Player ann = game.player('a');
  for (int count = 0; count < 4; ++count) ann.use(game.at('S'));
  EXPECT_THAT(messages(ann), ElementsAre("40", "80", "120", "40"));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("over lua.megabytes, most recently in")));
}

TEST(ScriptFaults, FloodsOfEventsTasksAndErrorsAreBounded) {
  SceneSetup setup =
      scripted(on_use("for i = 1, 1000 do sign:emit('spin') end for i = 1, 51 do pcall(task, print) end", R"(
    event("spin") on("spin", function() while true do end end)
    on("use", "door", function() for i = 1, 51 do task(function() wait(9) end) end end))"));
  setup.settings = {"lua.instructions=400000", "lua.waits=50"};
  Scene game(setup);
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_EQ(game.take_warnings().size(), 5);
  game.wait(1s);
  ann.use(game.at('G'));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("50 waits and tasks already")));
}

TEST(ScriptFaults, ATimerCanTellThatItsEntityIsGoneAndNeverReachesAnother) {
  const std::string script = R"(event("later", { who = entity })
    on("later", function(later)
      world.description = tostring(later.who:exists())
      task(function() later.who.weight = 1 end)
    end)
    on("use", { action = 1 }, function(use) world:schedule(4, "later", { who = find.one{ action = 2 } }) end))";
  for (const std::string kind : {"player", "rat", "coin"}) {
    SCOPED_TRACE(kind);
    Scene game(scripted(script));
    const Player ann = game.player('a'), bob = game.player('b');
    const Position there = game.at('C').position + Position{1, 0, 0};
    const Entity thing = kind == "player" ? bob : game.spawn(kind, there);
    game.run({Set{thing, Action{2}}});
    ann.use(game.at('S'));
    game.wait(1s);
    kind == "player" ? bob.disconnect() : game.run({Destroy{thing}});
    const Entity heir = game.spawn("rat", there);
    game.wait(4s);
    EXPECT_EQ(game.world().root().get_or<Description>().text, "false");
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("rule.lua:4: that entity is gone")));
    EXPECT_TRUE(game.world()[heir].is_plain());
  }
}

TEST(ScriptFaults, AHandlerThatSetsItselfOffIsCutWithOneItemLeft) {
  Scene game(scripted(
      R"(local function flip(it) it.target:transform(it.target.prefab == "cap" and "dagger" or "cap") end
    on("moved", "portable", flip)
    on("transformed", "portable", flip))"));
  const Player ann = game.player('a');
  const Position to = game.at('b').position;
  ann.move(game.spawn("cap", ann.position()), to);
  EXPECT_THAT(game.take_warnings(), ElementsAre(AllOf(HasSubstr("was cut"), HasSubstr("rule.lua"))));
  EXPECT_EQ(game.list(to).size(), 1);
  EXPECT_THAT(game.list(ann.position()), IsEmpty());
}

std::string version(int number) {
  return fmt::format(R"(
    after("look", function(look) look.actor:notice("look {0}") end)
    on("destroyed", "creature", function() find.one("character"):notice("death {0}") end)
    on("use", {{ action = 1 }}, function(use) use.target:schedule(2, "ring", {{ actor = use.actor }}); wait(2); use.actor:notice("waited {0}") end)
    event("ring") on("ring", function(ring) ring.actor:notice("ring {0}") end)
    every(5, function() find.one("character"):notice("beat {0}") end))",
                     number);
}

TEST(Reloading, EachHandlerRunsOnceInItsNewVersionWaitsAreCancelledAndTimersGoOn) {
  Scene game(scripted(version(0)));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  for (const int number : {1, 2, 3}) game.reload({{"systems/rule.lua", version(number)}});
  ann.look(game.at('b'));
  game.run({Destroy{game.spawn("rat", game.at('b').position)}});
  game.wait(5500ms);
  EXPECT_THAT(messages(ann), ElementsAre(HasSubstr("You see"), "look 3", "death 3", "ring 3", "beat 3"));
}

TEST(Reloading, AnyFaultKeepsAllOfTheOldVersion) {
  const std::string good = on_use("ann:notice('new ' .. sign.weight.hundredths)");
  for (const auto& [files, message] : std::vector<std::pair<std::map<std::string, std::string>, std::string>>{
           {{{"systems/other.lua", "\non('use', function("}}, "other.lua:2: "},
           {{{"systems/other.lua", "\nerror('no')"}}, "other.lua:2: no"},
           {{{"systems/other.lua", "runs_before('rule.lua') runs_after('rule.lua')"}}, "in a circle"},
           {{{"prefabs/other.yaml", "x: {wieght: 1}"}}, "other.yaml:1: "},
           {{{"prefabs/more.yaml", "board: {extends: sign, weight: 2}"}},
            "\"spare\" is gone, and the world has 1 of it"}}) {
    SCOPED_TRACE(message);
    const auto prefabs = [](int weight) {
      return fmt::format("board: {{extends: sign, weight: {}}}\nspare: {{}}", weight);
    };
    Scene game(scripted(on_use("ann:notice('old ' .. sign.weight.hundredths)"), prefabs(1),
                        {{'S', "{prefab: board, action: 1}"}}));
    const Player ann = game.player('a');
    game.spawn("spare", ann.position());
    auto changes = files;
    changes.insert({{"systems/rule.lua", good}, {"prefabs/more.yaml", prefabs(2)}});
    game.reload(changes);
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr(message), HasSubstr("nothing was reloaded")));
    ann.use(game.at('S'));
    game.reload({{"systems/other.lua", ""}, {"prefabs/other.yaml", ""}, {"prefabs/more.yaml", prefabs(2)}});
    ann.use(game.at('S'));
    EXPECT_THAT(messages(ann), ElementsAre("old 1", "new 2"));
  }
}

TEST(Reloading, ChangedPrefabsReachWhatIsInTheWorldAndOnScreens) {
  Scene game(scripted("", "post: {item: 102, layer: 2, light: {level: 1, colour: 1}}\nimp: {extends: rat}",
                      {{'S', "[grass, post, arch]"}, {'G', "{prefab: post, light: {level: 5}}"}}));
  const Player ann = game.player('a');
  const Entity bag = ann.wear("bag", Gear::back), held = game.spawn("post", inside(bag));
  game.spawn("imp", game.at('b').position);
  ann.use(bag);
  game.run({Set{held, Light{1, 9}}});
  game.reload({{"prefabs/more.yaml",
                "first: {item: 113}\npost: {item: 113, blocks_walking: true, unique: 7, light: {level: 2, "
                "colour: 2}}\n"
                "imp: {extends: rat, name: imp, outfit: 5}"}});
  const auto light = [&](Entity thing) {
    return write_value(game.world()[thing].get_or<Light>()).to_string();
  };
  EXPECT_EQ(light(game.at('S').tile()[2]), "{level: 2, colour: 2}");
  EXPECT_EQ(light(game.at('G').item()), "{level: 5, colour: 2}");
  EXPECT_EQ(light(held), "{level: 2, colour: 9}");
  EXPECT_EQ(game.world().all<Unique>().size(), 3);
  ann.walk(Direction::north);
  EXPECT_EQ(ann.position(), game.at('a').position);
  game.spawn("first", ann.position());
}

TEST(Reloading, KeepsAttributesThroughChangesOfTheirFieldsAndTheirAbsence) {
  const auto script = [](const std::string& fields, const std::string& body) {
    return std::map<std::string, std::string>{
        {"systems/rule.lua", on_use(body, "attribute('score', {" + fields + "})")}};
  };
  Scene game(scripted(script("points = 0, rank = 'low'", "ann.score = {points = 7}").begin()->second));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  game.reload({{"systems/rule.lua", ""}});
  game.reload(script("pionts = 0", ""));
  game.reload(script("bonus = 3, points = 0, rank = 'new'",
                     "ann:notice(ann.score.bonus .. ann.score.points .. ann.score.rank)"));
  ann.use(game.at('S'));
  EXPECT_EQ(ann.last_message(), "37new");
}

}  // namespace
}  // namespace tessera::test
