// What belongs to an account: premium time, bans, a place in the queue and the VIP list; and reports.
#include "server/base/text.hpp"
#include "systems/accounts/account_store.hpp"
#include "systems/death/death.hpp"
#include "systems/friends/friends.hpp"
#include "systems/items/depot.hpp"
#include "systems/net/link.hpp"
#include "systems/progress/vocations.hpp"
#include "systems/reports/reports.hpp"
#include "systems/sessions/lookup.hpp"
#include "systems/sessions/premium.hpp"
#include "systems/things/appearance.hpp"
#include "tests/integration/scene.hpp"
#include "tools/bot/item_types.hpp"

namespace tessera::test::accounts {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;
using Lines = std::vector<std::string>;
namespace asked = classic::client;

constexpr Duration day = 24h;

// A client of an account, which a scene's own players lack.
class Caller final : public net::Link {
 public:
  Caller(const bot::ItemTypes& types, std::string address)
      : model(classic::nearest_version(1098), types), address_(std::move(address)) {}
  ~Caller() override { EXPECT_THAT(model.faults(), IsEmpty()); }

  std::size_t lane() const override { return 0; }
  std::string peer() const override { return address_; }
  void hang_up() override { is_open = false; }
  void deliver(classic::ByteView payload) override { model.apply(payload); }

  std::string last_message() const {
    return model.told().texts.empty() ? "" : model.told().texts.back().text;
  }
  bool plays() const { return is_open && model.playing(); }
  std::string wait_text() const { return model.society().login_wait ? model.society().login_wait->text : ""; }
  // As "Bob+" for one who is online, and "Bob-".
  Lines vips() const {
    Lines all;
    for (const auto& [id, row] : model.society().vips) all.push_back(row.name + (row.online ? "+" : "-"));
    return all;
  }

  bot::Model model;
  bool is_open = true;

 private:
  std::string address_;
};
using Guest = std::shared_ptr<Caller>;

// Ann and Amy share an account. Gus is a gamemaster, and Zed a god, with the plain character Zoe beside.
class Accounts : public ::testing::Test {
 protected:
  static constexpr std::uint32_t bob_id = 3, cid_id = 4;

  Accounts() {
    Faults faults;
    settings.apply(parse_assignment("server.store=" + file, "test")->sections, "test", faults);
    store = open_account_store(settings).value();
    const std::array all{Addition{"a", "-", {{.name = "Ann"}, {.name = "Amy"}}},
                         Addition{"b", "-", {{.name = "Bob"}}},
                         Addition{"c", "-", {{.name = "Cid"}}},
                         Addition{"d", "-", {{.name = "Dóra"}}},
                         Addition{"e", "-", {{.name = "Eve"}}},
                         Addition{"g", "-", {{.name = "Gus", .group = Group::gamemaster}}},
                         Addition{"z", "-", {{.name = "Zed", .group = Group::god}, {.name = "Zoe"}}}};
    EXPECT_TRUE(store->add(all));
  }

  void boot(Lines more = {}, const std::string& script = "", Duration later = {}) {
    game.reset();
    SceneSetup setup{
        .floors = {{7, Rows(5, ".....")}}, .settings = std::move(more), .store = file, .later = later};
    setup.settings.insert(setup.settings.begin(), {"login.temple=[102, 102, 7]", "store.linger=1s"});
    setup.files["pack.yaml"] =
        fmt::format("extends: \"{}\"", std::filesystem::absolute("data/components/staff").string());
    setup.files["systems/own.lua"] = script;
    game.emplace(std::move(setup));
    types = bot::item_types_of(game->world().prefabs());
  }

  Account account(const std::string& character) const {
    return account_of_character(*store, character).value();
  }
  Duration premium_left(const std::string& character) const {
    return std::max(account(character).standing.premium_until - game->now(), 0ms);
  }
  void add_days(const std::string& character, int days) const {
    EXPECT_TRUE(store->change_premium(account(character).id, {days, "test", game->now()}));
  }

