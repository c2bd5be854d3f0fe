// tessera test, and what tessera check says of scenarios.
#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "tests/support/program.hpp"

namespace tessera::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Eight lines, so that what follows starts on the ninth.
constexpr std::string_view yard = R"(map:
  legend: {".": grass, L: [grass, lever], C: [grass, {prefab: chest, contains: {prefab: apple, count: 3}}]}
  floors:
    7: |
      L.C.
      abcd
players: {Ann: a, Bob: b}
scenarios:
)";

class Scenarios : public testing::Test {
 protected:
  Scenarios() { folder_.write("pack/pack.yaml", harbour_extended()); }

  void write(const std::string& name, std::string_view text) const {
    folder_.write("pack/scenarios/" + name, text);
  }

  // Each is the steps of a scenario. They start on the ninth line.
  void write_in_yard(const std::vector<std::string>& steps) const {
    std::string text(yard);
    for (std::size_t index = 0; index < steps.size(); ++index)
      text += "  - {name: case " + std::to_string(index) + ", steps: [" + steps[index] + "]}\n";
    write("yard.yaml", text);
  }

  Finished tessera(std::vector<std::string> words) const {
    words.insert(words.end(), {"--pack", folder_ / "pack"});
    return run_tessera(std::move(words));
  }

  TempFolder folder_;
};

// What was printed for one scenario of `write_in_yard`.
std::string report_of(const std::string& out, std::size_t index) {
  const std::size_t start = out.find("case " + std::to_string(index) + " (");
  return start == std::string::npos ? "" : out.substr(start, out.find("case ", start + 1) - start);
}

class BothWays : public Scenarios, public testing::WithParamInterface<bool> {
 protected:
  static std::vector<std::string> command() {
    return GetParam() ? std::vector<std::string>{"test", "--protocol", "1098"}
                      : std::vector<std::string>{"test"};
  }
};
INSTANTIATE_TEST_SUITE_P(Scenarios, BothWays, testing::Bool(),
                         [](const auto& info) { return info.param ? "OverTcp" : "InProcess"; });

TEST_F(Scenarios, AJourneyFailsWhereSomebodyBarsTheWayOrAToolIsMissing) {
  write("ways.yaml", R"(map:
  legend: {".": grass, S: stone pile}
  floors: {7: [Sabc], 8: [.e]}
players: {Ann: a, Bob: b}
scenarios:
  - {name: case 0, steps: [{go_to: c}, {expect: Ann, at: c}]}
  - {name: case 1, steps: [{destroy: shovel}, {go_to: e}, {expect: Ann, at: e}]}
  - {name: case 2, steps: [{go_to: e}, {expect: Ann, at: e}]}
)");
  const Finished run = tessera({"test"});
  EXPECT_THAT(report_of(run.out, 0), HasSubstr("Ann cannot get past Bob at b"));
  EXPECT_THAT(report_of(run.out, 1), HasSubstr("Ann finds no way from a"));
  EXPECT_THAT(run.out, HasSubstr("ok    case 2"));
}

TEST_P(BothWays, HarbourPasses) {
  std::vector<std::string> words = command();
  words.insert(words.end(), {"--pack", harbour});
  // On the real clock the other fights take minutes.
  if (GetParam()) {
    words.insert(words.end(),
                 {"island.yaml", "mechanisms.yaml", "together.yaml", "torch.yaml", "society.yaml",
                  "A wand takes mana for each shot", "A wave hits what is ahead"});
  }
  const Finished run = run_tessera(words);
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("ok    A lit torch burns down"), HasSubstr(" passed, 0 failed\n")));
}

