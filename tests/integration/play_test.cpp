// Using, looking, speaking, and coming and going.
#include "systems/creatures/creature.hpp"
#include "systems/items/item.hpp"
#include "systems/items/use.hpp"
#include "systems/sessions/session.hpp"
#include "systems/things/messages.hpp"
#include "systems/time/tick.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using enum Direction;
using classic::SpeechMode;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
namespace client = classic::client;

TEST(Lever, FlipsEachTimeItIsUsed) {
  auto game = Scene{{"#L#", ".ab"}, {{'L', "lever"}}};
  auto ann = game.player('a');
  auto bob = game.player('b');

  ann.use(game.at('L'));
  EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
  bob.use(game.at('L'));
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
}

TEST(PressureSwitch, IsDownWhileAnyCreatureStandsOnIt) {
  auto game = Scene{{"aSb"}, {{'S', "[switch, safe]"}}};
  auto ann = game.player('a');
  auto bob = game.player('b');

  ann.walk(east);
  EXPECT_THAT(game.at('S'), IsPrefab("pressed switch"));
  bob.walk(west);
  ann.walk(west);
  EXPECT_THAT(game.at('S'), IsPrefab("pressed switch"));
  bob.disconnect();
  EXPECT_THAT(game.at('S'), IsPrefab("switch"));
  bob.log_in();
  EXPECT_THAT(game.at('S'), IsPrefab("pressed switch"));
  game.run({Destroy{bob}});
  EXPECT_THAT(game.at('S'), IsPrefab("switch"));
}

TEST(Tick, ComesEachSecondByDefault) {
  for (const auto& [settings, expected] :
       {std::pair<std::vector<std::string>, int>{{}, 10}, {{"tick.interval=250ms"}, 40}}) {
    int ticks = 0;
    const auto count = [&](System& system) {
      system.observe<Tick>([&](const Tick&, const Sight&) { ++ticks; });
    };
    auto game = Scene{{.floors = {{7, {"."}}}, .settings = settings, .systems = {{"counter", count}}}};
    game.wait(10s);
    EXPECT_EQ(ticks, expected);
  }
}

TEST(Use, AThingWithNoUseSaysSo) {
  auto game = Scene{{"a#"}};
  auto ann = game.player('a');
  ann.use(game.at('#'));
  EXPECT_EQ(ann.last_message(), "You cannot use this object.");
}

TEST(Use, WalksUpToAThingFirstAvoidingHoles) {
  auto game = Scene{{"a.H.L", "....."}, {{'L', "lever"}, {'H', "[hole]"}}};
  auto ann = game.player('a');
  ann.use(game.at('L'));
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
  game.wait(5s);
  EXPECT_THAT(game.at('L'), IsPrefab("pulled lever"));
  EXPECT_EQ(ann.position(), (Position{103, 101, 7}));
}

TEST(Use, IsForgottenWhenTheWalkIsInterrupted) {
  auto game = Scene{{"a..L"}, {{'L', "lever"}}};
  auto ann = game.player('a');
  ann.use(game.at('L'));
  ann.step(east);
  game.wait(5s);
  EXPECT_EQ(ann.position().x, 102);
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
}

TEST(Use, SaysWhyAThingIsOutOfReach) {
  auto game =
      Scene{{{{6, {"a#.L"}}, {5, {".U"}}, {7, {"D"}}}, {{'L', "lever"}, {'U', "lever"}, {'D', "lever"}}}};
  auto ann = game.player('a');
  ann.use(game.at('L'));
  EXPECT_EQ(ann.last_message(), "There is no way.");
  ann.use(game.at('U'));
  EXPECT_EQ(ann.last_message(), "First go upstairs.");
  ann.use(game.at('D'));
  EXPECT_EQ(ann.last_message(), "First go downstairs.");
  EXPECT_EQ(game.attempt({Request{Use{ann, game.at('L').item()}}}).error().message, "You are too far away.");
}

