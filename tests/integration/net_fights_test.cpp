// What classic clients are shown of fights, conditions, progress and death.
#include "server/prelude.hpp"
#include "systems/combat/damage.hpp"
#include "systems/combat/targeting.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/death/death.hpp"
#include "systems/magic/spells.hpp"
#include "systems/npcs/shop.hpp"
#include "systems/progress/experience.hpp"
#include "systems/progress/vigour.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "systems/social/speech.hpp"
#include "systems/things/messages.hpp"
#include "systems/time/own_time.hpp"
#include "tests/integration/scene.hpp"

namespace tessera::test {
namespace {

using classic::SpeechMode;
using classic::TextMode;
using testing::ElementsAre;
using testing::IsEmpty;
namespace asked = classic::client;
namespace wired = classic::server;

// Its rats have no brain, and stand out of reach.
SceneSetup yard(std::uint16_t version = 1098) {
  return {.floors = {{7, {"abc...r.s...........f", "Zt..................."}}},
          .legend = {{'Z', "[grass, safe]"}},
          .settings = {"login.temple=[101, 101, 7]"},
          .version = version};
}

classic::Position on_wire(Position at) {
  return {static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y),
          static_cast<std::uint8_t>(at.z)};
}

const bot::KnownCreature& seen(const Player& viewer, Position at) {
  for (const auto& [id, creature] : viewer.model().view().creatures()) {
    if (creature.position == on_wire(at)) return creature;
  }
  throw std::runtime_error("no creature is shown there");
}

const bot::Told& told(const Player& player) { return player.model().told(); }

TEST(NetFights, EachViewerReadsAWoundItsOwnWay) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b'), cid = game.player('c'), far = game.player('f');
  const classic::Position at = on_wire(bob.position());
  game.run({Send{Hurt{ann, bob, 12, 5, Element::fire}}});
  const std::array<wired::Amount, 2> amounts{{{12, 198}, {5, 5}}};
  EXPECT_EQ(told(ann).texts.back(),
            (wired::Text{TextMode::damage_dealt, "Bob loses 12 health and 5 mana to you.", at, amounts}));
  EXPECT_EQ(told(bob).texts.back(),
            (wired::Text{TextMode::damage_taken, "You lose 12 health and 5 mana to Ann.", at, amounts}));
  EXPECT_EQ(told(cid).texts.back(),
            (wired::Text{TextMode::damage_others, "Bob loses 12 health and 5 mana to Ann.", at, amounts}));
  EXPECT_FALSE(far.model().read("loses"));

  const Entity rat = game.spawn(entity(game.prefab("rat"), Body{Flesh::venom}), game.at('r').position);
  game.run({Send{Hurt{.target = rat, .health = 3}}});
  EXPECT_EQ(ann.last_message(), "A rat loses 3 health.");
  EXPECT_EQ(told(ann).texts.back().amounts.front(), (wired::Amount{3, 30}));
}

TEST(NetFights, GainsAreShown) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  game.run({Send{Healed{ann, bob, 7}}});
  EXPECT_EQ(ann.last_message(), "Bob gains 7 health from you.");
  EXPECT_EQ(bob.last_message(), "You gain 7 health from Ann.");
  game.run({Send{Healed{bob, bob, 0, 9}}});
  EXPECT_EQ(bob.last_message(), "You gain 9 mana.");
  EXPECT_EQ(told(ann).texts.back().mode, TextMode::heal_others);
  game.run({Send{ExperienceGained{ann, 40}}, Send{Notice{bob, "Loot", NoticeKind::loot}}});
  EXPECT_EQ(
      told(ann).texts.back(),
      (wired::Text{TextMode::experience, "You gain 40 experience.", on_wire(ann.position()), {{{40, 215}}}}));
  EXPECT_TRUE(bob.model().read("Ann gains 40 experience."));
  EXPECT_EQ(told(bob).texts.back().mode, TextMode::loot);
}

TEST(NetFights, AnOldClientGetsFloatingNumbersAndOnlyItsOwnSentences) {
  Scene game(yard(860));
  const auto ann = game.player('a'), bob = game.player('b');
  game.run({Send{Hurt{.target = ann, .health = 12}}});
  EXPECT_THAT(told(bob).floating_texts, ElementsAre(wired::FloatingText{on_wire(ann.position()), 180, "12"}));
  EXPECT_EQ(told(ann).floating_texts, told(bob).floating_texts);
  EXPECT_EQ(ann.last_message(), "You lose 12 health.");
  EXPECT_FALSE(bob.model().read("loses"));
}

