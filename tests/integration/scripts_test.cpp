// What scripts can say and do.
#include "server/base/text.hpp"
#include "server/engine/system_times.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test {
namespace {

// What Ann is told, or else the error, when the sign runs `body`.
std::string outcome_of(const std::string& body, const std::string& head = {}) {
  Scene game(scripted(on_use(body, head)));
  game.take_warnings();
  const Player ann = with_money(game, 50);
  ann.use(game.at('S'));
  game.wait(3s);
  const Lines errors = game.take_warnings();
  return join(errors.empty() ? messages(ann) : errors, " | ");
}

std::string value_of(const std::string& expression, const std::string& head = {}) {
  return outcome_of("ann:notice(tostring(" + expression + "))", head);
}

std::string load_error(const std::string& script, const std::string& prefabs = {}) {
  try {
    const Scene game(scripted(script, prefabs));
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "it loads";
}

TEST(Scripts, AFileDefinesPrefabsOnceTheOthersAreThere) {
  const std::string head = R"(once_loaded(function()
    define_prefab("gong", { item = 700, name = find.prefab("sign").name.text .. " of a gong", movable = true })
    define_prefab("gong", { movable = false })
    on("spawned", { prefab = "gong" }, function(made) broadcast(made.target.name.text) end)
  end))";
  EXPECT_EQ(outcome_of("ann:notice(tostring(spawn('gong', ann.position).movable))", head),
            "nil | sign of a gong");
  EXPECT_EQ(value_of("find.is_prefab('gong') and not find.is_prefab('gang')", head), "true");
  EXPECT_THAT(load_error("define_prefab('gong')"), HasSubstr("in a function given to once_loaded"));
  EXPECT_THAT(load_error("once_loaded(function()\ndefine_prefab('gong', {nme = 1}) end)"),
              AllOf(HasSubstr("rule.lua:2"), HasSubstr("\"name\"")));
}

TEST(Scripts, AnIsolatedErrorIsLoggedAndTakenBackAndTheHandlerGoesOn) {
  Scene game(scripted(
      on_use("ann:notice(tostring(isolated(function()\nann:pay(5) error('boom') end)) .. ann:money())")));
  const Player ann = with_money(game, 50);
  ann.use(game.at('S'));
  EXPECT_THAT(messages(ann), ElementsAre("false50"));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("rule.lua:3: boom")));
  EXPECT_EQ(value_of("select(2, isolated(math.max, 2, 7))"), "7");
  EXPECT_THAT(outcome_of("isolated(function() while true do end end) ann:notice('on')"), HasSubstr("budget"));
}

TEST(Scripts, AHandlerHandsARequestOnWithChanges) {
  EXPECT_EQ(
      outcome_of(
          "ann:turn('east') ann:notice(ann.facing.direction)",
          "on('turn', function(turn) turn.actor:notice('first') return pass, {direction = 'west'} end)"),
      "first | west");
}

TEST(Scripts, ALeverIsFourLines) {
  Scene game(scripted(R"(attribute("flips", { into = prefab })
    on("use", "flips", function(use, flips)
      use.target:transform(flips.into)
    end))",
                      "up: {item: 700, flips: down}\ndown: {item: 701, flips: up}", {{'S', "up"}}));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_THAT(game.at('S'), IsPrefab("down"));
  ann.use(game.at('S'));
  EXPECT_THAT(game.at('S'), IsPrefab("up"));
}

