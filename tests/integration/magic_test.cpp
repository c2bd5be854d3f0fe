// Spells, runes, potions and summons.
#include "systems/magic/areas.hpp"
#include "systems/magic/spells.hpp"
#include "systems/monsters/summons.hpp"
#include "systems/movement/step.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test {
namespace {

const std::string spells = R"(
mend: {spell: {words: Mend, mana: 20, groups: healing, cooldown: 1s}, magic: {health: 10}}
mend more: {spell: {words: mend more, mana: 70, groups: healing, cooldown: 6s}, magic: {health: 100}}
mend friend: {spell: {words: mend friend, takes_parameter: true, groups: healing}, magic: {aim: target, health: 5}}
wave: {spell: {words: wave, mana: 25, groups: attack}, magic: {aim: ahead, area: [xxx, xxx, .X.], element: fire, damage: 30}}
jab: {spell: {words: jab, groups: attack}, magic: {aim: target_or_ahead, range: 3, damage: {by: magic, min: 8, max: 8, min_factor: 2, max_factor: 2}}}
feat: {spell: {words: feat, mana: 2000, soul: 101, needs_weapon: true}, magic: {health: 1},
       requirements: {level: 9, magic_level: 1, vocations: knight, premium: true}}
blank: {extends: coin, item: 960, name: {text: blank, article: a}}
bolt: {extends: coin, item: 961, rune: true, tool: {is_far: true}, spell: {groups: attack}, magic: {aim: target, element: death, damage: 50}}
carve: {spell: {words: carve, soul: 3}, conjures: {what: bolt, count: 3, from: blank}}
tonic: {extends: coin, item: 962, tool: {is_far: false}, potion: vial, magic: {mana: 75}}
call: {spell: {words: call, takes_parameter: true}, summons: true}
pup: {extends: wolf, name: pup, tameable: 300}
seek: {spell: {words: seek, takes_parameter: true}, finds_person: true}
float: {spell: {words: float, takes_parameter: true}, levitates: true}
climb: {spell: climb, magic_rope: true}
dance: {spell: {words: dance, mana: 5}}
)";

int mana_left(const Player& player) { return player.view().get_or<Mana>().now; }

TEST(Spells, TheLongestWordsWinInAnyCaseAndCooldownsHoldWhileOffline) {
  Scene game(hunt(spells));
  const Player ann = sturdy(game);
  game.run(Set{ann, Health{1, 1000}});
  ann.say("MEND More");
  EXPECT_EQ(health_of(game, ann), 101);
  ann.say("mend");
  EXPECT_EQ(ann.last_message(), "You are exhausted.");
  ann.say("mend my shoes");
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: mend more", "Ann: mend my shoes"));
  game.wait(1s);
  ann.say("mend");
  EXPECT_EQ(mana_left(ann), 910);
  ann.disconnect();
  game.wait(1min);
  ann.log_in();
  game.wait(4s);
  ann.say("mend more");
  EXPECT_EQ(health_of(game, ann), 111);
  game.wait(1s);
  ann.say("mend more");
  EXPECT_EQ(health_of(game, ann), 211);
}

TEST(Spells, ChecksComeInOrderAndAFailureCostsNothing) {
  Scene game(hunt(spells));
  const Player ann = sturdy(game);
  const auto refused_until = [&](const char* reason, Commands cure) {
    ann.say("feat");
    EXPECT_THAT(ann.last_message(), HasSubstr(reason));
    game.run(std::move(cure));
  };
  refused_until("Your level", Set{ann, Level{9}});
  refused_until("magic level", Request{Train{ann, Skill::magic, 1600}});
  refused_until("mana", Set{ann, Mana{2000, 2000}});
  refused_until("soul", Set{ann, Soul{101}});
  refused_until("vocation", Set{ann, Vocation{"knight"}});
  refused_until("weapon", Spawn{game.prefab("blade"), ann.slot(Gear::weapon)});
  refused_until("premium", Set{ann, Premium{}});
  EXPECT_THAT(ann.heard(), IsEmpty());
  ann.say("feat");
  EXPECT_EQ(mana_left(ann) + ann.view().get_or<Soul>().points, 0);
}