TEST(Use, ARequestThatNamesNoSuchThingChangesNothing) {
  auto game = Scene{{"aL"}, {{'L', "lever"}}};
  auto ann = game.player('a');
  for (const client::Use& use : {client::Use{{101, 100, 7}, 110, 1},
                                 {{101, 100, 7}, 109, 0},
                                 {{101, 100, 7}, 109, 200},
                                 {{101, 100, 200}, 109, 1},
                                 {{0xFFFF, 3, 0}, 109, 0},
                                 {{0xFFFF, 0x40, 0}, 0, 0}}) {
    const std::size_t told = ann.model().told().texts.size();
    ann.send(use);
    EXPECT_EQ(ann.model().told().texts.size(), told + 1);
    EXPECT_EQ(ann.last_message(), "Sorry, not possible.");
  }
  EXPECT_THAT(game.at('L'), IsPrefab("lever"));
}

TEST(Use, ARuleOfOnesOwnCanVetoOrReplaceTheStockOne) {
  const auto rules = [](System& system) {
    system.runs_before("lever");
    system.before<Use>(Action{1},
                       [](const Use&, const Context&) -> Verdict { return refuse("It is stuck."); });
    system.on<Use>(Action{2},
                   [](const Use& use, const Context&) -> Commands { return {Destroy{use.target}}; });
  };
  auto game = Scene{{.floors = {{7, {"AaB"}}},
                     .legend = {{'A', "{prefab: lever, action: 1}"}, {'B', "{prefab: lever, action: 2}"}},
                     .systems = {{"own", rules}}}};
  auto ann = game.player('a');
  ann.use(game.at('A'));
  EXPECT_EQ(ann.last_message(), "It is stuck.");
  EXPECT_THAT(game.at('A'), IsPrefab("lever"));
  ann.use(game.at('B'));
  EXPECT_THAT(game.at('B'), IsPrefab("grass"));
}

// A command that fails once the others have been applied.
struct Explode {
  static Result<> run(Transaction&) { throw std::runtime_error("bang"); }
};
TESSERA_COMMAND(Explode)

TEST(Use, ARefusedOrThrowingEffectShowsNobodyAnything) {
  const auto rules = [](System& system) {
    system.runs_before("lever");
    system.on<Use, Action>([](const Use& use, const Action& action, const Context&) -> Commands {
      Commands commands{Destroy{use.target}, Move{use.actor, Position{102, 100, 7}},
                        Send{Notice{use.actor, "Done."}}};
      action.id == 1 ? commands.append(Explode{}) : commands.append(Destroy{use.target});
      return commands;
    });
  };
  auto game = Scene{{.floors = {{7, {"AaB.b"}}},
                     .legend = {{'A', "{prefab: lever, action: 1}"}, {'B', "{prefab: lever, action: 2}"}},
                     .systems = {{"own", rules}}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  const std::string picture = bob.model().picture();

  ann.use(game.at('A'));
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("bang")));
  ann.use(game.at('B'));
  EXPECT_EQ(ann.last_message(), "It is no longer there.");
  EXPECT_FALSE(ann.model().read("Done."));
  EXPECT_EQ(ann.position(), game.at('a').position);
  EXPECT_EQ(bob.model().picture(), picture);
}

TEST(Look, GivesWeightAndDescriptionOnlyFromCloseBy) {
  auto game = Scene{{"CaV", "W.B", "..b", "E S"},
                    {{'C', "{prefab: coin, count: 37}"},
                     {'V', "{prefab: vial, liquid: fruit_juice}"},
                     {'E', "vial"},
                     {'W', "[grass, wall, arch]"},
                     {'B', "[grass, coin, {prefab: bag, contains: vial}]"},
                     {'S', "{prefab: sign, inscription: Keep out}"}}};
  auto ann = game.player('a');
  game.player('b');
  const std::vector<std::pair<char, std::string>> sights{
      {'C', "You see 37 coins.\nThey weigh 3.70 oz."},
      {'V', "You see a vial of fruit juice.\nIt weighs 1.80 oz.\nIt is cracked."},
      {'E', "You see a vial. It is empty."},
      {'W', "You see an arch."},
      {'B', "You see a bag (Vol:8).\nIt weighs 9.80 oz."},
      {'S', "You see a sign.\nYou read: Keep out"},
      {'.', "You see grass."},
      {'a', "You see yourself. You have no vocation."},
      {'b', "You see Bob (Level 8), who has no vocation."}};
  for (const auto& [mark, text] : sights) {
    ann.look(game.at(mark));
    EXPECT_EQ(ann.last_message(), text);
  }
}