  Guest enter(const std::string& name, const std::string& address = "192.0.2.1") {
    return enter(account(name), name, address);
  }
  Guest enter(const Account& read, const std::string& name, const std::string& address) {
    auto guest = std::make_shared<Caller>(types, address);
    const CharacterEntry& entry = *std::ranges::find(read.characters, name, &CharacterEntry::name);
    post(net::Admitted{guest, &classic::nearest_version(1098), entry, read.standing});
    return guest;
  }
  void post(Event input) {
    game->post(std::move(input));
    game->wait(0ms);
  }
  void send(const Guest& guest, const classic::ClientMessage& message) { post(net::Payload{guest, message}); }
  void leave(const Guest& guest) { post(net::Disconnected{guest}); }
  // All that it is told in return.
  std::string answer(const Guest& guest, const classic::ClientMessage& message) {
    const std::size_t before = guest->model.told().texts.size();
    send(guest, message);
    Lines all;
    for (const auto& told : std::span(guest->model.told().texts).subspan(before)) all.push_back(told.text);
    return join(all, "\n");
  }
  std::string say(const Guest& guest, const std::string& line) {
    return answer(guest, asked::Say{.text = line});
  }
  bool is_premium(const std::string& name) const {
    return character_named(game->world(), name).has<Premium>();
  }
  bool is_banned(const std::string& character, const std::string& address = "192.0.2.1") const {
    return store->ban_on(account(character).id, address, game->now()).value().has_value();
  }

  TempFolder folder;
  std::string file = folder / "world.db";
  Settings settings;
  std::unique_ptr<AccountStore> store;
  bot::ItemTypes types;
  std::optional<Scene> game;
};
using Logins = Accounts;
using PremiumDays = Accounts;
using AccountBans = Accounts;
using LoginQueue = Accounts;
using VipList = Accounts;
using Reports = Accounts;

TEST_F(Logins, TwoAtOnceMakeOneCopyWhetherItIsNewOrReadFromTheStore) {
  boot();
  for (int round = 0; round < 2; ++round) {
    const Account ann = account("Ann");
    const std::array both{std::make_shared<Caller>(types, "192.0.2.1"),
                          std::make_shared<Caller>(types, "192.0.2.2")};
    for (const Guest& guest : both)
      game->post(net::Admitted{guest, &classic::nearest_version(1098), ann.characters.at(0), ann.standing});
    game->wait(0ms);
    EXPECT_TRUE(!both[0]->is_open && both[1]->plays());
    EXPECT_THAT(game->world().all<Character>(), SizeIs(1));
    leave(both[0]);
    EXPECT_TRUE(both[1]->plays());
    leave(both[1]);
    game->wait(5s);
    EXPECT_THAT(game->world().all<Character>(), IsEmpty());
  }
}

TEST_F(Logins, AfterADeathNeverGetOlderStateHoweverFarItsSavingHasCome) {
  boot({"store.linger=0s"});
  enter("Ann");
  for (Duration pause = 0ms; pause <= 300ms; pause += 50ms) {
    const std::size_t before = character_named(game->world(), "Ann").get_or<Deaths>().all.size();
    game->run(Request{Die{character_named(game->world(), "Ann")}});
    game->wait(pause);
    EXPECT_TRUE(enter("Ann")->plays());
    EXPECT_THAT(character_named(game->world(), "Ann").get_or<Deaths>().all, SizeIs(before + 1));
  }
}

TEST_F(Logins, FindWhatWasPutInADepotThatWasNeverOpened) {
  boot();
  const Guest ann = enter("Ann");
  const Entity cap = game->spawn("cap", parked);
  game->run({Deposit{character_named(game->world(), "Ann"), cap}});
  leave(ann);
  boot();
  enter("Ann");
  EXPECT_THAT(game->list(inside(game->world().slot(character_named(game->world(), "Ann"), depot_slot))),
              ElementsAre("cap"));
}

TEST_F(Logins, OutlastThreeReloadsAfterWhichALookAndADeathAreEachHeardOnce) {
  const auto script = [](int version) {
    return fmt::format(
        R"(local function note(what) world.description = (world.description and world.description.text or "") .. what end
      after("look", function() note("look{0} ") end)
      on("died", "character", function() note("death{0} ") end))",
        version);
  };
  boot({}, script(0));
  const Guest ann = enter("Ann");
  for (const int version : {1, 2, 3}) game->reload({{"systems/own.lua", script(version)}});
  send(ann, asked::Look{{102, 103, 7}});
  game->run(Request{Die{character_named(game->world(), "Ann")}});
  EXPECT_EQ(game->world().root().get_or<Description>().text, "look3 death3 ");
}

