// Logging in and playing, over TCP.
#include "tests/e2e/server.hpp"

namespace tessera::test {
namespace {

using bot::Client;
using bot::Model;
using classic::Direction;
using classic::Position;
using ::testing::HasSubstr;
using ::testing::SizeIs;
namespace client = classic::client;

// In harbour.
constexpr Position temple{100, 100, 7};
constexpr Position lever{102, 100, 7};
constexpr Position pressure_switch{98, 100, 7};

auto shows(Position position, std::uint16_t item) {
  return [=](const Model& model) { return model.view().find_item(position, item).has_value(); };
}

std::string refusal(const tl::expected<Client, bot::Failure>& attempt) {
  return !attempt && attempt.error().refused ? attempt.error().text : "no refusal";
}

TEST(Play, TwoPlayersSeeAndHearEachOtherAndPullTheLever) {
  Server server;
  Client ann = server.log_in("Ann");
  Client bob = server.log_in("Bob");
  EXPECT_EQ(ann.model().view().centre(), temple);

  ASSERT_TRUE(ann.send(client::Say{.text = "ação"}));
  EXPECT_TRUE(bob.wait_until([](const Model& model) { return model.heard("Ann", "ação"); }));

  ASSERT_TRUE(ann.send(client::Use{lever, 200, ann.model().view().find_item(lever, 200).value()}));
  EXPECT_TRUE(bob.wait_until(shows(lever, 201)));
  EXPECT_EQ(bob.model().view().visible("Ann")->position, (Position{101, 100, 7}));

  ASSERT_TRUE(bob.send(client::AutoWalk{{Direction::west, Direction::west}}));
  EXPECT_TRUE(ann.wait_until(shows(pressure_switch, 203)));
  ASSERT_TRUE(bob.send(client::Logout{}));
  EXPECT_TRUE(bob.wait_until_closed());
  EXPECT_TRUE(ann.wait_until(shows(pressure_switch, 202)));
  EXPECT_EQ(ann.model().view().visible("Bob"), nullptr);

  EXPECT_EQ(server.log_in("Ann").model().picture(), ann.model().picture());
}

TEST(Play, OnePlayerHandsAnotherSomeCoins) {
  constexpr std::uint16_t coin = 220;
  constexpr std::uint8_t back = 3, last_place = 4;
  const auto has_coins = [](int count) {
    return [count](const Model& model) {
      return model.windows().contains(0) && model.windows().at(0).items.at(last_place).count == count;
    };
  };
  Server server;
  Client ann = server.log_in("Ann");
  Client bob = server.log_in("Bob");
  for (Client* player : {&ann, &bob}) {
    ASSERT_TRUE(player->catch_up());
    ASSERT_TRUE(
        player->send(client::Use{client::in_slot(back), player->model().told().inventory.at(back).id}));
    ASSERT_TRUE(player->wait_until(has_coins(20)));
  }

  ASSERT_TRUE(ann.send(client::Move{{client::in_window(0, last_place), coin}, temple, 7}));
  EXPECT_TRUE(ann.wait_until(has_coins(13)));
  ASSERT_TRUE(bob.wait_until(shows(temple, coin)));
  const client::Pick pile{temple, coin, bob.model().view().find_item(temple, coin).value()};
  ASSERT_TRUE(bob.send(client::Move{pile, client::in_slot(back), 7}));
  EXPECT_TRUE(bob.wait_until(has_coins(27)));
  EXPECT_TRUE(ann.wait_until(std::not_fn(shows(temple, coin))));

  const std::string patched = bob.model().picture({.windows = true});
  ASSERT_TRUE(bob.send(client::ResendContainer{0}));
  ASSERT_TRUE(bob.wait_until([](const Model& model) { return model.told().whole_containers == 2; }));
  EXPECT_EQ(bob.model().picture({.windows = true}), patched);
}

TEST(Login, ASecondLoginTakesOver) {
  Server server;
  Client bob = server.log_in("Bob");
  Client first = server.log_in("Ann");
  Client second = server.log_in("Ann");

  EXPECT_TRUE(first.wait_until_closed());
  EXPECT_TRUE(first.model().read("logged in elsewhere"));
  EXPECT_TRUE(still_plays(second));
  ASSERT_TRUE(bob.catch_up());
  EXPECT_EQ(std::ranges::count(bob.model().view().creatures(), "Ann",
                               [](const auto& known) { return known.second.name; }),
            1);
  EXPECT_NE(bob.model().view().visible("Ann"), nullptr);
}

TEST(Login, ALostConnectionTakesItsCharacterOutOfTheWorld) {
  Server server;
  Client ann = server.log_in("Ann");
  Client bob = server.log_in("Bob");
  ASSERT_TRUE(ann.wait_until([](const Model& model) { return model.view().visible("Bob") != nullptr; }));
  bob.connection().close();
  EXPECT_TRUE(ann.wait_until([](const Model& model) { return model.view().visible("Bob") == nullptr; }));
}

TEST(Login, TheListNamesTheWorldAndItsAddress) {
  Server plain;
  EXPECT_EQ(bot::list_characters(plain.login_port(), credentials_of("Ann"))->worlds.at(0).host, "127.0.0.1");

  Server named({"net.world_name=Açores", "net.public_address=play.example", "net.motd=Hello"});
  const auto list = bot::list_characters(named.login_port(), credentials_of("Ann")).value();
  EXPECT_EQ(list.worlds.at(0).name, "Açores");
  EXPECT_EQ(list.worlds.at(0).host, "play.example");
  EXPECT_EQ(list.worlds.at(0).port, named.game_port());
  EXPECT_EQ(list.motd, "Hello");
}

TEST(Login, WrongCredentialsAreRefusedOnBothPorts) {
  Server server;
  const auto enter = [&](const classic::Credentials& credentials) {
    return Client::enter(server.game_port(), credentials, server.item_types());
  };
  const classic::Credentials wrong{.account = "ann", .password = "guess", .character = "Ann"};
  EXPECT_THAT(refusal(Client::log_in(server.login_port(), wrong, server.item_types())),
              HasSubstr("password"));
  EXPECT_THAT(refusal(enter(wrong)), HasSubstr("password"));
  EXPECT_THAT(refusal(enter({.account = "ann", .password = "secret", .character = "Bob"})),
              HasSubstr("no character"));
  EXPECT_THAT(refusal(enter({.session_key = "made up", .character = "Ann"})), HasSubstr("again"));
  EXPECT_TRUE(enter(credentials_of("Ann")));
}

TEST(Login, GuessingIsThrottledForThatAddressOnly) {
  Server server({"accounts.failures_max=3"});
  const bot::ClientOptions guesser{.connect = {.source = "127.0.0.2"}};
  for (int guess = 0; guess < 3; ++guess) {
    EXPECT_FALSE(bot::list_characters(server.login_port(), {.account = "ann", .password = "guess"}, guesser));
  }
  EXPECT_THAT(
      refusal(Client::log_in(server.login_port(), credentials_of("Ann"), server.item_types(), guesser)),
      HasSubstr("Too many"));
  Client ann = server.log_in("Ann");
  EXPECT_TRUE(still_plays(ann));
}

TEST(Serve, StopsCleanlyWithPlayersOnlineAndKeepsAccounts) {
  Server server;
  Client ann = server.log_in("Ann");
  auto idle = bot::Connection::open(server.game_port());
  ASSERT_EQ(run_tessera(
                {"account", "add", "dee", "--character", "Dee", "--pack", harbour, "--store", server.store()},
                "secret\n")
                .status,
            0);
  Client dee = server.log_in("Dee");

  EXPECT_EQ(server.stop().status, 0);
  EXPECT_TRUE(ann.wait_until_closed());
  EXPECT_TRUE(ann.model().read("shutting down"));

  server.start();
  dee = server.log_in("Dee");
  EXPECT_TRUE(still_plays(dee));
}

TEST(Serve, PlaysAcrossSeveralIoThreads) {
  Server server({"server.io_threads=3"});
  std::vector<Client> players;
  for (const char* name : {"Ann", "Bob", "Cid"}) players.push_back(server.log_in(name));
  ASSERT_TRUE(players[0].send(client::Say{.text = "hello"}));
  for (Client& player : players) {
    EXPECT_TRUE(player.wait_until([](const Model& model) { return model.heard("Ann", "hello"); }));
  }
}

TEST(Serve, SaysWhyItCannotStart) {
  Server running;
  const TempFolder folder;
  const std::string typo = folder.write("typo.yaml", "log:\n  level: info\nnet:\n  gathr: 5ms\n");
  const std::string wrong_type = folder.write("type.yaml", "server:\n  port: many\n");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--port", std::to_string(running.login_port())}, "Address already in use"},
      {{"--bind", "nowhere"}, "no IP address"},
      {{"--set", "profile=bench", "--bind", "0.0.0.0"}, "loopback only"},
      {{"--config", typo}, "typo.yaml:4: net.gathr is an unknown key. Did you mean \"gather\"?"},
      {{"--config", wrong_type}, "type.yaml:2: server.port is \"many\""},
      {{"--set", "systems.off=levr"}, "Did you mean \"lever\"?"},
      {{"--store", folder / "no/such/folder.db"}, "folder.db"}};
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), {"serve", "--pack", harbour, "--store", folder / "world.db"});
    const Finished finished = run_tessera(arguments);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
}

TEST(Serve, TheBenchProfileGivesTheTestCharacterOnATfsPack) {
  const auto corpus = corpus_folder();
  if (!corpus) GTEST_SKIP() << "TESSERA_CORPUS names no folder of real packs";
  Server server({"profile=bench"}, (*corpus / "tfs-7.4").string());
  Client ann = server.log_in("Ann");
  ASSERT_TRUE(ann.catch_up());
  EXPECT_EQ(ann.model().view().centre(), (Position{1000, 1000, 7}));
  EXPECT_EQ(ann.model().told().stats->level, 100);
  EXPECT_THAT(ann.model().told().inventory, SizeIs(5));
}

}  // namespace
}  // namespace tessera::test