TEST(Look, ReachesSlotsAndTheBattleListButNothingOutOfView) {
  auto game = Scene{{"a.r.........L"}, {{'L', "lever"}}};
  auto ann = game.player('a');
  game.spawn(game.prefab("bag"), in_slot(ann, 3));
  const Entity rat = game.spawn(game.prefab("rat"), game.at('r').position);
  const std::uint32_t id = ann.model().view().visible("rat")->id;

  ann.send(client::Look{{0xFFFF, 3, 0}});
  EXPECT_EQ(ann.last_message(), "You see a bag (Vol:8).\nIt weighs 8.00 oz.");
  ann.send(client::LookAtCreature{id});
  EXPECT_EQ(ann.last_message(), "You see a rat.");
  ann.look(game.at('L'));
  EXPECT_EQ(ann.last_message(), "Sorry, not possible.");
  game.run({Move{rat, game.at('L').position}});
  ann.send(client::LookAtCreature{id});
  EXPECT_EQ(ann.last_message(), "You cannot see that.");
}

TEST(Look, TellsStaffIdsAndPosition) {
  auto game = Scene{{"aL"}, {{'L', "{prefab: lever, action: 7}"}}};
  auto ann = game.player('a', Group::god);
  ann.look(game.at('L'));
  EXPECT_EQ(ann.last_message(), "You see a lever.\nItem ID: 109, Action ID: 7\nPosition: 101,100,7");
}

