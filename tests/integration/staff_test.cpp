// Chat commands, the scripts' library, and the commands of staff.
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

SceneSetup with_staff(Rows rows, const std::string& script = "") {
  SceneSetup setup{{{7, std::move(rows)}}, {{'S', "[switch]"}}};
  setup.files["pack.yaml"] = fmt::format(R"(
extends: "{}"
world:
  towns: [{{id: 1, name: Old Town, temple: [100, 100, 7]}}]
  waypoints: [{{name: well, position: [104, 100, 7]}}])",
                                         std::filesystem::absolute("data/components/staff").string());
  setup.files["systems/own.lua"] = script;
  return setup;
}

// What saying that line gets the player told.
std::string answer(const Player& player, const std::string& line) {
  const std::size_t before = player.model().told().texts.size();
  player.say(line);
  std::string all;
  for (const auto& told : std::span(player.model().told().texts).subspan(before))
    all += (all.empty() ? "" : "\n") + told.text;
  return all;
}

// What a script's handler returns, with Ann as `ann`.
std::string result_of(const std::string& body, std::vector<std::string> settings = {}) {
  SceneSetup setup = with_staff({"a.b"}, "local function body(ann) " + body + R"( end
    chat_command("go", function(ann) ann:tell(table.concat({body(ann)}, " ")) end))");
  setup.prefabs = "gold: {extends: coin, item: 990, coin: 5, weight: 0}";
  setup.settings = std::move(settings);
  Scene game(setup);
  const Player ann = game.player('a');
  game.player('b');
  ann.wear("bag", Gear::back);
  ann.say("go");
  game.wait(5s);
  return ann.last_message();
}

TEST(ChatCommands, TakeOnlyTheirOwnWordsAndCheckRightsAtEachUse) {
  Scene game(with_staff({"ab"}, R"(
    chat_command("!ÉCHO", {usage = "TEXT"}, function(player, argument)
      if argument == "" then return false end
      player:tell("<" .. argument .. ">")
    end))"));
  const Player ann = game.player('a', Group::gamemaster), bob = game.player('b');
  EXPECT_EQ(answer(bob, " !Écho  Two Words "), "<Two Words>");
  EXPECT_EQ(answer(bob, "!écho"), "Usage: !écho TEXT");
  EXPECT_EQ(answer(bob, "/kick Ann"), "You may not use that command.");
  EXPECT_EQ(answer(bob, "/help"),
            "!guild - Lists the commands of guilds.\n!sex female or male - Chooses your sex, once.\n"
            "!war - Lists the commands of wars.\n!écho TEXT\n/help - Lists your commands.");
  EXPECT_THAT(answer(ann, "/help"), HasSubstr("/kick PLAYER[, REASON] - "));
  bob.say("/kicks  Ann");
  bob.say("say /help");
  EXPECT_THAT(ann.heard(), ElementsAre("Bob: /kicks  Ann", "Bob: say /help"));

  EXPECT_EQ(answer(ann, "/broadcast Save in 5"), "Ann: Save in 5");
  EXPECT_EQ(bob.last_message(), "Ann: Save in 5");
  EXPECT_THAT(answer(ann, "/systems"), HasSubstr(" ms, calls "));
  EXPECT_THAT(answer(ann, "/reload"), StartsWith("Reloaded."));
  game.run({Unset<Staff>{ann}});
  EXPECT_EQ(answer(ann, "/reload"), "You may not use that command.");
}

TEST(ChatCommands, AWordHasOneOwnerAndAFailedReloadSaysWhere) {
  const std::string rival = "\nchat_command('/KICK', function(player) player:tell('mine') end)";
  {
    Scene game(with_staff({"a"}));
    const Player ann = game.player('a', Group::gamemaster);
    game.reload({{"systems/zeal.lua", rival}});
    const std::string told = answer(ann, "/reload");
    EXPECT_THAT(told, StartsWith("Nothing was reloaded"));
    EXPECT_THAT(told, HasSubstr("zeal.lua:2: /kick is a chat command of staff/kick.lua already"));
    EXPECT_EQ(answer(ann, "/kick"), "Usage: /kick PLAYER[, REASON]");
    game.take_warnings();
  }
  SceneSetup setup = with_staff({"a"}, rival);
  setup.settings = {"systems.off=[staff/kick.lua]"};
  Scene game(setup);
  EXPECT_EQ(answer(game.player('a'), "/kick"), "mine");
}

TEST(Library, GivesCountsAndTakes) {
  EXPECT_EQ(result_of(R"(
    ann:give("gold", 250) ann:give("vial", 2) ann:give({"gold", count = 3}) ann:give("gold", 0)
    local piles = #ann:carried("coin")
    ann:take("gold", 120) ann:take("vial")
    local _, reason = try(ann.take, ann, "gold", 134)
    return piles, ann:count_of("gold"), ann:money(), ann:count_of("vial"), reason)"),
            "3 133 665 1 You do not have enough of that.");
  EXPECT_EQ(result_of("ann:give('gold', 1e9)"), "That is too many at once.");
  EXPECT_EQ(result_of(R"(
    ann:set_quest_value(7, 3)
    ann:teleport_to(player_named("BOB"))
    local coin = spawn("gold", ann.position)
    coin:teleport_to({100, 100, 7})
    return ann:quest(7), ann:quest(8) or "none", #players(), tostring(ann.position), tostring(coin.position),
      tostring(ann:is_player()), tostring(coin:is_player()))"),
            "3 none 2 101,100,7 100,100,7 true false");
}

TEST(Library, ReadsAndWritesJson) {
  EXPECT_EQ(result_of(R"(
    assert(json.decode([["\u20ac\ud83d\ude00"]]) == "€😀" and json.decode("false") == false)
    for _, bad in ipairs({"", "[1,]", "[,1]", '{"a":1,}', '{"a" 1}', "{a:1}", '"a', '"\\x"', '"\n"', "01", "1.", "0x1",
                          "1e999", "nul", "1 2", "[1}", ("["):rep(5000)}) do
      local value, fault = json.decode(bad)
      assert(value == nil and fault:find("^expected"), bad)
    end
    local loop = {} loop[1] = loop
    assert(not pcall(json.encode, loop) and not pcall(json.encode, 0 / 0) and not pcall(json.encode, ann))
    return json.encode(ann.position), json.encode(ann.creature), json.encode(json.decode(
      [=[ {"a": [1, -2.5e1, 0.1, true, false, null, [], {}], "b": "\u00e9\n\"\u0001%s"} ]=])))"),
            R"({"x":100,"y":100,"z":7} {"kind":"player"} )"
            R"({"a":[1,-25,0.1,true,false,null,[],{}],"b":"é\n\"\u0001%s"})");
}