TEST(NetFights, MissilesFramesAndCooldownsReachWhomTheyConcern) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b'), far = game.player('f');
  game.run({Send{Flight{ann.position(), bob.position(), 4}}, Send{Flight{bob.position(), far.position(), 5}},
            Send{Flight{ann.position(), bob.position(), 0}}, Send{Threatened{bob, ann}},
            Send{Threatened{far, ann}}, Send{CooldownStarted{ann, 9, {}, 2s}},
            Send{CooldownStarted{ann, 0, SpellGroup::healing, 1s}}});
  EXPECT_EQ(told(ann).missiles.size(), 2U);
  EXPECT_THAT(told(far).missiles,
              ElementsAre(wired::Missile{on_wire(bob.position()), on_wire(far.position()), 5}));
  EXPECT_THAT(told(ann).squares, ElementsAre(wired::CreatureSquare{bob.model().player()->id}));
  EXPECT_THAT(told(bob).squares, IsEmpty());
  EXPECT_THAT(told(ann).spell_cooldowns, ElementsAre(wired::SpellCooldown{9, 2s}));
  EXPECT_THAT(told(ann).group_cooldowns, ElementsAre(wired::GroupCooldown{2, 1s}));
}

TEST(NetFights, EachVoiceHasItsMode) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  const Entity npc =
      game.spawn(entity(game.prefab("rat"), Creature{CreatureKind::npc}, Shop{}), game.at('c').position);
  EXPECT_EQ(seen(ann, game.at('c')).body.speech_bubble, 2);
  game.run(
      {Send{Heard{npc, "Hello", Voice::npc, {ann}}}, Utter{bob, "Gulp"}, Utter{bob, "lux", Voice::spell}});
  std::vector<SpeechMode> modes;
  std::ranges::transform(told(ann).speech, std::back_inserter(modes), &wired::Speech::mode);
  EXPECT_THAT(modes, ElementsAre(SpeechMode::npc, SpeechMode::monster_say, SpeechMode::spell));
  ann.say("trade", SpeechMode::npc);
  EXPECT_THAT(bob.heard(), ElementsAre("Bob: Gulp", "Bob: lux"));
}

TEST(NetFights, ATargetIsCancelledWhenItIsLostButNotWhenTheClientSwitches) {
  Scene game(yard());
  const auto ann = game.player('a');
  const Entity first = game.spawn("rat", game.at('r').position),
               second = game.spawn("rat", game.at('s').position);
  const std::uint32_t first_id = seen(ann, game.at('r')).id, second_id = seen(ann, game.at('s')).id;
  ann.send(asked::Attack{first_id, 1});
  EXPECT_EQ(ann.view().get_or<Quarry>().creature, first);
  ann.send(asked::Attack{0, 2});
  EXPECT_FALSE(ann.view().has<Quarry>());
  ann.send(asked::Follow{first_id, 3});
  EXPECT_FALSE(ann.view().get_or<Quarry>().is_attacked);
  ann.send(asked::Cancel{});
  EXPECT_FALSE(ann.view().has<Quarry>());
  ann.send(asked::Attack{first_id, 4});
  ann.send(asked::Attack{second_id, 5});
  EXPECT_EQ(ann.view().get_or<Quarry>().creature, second);
  EXPECT_THAT(told(ann).cancelled_targets, IsEmpty());

  game.run({Destroy{second}});
  ann.send(asked::Attack{second_id, 6});
  EXPECT_THAT(told(ann).cancelled_targets, ElementsAre(wired::CancelTarget{5}, wired::CancelTarget{6}));
}

TEST(NetFights, ARefusedAttackAndANewLoginEndTheOldOne) {
  Scene game(yard());
  const auto ann = game.player('a');
  game.spawn("rat", game.at('r').position);
  game.spawn(entity(game.prefab("rat"), Unattackable{}), game.at('s').position);
  ann.send(asked::Attack{seen(ann, game.at('r')).id, 1});
  ann.send(asked::Attack{seen(ann, game.at('s')).id, 2});
  EXPECT_THAT(told(ann).cancelled_targets, ElementsAre(wired::CancelTarget{2}));
  EXPECT_FALSE(ann.view().has<Quarry>());

  ann.send(asked::Attack{seen(ann, game.at('r')).id, 3});
  ann.log_in();
  EXPECT_FALSE(ann.view().has<Quarry>());
}

TEST(NetFights, FightModesAreToldOnlyWhenTheWorldDisagrees) {
  Scene game(yard());
  const auto ann = game.player('a');
  ann.send(asked::FightModes{3, true, false});
  EXPECT_EQ(ann.view().get_or<FightModes>().stance, Stance::defensive);
  EXPECT_TRUE(ann.view().get_or<FightModes>().chases);
  EXPECT_FALSE(told(ann).fight_modes);
  game.run({Set{ann, FightModes{Stance::balanced, false, true}}});
  EXPECT_EQ(told(ann).fight_modes, (wired::FightModes{2, false, true}));
  ann.send(asked::FightModes{200, false, false});
  EXPECT_EQ(told(ann).fight_modes, (wired::FightModes{3, false, false}));
}

