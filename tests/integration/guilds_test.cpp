// Guilds, their wars and their emblems.
#include "server/content/pack.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/conditions/conditions.hpp"
#include "systems/guilds/guild_acts.hpp"
#include "systems/guilds/guild_views.hpp"
#include "systems/guilds/standing.hpp"
#include "systems/guilds/war.hpp"
#include "systems/pvp/pvp.hpp"
#include "systems/sessions/session.hpp"
#include "tests/integration/hunt.hpp"

namespace tessera::test::guild_stories {
namespace {

using ::testing::Not;
using ::testing::UnorderedElementsAre;

SceneSetup green(std::string store = {}) {
  return {.floors = {{7, Rows(5, "abcd.." + std::string(24, '.'))}},
          .settings = {"pvp.needs_vocation=false", "pvp.calm_after_login=0s", "wars.kills_least=2",
                       "login.temple=[104, 100, 7]"},
          .store = std::move(store)};
}

std::string said(const Player& player, const std::string& line) {
  player.say(line);
  return player.last_message();
}

// Ann leads the Larks, with Bob. Cid leads the Crows, and Player 4 is in no guild.
struct Town {
  explicit Town(SceneSetup setup = green()) : game(std::move(setup)) {
    if (guild_named(game.world(), "larks")) return;
    ann.say("!guild found Larks");
    ann.say("!guild invite bob");
    bob.say("!GUILD Join LARKS");
    cid.say("!guild found Crows");
  }