TEST_F(PremiumDays, CountFromTheLoginAndRunOutWhileOnline) {
  boot({"tick.interval=1h", "store.interval=10s"});
  ASSERT_TRUE(store->change_premium(account("Ann").id, {1, "test", game->now() - day + 25min}));
  const Time end = game->now() + 25min;
  const Guest ann = enter("Ann"), amy = enter("Amy"), bob = enter("Bob");
  EXPECT_TRUE(is_premium("Ann") && is_premium("Amy") && !is_premium("Bob"));
  EXPECT_TRUE(ann->model.told().basic_data->premium);
  EXPECT_EQ(ann->model.told().basic_data->premium_end, end.time_since_epoch() / 1s);
  game->wait(end - game->now() - 1s);
  EXPECT_TRUE(is_premium("Ann"));
  game->wait(2s);
  EXPECT_FALSE(is_premium("Ann") || is_premium("Amy") || ann->model.told().basic_data->premium);
  EXPECT_EQ(amy->last_message(), "Your premium time has run out.");
}

TEST_F(PremiumDays, RunOutWhileTheServerIsDown) {
  boot();
  add_days("Ann", 2);
  enter("Ann");
  boot({}, "", day);
  enter("Ann");
  EXPECT_TRUE(is_premium("Ann"));
  boot({}, "", 2 * day + 1min);
  enter("Ann");
  EXPECT_FALSE(is_premium("Ann"));
}

TEST_F(PremiumDays, FreePremiumEndsWithItsSettingAndAScriptsOwnFlagStays) {
  boot({"premium.free=true"});
  const Guest ann = enter("Ann");
  EXPECT_TRUE(ann->model.told().basic_data->premium);
  boot();
  enter("Ann");
  EXPECT_FALSE(is_premium("Ann"));
  game->run(Set{character_named(game->world(), "Ann"), Premium{}});
  boot();
  enter("Ann");
  EXPECT_TRUE(is_premium("Ann"));
}

TEST_F(PremiumDays, StaffAddAndTakeThemOnlineOrNot) {
  boot();
  const Guest gus = enter("Gus"), ann = enter("Ann");
  EXPECT_THAT(say(gus, "/premium amy, 30"),
              StartsWith("The account of amy has 30 days of premium time, until "));
  EXPECT_TRUE(is_premium("Ann"));
  EXPECT_THAT(say(gus, "/premium Ann, -29"), HasSubstr("has 1 day of"));
  EXPECT_THAT(say(gus, "/premium Ann"), HasSubstr("has 1 day of"));
  EXPECT_THAT(say(gus, "/premium Ann, -5"), HasSubstr("has no premium time"));
  EXPECT_FALSE(is_premium("Ann"));
  EXPECT_THAT(say(gus, "/premium Ann, +2"), HasSubstr("has 2 days of"));
  EXPECT_EQ(say(gus, "/premium Nobody, 1"), "There is no character \"Nobody\".");
  for (const char* wrong : {"/premium", "/premium Ann, 1.5", "/premium Ann, 99999", "/premium Ann, soon"})
    EXPECT_THAT(say(gus, wrong), StartsWith("Usage: ")) << wrong;
  EXPECT_EQ(say(ann, "/premium Ann, 5"), "You may not use that command.");
  EXPECT_EQ(premium_left("Ann"), 2 * day);
  EXPECT_THAT(store->premium_changes(account("Ann").id).value(), SizeIs(4));
}

constexpr const char* premium_shop = R"(
  chat_command("!buy", function(player, days)
    player:add_premium(tonumber(days))
    player:tell(player.premium and "premium" or "free")
  end)
  chat_command("!fail", function(player)
    player:add_premium(30)
    refuse("No money.")
  end))";