TEST_P(BothWays, EveryStepDoesWhatItSays) {
  const std::vector<std::string> cases{
      R"({turn: east}, {expect: Ann, facing: east}, {walk_to: d}, {expect: Ann, at: d},
         {walk: [west, north_west, west]}, {expect: Ann, at: [100, 100, 7]})",
      R"({look: L}, {expect: Ann, told: {containing: a lever}}, {look: rope},
         {expect_not: Ann, told: {containing: lever}}, {whisper: psst, by: Bob},
         {expect: Ann, heard: psst, told: []})",
      R"({move: apple, count: 2, to: backpack}, {expect: Ann, holds: 2 apple},
         {expect: chest, holds: 1 apple}, {give: sword, to: Ann}, {move: sword, to: chest},
         {expect: sword, at: C}, {move: sword, slot: weapon}, {expect: Ann, wears: sword})",
      R"({disconnect: Bob}, {expect: Bob, connected: false},
         {expect: b, flash: 3}, restart, {expect_not: Bob, connected: true}, {log_in: Bob}, {log_in: Bob},
         {expect: Bob, at: b, told: Welcome!}, reload, {expect: Bob, connected: true})",
      R"({spawn: 250 coin, at: c}, {expect: c, money: 250, holds: 250 coin},
         {put: {prefab: coin, at: c}, in: chest}, {expect: chest, money: 50}, {destroy: chest},
         {expect: C, holds: []}, {transform: L, into: barrel},
         {expect: L, is: barrel, blocks_walking: true, lever: false})",
      R"({set: Ann, health: {now: 7}, invisible: true},
         {expect: Ann, health: {now: 7, max: 150}, has: {invisible: true}}, {set: Ann, invisible: false},
         {expect_not: Ann, invisible: true}, {set: world, light: 40}, {expect: world, light: {level: 40}},
         {spawn: {prefab: teleport, teleport: d}, at: c}, {step: east, by: Bob}, {expect: Bob, at: d})",
      R"({do: pay, payer: Bob, amount: 15}, {do: pay, payer: Bob, amount: 15, refused: true},
         {expect: Bob, money: 5}, {do: use, actor: Ann, target: lever}, {expect: L, is: pulled lever},
         {do: flash, position: c, effect: 9}, {do: notice, target: Bob, text: Hi}, {expect: c, flash: 9},
         {expect: Bob, told: Hi})"};
  write_in_yard(cases);
  const Finished run = tessera(command());
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, HasSubstr(std::to_string(cases.size()) + " passed, 0 failed\n"));
  using Files = std::filesystem::recursive_directory_iterator;
  EXPECT_EQ(std::distance(Files(folder_ / "pack"), Files()), 3);
}

TEST_F(Scenarios, AStepThatNoClientCouldTakeSaysWhatIsMissing) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{open_channel: Halp}", "\"Halp\" is not offered. There is: "},
      {"{chat: Hello, in: Help}", "Ann has not opened a channel \"Help\"."},
      {"{chat: Hello}", "\"in\" is missing"},
      {"{write_list: [Bob]}", "Ann has been shown no list of a house."},
      {"{choose_outfit: Wizard}", "\"Wizard\" is not offered. There is: "},
      {"{choose_outfit: Wanderer, head: 300}", "300"},
      {"{answer: OK}", "Ann has been shown no dialog."},
      {"{remove_vip: Bob}", "Bob is not on Ann's list."},
      {"{market_take: apple}", "Ann has not opened the market."},
      {"{market_sell: 70000 apple, price: 1}", "more than a client can ask for."},
      {"{log_out: Bob}, {offer: rope, to: Ann, by: Bob}", "Bob is not logged in."},
      {"{go_to: [100, 100, 3]}", "Ann finds no way from a "},
      {"{slay: L}", "there is no creature at L."},
      {"loot", "Ann has slain nothing"},
      {"{spawn: {prefab: cinder drake, health: {now: 9000, max: 9000}}, at: d}, {slay: cinder drake}",
       "Ann has died."},
      {"{expect: Ann, quest_done: The Locked Storehouse}", "found:    nothing"},
      {"{expect: Ann, offered: rope}", "found:    0 of those"}};
  std::vector<std::string> steps;
  steps.reserve(cases.size());
  for (const auto& [step, fault] : cases) steps.push_back(step + ", {expect: Ann, at: a}");
  write_in_yard(steps);
  const Finished run = tessera({"test"});
  EXPECT_EQ(run.status, 1);
  for (std::size_t index = 0; index < cases.size(); ++index)
    EXPECT_THAT(report_of(run.out, index), HasSubstr(cases[index].second));
}