TEST(Scripts, ReadAndWriteWhatCppDescribes) {
  EXPECT_EQ(value_of("ann.health.max .. ann.name.text .. ann.creature.kind .. ann.prefab"),
            "150Annplayerplayer");
  EXPECT_EQ(value_of("sign.position + {1, 2}"), "101,102,7");
  EXPECT_EQ(value_of("ann:slot(3).holder == ann and ann:slot(3).place.slot"), "3");
  EXPECT_EQ(value_of("tostring(sign.signboard) .. tostring(sign.movable)"), "truenil");
  EXPECT_EQ(value_of("settings('speech').range_x"), "7");
  EXPECT_EQ(
      outcome_of("ann.health.now = ann.health.now - 5; ann:notice(ann.health.now .. '/' .. ann.health.max)"),
      "145/150");
  EXPECT_EQ(
      outcome_of(
          "sign.decays = {after = 1.5, into = 'coin'}; ann:notice(sign.decays.after .. sign.decays.into)"),
      "1.5coin");
  EXPECT_EQ(outcome_of("sign.action = nil; sign.movable = true; ann:notice(tostring(sign:matches{action = "
                       "false, movable = true}))"),
            "true");
  EXPECT_EQ(outcome_of("run('give', {receiver = ann, what = {'coin', count = 7}})\n"
                       "ann:notice(ann:all_contents{prefab = 'coin'}[1].count.number)"),
            "7");
  EXPECT_EQ(outcome_of("ann:step('east'); ann:notice(tostring(ann.position))"), "101,101,7");
  EXPECT_EQ(
      outcome_of("ann:step{direction = 'east'}; ann:revert('facing'); ann:notice(tostring(ann.facing))"),
      "nil");
  EXPECT_EQ(outcome_of("ann:pay(51); ann:notice('paid')"), "You do not have enough money.");
}

TEST(Scripts, FindEntities) {
  EXPECT_EQ(value_of("#find.at(sign) .. #find.at(sign, 'ground') .. #find.near(ann, 1, 'ground')"), "216");
  EXPECT_EQ(value_of("#find.within({100, 100, 7}, {105, 100, 7}, {ground = false})"), "3");
  EXPECT_EQ(value_of("find.one{door = {state = 'closed'}}.position"), "101,100,7");
  EXPECT_EQ(value_of("#find.all{prefab = 'grass'} .. #find.all('character') .. #find.all{action = 2}"),
            "1810");
  EXPECT_EQ(
      value_of(
          "#find.one{prefab = 'trunk'}:contents() .. #find.one{prefab = 'trunk'}:all_contents('stackable')"),
      "21");
  EXPECT_EQ(value_of("find.prefab('SHILLING').coin.value .. table.concat(find.prefabs{item = 102})"),
            "100wall");
  EXPECT_EQ(
      outcome_of(
          "sign.tag = 'x'; ann:notice(tostring(find.one{tag = 'x'} == sign and not find.one{tag = 'y'}))",
          "attribute('tag', {word = ''}, {findable = true})"),
      "true");
}