TEST_F(PremiumDays, AScriptsCountAtOnceInOrderAndOnlyIfItsTransactionDoes) {
  boot({}, premium_shop);
  const Guest ann = enter("Ann"), amy = enter("Amy");
  const Time start = game->now();
  EXPECT_EQ(say(ann, "!fail"), "No money.");
  EXPECT_FALSE(is_premium("Ann"));
  EXPECT_EQ(say(ann, "!buy -7"), "free");
  EXPECT_EQ(say(ann, "!buy 30"), "premium");
  EXPECT_EQ(say(amy, "!buy -10"), "premium");
  // The accounts get nothing that a crash could still take from the world.
  EXPECT_EQ(premium_left("Ann"), 0ms);
  leave(amy);
  enter("Amy");
  EXPECT_TRUE(is_premium("Amy"));
  game->wait(2s);
  EXPECT_EQ(account("Ann").standing.premium_until, start + 20 * day);
  EXPECT_EQ(character_named(game->world(), "Amy").get_or<PremiumTime>().until, start + 20 * day);
  EXPECT_THAT(game->world().all<PremiumOrder>(), IsEmpty());
  EXPECT_FALSE(game->attempt(Request{AddPremium{game->spawn("rat", Position{100, 100, 7}), 1}}));
}

TEST_F(PremiumDays, AScriptsAreGivenOnceWhereverARestartFalls) {
  for (const bool has_reached_accounts : {false, true}) {
    const Duration later = has_reached_accounts ? 1h : 0h;
    boot({"store.interval=10s"}, premium_shop, later);
    const std::string name = has_reached_accounts ? "Ann" : "Bob";
    say(enter(name), "!buy 30");
    const auto order = game->world()[game->world().all<PremiumOrder>().at(0)].get_or<PremiumOrder>();
    if (has_reached_accounts) {
      ASSERT_TRUE(store->change_premium(order.account, {30, "a script", order.at, order.token}));
    }
    game.reset();
    EXPECT_EQ(account(name).standing.premium_until > order.at, has_reached_accounts);
    boot({}, "", later + 1min);
    game->wait(1s);
    EXPECT_EQ(account(name).standing.premium_until, order.at + 30 * day);
    EXPECT_THAT(game->world().all<PremiumOrder>(), IsEmpty());
  }
}

TEST_F(AccountBans, OnAnAccountPutOutAllItsCharactersAndEnd) {
  boot();
  const Guest gus = enter("Gus"), ann = enter("Ann"), amy = enter("Amy"), bob = enter("Bob");
  EXPECT_EQ(say(gus, "/banaccount ann, 2h, má ação"),
            "Banned the account of ann until 2019-12-20 02:00 UTC. Reason: má ação");
  EXPECT_FALSE(ann->is_open || amy->is_open);
  EXPECT_EQ(amy->last_message(), "Your account is banned until 2019-12-20 02:00 UTC. Reason: má ação");
  EXPECT_TRUE(bob->plays());
  EXPECT_THAT(say(gus, "/bans"),
              EndsWith("1.\nThe account of Ann, by Gus, until 2019-12-20 02:00 UTC. Reason: má ação"));
  EXPECT_EQ(say(gus, "/unbanaccount Amy"), "Lifted the ban on the account of Amy.");
  EXPECT_FALSE(is_banned("Ann"));
  EXPECT_EQ(say(gus, "/unbanaccount Amy"), "There is no ban on the account of Amy.");
  say(gus, "/banaccount Cid, 30m");
  EXPECT_TRUE(is_banned("Cid"));
  boot({}, "", 31min);
  EXPECT_FALSE(is_banned("Cid"));
}

TEST_F(AccountBans, OnAnAddressPutOutThoseThereButNoGod) {
  boot();
  const Guest gus = enter("Gus"), ann = enter("Ann", "198.51.100.7"), zoe = enter("Zoe", "198.51.100.8"),
              bob = enter("Bob", "2001:db8:0:1::5"), cid = enter("Cid", "2001:db8:0:1:ffff::6"),
              eve = enter("Eve", "2001:db8:0:2::5");
  EXPECT_EQ(say(gus, "/banaddress 198.51.100.9/24, forever"), "Banned 198.51.100.0/24 for good.");
  EXPECT_EQ(ann->last_message(), "Your address is banned for good.");
  EXPECT_TRUE(!ann->is_open && zoe->plays());
  EXPECT_THAT(say(gus, "/banaddress bob, 1d"), StartsWith("Banned 2001:db8:0:1::/64 until "));
  EXPECT_TRUE(!bob->is_open && !cid->is_open && eve->plays());
  EXPECT_EQ(say(gus, "/unbanaddress 2001:DB8:0:1::/64"), "Lifted the ban on 2001:db8:0:1::/64.");
  EXPECT_FALSE(is_banned("Bob", "2001:db8:0:1::5"));
}

