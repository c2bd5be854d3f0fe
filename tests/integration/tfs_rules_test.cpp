// `rules: tfs`. Each story is played under both rule books, and gives what differs.
#include "systems/conditions/conditions.hpp"
#include "systems/death/loot.hpp"
#include "systems/death/losses.hpp"
#include "systems/houses/lists.hpp"
#include "systems/movement/step.hpp"
#include "systems/npcs/payment.hpp"
#include "systems/progress/experience.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/things/appearance.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test::tfs_rules {
namespace {

template <class Story>
auto ours_and_tfs(SceneSetup setup, const Story& story) {
  setup.settings.insert(setup.settings.end(), {"login.temple=[100, 100, 7]", "tick.interval=1h"});
  const auto play = [&](const char* rules) {
    SceneSetup under = setup;
    under.settings.emplace_back(rules);
    Scene game(under);
    return story(game);
  };
  auto ours = play("rules=tessera");
  return std::pair(std::move(ours), play("rules=TFS"));
}

Player knight(Scene& game, char mark, int level = 30) {
  const Player player = game.player(mark);
  game.run({Set{player, Level{level, experience_for(level)}}, Set{player, Vocation{"knight"}},
            Set{player, Health{500, 500}}});
  game.wait(10s);
  return player;
}

void hit(Scene& game, Entity by, Entity victim, int amount) {
  game.run(Request{Damage{victim, amount, Element::ice, by}});
}

TEST(TfsRules, AnySettingOverridesTheBundle) {
  const auto hears_at_eight = [](Scene& game) {
    const Player ann = game.player('a'), bob = game.player(east_of(ann, 8));
    ann.say("hello");
    return !bob.heard().empty();
  };
  SceneSetup setup = hunt();
  EXPECT_EQ(ours_and_tfs(setup, hears_at_eight), std::pair(false, true));
  setup.files["pack.yaml"] = "settings: {speech: {range_x: 7}}";
  EXPECT_EQ(ours_and_tfs(setup, hears_at_eight), std::pair(false, false));
  setup.files["pack.yaml"] = "settings: {rules: tfs}";
  EXPECT_EQ(ours_and_tfs(setup, hears_at_eight), std::pair(false, true));
  Scene game(setup);
  EXPECT_TRUE(hears_at_eight(game));
}

TEST(TfsRules, AYellCarriesLessFar) {
  const auto story = [](Scene& game) {
    const Player ann = game.player('a'), bob = game.player(east_of(ann, 19));
    ann.say("hello", classic::SpeechMode::yell);
    return bob.heard().size();
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(1UL, 0UL));
}

TEST(TfsRules, AYellUndergroundCarriesTwoFloors) {
  const auto story = [](Scene& game) {
    const Player ann = game.player('a');
    const std::array others{game.player('b'), game.player('c'), game.player('d')};
    ann.say("hello", classic::SpeechMode::yell);
    return std::array{others[0].heard().size(), others[1].heard().size(), others[2].heard().size()};
  };
  const auto [ours, theirs] =
      ours_and_tfs({.floors = {{7, {"b"}}, {8, {"a"}}, {10, {"c"}}, {11, {"d"}}}}, story);
  EXPECT_THAT(ours, ElementsAre(0, 0, 0));
  EXPECT_THAT(theirs, ElementsAre(0, 1, 0));
}

TEST(TfsRules, TheMutedCastAndManyReceiversMuteNobody) {
  const auto casts = [](Scene& game) {
    const Player ann = game.player('a');
    game.run({Set{ann, Health{10, 100}}, Request{Afflict{ann, {ConditionKind::muted, 60s}}}});
    ann.say("mend");
    return health_of(game, ann);
  };
  EXPECT_EQ(ours_and_tfs(hunt("mend: {spell: mend, magic: {health: {min: 7, max: 7}}}"), casts),
            std::pair(10, 17));

  const auto writes = [](Scene& game) {
    const Player ann = game.player('a');
    for (int index = 0; index < 21; ++index) {
      const Player other = game.player(ann.position() + Position{index, 2, 0});
      ann.send(classic::client::Say{classic::SpeechMode::private_message, other.view().get_or<Name>().text, 0,
                                    "hi"});
    }
    return ann.view().has<Conditions>();
  };
  EXPECT_EQ(ours_and_tfs(hunt(), writes), std::pair(true, false));
}

TEST(TfsRules, PartyMembersHurtOneAnotherAndAnyMonsterGivesTheBonus) {
  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a'), bob = knight(game, 'b');
    ann.send(classic::client::PartyInvite{bob.wire_id()});
    bob.send(classic::client::PartyJoin{ann.wire_id()});
    ann.send(classic::client::PartyShare{true});
    const Entity mouse = game.spawn("mouse", game.at('m').position);
    hit(game, bob, mouse, 1);
    hit(game, ann, mouse, 1000);
    std::ignore = game.attempt(Request{Damage{bob, 20, Element::ice, ann}});
    return std::pair(static_cast<int>(experience_of(bob.view()) - experience_for(30)), health_of(game, bob));
  };
  const auto [ours, theirs] = ours_and_tfs(hunt("mouse: {extends: rat, bounty: 10}"), story);
  EXPECT_EQ(ours, std::pair(5, 500));
  EXPECT_EQ(theirs, std::pair(6, 490));
}