TEST(Scripts, HaveEveryStage) {
  Scene game(scripted(R"(
    request("bless", { amount = 1 })
    command("patch_up", { amount = 10 }, function(aid) aid.target.health.now = aid.target.health.now + aid.amount end)
    before("bless", function(bless)
      if bless.amount > 20 then refuse("Too much.") end
      bless.amount = bless.amount * 2
    end)
    on("bless", { amount = 14 }, function(bless) bless.target:notice("lucky") end)
    on("bless", function() return pass end)
    fallback("bless", function(bless) bless.target:patch_up(bless.amount) end)
    after("bless", function(bless, outcome) bless.target:notice("after " .. tostring(outcome.ok)) end)
    on("changed", "health", function(change) change.target:notice(change.before.now .. ">" .. change.after.now) end)
    observe("moved", "character", function(moved) moved.target:notice("at " .. moved.to.x) end)
    before("say", function(say) say.text = say.text:gsub("%d", "#") end)
    on("use", { prefab = "sign" }, function(use)
      use.actor:bless(3)
      use.actor:bless(7)
      local done, reason = try(function() use.actor:patch_up(1000); use.actor:bless(21) end)
      use.actor:notice(tostring(done) .. " " .. reason .. " " .. use.actor.health.now)
    end))"));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  ann.walk(Direction::east);
  ann.say("pin 12");
  EXPECT_THAT(messages(ann),
              ElementsAre("after true", "lucky", "after true", "false Too much. 156", "150>156", "at 101"));
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: pin ##"));
}

TEST(Scripts, RunInTheOrderOfTheirNamesUnlessTheySayOtherwise) {
  SceneSetup setup = scripted("");
  const auto noting = [](const std::string& word) {
    return "after('use', function(use) use.actor:notice(require('words')." + word + ") end)";
  };
  setup.files = {{"systems/b/Two.LUA", "require 'words'\n" + noting("b")},
                 {"systems/a.lua", "require 'words'\n" + noting("a")},
                 {"systems/c.lua", "require 'words' runs_before('a.lua')\n" + noting("c")},
                 {"systems/off.lua", noting("none")},
                 {"Lib/Words.lua", "return {a = 'a', b = 'b', c = 'c'}"}};
  setup.settings = {"systems.off=off.lua"};
  Scene game(setup);
  const Player ann = game.player('a');
  ann.use(game.at('G'));
  EXPECT_THAT(messages(ann), ElementsAre("b", "c", "a"));
}

TEST(Scripts, WaitAndGoOn) {
  EXPECT_EQ(outcome_of("local t = now(); ann:notice('a'); wait(2); ann:notice('b' .. now() - t); wait('1m'); "
                       "ann:notice('c')"),
            "a | b2");
  EXPECT_EQ(outcome_of("task(function() ann:notice('task') end); ann:notice('first')"), "first | task");
  EXPECT_EQ(outcome_of("task(function() ann:notice('task') end); refuse('no')"), "no");
  EXPECT_EQ(outcome_of("task(function() sign:destroy() end); wait(1); ann:notice('late')"), "");
  EXPECT_EQ(outcome_of("sign:destroy(); wait(1); ann:notice('late')"), "late");
  EXPECT_EQ(
      outcome_of("wait(2.5); ann:notice(beats)", "beats = 0 every(1, function() beats = beats + 1 end)"),
      "2");
  EXPECT_THAT(outcome_of("local key = ann.shelf.key; ann:log_out(); wait(1)\n"
                         "log.warning(ann:exists(), fetch(key).name.text, fetch('nobody'), {1, a = {'b'}})"),
              HasSubstr("rule.lua:3: false Ann nil {1, a = {\"b\"}}"));
}

TEST(Scripts, AnErrorNamesFileLineEntityAndTheLikelyCure) {
  EXPECT_THAT(
      outcome_of("ann:pya(1)"),
      AllOf(HasSubstr("systems/rule.lua:2: pya is no attribute or method of entities. Did you mean \"pay\"?"),
            HasSubstr("in use of \"sign\" at 100,100,7, by \"player\" Ann at 100,101,7")));
  for (const auto& [body, message] : std::map<std::string, std::string>{
           {"ann:notice(use.acter)", "use has no field acter. Did you mean \"actor\"?"},
           {"ann.health.nwo = 1", "health has no field nwo. Did you mean \"now\"?"},
           {"ann.health.now = 1.5", "health.now is 1.5, which is no whole number"},
           {"sign.count = 101", "count.number is 101, which is not from 1 to 100"},
           {"sign:transform('opn door')", "Did you mean \"open door\"?"},
           {"spwan('coin', sign.position)", "spwan is not defined. Did you mean \"spawn\"?"},
           {"spawn('coin')", "where to spawn it is missing"},
           {"spawn({'coin', cuont = 2}, ann)", "cuont is no attribute. Did you mean \"count\"?"},
           {"sign.destroy()", "with a colon"},
           {"sign.position = ann.position", "use move or transform"},
           {"sign:move{1, 2}", "is no position"},
           {"sign:schedule(-1, 'tick')", "no length of time"},
           {"ann:pay(1, true, 3)", "pay takes only amount, may_drop"},
           {"io.open('x')", "io is not available to scripts"},
           {"emit('moved', {target = ann})", "only the server can raise moved"},
           {"ann.character = 5", "only the server can change character"},
           {"spawn({'rat', shelf = 'character 1'}, ann.position)", "only the server can change shelf"},
           {"ann:walk({}, 'admitted')", "only the server can raise admitted"},
           {"pcall(function() end); on('use', print)", "a handler cannot declare or subscribe"},
           {"assert(try(wait, 1))", "cannot wait inside try"},
           {"local t = {'bag'}; t.contains = {t}; spawn(t, ann)", "holds itself"},
           {"error({})", "a table for its message"}}) {
    EXPECT_THAT(outcome_of(body), AllOf(HasSubstr("rule.lua:2: "), HasSubstr(message))) << body;
  }
  EXPECT_THAT(outcome_of("ann:turn('west')", "before('turn', function(turn) turn.actor.level = 9 end)"),
              HasSubstr("rule.lua:4: a `before` handler can only amend or refuse"));
}

TEST(Scripts, FaultsAtLoadHaveTheirLine) {
  for (const auto& [script, message] : std::map<std::string, std::string>{
           {"local x = = 1", "unexpected symbol"},
           {"on('uze', print)", "uze is no event. Did you mean \"use\"?"},
           {"on('use', 'levr', print)", "levr is no attribute. Did you mean \"lever\"?"},
           {"on('use', {action = 'x'}, print)", "no whole number"},
           {"on('use', 'lever')", "must be a function"},
           {"before('moved', print)", "moved is a fact"},
           {"on('init', print)", "say for which attribute"},
           {"on('tick', 'lever', print)", "no target or actor"},
           {"attribute('lever')", "an attribute of the server's own"},
           {"event('x') request('x')", "\"x\" is an event already"},
           {"command('summon', print)", "\"summon\" is an event of the server's own"},
           {"command('x', print) request('x')", "\"x\" is a command already"},
           {"attribute('Toll Gate')", "is no name"},
           {"attribute('destroy')", "a meaning of its own"},
           {"attribute('x', {items = {}})", "write list(text)"},
           {"attribute('x', {items = list})", "say what it holds"},
           {"attribute('x', {into = prefab('opn door')})", "the default of x.into"},
           {"attribute('x', {}, {save = false})", "save is no option"},
           {"runs_after('levr')", "Did you mean \"lever\"?"},
           {"require('rule')", "in a circle: rule.lua -> rule.lua"},
           {"spawn('coin', {1, 1, 7})", "no world yet"},
           {"while true do end", "instructions"}}) {
    EXPECT_THAT(load_error("\n\n" + script), AllOf(HasSubstr("rule.lua:3: "), HasSubstr(message))) << script;
  }
  EXPECT_THAT(load_error("attribute('toll', {price = 1, gate = entity})", "\nx: {toll: {prize: 2}}"),
              AllOf(HasSubstr("more.yaml:2: "), HasSubstr("Did you mean \"price\"?")));
}

TEST(Scripts, TheirAttributesAndTimersAreSaved) {
  const TempFolder folder;
  SceneSetup setup = scripted(R"(
    attribute("diary", { words = list(text), seen = map(text, integer), by_number = map(integer, entity), at = time,
                         mood = choice("calm", "wild"), home = optional(position), inner = { x = 0.5 }, kept = 1 })
    attribute("mood", {}, { saved = false })
    event("ring", { times = 0 })
    on("use", { action = 1 }, function(use)
      local ann, sign = use.actor, use.target
      if not ann.diary then
        ann.diary = { words = { "a\231\227o" }, seen = { ["#"] = 2 }, by_number = { [7] = sign }, at = now(), mood = "wild" }
        ann.mood = true
        sign:schedule(5, "ring", { times = 3, actor = ann })
        return
      end
      local diary = ann.diary
      ann:notice(table.concat({ diary.words[1], diary.seen["#"], tostring(diary.by_number[7] == sign), now() - diary.at,
                                diary.mood, tostring(diary.home), diary.inner.x, diary.kept, tostring(ann.mood) }, " "))
    end)
    on("ring", function(ring) ring.actor:notice(ring.times .. " " .. ring.target.prefab) end))");
  setup.store = folder / "world.db";
  {
    Scene game(setup);
    game.player('a').use(game.at('S'));
  }
  std::string& script = setup.files.begin()->second;
  const std::string whole = std::exchange(script, "");
  {
    // A boot without the script loses nothing.
    Scene game(setup);
    game.player('a');
    EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("\"diary\""), HasSubstr("\"ring\"")));
  }
  script = whole;
  script.replace(script.find("kept = 1"), 8, "kept = 2");
  setup.later = 1h;
  Scene game(setup);
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  game.wait(5s);
  EXPECT_THAT(messages(ann), ElementsAre("ação 2 true 3600 wild nil 0.5 2 nil", "3 sign"));
}