TEST_F(AccountBans, RespectRankAndRefuseWhatMakesNoSense) {
  boot();
  const Guest gus = enter("Gus"), zed = enter("Zed", "192.0.2.2"), ann = enter("Ann", "192.0.2.3");
  const std::map<std::string, std::string> refusals{{"/banaccount Gus, 1d", "You cannot ban yourself."},
                                                    {"/banaccount Zoe, 1d", "Only a god"},
                                                    {"/banaccount Nobody, 1d", "There is no character"},
                                                    {"/banaccount Ann", "Usage: "},
                                                    {"/banaccount Ann, 0d", "Usage: "},
                                                    {"/banaddress Zed, 1d", "Only a god"},
                                                    {"/banaddress 192.0.2.0/24, 1d", "your own address"},
                                                    {"/banaddress 192.0.2, 1d", "is no address"},
                                                    {"/banaddress 10.0.0.0/33, 1d", "from 0 to 32"},
                                                    {"/banaddress Bob, 1d", "Nobody called Bob is online."},
                                                    {"/unbanaddress 10.0.0.1", "There is no ban"}};
  for (const auto& [line, reason] : refusals) EXPECT_THAT(say(gus, line), HasSubstr(reason)) << line;
  EXPECT_EQ(say(ann, "/banaccount Gus, 1d"), "You may not use that command.");
  EXPECT_THAT(store->bans({}).value(), IsEmpty());

  say(zed, "/banaccount Bob, forever");
  for (const char* line : {"/unbanaccount Bob", "/banaccount Bob, 1m"})
    EXPECT_EQ(say(gus, line), "Only a god can change a god's ban.");
  EXPECT_THAT(store->bans({}).value(), SizeIs(1));
  EXPECT_TRUE(is_banned("Bob"));
}

TEST_F(AccountBans, CatchALoginWhosePasswordWasCheckedJustBefore) {
  boot();
  const Account checked = account("Ann");
  say(enter("Gus"), "/banaccount Ann, forever");
  const Guest ann = enter(checked, "Ann", "192.0.2.3");
  EXPECT_FALSE(ann->is_open);
  EXPECT_EQ(ann->last_message(), "Your account is banned for good.");
}

TEST_F(LoginQueue, AnAbandonedPlaceExpires) {
  boot({"queue.players_max=3"});
  const std::array three{enter("Ann"), enter("Amy"), enter("Bob")};
  const Guest fourth = enter("Cid");
  EXPECT_FALSE(fourth->is_open);
  EXPECT_THAT(fourth->wait_text(), HasSubstr("place 1 "));
  EXPECT_EQ(fourth->model.society().login_wait->retry, 5s);
  leave(three[0]);
  EXPECT_THAT(enter("Eve")->wait_text(), HasSubstr("place 2 "));
  leave(three[1]);
  leave(three[2]);
  game->wait(20s);
  EXPECT_TRUE(enter("Dóra")->plays() && enter("Zoe")->plays() && enter("Ann")->plays());
  EXPECT_THAT(enter("Bob")->wait_text(), HasSubstr("place 1 "));
}

TEST_F(LoginQueue, GoesInOrderWithPremiumFirstAndIsBounded) {
  boot({"queue.players_max=1", "queue.waiting_max=3"});
  add_days("Dóra", 1);
  const Guest zoe = enter("Zoe");
  EXPECT_THAT(enter("Bob")->wait_text(), HasSubstr("place 1 "));
  EXPECT_THAT(enter("Ann")->wait_text(), HasSubstr("place 2 "));
  EXPECT_THAT(enter("Amy")->wait_text(), HasSubstr("place 2 "));
  EXPECT_THAT(enter("Cid")->wait_text(), HasSubstr("place 3 "));
  EXPECT_TRUE(enter("Eve")->model.told().refusal);
  EXPECT_THAT(enter("Dóra")->wait_text(), HasSubstr("place 1 "));
  EXPECT_TRUE(enter("Cid")->model.told().refusal);
  game->wait(15s);
  leave(zoe);
  EXPECT_THAT(enter("Bob")->wait_text(), HasSubstr("place 2 "));
  EXPECT_THAT(enter("Ann")->wait_text(), HasSubstr("place 3 "));
  leave(enter("Dóra"));
  game->wait(15s);
  EXPECT_THAT(enter("Ann")->wait_text(), HasSubstr("place 2 "));
  EXPECT_TRUE(enter("Bob")->plays());
}