TEST(NetFights, EachViewerSeesItsOwnSkulls) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  const auto skull = [](const Player& viewer, const Player& bearer) {
    return int{seen(viewer, bearer.position()).body.skull};
  };
  game.run({Set{bob, Aggressions{{ann}}}});
  game.run({Set{ann, Skull{SkullColour::white}}});
  EXPECT_EQ(skull(cid, ann), 3);
  EXPECT_EQ(skull(ann, bob), 1);
  EXPECT_EQ(skull(cid, bob), 0);
  game.expect_exact_pictures();
  game.run({Unset<Aggressions>{bob}, Set{ann, Skull{SkullColour::red, game.now() + 1h}}});
  EXPECT_EQ(skull(ann, bob), 0);
  EXPECT_EQ(skull(ann, ann), 4);
}

TEST(NetFights, ConditionsShowAsIconsLooksLightAndSpeed) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  const auto body = [&] { return seen(bob, ann.position()).body; };
  const classic::CreatureBody before = body();
  using enum ConditionKind;
  for (const Condition& condition :
       {Condition{.kind = haste, .lasts = 5s}, Condition{.kind = magic_shield, .lasts = 5s},
        Condition{.kind = light, .lasts = 5s, .light = {7, 215}},
        Condition{.kind = outfit, .lasts = 5s, .like = game.prefab("crate")}}) {
    game.run({Request{Afflict{ann, condition}}});
  }
  EXPECT_EQ(told(ann).states, wired::States{0x50});
  EXPECT_GT(body().speed, before.speed);
  EXPECT_EQ(body().light, (classic::Light{7, 215}));
  EXPECT_EQ(body().outfit, classic::Outfit{.item_id = 113});
  game.expect_exact_pictures();
  game.wait(5s);
  EXPECT_EQ(told(ann).states, wired::States{});
  EXPECT_EQ(body(), before);
}

TEST(NetFights, IconsShowBlocksAndZones) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  game.run({Request{EnterFight{ann}}, Request{EnterFight{bob, true}}});
  EXPECT_EQ(told(ann).states, wired::States{0x0080});
  EXPECT_EQ(told(bob).states, wired::States{0x2080});
  ann.walk(Direction::south);
  EXPECT_EQ(told(ann).states, wired::States{0x4000});
  game.run({Spawn{entity(game.prefab("safe")), bob.position()}});
  EXPECT_EQ(told(bob).states, wired::States{0x6000});
}

TEST(NetFights, StatsAndSkillsAreWhole) {
  SceneSetup setup = yard();
  setup.prefabs = R"(
vocation tinker: {aptitudes: {name: Tinker, client_id: 7}}
lucky cap: {extends: cap, item: 990, bonus: {skills: {skill: sword, plus: 3}, critical: {chance: 10, percent: 50}}}
)";
  Scene game(std::move(setup));
  const auto ann = game.player('a');
  Skills skills;
  skills.sword = {20, tries_to_advance({}, Skill::sword, 20) / 2};
  skills.magic = {4, 0};
  game.run({SetExperience{ann, (experience_for(8) + experience_for(9)) / 2}, Set{ann, skills},
            Set{ann, Soul{42}}, Set{ann, Stamina{600}}, Set{ann, TrainingTime{90min}}, Set{ann, Premium{}},
            Set{ann, Vocation{"tinker"}}});
  ann.wear("lucky cap", Gear::head);

  const wired::Stats stats = told(ann).stats.value();
  EXPECT_EQ(stats.level_percent, 50);
  EXPECT_EQ(stats.magic_level, 4);
  EXPECT_EQ(stats.soul, 42);
  EXPECT_EQ(stats.stamina, 600min);
  EXPECT_EQ(stats.offline_training, 90min);
  EXPECT_EQ(stats.free_capacity, 39'500);
  const wired::Skills shown = told(ann).skills.value();
  EXPECT_EQ(shown.skills[2], (wired::Skill{23, 20, 50}));
  EXPECT_EQ(shown.special[0].level, 10);
  EXPECT_EQ(shown.special[1].level, 50);
  EXPECT_EQ(told(ann).basic_data, (wired::BasicData{.premium = true, .vocation = 7}));
}

