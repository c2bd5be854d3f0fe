// Dying, and players against players.
#include "systems/death/death.hpp"
#include "systems/conditions/fields.hpp"
#include "systems/death/loot.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/skills.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test {
namespace {

SceneSetup town(std::vector<std::string> settings = {}) {
  SceneSetup setup = hunt(
      "player corpse: {extends: remains, item: 960}\ncharm: {extends: cap, item: 961, prevents_loss: "
      "true}\narena: {layer: 9, pvp_zone: true}",
      {"Zab.", "..c.", "AA.."}, {{'A', "[grass, arena]"}});
  setup.settings = std::move(settings);
  setup.settings.insert(setup.settings.end(), {"login.temple=[100, 100, 7]", "tick.interval=1h"});
  return setup;
}

Player fighter(Scene& game, char mark, int level = 30) {
  const Player player = game.player(mark);
  game.run({Set{player, Level{level, experience_for(level)}}, Set{player, Vocation{"knight"}},
            Set{player, Health{500, 500}}, Set{player, Corpse{game.prefab("player corpse")}}});
  game.wait(10s);
  return player;
}

void strike(Scene& game, Entity by, Entity victim, int amount = 2) {
  game.run(Request{Damage{victim, amount, Element::ice, by}});
}

// And brings the victim back.
void murder(Scene& game, const Player& killer, const Player& victim, char mark) {
  strike(game, killer, victim, 100'000);
  victim.log_in();
  game.run({Move{victim, game.at(mark).position}, SetExperience{victim, experience_for(30)}});
}

SkullColour skull_of(const Player& player) { return player.view().get_or<Skull>().colour; }

TEST(Death, CostsExperienceSkillsAndTheBackpackAndEndsInTheTemple) {
  Scene game(town());
  const Player ann = fighter(game, 'a', 20);
  ann.wear("pouch", Gear::back);
  game.run({Set{ann, Skills{.sword = {11, 0}}}, Request{Afflict{ann, {ConditionKind::haste}}}});
  strike(game, game.spawn("dummy", game.at('c').position), ann, 500);
  EXPECT_THAT(game.list(inside(game.at('a').item())), ElementsAre("pouch"));
  ann.log_in();
  EXPECT_EQ(ann.position(), game.at('Z').position);
  EXPECT_EQ(experience_of(ann.view()), 98'800 - 9880);
  EXPECT_EQ(health_of(game, ann), 485);
  EXPECT_EQ(ann.view().get_or<Skills>().sword.level, 10);
  EXPECT_EQ(ann.view().get_or<Skills>().sword.tries, 45);
  EXPECT_EQ(game.world().slot(ann, slot_for(Gear::back)).prefab(), game.prefab("bag"));
  EXPECT_FALSE(ann.view().has<Conditions>() || ann.view().has<InFight>());
  const DeathRecord record = ann.view().get_or<Deaths>().all.at(0);
  EXPECT_EQ(std::pair(record.level, record.killer), std::pair(20, std::string("a dummy")));
}

TEST(Death, AnAmuletSavesAllAndTwistOfFateSavesThatButNothingHelpsARedSkull) {
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b');
  const Entity pouch = ann.wear("pouch", Gear::back), charm = ann.wear("charm", Gear::head);
  game.run(Set{ann, Blessings{{"one"}, true}});
  murder(game, bob, ann, 'a');
  EXPECT_TRUE(game.world()[charm]);
  EXPECT_THAT(ann.view().get_or<Blessings>().names, ElementsAre("one"));
  murder(game, bob, ann, 'a');
  EXPECT_FALSE(game.world()[charm]);
  EXPECT_THAT(ann.view().get_or<Blessings>().names, IsEmpty());
  EXPECT_EQ(game.world()[pouch].place(), ann.slot(Gear::back));
  ann.wear("charm", Gear::head);
  game.run(Set{ann, Skull{SkullColour::red}});
  murder(game, bob, ann, 'a');
  EXPECT_THAT(game.list(inside(game.at('a').item())), ElementsAre("pouch", "charm"));
}

TEST(Death, CostsNothingInAnArenaOrToAYoungInnocent) {
  Scene game(town());
  const Player ann = fighter(game, 'a', 20), bob = fighter(game, 'b'), cid = fighter(game, 'A');
  game.run(Move{bob, cid.position() + Position{1, 0, 0}});
  strike(game, bob, cid, 100'000);
  EXPECT_EQ(skull_of(bob), SkullColour::none);
  EXPECT_THAT(game.attempt(Request{Assault{bob, ann}}).error().message, HasSubstr("arena"));
  game.run({Request{Afflict{bob, {.total = 100}}}, Move{bob, game.at('b').position}});
  EXPECT_FALSE(bob.view().has<Conditions>());
  strike(game, bob, ann, 100'000);
  EXPECT_EQ(experience_of(ann.view()), experience_for(20));
  EXPECT_EQ(experience_of(cid.view()), experience_for(30));
}

TEST(Death, OneLuaFileReplacesTheMeleeFormulaAndThePenalty) {
  SceneSetup setup = town();
  setup.files = {{"systems/house_rules.lua", R"(
    before("weapon_roll", { kind = "melee" }, function(roll)
      roll.min, roll.max = roll.attack + roll.skill, roll.attack + roll.skill
    end)
    on("death_penalty", function(death)
      death.target:set_experience(death.target.level.experience - 1)
    end))"}};
  Scene game(setup);
  const Player ann = fighter(game, 'a');
  const Entity dummy = game.spawn("dummy", game.at('b').position), pouch = ann.wear("pouch", Gear::back);
  ann.wear("blade", Gear::weapon);
  game.run(Request{Attack{ann, dummy}});
  game.wait(4s);
  EXPECT_EQ(health_of(game, dummy), 100'000 - 3 * 50);
  strike(game, dummy, ann, 100'000);
  EXPECT_EQ(experience_of(ann.view()), experience_for(30) - 1);
  EXPECT_EQ(game.world()[pouch].place(), ann.slot(Gear::back));
}

TEST(Death, AScriptCanRefuseItOrCauseIt) {
  SceneSetup setup = town();
  setup.files = {{"systems/rule.lua",
                  "before('die', 'character', function() return false end) on('spoke', function() "
                  "find.one{prefab = 'wolf'}.health.now = 0 end)"}};
  Scene game(setup);
  const Player ann = fighter(game, 'a');
  strike(game, {}, ann, 100'000);
  EXPECT_EQ(health_of(game, ann), 1);
  game.run(Move{ann, game.at('Z').position});
  game.spawn("wolf", game.at('c').position);
  ann.say("boo");
  EXPECT_THAT(game.at('c'), IsPrefab("remains"));
}

TEST(Death, AScriptThatRefusesOnePartSparesOnlyThat) {
  SceneSetup setup = town();
  setup.files = {{"systems/rule.lua",
                  "for _, it in ipairs{'cure', 'log_out', 'lose_belongings'} do before(it, function() return "
                  "false end) end"}};
  Scene game(setup);
  const Player ann = fighter(game, 'a', 20);
  const Entity pouch = ann.wear("pouch", Gear::back);
  game.run(Request{Afflict{ann, {.kind = ConditionKind::boost, .bonus = {.health_max = -1000}}}});
  strike(game, {}, ann, 500);
  EXPECT_EQ(ann.view().place(), parked);
  EXPECT_EQ(experience_of(ann.view()), 98'800 - 9880);
  EXPECT_EQ(health_of(game, ann), 485);
  EXPECT_EQ(game.world()[pouch].place(), ann.slot(Gear::back));
}

TEST(Death, ThatAScriptTakesOverLeavesNobodyAtNoHealth) {
  for (const std::string request : {"die", "perish"}) {
    SceneSetup setup = town();
    setup.files = {{"systems/rule.lua", "on('" + request + "', function() end)"}};
    Scene game(setup);
    const Player ann = fighter(game, 'a');
    for (int count = 0; count < 2; ++count) strike(game, {}, ann, 500);
    EXPECT_EQ(health_of(game, ann), 1);
  }
}

TEST(Death, AFriendsScratchDoesNotMakeAMonstersKillUnfair) {
  Scene game(town());
  const Player ann = fighter(game, 'a', 20), bob = fighter(game, 'b', 150);
  strike(game, bob, ann);
  strike(game, game.spawn("dummy", game.at('c').position), ann, 500);
  EXPECT_EQ(experience_of(ann.view()), 98'800 - 9880);
}

TEST(Pvp, ASummonsActsStayItsMastersWhenItIsGone) {
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b');
  const Entity pet = game.spawn(entity(game.prefab("dummy"), Master{ann}), game.at('c').position);
  game.run({Request{Afflict{bob, {.hits = {{2000}}}, pet}}, Destroy{pet}});
  game.wait(4s);
  EXPECT_EQ(ann.view().get_or<Kills>().all.size(), 1);
}

TEST(Pvp, APlayersFieldSparesTheYoungAndOnlyThemWhereverItsCasterIs) {
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b', 7), cid = fighter(game, 'c');
  const Position fire = bob.position() + Position{1, 0, 0};
  game.run({Request{LayField{ann, game.prefab("flames"), fire}}, Request{LogOut{ann, true}}});
  game.run({Move{bob, fire}, Move{cid, fire}});
  EXPECT_EQ(health_of(game, bob), 500);
  EXPECT_EQ(health_of(game, cid), 480);
}

TEST(Pvp, AttackingFirstGivesAWhiteSkullAndBarsZonesAndDefendingDoesNot) {
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b'), cid = fighter(game, 'c');
  game.run(Request{ChooseModes{ann, {.is_secure = true}}});
  EXPECT_THAT(game.attempt(Request{Attack{ann, bob}}).error().message, HasSubstr("secure mode"));
  EXPECT_FALSE(game.attempt(Request{Damage{bob, 11, Element::ice, ann}}));
  game.run(Request{ChooseModes{ann}});
  strike(game, ann, bob, 11);
  EXPECT_EQ(health_of(game, bob), 495);
  strike(game, bob, ann);
  strike(game, cid, ann);
  EXPECT_EQ(skull_of(ann), SkullColour::white);
  EXPECT_EQ(skull_seen(ann.view(), bob.view()), SkullColour::none);
  EXPECT_EQ(skull_seen(ann.view(), cid.view()), SkullColour::yellow);
  EXPECT_EQ(skull_seen(bob.view(), cid.view()), SkullColour::none);
  EXPECT_FALSE(bob.view().get<InFight>()->bars_zones);
  ann.walk(Direction::west);
  EXPECT_THAT(messages(ann), Contains(HasSubstr("cannot enter a protection zone")));
  game.wait(1min);
  ann.walk(Direction::west);
  EXPECT_EQ(ann.position(), game.at('Z').position);
  EXPECT_EQ(skull_of(ann), SkullColour::none);
}

TEST(Pvp, UnjustifiedKillsLeadToRedAndBlackAndTheVictimSeesOrange) {
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b');
  murder(game, ann, bob, 'b');
  game.wait(14min);
  EXPECT_TRUE(ann.view().has<InFight>());
  game.wait(1min);
  EXPECT_EQ(skull_seen(bob.view(), ann.view()), SkullColour::orange);
  murder(game, bob, ann, 'a');
  EXPECT_EQ(skull_seen(bob.view(), ann.view()), SkullColour::none);
  EXPECT_FALSE(bob.view().has<Kills>());
  game.wait(15min);
  for (const SkullColour expected :
       {SkullColour::white, SkullColour::red, SkullColour::red, SkullColour::red, SkullColour::black}) {
    murder(game, ann, bob, 'b');
    EXPECT_EQ(skull_of(ann), expected);
  }
  game.wait(15min);
  game.run(Unset<Kills>{bob});
  EXPECT_THAT(game.attempt(Request{Assault{ann, bob}}).error().message, HasSubstr("black skull"));
  strike(game, bob, ann, 100'000);
  EXPECT_EQ(health_of(game, ann), 40);
  bob.disconnect();
  game.wait(45 * 24h);
  ann.log_in();
  EXPECT_EQ(skull_of(ann), SkullColour::none);
}

TEST(Pvp, TheWorldTypeLevelsAndAFreshLoginDecideWhoMayFight) {
  for (const auto& [world, level, is_allowed] : std::vector<std::tuple<std::string, int, bool>>{
           {"open", 8, true}, {"open", 7, false}, {"optional", 30, false}, {"hardcore", 1, true}}) {
    Scene game(town({"pvp.world=" + world}));
    const Player ann = fighter(game, 'a'), bob = fighter(game, 'b', level);
    game.run(Request{LayField{ann, game.prefab("flames"), bob.position()}});
    EXPECT_EQ(health_of(game, bob) < 500, is_allowed) << world;
    EXPECT_EQ(game.attempt(Request{Assault{ann, bob}}).has_value(), is_allowed) << world;
    EXPECT_EQ(skull_of(ann) == SkullColour::white, is_allowed && world == "open");
  }
  Scene game(town());
  const Player ann = fighter(game, 'a'), bob = fighter(game, 'b');
  ann.disconnect();
  ann.log_in();
  EXPECT_THAT(game.attempt(Request{Assault{ann, bob}}).error().message, HasSubstr("so soon"));
}

TEST(Blocks, ForbidALogoutAndKeepADroppedCharacterInTheWorldUntilTheyEnd) {
  Scene game(town());
  const Player ann = fighter(game, 'a');
  strike(game, game.spawn("dummy", game.at('b').position), ann);
  ann.send(classic::client::Logout{});
  EXPECT_THAT(ann.last_message(), HasSubstr("may not log out"));
  ann.disconnect();
  game.wait(30s);
  ann.log_in();
  game.wait(40s);
  EXPECT_TRUE(ann.is_connected());
  strike(game, {}, ann);
  ann.disconnect();
  game.wait(59s);
  EXPECT_TRUE(ann.view().place().is_tile());
  game.wait(1s);
  EXPECT_FALSE(ann.view().place().is_tile());
}

TEST(Blocks, TheIdleAreWarnedAndThenLoggedOut) {
  Scene game(SceneSetup{.floors = {{7, {"a"}}}, .settings = {"idling.warning=15m"}});
  const Player ann = game.player('a');
  game.wait(15min + 2s);
  EXPECT_THAT(ann.last_message(), HasSubstr("idle for 15 minutes"));
  game.wait(1min);
  EXPECT_FALSE(ann.is_connected());
}

TEST(Flooding, MutesSpeechAndSpellsUntilTheAllowanceIsBack) {
  SceneSetup setup = hunt("mend: {spell: mend, magic: {health: 1}}");
  setup.settings = {"flood.lines=4", "tick.interval=1h"};
  Scene game(setup);
  const Player ann = game.player('a');
  for (const char* line : {"1", "2", "3", "4", "5", "6", "mend"}) ann.say(line);
  EXPECT_THAT(messages(ann), ElementsAre("You are muted for 5 seconds.", HasSubstr("still muted"),
                                         HasSubstr("still muted")));
  game.wait(5s);
  for (const char* line : {"7", "8", "9", "10"}) ann.say(line);
  EXPECT_EQ(ann.heard().size(), 8);
  game.wait(25h);
  for (int line = 0; line < 5; ++line) ann.say("la");
  EXPECT_EQ(ann.last_message(), "You are muted for 5 seconds.");
}

}  // namespace
}  // namespace tessera::test