TEST_F(LoginQueue, StaffATakeoverAndAReturnFromDeathNeedNoPlaceAndTheBannedGetNone) {
  boot({"queue.players_max=1"}, R"(before("claim_place", function(claim)
    claim.is_exempt = claim.actor.name.text == "Eve"
  end))");
  enter("Ann");
  EXPECT_TRUE(enter("Ann")->plays() && enter("Eve")->plays());
  const Guest gus = enter("Gus");
  say(gus, "/ban Cid, 1d");
  EXPECT_TRUE(enter("Cid")->model.told().refusal);
  EXPECT_THAT(enter("Bob")->wait_text(), HasSubstr("place 1 "));
  game->run(Request{Die{character_named(game->world(), "Ann")}});
  game->wait(30s);
  const Guest back = enter("Ann");
  EXPECT_TRUE(back->plays());
  leave(back);
  EXPECT_THAT(enter("Ann")->wait_text(), HasSubstr("place 1 "));
}

TEST_F(VipList, ShowsComingsAndGoingsButNoGhostToPlayers) {
  boot();
  const Guest ann = enter("Ann"), gus = enter("Gus"), zed = enter("Zed");
  for (const char* name : {" bOB ", "gus"}) send(ann, asked::AddVip{name});
  send(zed, asked::AddVip{"Gus"});
  EXPECT_THAT(ann->vips(), ElementsAre("Bob-", "Gus+"));
  game->wait(10s);
  enter("Bob");
  const Guest bob = enter("Bob");
  say(gus, "/ghost");
  EXPECT_THAT(ann->vips(), ElementsAre("Bob+", "Gus-"));
  EXPECT_THAT(zed->vips(), ElementsAre("Gus+"));
  EXPECT_THAT(enter("Amy")->vips(), ElementsAre("Bob+", "Gus-"));
  leave(gus);
  const Guest ghost = enter("Gus");
  EXPECT_THAT(ann->model.society().vip_states, SizeIs(2));
  EXPECT_THAT(zed->model.society().vip_states, SizeIs(2));
  say(ghost, "/ghost");
  leave(bob);
  EXPECT_THAT(ann->vips(), ElementsAre("Bob-", "Gus+"));
}

TEST_F(VipList, IsTheAccountsAtOnceAndKeepsLatin1ThroughARestart) {
  boot();
  const Guest ann = enter("Ann"), amy = enter("Amy"), bob = enter("Bob");
  send(ann, asked::AddVip{"Bob"});
  send(amy, asked::AddVip{"DÓRA"});
  send(amy, asked::AddVip{"Cid"});
  EXPECT_THAT(ann->vips(), ElementsAre("Bob+", "Cid-", "Dóra-"));
  EXPECT_EQ(amy->vips(), ann->vips());
  EXPECT_THAT(bob->vips(), IsEmpty());
  EXPECT_EQ(answer(amy, asked::AddVip{"Bob"}), "This player is already on your list.");
  game->wait(10s);
  EXPECT_FALSE(game->world().find(friends_shelf(account("Ann").id)));
  send(ann, asked::EditVip{bob_id, "ação", 7, true});
  send(amy, asked::RemoveVip{cid_id});
  enter("Cid");
  EXPECT_THAT(ann->model.society().vip_states, IsEmpty());

  boot();
  const Guest later = enter("Amy");
  EXPECT_THAT(later->vips(), ElementsAre("Bob-", "Dóra-"));
  EXPECT_TRUE(later->model.society().vips.at(bob_id) ==
              (classic::server::Vip{bob_id, "Bob", "ação", 7, true}));
}