TEST(Spells, AnAreaTurnsWithTheCasterAndSkipsWhatIsSheltered) {
  Scene game(hunt(spells, {"..Z.", "a...", "...."}));
  const Player ann = sturdy(game);
  std::vector<Entity> dummies;
  for (const Position by : {Position{1, 0}, {3, 1}, {1, 1}, {2, -1}})
    dummies.push_back(game.spawn("dummy", ann.position() + by));
  game.run(Request{Turn{ann, Direction::east}});
  ann.say("wave");
  for (std::size_t index = 0; index < dummies.size(); ++index)
    EXPECT_EQ(health_of(game, dummies[index]), index < 2 ? 99'970 : 100'000);
  game.wait(2s);
  ann.say("jab");
  EXPECT_EQ(health_of(game, dummies[0]), 99'970 - 9);
  game.run(Move{ann, game.at('Z').position});
  ann.say("wave");
  EXPECT_EQ(ann.last_message(), "That is not allowed in a protection zone.");
}

TEST(Spells, MonstersShapesAreTheRuleBooks) {
  const auto widths = [](const Magic& magic) {
    std::map<int, int> rows;
    for (const Position tile : area_of(magic, Direction::south)) ++rows[tile.y];
    std::vector<int> all;
    all.reserve(rows.size());
    for (const auto& [y, width] : rows) all.push_back(width);
    return all;
  };
  EXPECT_THAT(widths({.radius = 4}), ElementsAre(3, 5, 5, 5, 3));
  EXPECT_THAT(widths({.length = 8, .spread = 3}), ElementsAre(1, 1, 3, 3, 3, 5, 5, 5));
  EXPECT_THAT(widths({.length = 3}), ElementsAre(1, 1, 1));
}

TEST(Spells, FaultsInThePackAreNamed) {
  for (const auto& [prefabs, message] :
       std::map<std::string, std::string>{{"odd: {magic: {area: [xx]}}", "needs one middle"},
                                          {"one: {spell: hi}\ntwo: {spell: HI}", "have the same words"}}) {
    EXPECT_THAT([setup = hunt(prefabs)] { Scene game(setup); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(message)));
  }
}

TEST(Spells, AScriptGivesAnUnusualOneItsEffect) {
  SceneSetup setup = hunt(spells);
  setup.files = {{"systems/dance.lua",
                  "on('invoke', {spell = 'dance'}, function(it) it.actor:unleash{magic = {mana = 2}} "
                  "it.actor:tell('Olé') end)"}};
  Scene game(setup);
  const Player ann = sturdy(game);
  ann.say("dance");
  EXPECT_THAT(messages(ann), Contains("Olé"));
  EXPECT_EQ(mana_left(ann), 997);
}

TEST(Spells, FindHealAndLevitate) {
  SceneSetup setup = hunt(spells);
  setup.floors[6] = {"", "", "", "", "", " ."};
  Scene game(setup);
  const Player ann = sturdy(game), bob = game.player(ann.position() + Position{6, -4, 0});
  game.run(Set{bob, Health{1, 150}});
  ann.say("mend friend \"bob");
  EXPECT_EQ(health_of(game, bob), 6);
  ann.say("seek Bob");
  EXPECT_EQ(ann.last_message(), "Bob is to the north-east.");
  game.wait(2s);
  ann.say("float up");
  EXPECT_EQ(ann.position(), (game.at('a').position + Position{0, 1, -1}));
}

TEST(Spells, AMagicRopeLeadsUpOnlyFromARopeSpot) {
  SceneSetup setup = hunt(spells, {"aR"}, {{'R', "[rope spot]"}});
  setup.floors[6] = {"", " ."};
  Scene game(setup);
  const Player ann = game.player('a');
  ann.say("climb");
  ann.walk(Direction::east);
  ann.say("climb");
  EXPECT_EQ(ann.position(), (game.at('R').position + Position{0, 1, -1}));
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: climb"));
}

TEST(Runes, AreMadeFromBlanksAndSpentOnlyWhenTheyWork) {
  Scene game(hunt(spells));
  const Player ann = sturdy(game);
  ann.say("carve");
  EXPECT_EQ(ann.last_message(), "You need a blank for this spell.");
  const Entity bag = ann.wear("bag", Gear::back), dummy = game.spawn("dummy", east_of(ann, 4));
  game.spawn("blank", inside(bag));
  ann.say("carve");
  ann.use(bag);
  const Entity runes = game.world()[bag].children().front();
  ann.use_with(runes, game.at('m').item());
  ann.use_with(runes, ann);
  for (int count = 0; count < 2; ++count) ann.use_with(runes, dummy);
  EXPECT_EQ(health_of(game, dummy), 99'950);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("2 bolt"));
}

TEST(Runes, DoNotBurstInAWallOrInAProtectionZone) {
  Scene game(hunt(spells, {"a.Wm", "..Z."}, {{'W', "rampart"}}));
  const Player ann = sturdy(game);
  const Entity dummy = game.spawn("dummy", game.at('m').position);
  for (const char mark : {'W', 'Z'})
    EXPECT_FALSE(game.attempt(Unleash{ann, {.radius = 3, .damage = Amount{5}}, {}, game.at(mark).position}));
  EXPECT_EQ(health_of(game, dummy), 100'000);
}

TEST(Potions, LeaveTheirFlask) {
  Scene game(hunt(spells));
  const Player ann = game.player('a');
  game.run(Set{ann, Mana{0, 100}});
  const Entity bag = ann.wear("bag", Gear::back), tonics = game.spawn("tonic", inside(bag), 3);
  ann.use(bag);
  ann.use_with(tonics, ann);
  ann.use(tonics);
  EXPECT_EQ(mana_left(ann), 100);
  EXPECT_THAT(game.list(inside(bag)), ElementsAre("vial", "vial", "tonic"));
}

TEST(Summons, AreTwoAtMostFollowFightAndVanishWithTheirMaster) {
  Scene game(hunt(spells));
  const Player ann = sturdy(game);
  for (const char* line : {"call wolf", "call Pup", "call pup", "call pup"}) {
    ann.say(line);
    game.wait(2s);
  }
  EXPECT_EQ(ann.last_message(), "You cannot control more creatures.");
  EXPECT_EQ(mana_left(ann), 400);
  game.run(Move{ann, east_of(ann, 10)});
  game.wait(10s);
  for (const Entity pup : all_of(game, "pup")) EXPECT_LE(distance(where(game, pup), ann.position()), 2);
  const Entity hen = game.spawn(entity(game.prefab("rat"), Health{20, 20}, Bounty{100}), east_of(ann, 4));
  game.run(Request{Attack{ann, hen}});
  game.wait(15s);
  EXPECT_FALSE(game.world()[hen]);
  EXPECT_THAT(experience_of(ann.view()) - 4200, AllOf(Ge(49), Le(50)));
  game.wait(1min);
  ann.disconnect();
  EXPECT_THAT(all_of(game, "pup"), IsEmpty());
}

}  // namespace
}  // namespace tessera::test