TEST(TfsRules, LinesComeBackSooner) {
  SceneSetup setup = hunt();
  setup.settings = {"flood.lines=1"};
  const auto story = [](Scene& game) {
    const Player ann = game.player('a');
    ann.say("one");
    game.wait(1500ms);
    ann.say("two");
    return ann.heard().size();
  };
  EXPECT_EQ(ours_and_tfs(setup, story), std::pair(1UL, 2UL));
}

TEST(TfsRules, FurnitureGoesAnywhereWithinTwoTiles) {
  const auto story = [](Scene& game) {
    const Player ann = game.player('a');
    const Entity cupboard = game.spawn("cupboard", east_of(ann, 1));
    ann.move(cupboard, east_of(ann, 3));
    ann.move(cupboard, ann.position() + Position{-1, 2, 0});
    return where(game, cupboard).y - ann.position().y;
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(0, 2));
}

TEST(TfsRules, ABiteThatWouldJustFillIsRefused) {
  const auto story = [](Scene& game) {
    const Player ann = game.player('a');
    const Entity feast = game.spawn("feast", east_of(ann, 1));
    ann.use(feast);
    return static_cast<bool>(game.world()[feast]);
  };
  EXPECT_EQ(ours_and_tfs(hunt("feast: {extends: handy, item: 960, food: 1200s}"), story),
            std::pair(false, true));
}

TEST(TfsRules, ABlowHasAnotherSpan) {
  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a', 1000);
    const Entity dummy = game.spawn("dummy", game.at('m').position);
    game.run(Request{Attack{ann, dummy}});
    game.wait(39s);
    return 100'000 - health_of(game, dummy) >= 20 * 200;  // a fifth of the level each time
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(true, false));
}

TEST(TfsRules, ArmourComesFirstOneStopsOneAndProtectionsRound) {
  const auto story = [](Scene& game) {
    const Player ann = sturdy(game);
    const Entity charm = ann.wear("charm", Gear::head);
    const auto blow = [&](int amount, Element element, bool meets_armour) {
      return dealt(game, {.target = ann, .amount = amount, .element = element, .meets_armour = meets_armour});
    };
    std::vector<int> taken{blow(101, Element::fire, true), blow(101, Element::fire, false)};
    game.run(Set{charm, Armour{1}});
    taken.push_back(blow(10, Element::ice, true));
    return taken;
  };
  const auto [ours, theirs] =
      ours_and_tfs(hunt("charm: {extends: cap, item: 960, protection: {fire: 50}, armour: 3}"), story);
  EXPECT_THAT(ours, ElementsAre(49, 50, 10));
  EXPECT_THAT(theirs, ElementsAre(50, 51, 9));
}

TEST(TfsRules, OneRollGivesARareEntrySmallPiles) {
  const auto story = [](Scene& game) {
    int largest = 0;
    for (int count = 0; count < 1000; ++count) {
      game.run(Request{Die{game.spawn("hen", game.at('m').position)}});
      largest = std::max(largest, static_cast<int>(game.at('m').item().children().size()));
      game.run(Destroy{game.at('m').item()});
    }
    return largest;
  };
  const auto [ours, theirs] = ours_and_tfs(
      hunt("vault: {extends: remains, item: 960, container: 100}\n"
           "hen: {extends: rat, corpse: vault, loot: [{what: coin, chance: 2000, count_max: 10000}]}"),
      story);
  EXPECT_GT(ours, 20);
  EXPECT_THAT(theirs, AllOf(Ge(1), Le(20)));
}

TEST(TfsRules, ASpawnsIntervalCountsFromItsLastSpawn) {
  const auto story = [](Scene& game) {
    game.wait(7s);
    game.run(Request{Die{all_of(game, "wolf").at(0)}});
    int seconds = 0;
    for (; seconds < 60 && all_of(game, "wolf").empty(); ++seconds) game.wait(1s);
    return seconds;
  };
  EXPECT_EQ(
      ours_and_tfs(hunt("den: {layer: 9, spawner: {choices: wolf, interval: 10s}}", {".D."}, {{'D', "den"}}),
                   story),
      std::pair(10, 3));
}

TEST(TfsRules, Level24StillLosesATenth) {
  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a', 24);
    hit(game, {}, ann, 500);
    return experience_for(24) - experience_of(ann.view()) == experience_for(24) / 10;
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(false, true));
}