TEST(Scripts, LoadTheSameInAnyEncoding) {
  const std::string plain = on_use("ann:notice([[ação\nx]])");
  std::string windows, utf16 = "\xFF\xFE";
  const std::string latin1 = on_use("ann:notice([[a\xE7\xE3o\nx]])");
  for (const char byte : plain) windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  for (const char byte : latin1) utf16 += std::string{byte, '\0'};
  for (const std::string& text : {plain, "\xEF\xBB\xBF" + windows, latin1, utf16}) {
    SceneSetup setup = scripted("");
    setup.files = {{"SYSTEMS/Deep/Rule.Lua", text}};
    Scene game(setup);
    const Player ann = game.player('a');
    ann.use(game.at('S'));
    EXPECT_EQ(ann.last_message(), "ação\nx");
  }
}

TEST(Scripts, HaveTheirTimeCountedBySystem) {
  const SystemTimes* times = nullptr;
  SceneSetup setup = scripted(on_use("if ann.level.number == 8 then ann.level = 9 else error('x') end"));
  setup.systems.push_back({"probe", [&](System& system) { times = &system.service<SystemTimes>(); }});
  Scene game(setup);
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  ann.use(game.at('S'));
  EXPECT_EQ(game.take_warnings().size(), 1);
  EXPECT_EQ(times->all().at("rule.lua").calls, 2);
  EXPECT_EQ(times->all().at("rule.lua").failures, 1);
  EXPECT_GT(times->all().at("rule.lua").time.count(), 0);
  EXPECT_GT(times->all().at("use").calls, 0);
}