TEST_F(VipList, RefusesWrongNamesIdsIconsAndTooMany) {
  boot({"friends.most=1", "friends.most_with_premium=2", "friends.description_max=3", "friends.searches=9"});
  const Guest ann = enter("Ann");
  for (const std::string& name : {std::string("Nobody"), std::string(), std::string(200, 'x')})
    EXPECT_EQ(answer(ann, asked::AddVip{name}), "A player with this name does not exist.");
  EXPECT_EQ(answer(ann, asked::AddVip{"Ann"}), "You cannot add yourself.");
  EXPECT_EQ(answer(ann, asked::RemoveVip{bob_id}), "This player is not on your list.");
  send(ann, asked::AddVip{"Bob"});
  EXPECT_EQ(answer(ann, asked::AddVip{"Cid"}), "You cannot add more names to your list.");
  EXPECT_EQ(answer(ann, asked::EditVip{cid_id, "x"}), "This player is not on your list.");
  EXPECT_EQ(answer(ann, asked::EditVip{bob_id, "x", 256}), "There is no such icon.");
  EXPECT_EQ(answer(enter("Eve"), asked::RemoveVip{bob_id}), "This player is not on your list.");
  send(ann, asked::EditVip{bob_id, "çãoção"});
  game->run(Set{character_named(game->world(), "Ann"), Premium{}});
  send(ann, asked::AddVip{"Cid"});
  for (int count = 0; count < 2; ++count)
    EXPECT_THAT(answer(ann, asked::AddVip{"Eve"}), HasSubstr("cannot add more"));
  EXPECT_THAT(answer(ann, asked::AddVip{"Eve"}), HasSubstr("wait a moment"));
  const Guest amy = enter("Amy");
  EXPECT_THAT(amy->vips(), ElementsAre("Bob-", "Cid-"));
  EXPECT_EQ(amy->model.society().vips.at(bob_id).note, "ção");
}

TEST_F(Reports, ReachStaffAsOneLineOfText) {
  boot({"reports.length_max=40"});
  const Guest ann = enter("Ann"), gus = enter("Gus"), bob = enter("Bob");
  EXPECT_EQ(say(gus, "/reports"), "There are no reports.");
  EXPECT_EQ(answer(ann, asked::ReportBug{asked::ReportBug::Category::map, "ação\"\nerror {} %s", {7, 8, 9}}),
            "Your report has been sent to the staff.");
  EXPECT_EQ(gus->last_message(),
            fmt::format(R"(Report 1 (bug), 2019-12-20 00:00 UTC, by Ann at {}: "ação\x22\x0Aerror {{}} %s")",
                        Position{7, 8, 9}));
  send(ann, asked::ReportCrash{.assertion = std::string(3000, 'x'), .comment = "boom"});
  EXPECT_THAT(gus->last_message(),
              AllOf(HasSubstr("(crash)"), EndsWith(": \"boom | " + std::string(33, 'x') + "\"")));
  send(ann, asked::ReportViolation{asked::ReportViolation::Kind::bot, 4, "Bob", "never answers"});
  EXPECT_THAT(gus->last_message(), EndsWith(R"(about "Bob": "bot, reason 4 | never answers")"));
  EXPECT_EQ(bob->last_message(), "Welcome!");
  EXPECT_EQ(answer(bob, asked::Thank{}), "");
  EXPECT_EQ(answer(bob, asked::ReportBug{.text = " "}), "Your report is empty.");
  EXPECT_EQ(say(bob, "/reports"), "You may not use that command.");
  EXPECT_THAT(say(gus, "/reports 2"), AllOf(StartsWith("Report 2 "), HasSubstr("\nReport 3 ")));
  EXPECT_THAT(say(gus, "/reports 51"), StartsWith("Usage: "));
}

TEST_F(Reports, AreRationedThroughARestartAndOnlyTheLatestAreKept) {
  boot({"reports.kept=2"});
  const Guest ann = enter("Ann");
  for (const char* text : {"one", "two", "three"}) send(ann, asked::ReportBug{.text = text});
  boot({"reports.kept=2"}, "", 1min);
  EXPECT_THAT(answer(enter("Ann"), asked::ReportBug{.text = "four"}), HasSubstr("too many reports"));
  boot({"reports.kept=2"}, "", 6min);
  send(enter("Ann"), asked::ReportBug{.text = "five"});
  EXPECT_THAT(game->world().all<FiledReport>(), SizeIs(2));
  EXPECT_THAT(say(enter("Gus"), "/reports"), AllOf(StartsWith("Report 3 "), HasSubstr("\nReport 4 "),
                                                   EndsWith("\"five\""), Not(HasSubstr("four"))));
}

}  // namespace
}  // namespace tessera::test::accounts