TEST(TfsRules, OnlyTheLastHitAndTheLastMinuteMakeADeathOneByPlayers) {
  const auto keeps_blessings = [](int by_player, Duration before) {
    return ours_and_tfs(hunt(), [=](Scene& game) {
      const Player ann = knight(game, 'a'), bob = knight(game, 'b');
      game.run(Set{ann, Blessings{{"one"}, true}});
      hit(game, bob, ann, by_player);
      game.wait(before);
      hit(game, game.spawn("dummy", game.at('m').position), ann, 500);
      return !ann.view().get_or<Blessings>().names.empty();
    });
  };
  EXPECT_EQ(keeps_blessings(900, 1s), std::pair(true, false));

  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a'), bob = knight(game, 'b');
    hit(game, bob, ann, 900);
    game.wait(61s);
    hit(game, game.spawn("dummy", game.at('m').position), ann, 500);
    return ann.view().get_or<Deaths>().all.at(0).worst == "Bob";
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(true, false));
}

TEST(TfsRules, AVocationAndNotALevelDecidesWhoDropsThings) {
  const auto drops = [](int level, bool has_vocation) {
    return ours_and_tfs(hunt(), [=](Scene& game) {
      const Player ann = knight(game, 'a', level);
      if (!has_vocation) game.run(Unset<Vocation>{ann});
      const Entity pouch = ann.wear("pouch", Gear::back);
      game.run(Request{LoseBelongings{ann}});
      return game.world()[pouch].place().is_tile();
    });
  };
  EXPECT_EQ(drops(8, true), std::pair(false, true));
  EXPECT_EQ(drops(9, false), std::pair(true, false));
}

TEST(TfsRules, TheYoungFightAndLoseLikeAnyoneAndSeeNoOrangeSkull) {
  const auto may_fight = [](Scene& game) {
    const Player ann = knight(game, 'a', 2), bob = knight(game, 'b', 2);
    return game.attempt(Request{Assault{ann, bob}}).has_value();
  };
  EXPECT_EQ(ours_and_tfs(hunt(), may_fight), std::pair(false, true));

  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a', 20), bob = knight(game, 'b');
    hit(game, bob, ann, 100'000);
    game.wait(16min);
    return std::pair(experience_of(ann.view()) < experience_for(20), skull_seen(ann.view(), bob.view()));
  };
  const auto [ours, theirs] = ours_and_tfs(hunt(), story);
  EXPECT_EQ(ours, std::pair(false, SkullColour::orange));
  EXPECT_EQ(theirs, std::pair(true, SkullColour::none));
}

TEST(TfsRules, OneCountOfKillsForgetsOneADay) {
  const auto after = [](const std::vector<int>& hours_ago) {
    return ours_and_tfs(hunt(), [&](Scene& game) {
      const Player ann = knight(game, 'a'), bob = knight(game, 'b');
      Kills kills;
      for (const int hours : hours_ago) kills.all.push_back({game.now() - hours * 1h, 99, false});
      game.run(Set{bob, kills});
      hit(game, bob, ann, 100'000);
      const auto skull = bob.view().get_or<Skull>();
      return skull.colour == SkullColour::red ? static_cast<int>((skull.until.value() - game.now()) / 1h) : 0;
    });
  };
  EXPECT_EQ(after({2, 1}), std::pair(720, 70));
  EXPECT_EQ(after({120, 96, 72, 48}), std::pair(720, 0));
  EXPECT_EQ(after({30, 29, 28}), std::pair(0, 66));
}

TEST(TfsRules, ADroppedFighterLeavesAfterAMinute) {
  const auto story = [](Scene& game) {
    const Player ann = knight(game, 'a');
    game.run(Request{EnterFight{ann, true, 15min}});
    ann.disconnect();
    int minutes = 0;
    for (; minutes < 20 && ann.view().place().is_tile(); ++minutes) game.wait(1min);
    return minutes;
  };
  EXPECT_EQ(ours_and_tfs(hunt(), story), std::pair(15, 1));
}

TEST(TfsRules, AHouseCostsNoRentAndItsListHasNoWildcards) {
  SceneSetup setup = hunt("home: {layer: 9, protection_zone: true}", {"axb", "#D#", "#H#"},
                          {{'x', "{layer: 9, house_entry: {house: 1, name: Nook, rent: 100}}"},
                           {'D', "[grass, {prefab: home, house_zone: 1}, {prefab: door, house_door: 1}]"},
                           {'H', "[grass, {prefab: home, house_zone: 1}]"}});
  setup.settings = {"premium.free=true"};
  const auto story = [](Scene& game) {
    const Player ann = game.player('a'), bob = game.player('b');
    game.run({Set{ann, BankBalance{3000}}, Move{ann, game.at('x').position}});
    ann.say("!buyhouse");
    game.run(Request{SetHouseList{{}, 1, {}, "b*"}});
    game.wait(1s);
    return std::pair(static_cast<int>(balance_of(ann.view())),
                     game.attempt(Request{Arrive{bob, game.at('H').position}}).has_value());
  };
  const auto [ours, theirs] = ours_and_tfs(setup, story);
  EXPECT_EQ(ours, std::pair(900, true));
  EXPECT_EQ(theirs, std::pair(1000, false));
}

}  // namespace
}  // namespace tessera::test::tfs_rules
