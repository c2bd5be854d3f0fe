// Premium time, bans, the queue and reports, with the command line beside a running server.
#include "tests/e2e/server.hpp"
#include "tools/bot/native_connection.hpp"

namespace tessera::test::accounts {
namespace {

using bot::Client;
using bot::Model;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string operate(const Server& server, std::vector<std::string> words) {
  words.insert(words.end(), {"--store", server.store()});
  const Finished finished = run_tessera(std::move(words));
  EXPECT_EQ(finished.status, 0) << finished.err;
  return finished.out;
}

template <class T>
std::string refusal_of(const tl::expected<T, bot::Failure>& attempt) {
  return attempt ? "let in" : attempt.error().text;
}

// What the login port says, and the game port to a password and to an earlier session key.
std::vector<std::string> verdicts(const Server& server, const std::string& name, const std::string& key) {
  classic::Credentials keyed = credentials_of(name);
  keyed.session_key = key;
  return {refusal_of(bot::list_characters(server.login_port(), credentials_of(name))),
          refusal_of(Client::enter(server.game_port(), credentials_of(name), server.item_types())),
          refusal_of(Client::enter(server.game_port(), keyed, server.item_types()))};
}

classic::CharacterList list_of(const Server& server, const std::string& name) {
  return bot::list_characters(server.login_port(), credentials_of(name)).value();
}

TEST(AccountsServed, ABanPutsOutAndIsToldAtBothPortsUntilItIsLifted) {
  Server server({"membership.poll_interval=20ms"});
  const std::string key = list_of(server, "Ann").session_key;
  Client ann = server.log_in("Ann"), bob = server.log_in("Bob");
  operate(server, {"account", "ban", "ANN", "--until", "2099-04-09 17:05Z", "--reason", "má ação"});
  const std::string notice = "Your account is banned until 2099-04-09 17:05 UTC. Reason: má ação";
  ASSERT_TRUE(ann.wait_until_closed());
  EXPECT_EQ(ann.model().told().texts.back().text, notice);
  EXPECT_THAT(verdicts(server, "Ann", key), ::testing::Each(notice));
  EXPECT_TRUE(still_plays(bob));
  classic::Credentials guess = credentials_of("Ann");
  guess.password = "wrong";
  EXPECT_THAT(refusal_of(bot::list_characters(server.login_port(), guess)), HasSubstr("not correct"));

  operate(server, {"account", "unban", "--character", "Ann"});
  operate(server, {"account", "ban", "--address", "127.0.0.0/8"});
  ASSERT_TRUE(bob.wait_until_closed());
  EXPECT_THAT(verdicts(server, "Ann", key), ::testing::Each("Your address is banned for good."));
  operate(server, {"account", "unban", "--address", "127.0.0.0/8"});
  operate(server, {"account", "ban", "--address", "::/0"});
  EXPECT_THAT(verdicts(server, "Ann", key), ::testing::Each("let in"));
}

TEST(AccountsServed, WhoSignsUpNativelyAlsoPlaysWithAClassicClient) {
  Server server({"sign_up.password_length_min=6"});
  auto newcomer = bot::NativeConnection::open(static_cast<std::uint16_t>(server.login_port() + 8)).value();
  ASSERT_TRUE(newcomer.greet());
  ASSERT_TRUE(newcomer.sign_up("Zoë", "secret"));
  const auto account = newcomer.create_character("Zoë", native::v1::CreateCharacter::FEMALE).value();
  EXPECT_THAT(verdicts(server, "Zoë", account.session_key()), ::testing::Each("let in"));
}

TEST(AccountsServed, PremiumTimeIsListedAndFollowsTheCommandLine) {
  Server server({"membership.poll_interval=20ms", "premium.free=false"});
  const auto shows = [](bool premium) {
    return [premium](const Model& model) {
      return model.told().basic_data && model.told().basic_data->premium == premium;
    };
  };
  EXPECT_FALSE(list_of(server, "Ann").premium);
  Client ann = server.log_in("Ann");
  ASSERT_TRUE(ann.wait_until(shows(false)));
  operate(server, {"account", "premium", "ann", "--add", "30"});
  ASSERT_TRUE(ann.wait_until(shows(true)));
  const classic::CharacterList list = list_of(server, "Ann");
  EXPECT_TRUE(list.premium);
  EXPECT_EQ((list.premium_end - std::time(nullptr) + 3600) / 86400, 30);
  EXPECT_EQ(ann.model().told().basic_data->premium_end, list.premium_end);
  operate(server, {"account", "premium", "ann", "--take", "30"});
  EXPECT_TRUE(ann.wait_until(shows(false)));
}

TEST(AccountsServed, TheDefaultPackGivesEveryoneFreePremium) {
  Server server;
  const classic::CharacterList list = list_of(server, "Ann");
  EXPECT_TRUE(list.premium && list.premium_end == 0);
  Client ann = server.log_in("Ann");
  ASSERT_TRUE(ann.catch_up());
  EXPECT_TRUE(ann.model().told().basic_data.value().premium);
}

TEST(AccountsServed, AFullWorldMakesALoginWait) {
  Server server({"queue.players_max=1"});
  Client ann = server.log_in("Ann");
  EXPECT_THAT(refusal_of(Client::log_in(server.login_port(), credentials_of("Bob"), server.item_types())),
              HasSubstr("place 1 "));
  ASSERT_TRUE(ann.send(classic::client::Logout{}));
  ASSERT_TRUE(ann.wait_until_closed());
  Client bob = server.log_in("Bob");
  EXPECT_TRUE(still_plays(bob));
}

TEST(AccountsServed, AReportForgesNoLogLineAndABanByStaffIsAudited) {
  Server server;
  operate(server,
          {"account", "add", "gus", "--password", "secret", "--character", "Gus", "--group", "gamemaster"});
  Client ann = server.log_in("Ann"), gus = server.log_in("Gus");
  ASSERT_TRUE(ann.send(classic::client::ReportBug{.text = "ação\r\nforged\x1B[2J"}));
  ASSERT_TRUE(server.wait_for_log(R"("ação\x0D\x0Aforged\x1B[2J")"));
  EXPECT_THAT(server.log(), Not(HasSubstr("\nforged")));

  ASSERT_TRUE(gus.send(classic::client::Say{.text = "/banaccount Ann, forever, forgery"}));
  ASSERT_TRUE(ann.wait_until_closed());
  server.stop();
  EXPECT_THAT(operate(server, {"audit", "character", "Gus"}),
              HasSubstr("Banned the account of Ann for good."));
  EXPECT_THAT(operate(server, {"account", "bans"}),
              AllOf(StartsWith("account"), HasSubstr("Gus"), HasSubstr("forgery")));
  server.start();
  EXPECT_THAT(refusal_of(bot::list_characters(server.login_port(), credentials_of("Ann"))),
              HasSubstr("forgery"));
}

}  // namespace
}  // namespace tessera::test::accounts