TEST_P(BothWays, PlayersFightTradeDieAndReturn) {
  write("hunt.yaml", R"(prefabs:
  post: {creature: monster, layer: 4, name: post, outfit: {item: barrel}, health: {now: 999, max: 999}}
  pedlar: {extends: post, creature: npc, name: Pedlar, conversation: true, shop: {offers: {item: apple, buy: 3, sell: 1}}}
map:
  legend: {".": grass, P: [grass, pedlar], C: [grass, {prefab: chest, contains: {prefab: apple, label: Snack}}]}
  floors:
    7: |
      P.C...
      abcdef
  place: [{prefab: post, at: [105, 101, 7], label: far post}]
settings: {login: {temple: [101, 100, 7]}}
players: {Ann: {at: a, money: 20}}
scenarios:
  - name: fight
    steps:
      - {spawn: {prefab: post, label: near post}, at: b}
      - modes: {stance: defensive, is_secure: true}
      - modes: {stance: offensive}
      - attack: b
      - {expect: Ann, fight_modes: {stance: offensive, is_secure: true}}
      - {expect: far post, gone: false, at: f}
      - {do: damage, target: near post, amount: 999, actor: Ann}
      - {expect: near post, gone: true}
      - {expect: Ann, quarry: false, told: {containing: health to you.}}
      - attack: far post
      - {expect: Ann, quarry: {creature: far post, is_attacked: true}}
      - follow: post
      - {expect: Ann, quarry: {is_attacked: false}}
      - stop
      - {expect: Ann, quarry: false}
  - name: trade
    steps:
      - say: hi
      - talk: trade
      - buy: 3 apple
      - sell: apple
      - {expect: Ann, trading: true, money: 12, holds: 2 apple}
  - name: death
    steps:
      - {do: damage, target: Ann, amount: 9999}
      - {expect: Ann, dead: true, connected: false}
      - log_in
      - {expect: Ann, dead: false, connected: true, at: [101, 100, 7]}
  - name: labels
    steps: [{move: snack, to: Ann}, restart, {move: SNACK, to: d}, {expect: Snack, at: d}]
)");
  const Finished run = tessera(command());
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, HasSubstr("4 passed, 0 failed\n"));
}

TEST_P(BothWays, EveryClaimCanFailAndSaysWhatWasThere) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{expect: Ann, at: b}",
       "step 1, {expect: Ann, at: b}\n        expected: Ann at: b\n        found:    a [100, 101, 7]"},
      {"{expect_not: Ann, at: a}", "expected: not Ann at: a"},
      {"{use: L}, {expect: L, is: lever}", "found:    pulled lever"},
      {"{expect: chest, holds: [apple, 2 apple]}", "holds: 2 apple\n        found:    3 apple"},
      {"{expect_not: Ann, holds: [sword, rope]}", "not Ann holds: rope"},
      {"{expect: C, holds: {prefab: chest, action: 1}}", "found:    grass, chest"},
      {"{expect: Ann, wears: rope}", "found:    backpack, jerkin"},
      {"{expect: Ann, money: 21}", "found:    20"},
      {"{expect: Ann, health: {now: 1}}", "found:    health: {now: 150, max: 150}"},
      {"{expect: world, invisible: true}", "found:    no invisible"},
      {"{expect: Ann, told: Welcome}", "found:    \"Welcome!\""},
      {"{wait: 0}, {expect: Ann, told: Welcome!}", "found:    nothing"},
      {"{say: hi}, {expect: Bob, heard: 'Bob: hi'}", "found:    \"Ann: hi\""},
      {"{say: hi}, {expect: Bob, heard: []}", "found:    \"Ann: hi\""},
      {"{expect: Ann, reads: hi}", "found:    nothing"},
      {"{expect: a, flash: 3}", "found:    11"},
      {"{expect: Ann, connected: false}", "found:    connected"},
      {"{expect: world, logged: {containing: Cid}}", "Bob logged in"},
      {"{do: pay, payer: Ann, amount: 1, refused: true}", "found:    it was done"},
      {"{do: pay, payer: Ann, amount: 99}, {expect: Ann, at: a}", "it was refused"},
      {"{expect_not: sword, at: a}", "there is no sword"},
      {"log_out, {say: hi}, {expect: Bob, at: b}", "Ann is not logged in."},
      {"{attack: c}, {expect: Ann, at: a}", "there is no creature at c."},
      {"{follow: lever}, {expect: Ann, at: a}", "lever is no creature."},
      {"{buy: apple}, {expect: Ann, at: a}", "Ann has no shop window open."},
      {"{expect: Ann, dead: true}", "found:    not dead"},
      {"{expect: Ann, trading: true}", "found:    not trading"},
      {"{spawn: {prefab: apple, label: pip}, at: c}, {destroy: pip}, {expect: pip, at: c}", "pip is gone"},
      {"{read: L}, {expect: Ann, at: a}", "opens no text"}};
  std::vector<std::string> steps;
  steps.reserve(cases.size());
  for (const auto& [written, said] : cases) steps.push_back(written);
  write_in_yard(steps);
  const Finished run = tessera(command());
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr("\n0 passed, "), Not(HasSubstr("ERROR"))));
  for (std::size_t index = 0; index < cases.size(); ++index) {
    EXPECT_THAT(report_of(run.out, index),
                AllOf(HasSubstr("yard.yaml:" + std::to_string(9 + index) + ": step "),
                      HasSubstr(cases[index].second)));
  }
}

