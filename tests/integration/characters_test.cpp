// Outfits, mounts, the quest log, dialogs and daylight.
#include "systems/conditions/conditions.hpp"
#include "systems/dialogs/dialogs.hpp"
#include "systems/looks/mounts.hpp"
#include "systems/looks/outfits.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/quests/quests.hpp"
#include "systems/things/appearance.hpp"
#include "systems/time/daylight.hpp"
#include "tests/integration/scripted.hpp"

namespace tessera::test::character_stories {
namespace {

namespace client = classic::client;
using ::testing::Contains;

constexpr const char* offers = R"(
his: {costume: {look: 128, name: Citizen, sex: male}}
hers: {costume: {look: 136, name: Citizen, sex: female}}
noble: {costume: {look: 132, name: Noble, premium: true, addons: 1}}
pirate: {costume: {look: 151, name: Pirate, locked: true}}
robe: {costume: {look: 75, name: Robe, group: gamemaster}}
mule: {steed: {look: 368, name: Mule, speed: 20}}
swan: {steed: {look: 369, name: Swan, speed: 40, premium: true}}
errand:
  quest_entry:
    name: Errand
    quest: 7
    missions:
      - {name: Fetch, quest: 7, to: 3, stays: true, stages: [{value: 1, text: Go.}, {value: 3, text: Back.}]}
      - {name: Rats, quest: 8, from: 0, to: 5, text: $value of 5.}
other errand: {quest_entry: {name: Secret, quest: 9, from: 2}}
)";

SceneSetup fair(std::string script = {}) {
  return scripted(std::move(script) + "\n", offers, {{'Z', "[grass, safe]"}});
}

Lines offered(const Player& player) {
  player.send(client::AskOutfits{});
  const auto window = player.model().society().outfit_window.value();
  Lines lines;
  lines.reserve(window.outfits.size() + window.mounts.size());
  for (const auto& outfit : window.outfits) lines.push_back(fmt::format("{} {}", outfit.look, outfit.addons));
  for (const auto& mount : window.mounts) lines.push_back(mount.name);
  return lines;
}

classic::CreatureBody body(const Player& player) { return player.model().player()->body; }

TEST(Outfits, AreOfferedBySexPremiumAndGrants) {
  Scene game(fair());
  const Player ann = game.player('a'), staff = game.player('b', Group::gamemaster);
  EXPECT_THAT(offered(ann), ElementsAre("128 0"));
  EXPECT_THAT(offered(staff), ElementsAre("128 3", "132 3", "151 3", "75 3", "Mule", "Swan"));
  game.run(
      {Set{ann, Premium{}}, Request{GrantOutfit{ann, "PIRATE", 2}}, Request{GrantOutfit{ann, "citizen", 1}}});
  EXPECT_THAT(offered(ann), ElementsAre("128 1", "132 1", "151 2"));
  ann.say("!sex Female");
  EXPECT_THAT(offered(ann), ElementsAre("136 1", "132 1", "151 2"));
  EXPECT_EQ(body(ann).outfit.look, 136);
  ann.say("!sex male");
  EXPECT_EQ(ann.last_message(), "Your sex is settled.");
  EXPECT_EQ(game.attempt(Request{GrantOutfit{ann, "Pilot"}}).error().message,
            "There is no outfit \"Pilot\".");
}

TEST(Outfits, OnlyWhatIsOfferedCanBeWornOrKept) {
  Scene game(fair());
  const Player ann = game.player('a'), bob = game.player('b');
  for (const classic::Outfit& wrong : std::vector<classic::Outfit>{{.look = 0},
                                                                   {.look = 136},
                                                                   {.look = 132},
                                                                   {.look = 151},
                                                                   {.look = 75},
                                                                   {.look = 21},
                                                                   {.look = 128, .feet = 133},
                                                                   {.look = 128, .addons = 1},
                                                                   {.look = 128, .addons = 4},
                                                                   {.look = 128, .head = 1, .mount = 368}}) {
    const std::size_t told = messages(ann).size();
    ann.send(client::SetOutfit{wrong});
    EXPECT_EQ(messages(ann).size(), told + 1);
    EXPECT_TRUE(codec::is_same(ann.view().get_or<Outfit>(), Outfit{.look = 128}));
  }
  game.run({Set{ann, Premium{}}, Request{GrantOutfit{ann, "132", 2}}});
  const classic::Outfit noble{.look = 132, .head = 132, .body = 2, .legs = 3, .feet = 4, .addons = 3};
  game.run(Request{
      Afflict{.target = ann, .condition = {.kind = ConditionKind::outfit, .lasts = 5s, .outfit = {21}}}});
  ann.send(client::SetOutfit{noble});
  EXPECT_EQ(body(ann).outfit.look, 21);
  game.wait(6s);
  EXPECT_EQ(bob.model().view().visible("Ann")->body.outfit, noble);
  game.run(Request{TakeOutfit{ann, "noble", 2}});
  EXPECT_EQ(body(ann).outfit.addons, 1);
  game.run(Unset<Premium>{ann});
  EXPECT_EQ(body(ann).outfit, (classic::Outfit{.look = 128, .head = 132, .body = 2, .legs = 3, .feet = 4}));
}

TEST(Outfits, FormerStaffGiveUpTheRobeAndTheMount) {
  Scene game(fair());
  const Player ann = game.player('a', Group::gamemaster);
  ann.send(client::SetOutfit{{.look = 75, .addons = 3, .mount = 369}});
  ann.send(client::Mount{true});
  ASSERT_EQ(body(ann).outfit.look, 75);
  ASSERT_EQ(body(ann).outfit.mount, 369);
  game.run(Unset<Staff>{ann});
  EXPECT_EQ(body(ann).outfit.look, 128);
  EXPECT_EQ(body(ann).outfit.addons, 0);
  EXPECT_EQ(body(ann).outfit.mount, 0);
}

TEST(Outfits, ScriptsGrantThemAndAReloadChangesWhatIsOffered) {
  Scene game(fair(on_use(R"(ann:grant_outfit(151, 1) ann:grant_mount("mule") ann.sex = "female"
assert(ann:has_outfit("pirate", 1) and not ann:has_outfit(151, 3) and ann:has_mount(368) and not ann:has_mount("swan")))")));
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_THAT(offered(ann), ElementsAre("136 0", "151 1", "Mule"));
  game.reload({{"prefabs/new.yaml", "cook: {costume: {look: 140, name: Cook}}"}});
  EXPECT_THAT(offered(ann), Contains("140 0"));
  game.reload({{"prefabs/new.yaml", "cook: {costume: {name: Cook}}"}});
  EXPECT_THAT(game.take_warnings(), Contains(HasSubstr("new.yaml:1: \"cook\": a costume needs a `look`")));
}

TEST(Outfits, EveryVersionGetsAWindowAndSoDoesAPackWithNone) {
  for (const int version : {740, 772, 792, 860, 1098}) {
    SceneSetup setup = scripted("\n");
    setup.version = static_cast<std::uint16_t>(version);
    Scene game(setup);
    const Player ann = game.player('a');
    EXPECT_THAT(offered(ann), ElementsAre("128 0"));
    ann.send(client::SetOutfit{{.look = 128, .head = 9}});
    EXPECT_EQ(body(ann).outfit.head, 9);
  }
}

TEST(Mounts, AreOwnedToggledSlowlyAndFaster) {
  Scene game(fair());
  const Player ann = game.player('a');
  const auto speed = body(ann).speed;
  ann.send(client::Mount{true});
  EXPECT_EQ(ann.last_message(), "You have no mount.");
  game.run({Set{ann, Premium{}}, Request{GrantMount{ann, "mule"}}, Request{GrantMount{ann, "swan"}}});
  ann.send(client::Mount{true});
  EXPECT_EQ(body(ann).outfit.mount, 368);
  EXPECT_EQ(body(ann).speed, speed + 20);
  game.wait(2999ms);
  ann.send(client::Mount{false});
  EXPECT_EQ(body(ann).outfit.mount, 368);
  ann.send(client::SetOutfit{{.look = 128, .mount = 369}});
  EXPECT_EQ(body(ann).speed, speed + 40);
  game.wait(1ms);
  ann.send(client::Mount{false});
  EXPECT_EQ(body(ann).speed, speed);
  game.wait(3s);
  ann.send(client::Mount{true});
  EXPECT_EQ(body(ann).outfit.mount, 369);

  game.run(Unset<Premium>{ann});
  EXPECT_EQ(body(ann).outfit.mount, 0);
  EXPECT_EQ(body(ann).speed, speed);
  game.wait(3s);
  ann.send(client::Mount{true});
  EXPECT_EQ(body(ann).outfit.mount, 368);
  game.run(Request{TakeMount{ann, "368"}});
  EXPECT_EQ(body(ann).outfit.mount, 0);
}

TEST(Mounts, WaitOutsideProtectionZonesAndOtherShapesAndAcrossARestart) {
  const TempFolder folder;
  SceneSetup setup = fair();
  setup.floors = {{7, {"aZb"}}};
  setup.store = folder / "world.db";
  {
    Scene game(setup);
    const Player ann = game.player('a');
    game.run({Request{GrantMount{ann, "mule"}}, Request{Ride{ann}}});
    game.run(Request{
        Afflict{.target = ann, .condition = {.kind = ConditionKind::outfit, .lasts = 5s, .outfit = {21}}}});
    EXPECT_FALSE(ann.view().has<Mounted>());
    ann.send(client::Mount{true});
    EXPECT_EQ(ann.last_message(), "You cannot ride in this shape.");
    game.wait(6s);
    EXPECT_EQ(body(ann).outfit.mount, 368);
    ann.walk(Direction::east);
    EXPECT_EQ(body(ann).outfit.mount, 0);
    ann.send(client::Mount{true});
    EXPECT_EQ(ann.last_message(), "You cannot ride in a protection zone.");
  }
  Scene game(setup);
  const Player ann = game.player('a');
  const auto speed = body(ann).speed;
  ann.walk(Direction::east);
  EXPECT_EQ(body(ann).outfit.mount, 368);
  EXPECT_EQ(body(ann).speed, speed + 20);
}

TEST(Mounts, ThreeHundredAreCutToFitTheWindow) {
  SceneSetup setup = fair();
  for (int look = 1001; look <= 1300; ++look)
    setup.prefabs += fmt::format("m{0}: {{steed: {{look: {0}, name: m{0}, locked: false}}}}\n", look);
  Scene game(setup);
  const Player ann = game.player('a');
  game.run(Request{ChooseMount{ann, 1300}});
  const Lines lines = offered(ann);
  EXPECT_EQ(lines.size(), 1 + 255);
  EXPECT_THAT(lines, Contains("m1300"));
}

TEST(QuestLog, FollowsTheQuestValues) {
  Scene game(fair());
  const Player ann = game.player('a');
  const auto log = [&] {
    ann.send(client::AskQuestLog{});
    std::string text;
    const auto quests = ann.model().society().quest_log.value().quests;
    for (const auto& quest : quests) {
      text += quest.name + (quest.completed ? "!" : "");
      ann.send(client::AskQuestLine{quest.quest});
      for (const auto& mission : ann.model().society().quest_line.value().missions)
        text += fmt::format(" [{}: {}]", mission.name, mission.description);
    }
    return text;
  };
  const auto is_news = [&](int quest, std::optional<std::int64_t> value) {
    const std::size_t told = messages(ann).size();
    game.run(SetQuestValue{ann, quest, value});
    return messages(ann).size() > told && ann.last_message() == "Your quest log has been updated.";
  };
  EXPECT_FALSE(is_news(8, 0) || is_news(9, 1) || is_news(1, 1));
  EXPECT_EQ(log(), "");
  for (const int number : {0, 1, 2, 3, 65535}) {
    ann.send(client::AskQuestLine{static_cast<std::uint16_t>(number)});
    EXPECT_EQ(ann.last_message(), "That quest is not in your log.");
    EXPECT_FALSE(ann.model().society().quest_line);
  }
  EXPECT_TRUE(is_news(7, 1));
  EXPECT_FALSE(is_news(7, 2));
  EXPECT_EQ(log(), "Errand [Fetch: Go.] [Rats: 0 of 5.]");
  EXPECT_TRUE(is_news(7, 9) && is_news(8, 5));
  EXPECT_EQ(log(), "Errand! [Fetch (completed): Back.] [Rats (completed): 5 of 5.]");
  EXPECT_TRUE(is_news(8, 6));
  EXPECT_EQ(log(), "Errand [Fetch (completed): Back.]");
  EXPECT_TRUE(is_news(7, std::nullopt) && is_news(9, 2));
  EXPECT_EQ(log(), "Secret!");
}

constexpr const char* question = R"(
local answer = ann:ask_dialog({ title = "Fruit", buttons = { "Take", "Leave" }, choices = { "fig", "plum" }, lasts = 30 })
if ann:exists() then
  send("notice", { target = ann, text = answer and answer.button .. " " .. tostring(answer.choice) or "no answer" })
end)";

std::uint32_t last_dialog(const Player& player) { return player.model().society().dialogs.back().dialog; }

TEST(Dialogs, CountOnceAndOnlyWithWhatWasOfferedToThatPlayer) {
  Scene game(fair(on_use(question)));
  const Player ann = game.player('a'), bob = game.player('b');
  ann.use(game.at('S'));
  ASSERT_EQ(ann.model().society().dialogs.size(), 1);
  const auto shown = ann.model().society().dialogs.back();
  EXPECT_EQ(shown.title, "Fruit");
  EXPECT_EQ(shown.escape_button, shown.buttons.at(1).id);
  bob.send(client::AnswerModal{shown.dialog, 1, 1});
  for (const client::AnswerModal wrong : std::vector<client::AnswerModal>{{shown.dialog + 1, 1, 1},
                                                                          {shown.dialog, 0, 1},
                                                                          {shown.dialog, 3, 1},
                                                                          {shown.dialog, 1, 3},
                                                                          {shown.dialog, 1, 255}})
    ann.send(wrong);
  EXPECT_THAT(messages(ann), ::testing::Each(::testing::AnyOf("That was not among the answers.",
                                                              "That question is no longer open.")));
  ann.send(client::AnswerModal{shown.dialog, shown.buttons.at(0).id, shown.choices.at(1).id});
  EXPECT_EQ(ann.last_message(), "Take plum");
  ann.use(game.at('S'));
  ann.send(client::AnswerModal{shown.dialog, 1, 1});
  EXPECT_EQ(ann.last_message(), "That question is no longer open.");
  ann.send(client::AnswerModal{last_dialog(ann), 2, 255});
  EXPECT_EQ(ann.last_message(), "Leave nil");
}

TEST(Dialogs, AStepTimeAnotherLoginOrTooManyCloseThem) {
  Scene game(fair(on_use(question)));
  const Player ann = game.player('a');
  const std::vector<std::function<void()>> endings{[&] { game.wait(30s); }, [&] { ann.log_in(); },
                                                   [&] {
                                                     for (int more = 0; more < 8; ++more)
                                                       game.run(Request{ShowDialog{ann}});
                                                   },
                                                   [&] { ann.walk(Direction::east); }};
  for (const auto& end : endings) {
    ann.use(game.at('S'));
    const std::uint32_t number = last_dialog(ann);
    end();
    EXPECT_EQ(ann.last_message(), "no answer");
    ann.send(client::AnswerModal{number, 1, 1});
    EXPECT_EQ(ann.last_message(), "That question is no longer open.");
  }
  ann.use(game.at('S'));
  ann.send(client::Logout{});
  EXPECT_FALSE(ann.is_connected());
}

TEST(Dialogs, OneThatAStepOpensStaysOpenAndOutlivesAReload) {
  SceneSetup setup = fair(R"(
on("stepped_on", { action = 2 }, function(step) step.actor:show_dialog({ topic = "toll" }) end)
on("dialog_answered", { topic = "toll" }, function(answer) send("notice", { target = answer.actor, text = answer.button }) end))");
  setup.floors = {{7, {"aP"}}};
  setup.legend['P'] = "[{prefab: grass, action: 2}]";
  Scene game(setup);
  const Player ann = game.player('a');
  ann.walk(Direction::east);
  game.reload();
  ann.send(client::AnswerModal{last_dialog(ann), 1});
  EXPECT_EQ(ann.last_message(), "OK");
  EXPECT_FALSE(game.attempt(Request{ShowDialog{.target = ann, .choices = Lines(251, "x")}}));
  EXPECT_FALSE(game.attempt(Request{ShowDialog{.target = ann, .choices = Lines(250, std::string(41, 'x'))}}));
  EXPECT_FALSE(game.attempt(Request{ShowDialog{.target = ann, .enter = 2}}));
  game.run(Request{ShowDialog{
      .target = ann, .text = std::string(70'000, 'x'), .choices = Lines(250, std::string(40, 'x'))}});
  EXPECT_EQ(ann.model().society().dialogs.back().choices.size(), 250);
}

TEST(Dialogs, AnOldClientsPlayerIsToldWhy) {
  SceneSetup setup = fair(on_use(question));
  setup.version = 860;
  Scene game(setup);
  const Player ann = game.player('a');
  ann.use(game.at('S'));
  EXPECT_EQ(ann.last_message(), "Your client cannot show dialogs.");
}

TEST(Daylight, FollowsTheClockUnlessTheWorldHasALight) {
  for (const auto& [minute, level] : std::map<int, int>{{0, 40},
                                                        {360, 40},
                                                        {361, 41},
                                                        {421, 146},
                                                        {480, 250},
                                                        {1080, 250},
                                                        {1081, 248},
                                                        {1200, 40},
                                                        {1439, 40}})
    EXPECT_EQ(light_level(minute), level) << minute;

  Scene game(fair(on_use(R"(local hour, minute = game_time()
send("notice", { target = ann, text = hour .. ":" .. minute .. " " .. world.daylight.level }))")));
  const Player ann = game.player('a');
  EXPECT_EQ(ann.model().told().world_light, (classic::Light{40, 215}));
  game.wait(1053s);
  EXPECT_EQ(ann.model().told().world_light, (classic::Light{146, 215}));
  ann.use(game.at('S'));
  EXPECT_EQ(ann.last_message(), "7:1 146");
  game.run(Set{game.world().root(), Light{9, 8}});
  game.wait(1min);
  EXPECT_EQ(ann.model().told().world_light, (classic::Light{9, 8}));
  game.run(Unset<Light>{game.world().root()});
  EXPECT_EQ(ann.model().told().world_light, (classic::Light{188, 215}));
}

}  // namespace
}  // namespace tessera::test::character_stories