TEST(NetFights, FoodRunsDownByTheMinute) {
  Scene game(yard());
  const auto ann = game.player('a');
  game.run({Set{ann, Fed{own_time(ann.view(), game.now()) + 90'500ms}}});
  EXPECT_EQ(told(ann).stats.value().regeneration, 2min);
  game.wait(30'499ms);
  EXPECT_EQ(told(ann).stats.value().regeneration, 2min);
  game.wait(1ms);
  EXPECT_EQ(told(ann).stats.value().regeneration, 1min);
  game.wait(1min);
  EXPECT_EQ(told(ann).stats.value().regeneration, 0min);
}

TEST(NetFights, NothingIsSentThatAClientHasAlready) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  game.run({Set{ann, Health{1000, 1000}}});
  const std::size_t to_ann = told(ann).messages, to_bob = told(bob).messages;
  Skills skills;
  skills.fishing = {100, 0};
  game.run({Set{ann, Health{999, 1000}}, Set{ann, Health{998, 1000}}, Set{ann, Soul{3}}, Set{ann, skills}});
  EXPECT_EQ(told(ann).messages, to_ann + 2);
  skills.fishing.tries = 1;
  game.run({Set{ann, skills}, Set{ann, Soul{4}}, Set{ann, Soul{3}}});
  EXPECT_EQ(told(ann).messages, to_ann + 2);
  EXPECT_EQ(told(bob).messages, to_bob);
}

void slay(Scene& game, const Player& player) { game.run({Request{Damage{player, 10'000}}}); }

TEST(NetDeaths, TheDialogStaysUntilTheClientLeaves) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b'), cid = game.player('c');
  for (const Player& player : {ann, bob, cid}) slay(game, player);
  EXPECT_EQ(told(ann).death, wired::Death{100});
  EXPECT_EQ(told(ann).stats.value().health, 0);
  EXPECT_FALSE(ann.view().place().is_tile());

  ann.step(Direction::east);
  ann.send(asked::Ping{});
  game.wait(1min);
  EXPECT_TRUE(ann.is_connected());
  EXPECT_EQ(told(ann).pongs, 1U);
  EXPECT_GT(told(ann).pings, 0U);
  ann.send(asked::Logout{});
  bob.send(asked::EnterWorld{});
  EXPECT_FALSE(ann.is_connected());
  EXPECT_FALSE(bob.is_connected());
  EXPECT_TRUE(cid.is_connected());
  game.wait(4min + 1s);
  EXPECT_FALSE(cid.is_connected());
}

TEST(NetDeaths, ALoginMeanwhileWorksAndOutlastsTheOldConnection) {
  Scene game(yard());
  const auto ann = game.player('a');
  slay(game, ann);
  ann.log_in();
  game.wait(6min);
  EXPECT_TRUE(ann.model().playing());
  EXPECT_EQ(ann.position(), game.at('t').position);
  ann.say("back");
  EXPECT_THAT(ann.heard(), ElementsAre("Ann: back"));
}

TEST(NetDeaths, OneWhomAPackKeepsInTheWorldIsShownNoDialog) {
  SceneSetup setup = yard();
  setup.systems.push_back({"revival", [](System& system) {
                             system.on<Perish>([](const Perish& perish, const Context&) -> Commands {
                               return {Set{perish.target, Health{1, 150}}};
                             });
                           }});
  Scene game(std::move(setup));
  const auto ann = game.player('a');
  slay(game, ann);
  EXPECT_TRUE(ann.model().playing());
  game.run({Request{LogOut{ann, true}}});
  EXPECT_FALSE(told(ann).death);
  EXPECT_FALSE(ann.is_connected());
}

TEST(NetSessions, ADroppedFighterStaysAndIsTakenOver) {
  Scene game(yard());
  const auto ann = game.player('a'), bob = game.player('b');
  game.run({Request{EnterFight{ann}}});
  ann.disconnect();
  game.wait(10s);
  EXPECT_NE(bob.model().view().visible("Ann"), nullptr);
  ann.log_in();
  game.wait(2min);
  EXPECT_TRUE(ann.is_connected());
  EXPECT_EQ(ann.position(), game.at('a').position);
}

TEST(NetSessions, PingsAloneAreIdling) {
  std::vector<Duration> idled;
  SceneSetup setup = yard();
  setup.systems.push_back({"idle_watch", [&](System& system) {
                             system.observe<Idled>(
                                 [&](const Idled& event, const Sight&) { idled.push_back(event.length); });
                           }});
  Scene game(std::move(setup));
  const auto ann = game.player('a');
  game.wait(90s);
  ann.send(asked::Ping{});
  ann.send(asked::Pong{});
  game.wait(40s);
  EXPECT_THAT(idled, ElementsAre(1min, 2min));
  ann.send(asked::Stop{});
  game.wait(70s);
  EXPECT_THAT(idled, ElementsAre(1min, 2min, 1min));
}

}  // namespace
}  // namespace tessera::test