TEST_F(Scenarios, FaultsAreFoundWithoutPlaying) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{wlak: north}", "wlak is no step. Did you mean \"walk\"?"},
      {"{walk: 2 nroth}", "Did you mean \"north\"?"},
      {"{use: L, onn: C}", "Did you mean \"on\"?"},
      {"{say: hi, by: Bbo}", "Did you mean \"Bob\"?"},
      {"{use: levr}", "Did you mean \"lever\"?"},
      {"{use: .}", "is on the map 2 times"},
      {"{move: rope}", "\"to\" is missing"},
      {"{wait: 5}", "no length of time"},
      {"{expect: Ann, monye: 1}", "Did you mean \"money\"?"},
      {"{expect: Ann, health: {nwo: 1}}", "Did you mean \"now\"?"},
      {"{expect: Ann, told: {contains: x}}", "Did you mean \"containing\"?"},
      {"{expect: Ann, holds: 2 aple}", "Did you mean \"apple\"?"},
      {"{expect: L, told: hi}", "is expected of a player"},
      {"{expect: Ann}", "say what is expected"},
      {"{do: pya}", "Did you mean \"pay\"?"},
      {"{do: pay, payer: Anne}", "Did you mean \"Ann\"?"},
      {"{do: admitted}", "only the server itself"},
      {"{do: fetch, then: admitted}", "only the server itself"},
      {"{move: rope, to: a, count: 0}", "move.count is \"0\", which is not from 1 to 100"},
      {"{say: hi}", "expects nothing"},
      {"", "expects nothing"}};
  std::vector<std::string> steps;
  steps.reserve(cases.size());
  for (const auto& [written, said] : cases) steps.push_back(written);
  write_in_yard(steps);
  write("empty.yaml", "# nothing\n");
  write("parts.yaml",
        "players: {Ann: a}\nprefabs:\n  pear: {extends: aple}\nsettings:\n  use: {dely: 0}\nmap:\n  legend:\n"
        "    '.': gras\n  floors:\n    7: |\n      a.\n      .?\nsteps: [{expect: Ann, at: a}]\n");
  const Finished run = tessera({"test"}), check = tessera({"check"});
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(check.status, 1);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const std::string place = "yard.yaml:" + std::to_string(9 + index) + ": ";
    EXPECT_THAT(report_of(run.out, index), AllOf(HasSubstr(place), HasSubstr(cases[index].second)));
    EXPECT_THAT(check.err, HasSubstr(place));
  }
  for (const char* place :
       {"empty.yaml:1: ", "parts.yaml:3: ", "parts.yaml:5: ", "parts.yaml:8: ", "parts.yaml:12: "}) {
    EXPECT_THAT(run.out, HasSubstr(place));
    EXPECT_THAT(check.err, HasSubstr(place));
  }
}

TEST_F(Scenarios, ALoggedErrorFailsUnlessItIsExpected) {
  const std::string no_way_in = "{log_out: Bob}, {do: log_in, actor: Bob, at_temple: true, refused: true}";
  write_in_yard({no_way_in, no_way_in + ", {expect: world, logged: {containing: no temple}}"});
  const Finished run = tessera({"test", "--set", "login.temple=1,1,7", "--set", "log.level=error"});
  EXPECT_THAT(report_of(run.out, 0),
              AllOf(HasSubstr("step 2"), HasSubstr("logged error: Bob cannot log in")));
  EXPECT_THAT(run.out, HasSubstr("ok    case 1"));
}

TEST_P(BothWays, AWrongPictureFails) {
  write_in_yard({"{set: Bob, outfit: 130}, {expect: Bob, outfit: 130}"});
  std::vector<std::string> words = command();
  words.insert(words.end(), {"--set", "systems.off=[net_creature_updates]"});
  EXPECT_THAT(tessera(words).out,
              AllOf(HasSubstr("at the end"), HasSubstr("Ann's client shows another picture")));
}

TEST_P(BothWays, AnOfflinePlayerHasAnAccount) {
  write_in_yard(
      {"{set: Ann, bank_balance: 500}, {log_out: Bob}, restart, {spawn: banker, at: c}, {say: hi}, "
       "{talk: transfer 100 to Bob}, {talk: 'yes'}, {log_in: Bob}, {expect: Bob, bank_balance: "
       "100}"});
  EXPECT_THAT(tessera(command()).out, HasSubstr("ok    case 0"));
}