TEST(Http, TurnsDownWhatIsNotListedOrWellFormed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"'http://b.invalid/'", "b.invalid is not in http.hosts"},
      {"'http://a.invalid:81/'", "not in http.hosts"},
      {"'http://a.invalid.b.invalid/'", "not in http.hosts"},
      {"'http://a.invalid@b.invalid/'", "is no host"},
      {"'ftp://a.invalid/'", "starts with http://"},
      {R"('http://a.invalid/\r\nX: 1')", "needs http.escape"},
      {R"('http://a.invalid/', {headers = {X = '1\r\nY: 2'}})", "line break"},
      {"'http://a.invalid/', {headers = {['X: 1'] = ''}}", "no name for a header"},
      {"'http://a.invalid/', {headers = {HOST = 'b.invalid'}}", "the server's to set"},
      {"'https://A.invalid?' .. http.escape('a b')", "being served"}};
  for (const auto& [arguments, error] : cases) {
    EXPECT_THAT(result_of("return http.get(" + arguments + ").error", {"http.hosts=[a.invalid]"}),
                HasSubstr(error));
  }
  SceneSetup setup = with_staff({"a"});
  setup.files["pack.yaml"] = "settings: {http: {hosts: [a.invalid]}}";
  EXPECT_THAT([&] { Scene{setup}; }, ::testing::ThrowsMessage<std::runtime_error>(
                                         HasSubstr("pack.yaml:1: a pack cannot set http.hosts")));
}

TEST(Staff, TeleportAndCreate) {
  Scene game(with_staff({"a....#b", "......."}));
  const Player ann = game.player('a', Group::gamemaster), bob = game.player('b');
  for (const auto& [line, x] : {std::pair("102, 100, 7", 102), {"WELL", 104}, {"old town", 100}}) {
    EXPECT_EQ(answer(ann, std::string("/teleport ") + line), "");
    EXPECT_EQ(ann.position(), (Position{x, 100, 7}));
  }
  EXPECT_THAT(answer(ann, "/teleport 100,100"), StartsWith("Usage: /teleport X,Y,Z"));
  EXPECT_THAT(answer(ann, "/teleport 100,100,99999999999"), StartsWith("There is no tile"));
  EXPECT_THAT(answer(ann, "/teleport 100,100,99"), StartsWith("There is no tile"));
  EXPECT_THAT(answer(ann, "/teleport Cid"), StartsWith("No town, waypoint or player"));
  ann.say("/teleport bob");
  EXPECT_EQ(distance(ann.position(), game.at('b')), 1);
  ann.say("/teleport 102 100 7");
  ann.say("/bring bob");
  EXPECT_EQ(distance(bob.position(), {102, 100, 7}), 1);
  bob.disconnect();

  const Entity bag = ann.wear("bag", Gear::back);
  EXPECT_EQ(answer(ann, "/create Coin, 250"), "Created: 250 Coin.");
  EXPECT_EQ(answer(ann, "/create 116"), "Created: 1 vial.");
  EXPECT_THAT(game.list(inside(bag)), Contains("vial"));
  EXPECT_EQ(answer(ann, "/create wall"), "Created: 1 wall.");
  EXPECT_THAT(game.at({102, 101, 7}), IsPrefab("wall"));
  EXPECT_EQ(answer(ann, "/create rat, 5"), "There is not enough room.");
  EXPECT_EQ(ann.model().view().visible("rat"), nullptr);
  ann.say("/create rat, 4");
  EXPECT_NE(ann.model().view().visible("rat"), nullptr);
  EXPECT_THAT(answer(ann, "/create viall"), HasSubstr("Did you mean \"vial\"?"));
  EXPECT_THAT(answer(ann, "/create player"), HasSubstr("is no item"));
  EXPECT_THAT(answer(ann, "/create 99999"), StartsWith("No item has the id"));
  EXPECT_THAT(answer(ann, "/create coin, -1"), StartsWith("Usage:"));
}