// It covers systems that are yet to be written.
TEST(Scripts, CanRunEverythingDescribedOnAnythingWithoutHarm) {
  std::string names;
  for (const Type* type : all_types()) {
    const bool is_action = type->role != Role::attribute && type->role != Role::settings;
    if (!is_action || type->traits.sealed || type->name == "reload" || type->name == "log_out") continue;
    std::string fields;
    for (const Shape& field : type->shape.parts) {
      if (field.kind == Shape::Kind::entity) fields += fmt::format("'{}',", field.name);
    }
    names +=
        fmt::format("{{'{}', {}, {{{}}}}},", type->name, type->role == Role::fact ? "emit" : "run", fields);
  }
  Scene game(scripted(on_use(R"(
    for _, action in ipairs(actions) do
      for _, thing in ipairs({ ann, sign, world, ann:slot(3), false }) do
        task(function()
          local fields = {}
          for _, name in ipairs(action[3]) do fields[name] = thing or nil end
          pcall(action[2], action[1], fields)
        end)
      end
    end)",
                             "actions = {" + names + "}")));
  const Player ann = with_money(game, 5);
  const Player bob = game.player('b');
  ann.use(game.at('S'));
  game.wait(5s);
  game.take_warnings();
  bob.say("hello");
  EXPECT_EQ(bob.heard().back(), "Bob: hello");
}

}  // namespace
}  // namespace tessera::test