TEST_P(BothWays, TheDiceRepeat) {
  // Bob is in the way, so Ann lands on any tile beside him, which the failure names.
  write_in_yard(std::vector<std::string>(8, "{do: appear, creature: Ann, wanted: b}, {expect: Ann, at: d}"));
  const std::string out = tessera(command()).out;
  const auto landing = [&](std::size_t index) {
    const std::string report = report_of(out, index);
    return report.substr(report.find("found:"), 30);
  };
  for (std::size_t index = 1; index < 7; ++index) EXPECT_EQ(landing(index), landing(0));
}

TEST_F(Scenarios, TimeIsVirtualAndALongWaitIsSkippedOnTheRealClock) {
  write_in_yard(
      {"{use: torch}, {wait: 19min}, {restart: 2h}, {expect: Ann, holds: lit torch}, {wait: 1min},"
       "{expect: Ann, holds: burnt torch}"});
  EXPECT_EQ(tessera({"test"}).status, 0);
  const Finished real = tessera({"test", "--protocol", "10.98"});
  EXPECT_EQ(real.status, 1);
  EXPECT_THAT(real.out, HasSubstr("0 passed, 0 failed, 1 skipped"));
  EXPECT_THAT(tessera({"test", "--protocol", "859"}).err, HasSubstr("there is no client 8.59"));
}

TEST_F(Scenarios, AreChosenByNameFileOrFolder) {
  EXPECT_THAT(tessera({"test"}).err, HasSubstr("there is no scenario in"));
  const std::string body = "players: {Ann: }\r\nsteps: [{expect: Ann, money: 20}]\r\n";
  write("Deep/One.YML", "\xEF\xBB\xBFname: First\r\n" + body);
  write("Deep/two.yaml", "name: Caf\xE9\r\n" + body);
  write("broken.yaml", "steps: [");
  const std::string outside = folder_.write("outside.yaml", body);
  const auto summary = [&](std::vector<std::string> chosen) {
    chosen.insert(chosen.begin(), "test");
    const Finished run = tessera(chosen);
    return run.out.substr(run.out.rfind('\n', run.out.size() - 2) + 1) + run.err;
  };
  EXPECT_EQ(summary({"café"}), "1 passed, 0 failed\n");
  EXPECT_EQ(summary({"one", "deep/one.yml", outside}), "2 passed, 0 failed\n");
  EXPECT_EQ(summary({"deep"}), "2 passed, 0 failed\n");
  EXPECT_THAT(summary({}), HasSubstr("2 passed, 1 failed\n"));
  EXPECT_THAT(summary({"Frist"}), HasSubstr("Did you mean \"First\"?"));
}

TEST_F(Scenarios, JUnitKeepsAnyTextAsText) {
  write("all.yaml", R"(players: {Ann: }
scenarios:
  - {name: "<a> & \"b\" ]]> \x01 \uFFFF", steps: [{expect: Ann, told: "</failure>\x02"}]}
  - {name: fine, steps: [{expect: Ann, money: 20}]}
  - {name: faulty}
)");
  EXPECT_EQ(tessera({"test", "--junit", folder_ / "out.xml"}).status, 1);
  const std::string xml = contents(folder_ / "out.xml");
  EXPECT_EQ(xml.find_first_of("\x01\x02"), std::string::npos);
  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(xml.c_str()));
  EXPECT_TRUE(document.select_node("/testsuites[@tests=3][@failures=1][@errors=1][count(*/testcase)=3]"));
  const pugi::xml_node failed = document.select_node("//testcase[failure]").node();
  EXPECT_STREQ(failed.attribute("name").value(), "<a> & \"b\" ]]> \\x01 \uFFFD");
  EXPECT_THAT(failed.child_value("failure"), HasSubstr("</failure>"));
  EXPECT_THAT(tessera({"test", "fine", "--junit", folder_ / "no/out.xml"}).err, HasSubstr("--junit"));
}

TEST_F(Scenarios, TheManualsExamplePasses) {
  const std::string page = contents("docs/scenarios.md");
  const std::size_t start = page.find("name: ");
  write("door.yaml", page.substr(start, page.find("```", start) - start));
  const Finished run = tessera({"test"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

}  // namespace
}  // namespace tessera::test