TEST(Staff, AGhostIsNeitherSeenNorFeltByPlayers) {
  Scene game(with_staff({"Sab.c"}));
  const Player ann = game.player('a', Group::gamemaster), bob = game.player('b'),
               cid = game.player('c', Group::god);
  const auto sees_ann = [](const Player& player) { return player.model().view().visible("Ann") != nullptr; };
  const std::size_t flashes = bob.model().told().effects.size();
  ann.say("/ghost");
  ann.disconnect();
  ann.log_in();
  ann.walk(Direction::west);
  EXPECT_THAT(game.at('S'), IsPrefab("switch"));
  ann.say("/teleport 101,100,7");
  EXPECT_EQ(bob.model().told().effects.size(), flashes);
  EXPECT_FALSE(sees_ann(bob));
  EXPECT_TRUE(sees_ann(cid));

  bob.walk(Direction::west);
  EXPECT_EQ(bob.position(), ann.position());
  game.spawn("coin", ann.position());
  game.expect_exact_pictures();
  ann.walk(Direction::east);
  bob.walk(Direction::east, 2);
  game.run({Unset<Staff>{cid}});
  EXPECT_FALSE(sees_ann(cid));
  game.expect_exact_pictures();
  game.run({Unset<Staff>{ann}});
  EXPECT_TRUE(sees_ann(bob));
  game.expect_exact_pictures();
  ann.say("/ghost");
  EXPECT_FALSE(sees_ann(bob));
  ann.say("/ghost");
  EXPECT_TRUE(sees_ann(bob));
}

TEST(Staff, KicksAndBansRespectRankAndSurviveARestart) {
  const TempFolder folder;
  SceneSetup setup = with_staff({"abc"});
  setup.store = folder / "world.db";
  {
    Scene game(setup);
    const Player ann = game.player('a', Group::gamemaster), bob = game.player('b'),
                 cid = game.player('c', Group::god);
    for (const char* line : {"/kick Cid", "/ban Cid, 1h", "/bring Cid"})
      EXPECT_EQ(answer(ann, line), "Only a god can do that to a god.");
    for (const char* line : {"/ban", "/ban Bob", "/ban Bob, 3x", "/ban Bob, 0d", "/unban"})
      EXPECT_THAT(answer(ann, line), StartsWith("Usage:"));
    EXPECT_EQ(answer(ann, "/ban ann, 1h"), "You cannot ban yourself.");
    EXPECT_EQ(answer(ann, "/kick bob, spam, again"), "Bob has been kicked.");
    EXPECT_EQ(bob.last_message(), "You have been kicked. Reason: spam, again");
    EXPECT_FALSE(bob.is_connected());
    EXPECT_THAT(answer(ann, "/ban BOB, 2h, botting"), StartsWith("BOB (not online) is banned until 2019-"));
    cid.disconnect();
    ann.say("/ban Cid, forever");
    cid.log_in();
    EXPECT_EQ(answer(cid, "/ban Player 4, forever"), "Player 4 (not online) is banned for good.");
    for (const char* line : {"/unban player 4", "/ban player 4, 1m"})
      EXPECT_EQ(answer(ann, line), "Only a god can change a god's ban.");
  }
  setup.later = 1h;
  Scene game(setup);
  const Player ann = game.player('a', Group::gamemaster), bob = game.player('b');
  EXPECT_THAT(bob.model().told().refusal.value_or(""), HasSubstr("UTC. Reason: botting"));
  game.wait(61min);
  bob.log_in();
  EXPECT_EQ(answer(ann, "/unban Bob"), "Bob is not banned.");
  EXPECT_EQ(answer(ann, "/ban bob, forever"), "Bob is banned for good.");
  EXPECT_FALSE(bob.is_connected());
  EXPECT_EQ(answer(ann, "/unban Bob"), "Bob is no longer banned.");
  bob.log_in();
  EXPECT_TRUE(bob.is_connected());
  EXPECT_EQ(answer(ann, "/kick Ann"), "You have been kicked.");
}

}  // namespace
}  // namespace tessera::test