  std::string standing(Entity character) const {
    const View view = game.world()[character];
    return fmt::format("{}/{}", guild_name_of(game.world(), view), rank_name_of(game.world(), view));
  }
  void go_to_war(int kills = 2) const {
    ann.say(fmt::format("!war declare crows, 7, {}", kills));
    cid.say("!war accept larks");
  }
  void kill(const Player& killer, const Player& victim) {
    game.run({Request{Assault{killer, victim}},
              Request{Damage{.target = victim, .amount = 100'000, .actor = killer}}});
    victim.log_in();
    game.run(Move{victim, killer.position() + Position{0, 1, 0}});
  }
  // All that guilds keep, to compare.
  std::string state() const {
    std::string text;
    const auto add = [&](Entity entity) {
      for (const Attribute& own : game.world()[entity].overrides()) text += own.write(nullptr).to_string();
    };
    for (const Entity hall : game.world().all<GuildKey>()) {
      add(hall);
      for (const Entity seat : game.world()[hall].children()) add(seat);
      for (const Entity war : game.world()[hall].get_or<GuildWars>().all) add(war);
    }
    for (const Player& player : {ann, bob, cid, dan})
      text += write_value(player.view().get_or<GuildInvitations>()).to_string();
    return text;
  }
  void expect_refused(const Player& player, const std::string& line, const std::string& reason) const {
    const std::string before = state();
    EXPECT_THAT(said(player, line), HasSubstr(reason)) << line;
    EXPECT_EQ(state(), before) << line;
  }

  Scene game;
  const Player ann = game.player('a'), bob = game.player('b'), cid = game.player('c'), dan = game.player('d');
};

int emblem(const Player& viewer, std::string_view name) {
  const auto* seen = viewer.model().view().visible(name);
  return seen != nullptr ? seen->body.emblem : -1;
}

TEST(Guilds, AreFoundedJoinedAndLeft) {
  Town t;
  EXPECT_EQ(t.standing(t.ann), "Larks/Leader");
  EXPECT_EQ(t.standing(t.bob), "Larks/Member");
  EXPECT_THAT(t.dan.heard(), IsEmpty());
  t.ann.say("!guild title bob, the Early, Bird");
  t.dan.look(t.bob.position());
  EXPECT_THAT(t.dan.last_message(), HasSubstr(". Bob is Member of Larks (the Early, Bird)."));
  t.ann.look(t.ann.position());
  EXPECT_THAT(t.ann.last_message(), HasSubstr(" You are Leader of Larks."));
  EXPECT_EQ(said(t.bob, "!guild members"),
            "Members of Larks, page 1 of 1:\nAnn, Leader, online\nBob, Member (the Early, Bird), online");
  EXPECT_THAT(said(t.dan, "!guild members larks"), AllOf(HasSubstr("Bob"), Not(HasSubstr("online"))));
  EXPECT_THAT(said(t.dan, "!guild info larks"), HasSubstr("is led by Ann. Members: 2."));
  EXPECT_THAT(said(t.dan, "!guild"), HasSubstr("!guild rank MEMBER, RANK"));

  EXPECT_EQ(said(t.bob, "!guild leave"), "You have left Larks.");
  EXPECT_EQ(t.standing(t.bob), "/");
  t.expect_refused(t.bob, "!guild join larks", "not invited");
  EXPECT_EQ(said(t.bob, "!guild found  Ação   Já"), "You have founded Ação Já.");
  t.expect_refused(t.dan, "!guild found AÇÃO JÁ", "a guild of that name already");
}

TEST(Guilds, RefuseWhatIsWrongAndChangeNothing) {
  Town t;
  for (const char* line :
       {"leave", "invite bob", "exclude bob", "rank bob, member", "title bob, x", "addrank xy",
        "renamerank member, xy", "removerank member", "message x", "pass bob", "members", "info"})
    t.expect_refused(t.dan, std::string("!guild ") + line, "You are not in a guild.");
  for (const char* line :
       {"invite player 4", "exclude ann", "rank bob, leader", "title bob, x", "addrank xy",
        "renamerank member, xy", "removerank member", "message x", "pass bob", "disband larks"})
    t.expect_refused(t.bob, std::string("!guild ") + line, "Only the guild's leader");
  t.expect_refused(t.cid, "!guild disband larks", "Only the guild's leader");
  t.expect_refused(t.cid, "!guild pass bob, larks", "Only the guild's leader");
  t.expect_refused(t.dan, "!guild found a@b", "A name can have");
  t.expect_refused(t.dan, "!guild found " + std::string(31, 'x'), "2 to 30");
  t.expect_refused(t.dan, "!guild join owls", "no guild of that name");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"found Owls", "in a guild already"},
      {"join crows", "in a guild already"},
      {"invite cid", "Cid is in a guild already"},
      {"invite nobody", "no character of that name"},
      {"revoke player 4", "not invited"},
      {"leave", "Pass the lead"},
      {"leave larks", "Usage: !guild leave"},
      {"disband", "Usage: !guild disband GUILD"},
      {"rank bob", "Usage"},
      {"exclude ann", "only those below"},
      {"exclude cid", "no member of that name"},
      {"rank bob, leader", "only ranks below"},
      {"rank ann, member", "only ranks below"},
      {"rank bob, king", "no rank of that name"},
      {"title bob, " + std::string(31, 'x'), "at most 30"},
      {"message " + std::string(201, 'x'), "at most 200"},
      {"addrank MEMBER", "already"},
      {"addrank king, leader", "vice or member"},
      {"renamerank member, leader", "already"},
      {"removerank leader", "a rank of each level"},
      {"removerank member", "a rank of each level"},
      {"pass ann", "leads the guild already"},
      {"members 2", "1 to 1"},
      {"members 99999999999, larks", "1 to 1"},
  };
  for (const auto& [line, reason] : cases) t.expect_refused(t.ann, "!guild " + line, reason);
  EXPECT_FALSE(
      t.game.attempt(Request{FoundGuild{t.game.spawn("rat", t.dan.position() + Position{1, 0, 0}), "Rats"}}));
  EXPECT_FALSE(t.game.attempt(Request{SetGuildMessage{t.ann, "two\nlines"}}));
}

TEST(Guilds, InvitationsLapseAndDoNotOutliveTheirGuild) {
  SceneSetup setup = green();
  setup.settings.insert(setup.settings.end(), {"guilds.invitation_lasts=1m", "guilds.members_max=2"});
  Town t(setup);
  t.ann.say("!guild invite player 4");
  EXPECT_EQ(t.dan.last_message(), "You are invited to Larks. To accept, say: !guild join Larks");
  t.expect_refused(t.ann, "!guild invite player 4", "invited already");
  t.expect_refused(t.dan, "!guild join larks", "full");
  t.bob.say("!guild leave");
  t.ann.say("!guild revoke player 4");
  t.expect_refused(t.dan, "!guild join larks", "not invited");
  t.ann.say("!guild invite player 4");
  t.game.wait(1min);
  t.expect_refused(t.dan, "!guild join larks", "not invited");
  t.ann.say("!guild invite player 4");
  t.ann.say("!guild disband larks");
  t.bob.say("!guild found Larks");
  t.expect_refused(t.dan, "!guild join larks", "not invited");
}

TEST(Guilds, RanksGiveRightsOverThoseBelow) {
  Town t;
  t.ann.say("!guild rank bob, vice leader");
  t.bob.say("!guild invite player 4");
  t.dan.say("!guild join larks");
  t.ann.say("!guild addrank Scout");
  t.bob.say("!guild rank player 4, scout");
  EXPECT_EQ(t.standing(t.dan), "Larks/Scout");
  t.expect_refused(t.bob, "!guild rank player 4, vice leader", "only ranks below");
  t.expect_refused(t.bob, "!guild title ann, Fool", "only to those below");
  t.ann.say("!guild renamerank scout, Eyes");
  EXPECT_EQ(t.standing(t.dan), "Larks/Eyes");
  t.ann.say("!guild removerank eyes");
  t.ann.say("!guild addrank Eyes, vice");
  EXPECT_EQ(t.standing(t.dan), "Larks/Member");
  for (int number = 4; number < 20; ++number) t.ann.say(fmt::format("!guild addrank r{}", number));
  t.expect_refused(t.ann, "!guild addrank more", "at most 20");

  t.bob.say("!guild exclude player 4");
  EXPECT_EQ(t.standing(t.dan), "/");
  t.ann.say("!guild pass bob");
  EXPECT_EQ(t.standing(t.bob), "Larks/Leader");
  EXPECT_EQ(rank_level_of(t.game.world(), t.ann.view()), RankLevel::vice);
  t.expect_refused(t.ann, "!guild disband larks", "Only the guild's leader");

  const Player staff = t.game.player(t.dan.position() + Position{1, 0, 0}, Group::gamemaster);
  staff.say("!guild pass ann, larks");
  EXPECT_EQ(t.standing(t.ann), "Larks/Leader");
  staff.say("!guild disband larks");
  EXPECT_EQ(t.standing(t.ann), "/");
}

TEST(Guilds, TheChannelIsForMembersAndShowsTheMessage) {
  Town t;
  t.ann.say("!guild message Up at dawn, all.");
  for (const Player& player : {t.ann, t.bob, t.cid, t.dan}) player.send(classic::client::OpenChannel{0});
  EXPECT_NE(t.bob.model().society().channel("Larks"), nullptr);
  EXPECT_THAT(t.dan.model().society().channels, IsEmpty());
  t.ann.send(classic::client::Say{.mode = classic::SpeechMode::channel, .channel = 0, .text = "tweet"});
  EXPECT_THAT(t.bob.model().lines_in(0), ElementsAre(HasSubstr("Up at dawn, all."), "Ann: tweet"));
  EXPECT_THAT(t.cid.model().lines_in(0), IsEmpty());
  t.ann.say("!guild exclude bob");
  EXPECT_THAT(t.bob.model().society().channels, IsEmpty());
  t.ann.say("!guild disband larks");
  EXPECT_THAT(t.ann.model().society().channels, IsEmpty());
}

TEST(Guilds, TheMessageCannotPassForNews) {
  Town t;
  t.bob.send(classic::client::OpenChannel{0});
  t.ann.say("!guild message Larks and Crows are at war.");
  t.ann.send(classic::client::OpenChannel{0});
  EXPECT_THAT(t.bob.model().lines_in(0), ElementsAre("Ann: Larks and Crows are at war."));
  EXPECT_THAT(t.ann.model().lines_in(0), ElementsAre(HasSubstr("Message: Larks and Crows are at war.")));
}

TEST(Guilds, NoCommandFloodsOthers) {
  const std::vector<Lines> rounds{{"!guild invite player 4", "!guild revoke player 4"},
                                  {"!guild message Buy gold"},
                                  {"!guild rank bob, member"},
                                  {"!war declare crows, 7, 10", "!war reject crows"}};
  for (const Lines& round : rounds) {
    Town t;
    for (const Player& player : {t.bob, t.cid}) player.send(classic::client::OpenChannel{0});
    t.game.wait(1min);
    const auto shown = [&] {
      std::size_t lines = 0;
      for (const Player& player : {t.bob, t.cid, t.dan})
        lines += player.told().texts.size() + player.told().speech.size();
      return lines;
    };
    const auto shown_by = [&](int times) {
      const std::size_t before = shown();
      for (int time = 0; time < times; ++time) {
        for (const std::string& line : round) t.ann.say(line);
      }
      return shown() - before;
    };
    const std::size_t each = shown_by(1);
    EXPECT_GT(each, 0) << round.front();
    EXPECT_EQ(shown_by(50), 9 * each) << round.front();
    t.expect_refused(t.ann, round.front(), "too fast");
    t.game.wait(2500ms);
    EXPECT_EQ(shown_by(50), each) << round.front();
  }
}

TEST(Guilds, TheMutedShowNothingToOthersAndCanStillLeave) {
  Town t;
  for (const Player& player : {t.ann, t.bob, t.dan})
    t.game.run(Request{Afflict{player, {ConditionKind::muted, 60s}}});
  for (const char* line : {"!guild invite player 4", "!guild message Buy gold", "!guild title ann, Buy gold",
                           "!guild renamerank member, Buy gold", "!war declare crows, 7, 10"})
    t.expect_refused(t.ann, line, "muted");
  t.expect_refused(t.dan, "!guild found Buy gold", "muted");
  EXPECT_EQ(said(t.bob, "!guild leave"), "You have left Larks.");
}

TEST(Guilds, OnePlayerCannotPileUpSearchesForNames) {
  SceneSetup setup = green();
  setup.settings.emplace_back("lookup.searches=3");
  Town t(setup);
  for (int search = 0; search < 3; ++search) t.expect_refused(t.ann, "!guild revoke zed", "no character");
  t.expect_refused(t.ann, "!guild revoke zed", "too many names");
  t.expect_refused(t.cid, "!guild revoke zed", "no character");
  EXPECT_EQ(said(t.ann, "!guild invite player 4"), "You have invited Player 4.");
  t.game.wait(1s);
  t.expect_refused(t.ann, "!guild revoke zed", "no character");
}

TEST(Guilds, SettingsThatCannotWorkAreNamed) {
  const auto fault_of = [](const char* setting) -> std::string {
    SceneSetup setup = green();
    setup.settings.emplace_back(setting);
    try {
      const Scene game(setup);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return {};
  };
  EXPECT_THAT(fault_of("wars.days_least=200"), HasSubstr("is 200 and wars.days_most is 180"));
  EXPECT_THAT(fault_of("guilds.member_rank=LEADER"), HasSubstr("Another rank has that name."));
  EXPECT_THAT(fault_of("guilds.vice_rank=a@b"), HasSubstr("guilds.vice_rank is \"a@b\". A name can have"));
  EXPECT_THAT(fault_of("guilds.command=my guild"), HasSubstr("one word, and \"my guild\" is not"));
}

TEST(Guilds, ScriptsMakeHearAndRefuseTheRequests) {
  SceneSetup setup = green();
  setup.files["systems/rule.lua"] = R"(
before("found_guild", function(found) if found.name == "Owls" then refuse("No owls.") end end)
on("guild_changed", function(change)
  local is = change.target:membership()
  send("notice", { target = change.target, text = is and ("%s %s %s"):format(is.name, is.rank, is.level) or "alone" })
end)
chat_command("!enlist", function(player, name)
  player_named("Ann"):invite_to_guild(player.name.text)
  player:join_guild(guild_named(name).guild.name)
end))";
  Town t(setup);
  t.expect_refused(t.dan, "!guild found Owls", "No owls.");
  EXPECT_EQ(said(t.dan, "!enlist LARKS"), "Larks Member member");
  t.ann.say("!guild renamerank member, Chick");
  EXPECT_EQ(t.dan.last_message(), "Larks Chick member");
  t.game.reload();
  t.ann.say("!guild disband larks");
  EXPECT_THAT(messages(t.dan), Contains("alone"));
}

TEST(Guilds, ReachTheOfflineAndSurviveARestart) {
  const TempFolder folder;
  SceneSetup setup = green(folder / "world.db");
  {
    Faults faults;
    const std::vector layers{parse_assignment("server.store=" + setup.store, "test").value()};
    const std::vector<Addition> accounts{
        {"all", "hash", {{.name = "Ann"}, {.name = "Bob"}, {.name = "Cid"}, {.name = "Player 4"}}}};
    ASSERT_TRUE(open_account_store(combine_settings({}, layers, faults)).value()->add(accounts));
    Town t(setup);
    t.ann.say("!guild title ann, First");
  }
  {
    auto store = sqlite::Database::open(setup.store, guild_views, sqlite::IfMissing::fail).value();
    Lines rows;
    const auto note = [&](const sqlite::Row& row) { rows.push_back(row.text(0)); };
    EXPECT_TRUE(store.run("SELECT id || name || members FROM web_guilds", {}, note));
    EXPECT_TRUE(store.run("SELECT guild || name || rank || level || ifnull(title, '') FROM web_guild_members",
                          {}, note));
    EXPECT_THAT(rows, UnorderedElementsAre("1Larks2", "2Crows1", "1AnnLeaderleaderFirst", "1BobMembermember",
                                           "2CidLeaderleader"));
  }
  setup.later = 1h;
  {
    Scene game(setup);
    game.wait(1min);
    game.wait(1min);
    const Player ann = game.player('a');
    ASSERT_FALSE(game.world().find(Character{2}) || game.world().find(Character{4}));
    EXPECT_EQ(said(ann, "!guild exclude bob"), "Ann has excluded Bob.");
    EXPECT_EQ(said(ann, "!guild invite player 4"), "You have invited Player 4.");
    EXPECT_EQ(said(ann, "!guild invite cid"), "Cid is in a guild already.");
  }
  setup.later = 2h;
  Town t(setup);
  EXPECT_THAT(messages(t.bob), Contains("You are no longer in a guild."));
  EXPECT_THAT(messages(t.dan), Contains(HasSubstr("You are invited to Larks.")));
  t.dan.say("!guild join larks");
  EXPECT_EQ(t.standing(t.dan), "Larks/Member");
  EXPECT_EQ(t.standing(t.bob), "/");
  EXPECT_EQ(said(t.ann, "!guild pass player 4"), "Player 4 leads Larks now.");
}

TEST(Guilds, OneOfThousandsIsListedByThePageAndClearedInSlicesAcrossARestart) {
  const TempFolder folder;
  SceneSetup setup = green(folder / "world.db");
  std::size_t changes_most = 0;
  setup.systems.push_back({"meter", [&](System& system) {
                             system.on_commit([&](const Commit& commit) {
                               changes_most = std::max(changes_most, commit.changes.size());
                             });
                           }});
  {
    Town t(setup);
    const Entity hall = guild_named(t.game.world(), "larks");
    Commands seats;
    for (int id = 100; id < 5100; ++id) {
      const std::string name = fmt::format("m{}", id);
      seats.append(Spawn{entity(GuildSeat{id, name, 3}, GuildSeatKey{1, name}), inside(hall)});
    }
    t.game.run(std::move(seats));
    changes_most = 0;
    EXPECT_THAT(said(t.ann, "!guild members 167"), AllOf(HasSubstr("page 167 of 167"), HasSubstr("m5099")));
    EXPECT_EQ(said(t.ann, "!guild exclude m3000"), "Ann has excluded m3000.");
    t.ann.say("!guild disband larks");
    EXPECT_EQ(t.standing(t.bob), "/");
    t.ann.say("!guild found Larks");
    t.game.wait(100ms);
    EXPECT_THAT(t.game.world()[hall].children().size(), Ge(4000));
  }
  setup.later = 1h;
  Town t(setup);
  t.game.wait(5s);
  EXPECT_EQ(t.game.world().all<GuildSeatKey>().size(), 2);
  EXPECT_EQ(t.standing(t.ann), "Larks/Leader");
  EXPECT_THAT(changes_most, Le(60));
}

TEST(Wars, NeedBothLeadersAndSoundTerms) {
  Town t;
  t.expect_refused(t.bob, "!war declare crows, 7, 10", "Only the guild's leader");
  t.expect_refused(t.ann, "!war declare larks, 7, 10", "with itself");
  t.expect_refused(t.ann, "!war declare owls, 7, 10", "no guild of that name");
  t.expect_refused(t.ann, "!war declare crows, 6, 10", "7 to 180");
  t.expect_refused(t.ann, "!war declare crows, 181, 10", "7 to 180");
  t.expect_refused(t.ann, "!war declare crows, 7, 1001", "to 1000");
  t.expect_refused(t.ann, "!war declare crows, 7, many", "to 1000");
  t.expect_refused(t.cid, "!war accept larks", "awaits an answer");
  t.ann.say("!war declare crows, 7, 10");
  EXPECT_EQ(t.cid.last_message(), "Larks declares war on Crows: 7 days, or 10 kills.");
  t.expect_refused(t.cid, "!war declare larks, 7, 10", "declared already");
  t.expect_refused(t.ann, "!war accept crows", "the other guild");
  t.expect_refused(t.ann, "!war surrender crows", "not at war");
  t.cid.say("!war reject larks");
  EXPECT_EQ(said(t.ann, "!war score"), "Larks is at peace.");

  t.go_to_war();
  t.expect_refused(t.cid, "!war reject larks", "awaits an answer");
  t.expect_refused(t.bob, "!war surrender crows", "Only the guild's leader");
  t.ann.say("!war surrender crows");
  EXPECT_EQ(t.cid.last_message(), "Crows has won the war against Larks, 0 to 0.");
  t.go_to_war();
  t.cid.say("!guild disband crows");
  EXPECT_EQ(t.ann.last_message(), "Larks has won the war against Crows, 0 to 0.");
  EXPECT_THAT(t.game.world().all_with(type_of<GuildWar>()), IsEmpty());
}

TEST(Wars, TheirKillsScoreAndAreNeverUnjustified) {
  Town t;
  t.go_to_war();
  t.game.run(Set{t.bob, FightModes{.is_secure = true}});
  t.kill(t.bob, t.cid);
  EXPECT_EQ(said(t.cid, "!war score"), "Against Larks: 0 to 1, of 2 kills. Days left: 7.");
  t.expect_refused(t.bob, "!guild leave", "during or just after a fight");
  t.kill(t.bob, t.cid);
  EXPECT_EQ(t.ann.last_message(), "Larks has won the war against Crows, 2 to 0.");
  // The blow was on its way when the war ended.
  t.kill(t.bob, t.cid);
  EXPECT_FALSE(t.bob.view().has<Skull>() || t.bob.view().has<Kills>());

  t.game.wait(61s);
  t.game.run(Set{t.bob, FightModes{.is_secure = false}});
  t.kill(t.bob, t.cid);
  EXPECT_EQ(t.bob.view().get_or<Kills>().all.size(), 1);
}

TEST(Wars, OtherKillsNeitherScoreNorAreExcused) {
  Town t;
  t.ann.say("!war declare crows, 7, 2");
  for (const Player& player : {t.ann, t.bob}) t.game.run(Set{player, FightModes{.is_secure = false}});
  t.kill(t.bob, t.cid);
  t.cid.say("!war accept larks");
  t.kill(t.ann, t.dan);
  EXPECT_EQ(t.bob.view().get_or<Kills>().all.size(), 1);
  EXPECT_EQ(t.ann.view().get_or<Kills>().all.size(), 1);
  EXPECT_THAT(said(t.ann, "!war score"), HasSubstr("0 to 0"));
}

TEST(Wars, AreTheOnlyFightsOfAnOptionalWorld) {
  SceneSetup setup = green();
  setup.settings.emplace_back("pvp.world=optional");
  Town t(setup);
  EXPECT_FALSE(t.game.attempt(Request{Assault{t.bob, t.cid}}));
  t.go_to_war();
  EXPECT_TRUE(t.game.attempt(Request{Assault{t.bob, t.cid}}));
  EXPECT_FALSE(t.game.attempt(Request{Assault{t.bob, t.dan}}));
  EXPECT_FALSE(t.game.attempt(Request{Assault{t.bob, t.ann}}));
}

TEST(Guilds, KillingAMateIsNoMurder) {
  Town t;
  t.game.run(Set{t.bob, FightModes{.is_secure = false}});
  t.kill(t.bob, t.ann);
  EXPECT_FALSE(t.bob.view().has<Kills>());
}

TEST(Wars, EndByTheCalendarThoughTheServerWasDown) {
  const TempFolder folder;
  SceneSetup setup = green(folder / "world.db");
  {
    Town t(setup);
    t.go_to_war();
    t.kill(t.cid, t.bob);
    t.dan.say("!guild found Owls");
    t.dan.say("!war declare larks, 9, 9");
  }
  setup.later = 168h - 1min;
  {
    Town t(setup);
    EXPECT_EQ(said(t.ann, "!war score"),
              "Against Crows: 0 to 1, of 2 kills. Days left: 1.\nOwls awaits the answer of Larks: 9 days, or "
              "9 kills.");
    t.game.wait(1min);
    EXPECT_THAT(messages(t.ann), Contains("Crows has won the war against Larks, 1 to 0."));
    EXPECT_EQ(said(t.ann, "!war score"), "Larks is at peace.");
    t.go_to_war();
  }
  setup.later = 400h;
  Town t(setup);
  EXPECT_EQ(said(t.ann, "!war score"), "Larks is at peace.");
}

TEST(Emblems, FollowEachViewersGuildAndWars) {
  for (const int version : {860, 1098}) {
    SceneSetup setup = green();
    setup.version = static_cast<std::uint16_t>(version);
    Town t(setup);
    const auto seen_by = [](const Player& viewer) {
      return fmt::format("{}{}{}", emblem(viewer, "Ann"), emblem(viewer, "Cid"), emblem(viewer, "Player 4"));
    };
    const bool has_peace = version == 1098;
    EXPECT_EQ(seen_by(t.bob), has_peace ? "450" : "000");
    const Position home = t.dan.position();
    t.game.run(Move{t.dan, home + Position{25, 0, 0}});
    t.go_to_war();
    t.game.run(Move{t.dan, home});
    EXPECT_EQ(seen_by(t.bob), "120");
    EXPECT_EQ(seen_by(t.cid), "210");
    EXPECT_EQ(seen_by(t.dan), "330");
    t.cid.say("!guild invite player 4");
    t.dan.say("!guild join crows");
    EXPECT_EQ(seen_by(t.dan), "211");
    EXPECT_EQ(seen_by(t.ann), "122");
    t.ann.say("!guild exclude bob");
    EXPECT_EQ(seen_by(t.bob), "333");
    t.cid.say("!guild disband crows");
    EXPECT_EQ(seen_by(t.ann), has_peace ? "400" : "000");
  }
}

TEST(Emblems, ReachACrowdInSlices) {
  SceneSetup setup = green();
  setup.settings.emplace_back("flood.guild_commands=0");
  Town t(setup);
  std::vector<Player> crowd;
  crowd.reserve(60);
  for (int index = 0; index < 60; ++index) {
    crowd.push_back(t.game.player(t.ann.position() + Position{index % 15, 1 + index / 15, 0}));
    t.ann.say(fmt::format("!guild invite player {}", index + 5));
    crowd.back().say("!guild join larks");
  }
  t.go_to_war();
  t.game.wait(1s);
  EXPECT_EQ(emblem(crowd.back(), "Player 63"), 1);
  t.ann.say("!guild disband larks");
  t.game.wait(1s);
  for (const Player& member : crowd) EXPECT_EQ(member.last_message(), "You are no longer in a guild.");
}

}  // namespace
}  // namespace tessera::test::guild_stories