TEST(Speech, SayingReachesSevenByFiveOnOneFloor) {
  auto game = Scene{{{{7, {"a.......c", "", "", "", "", ".......b", "d"}}, {6, {"e"}}}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  const std::vector others{game.player('c'), game.player('d'), game.player('e')};
  ann.say("Olá!");
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: Olá!"));
  EXPECT_THAT(bob.heard(), ElementsAre("Ann: Olá!"));
  for (const Player& other : others) EXPECT_THAT(other.heard(), IsEmpty());
}

TEST(Speech, TheBenchProfileHasTheRangeOfTfs) {
  auto game =
      Scene{{.floors = {{7, {"a", "", "", "", "", "", "........bc"}}}, .settings = {"profile=bench"}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  auto cid = game.player('c');
  ann.say("hi");
  EXPECT_THAT(bob.heard(), ElementsAre("Ann: hi"));
  EXPECT_THAT(cid.heard(), IsEmpty());
}

TEST(Speech, AWhisperIsLegibleOnlyNextToTheSpeaker) {
  auto game = Scene{{"abc"}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  auto cid = game.player('c');
  ann.say("secret", SpeechMode::whisper);
  EXPECT_THAT(bob.heard(), ElementsAre("Ann: secret"));
  EXPECT_THAT(cid.heard(), ElementsAre("Ann: pspsps"));
}

TEST(Speech, AYellCarriesThirtyTilesOnAllSurfaceFloorsOnceInThirtySeconds) {
  auto game = Scene{{{{7, {"a" + std::string(30, '.') + "c"}},
                      {2, {std::string(30, ' ') + "b"}},
                      {8, {"de"}},
                      {9, {"f"}}}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  auto cid = game.player('c');
  const std::vector below{game.player('d'), game.player('e'), game.player('f')};

  ann.say("ação", SpeechMode::yell);
  game.wait(29s);
  ann.say("again", SpeechMode::yell);
  EXPECT_EQ(ann.last_message(), "You are exhausted.");
  game.wait(1s);
  ann.say("now", SpeechMode::yell);
  below[0].say("down", SpeechMode::yell);

  EXPECT_THAT(bob.heard(), ElementsAre("Ann: AÇÃO", "Ann: NOW"));
  EXPECT_THAT(cid.heard(), IsEmpty());
  EXPECT_THAT(below[1].heard(), ElementsAre("Player 4: DOWN"));
  EXPECT_THAT(below[2].heard(), IsEmpty());

  game.run({Set{bob, Level{1}}});
  bob.say("me too", SpeechMode::yell);
  EXPECT_EQ(bob.last_message(), "You cannot yell before level 2.");
}

TEST(Speech, ALineIsOneLineOfAtMost255Characters) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  std::string longest;
  for (int count = 0; count < 255; ++count) longest += "é";
  for (const std::string& line : {longest, std::string(" "), std::string("hi\nBob: I quit"), longest + "!"})
    ann.say(line);
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: " + longest, "Ann: hi Bob: I quit"));
  EXPECT_EQ(ann.last_message(), "A line can have at most 255 characters.");
}

TEST(Sessions, ACharacterComesBackWhereItLeftWithWhatItCarried) {
  auto game = Scene{{"a.b"}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  game.spawn(entity(game.prefab("coin"), Count{5}), in_slot(ann, 10));
  ann.walk(east);
  ann.send(client::Logout{});
  EXPECT_FALSE(ann.is_connected());
  EXPECT_EQ(bob.model().view().visible("Ann"), nullptr);

  ann.log_in();
  EXPECT_EQ(ann.position().x, 101);
  EXPECT_EQ(ann.model().told().inventory.at(10).count, 5);
  EXPECT_EQ(ann.model().told().stats->free_capacity, 39950);
  EXPECT_NE(bob.model().view().visible("Ann"), nullptr);
}

TEST(Sessions, ASecondLoginTakesOverTheOneCopy) {
  auto game = Scene{{"a.b"}};
  auto ann = game.player('a');
  ann.walk(east);
  const Entity before = ann;
  ann.log_in();
  EXPECT_EQ(Entity(ann), before);
  EXPECT_THAT(game.world().all<Character>(), ElementsAre(before));
  ann.walk(east);
  EXPECT_EQ(ann.position(), game.at('b').position);
}

TEST(Sessions, ALoginFindsRoomNearbyOrElseAtTheTemple) {
  auto game = Scene{{.floors = {{7, {"ab#t"}}}, .settings = {"login.temple=103,100,7"}}};
  for (const char expected : {'a', 'b', 't', 't'})
    EXPECT_EQ(game.player('a').position(), game.at(expected).position);
  EXPECT_EQ(game.player(Position{5, 5, 5}).position(), game.at('t').position);
}

TEST(Sessions, ALoginBesideAProtectionZoneTileStaysInTheZone) {
  auto game = Scene{{"...", ".DS", "..."}, {{'D', "[doorstep, safe]"}, {'S', "safe"}}};
  game.player('D');
  for (int count = 0; count < 5; ++count) EXPECT_EQ(game.player('D').position(), game.at('S').position);
}

TEST(Sessions, WithNowhereToStartTheLoginIsRefusedAndLeavesNothing) {
  auto game = Scene{{"."}};
  auto ann = game.player(Position{5, 5, 5});
  EXPECT_FALSE(ann.is_connected());
  EXPECT_EQ(ann.model().told().refusal, "This world has no temple for you to start at.");
  EXPECT_THAT(game.world().all<Character>(), IsEmpty());
  EXPECT_THAT(game.take_warnings(), ElementsAre(HasSubstr("login.temple")));
}

TEST(Sessions, ANoLogoutZoneHoldsOnlyThoseWhoAreStillConnected) {
  auto game = Scene{{"N"}, {{'N', "trap"}}};
  auto ann = game.player('N');
  ann.send(client::Logout{});
  EXPECT_EQ(ann.last_message(), "You cannot log out here.");
  ann.disconnect();
  EXPECT_TRUE(ann.view().has<Offline>());
}

TEST(Sessions, TheServerPingsEveryFiveSecondsAndAnswersEachPingOnce) {
  auto game = Scene{{"a"}};
  auto ann = game.player('a');
  game.wait(20s);
  ann.send(client::Ping{});
  EXPECT_EQ(ann.model().told().pings, 4);
  EXPECT_EQ(ann.model().told().pongs, 1);
}

TEST(Sessions, OwnStepsLeaveAtOnceAndWatchedOnesAreGathered) {
  auto game = Scene{{.floors = {{7, {"a.b"}}}, .settings = {"net.gather=10ms"}}};
  auto ann = game.player('a');
  auto bob = game.player('b');
  game.wait(1s);
  ann.step(east);
  EXPECT_EQ(ann.model().view().centre()->x, 101);
  EXPECT_EQ(bob.model().view().visible("Ann")->position->x, 100);
  game.wait(10ms);
  EXPECT_EQ(bob.model().view().visible("Ann")->position->x, 101);
}

}  // namespace
}  // namespace tessera::test
