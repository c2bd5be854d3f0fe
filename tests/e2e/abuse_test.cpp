// A malformed, oversized, slow or flooding connection is dropped, and nobody else notices.
#include "tests/e2e/server.hpp"

namespace tessera::test {
namespace {

using namespace std::chrono_literals;
using bot::Client;
using bot::Connection;
using classic::Bytes;
namespace client = classic::client;

class Abuse : public ::testing::Test {
 protected:
  void start(std::vector<std::string> settings = {}) {
    settings.emplace_back("flood.lines=0");  // the bystander speaks to show that it plays
    server.emplace(std::move(settings));
    bystander.emplace(server->log_in("Cid", {.connect = {.source = "127.0.0.9"}}));
  }

  void TearDown() override { EXPECT_TRUE(bystander && still_plays(*bystander)); }

  std::array<std::uint16_t, 2> ports() const { return {server->login_port(), server->game_port()}; }

  std::optional<Server> server;
  std::optional<Client> bystander;
};

TEST_F(Abuse, AFirstPacketThatIsNoLogin) {
  start({"net.handshake_timeout=1h"});
  Bytes noise(150, 0xA5);
  noise[0] = 148, noise[1] = 0;
  const std::string_view http = "GET / HTTP/1.1\r\n\r\n";
  for (const std::uint16_t port : ports()) {
    for (const Bytes& bytes :
         {Bytes{0, 0}, Bytes{0xFF, 0xFF}, Bytes{1, 0, 0x0A}, noise, Bytes(http.begin(), http.end())}) {
      Connection connection = Connection::open(port).value();
      ASSERT_TRUE(connection.send(bytes));
      EXPECT_TRUE(connection.wait_until_closed());
    }
  }
}

TEST_F(Abuse, ALoginThatDoesNotAnswerTheChallenge) {
  start();
  Connection connection = Connection::open(server->game_port()).value();
  auto challenge = classic::open_challenge(connection.receive_frame().value().value()).value();
  ++challenge.time;
  const classic::ClientHello hello{
      .kind = classic::HelloKind::game,
      .credentials = {.session_key = "ann\nsecret\n\n0", .character = "Ann", .challenge = challenge}};
  ASSERT_TRUE(
      connection.send(encode_hello(classic::versions().back(), hello, classic::RsaKey::standard()).value()));
  EXPECT_TRUE(connection.wait_until_closed());
  EXPECT_TRUE(server->wait_for_log("failed the challenge"));
}

TEST_F(Abuse, AnUnsoundFrameInPlay) {
  start();
  const std::vector<Bytes> frames{
      {12, 0, 1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0}, {0xFF, 0xFF}, {0, 0}, {1, 0, 7}};
  for (const Bytes& frame : frames) {
    Client ann = server->log_in("Ann");
    ASSERT_TRUE(ann.connection().send(frame));
    EXPECT_TRUE(ann.wait_until_closed());
  }
  Client ann = server->log_in("Ann");
  ASSERT_TRUE(ann.send_payload(Bytes{0x96, 1, 200, 0, 'x'}));  // a line that is cut short
  EXPECT_TRUE(ann.wait_until_closed());
}

TEST_F(Abuse, AnUnknownRequestEndsItsPacketAndNothingMore) {
  start();
  Client ann = server->log_in("Ann");
  ASSERT_TRUE(ann.send_payload(Bytes{0x05, 0x14}));  // the second byte would be a logout
  EXPECT_TRUE(still_plays(ann));
}

TEST_F(Abuse, AConnectionThatNeverFinishesItsLogin) {
  start({"net.handshake_timeout=4s"});
  std::vector<Connection> connections;
  for (const std::uint16_t port : ports()) {
    connections.push_back(Connection::open(port).value());
    connections.push_back(Connection::open(port).value());
    ASSERT_TRUE(connections.back().send(Bytes{200, 0, 1}));
  }
  for (Connection& connection : connections) EXPECT_TRUE(connection.wait_until_closed());
}

TEST_F(Abuse, APlayerWhoOnlyTricklesBytes) {
  start({"net.silence_timeout=5s"});
  Client ann = server->log_in("Ann");
  ASSERT_TRUE(ann.connection().send(Bytes{0, 16}));
  for (int sent = 0; sent < 600 && !ann.connection().wait_until_closed(100ms); ++sent) {
    std::ignore = ann.connection().send(Bytes{0});
    ASSERT_TRUE(still_plays(*bystander));
  }
  EXPECT_TRUE(ann.closed());
  EXPECT_TRUE(server->wait_for_log("net.silence_timeout"));
}

TEST_F(Abuse, AFloodOfFramesOrOfMessagesInOneFrame) {
  start();
  Client ann = server->log_in("Ann");
  ASSERT_TRUE(ann.send_payload(Bytes(1000, 0x6F)));
  EXPECT_TRUE(ann.wait_until_closed());
  EXPECT_TRUE(server->wait_for_log("net.messages_per_second"));

  for (const Bytes& payload : {Bytes{0x6F}, Bytes{}}) {
    Client bob = server->log_in("Bob");
    for (int sent = 0; sent < 5000 && bob.send_payload(payload); ++sent) {
    }
    EXPECT_TRUE(bob.wait_until_closed());
  }
}

TEST_F(Abuse, APlayerWhoStopsReading) {
  start({"net.messages_per_second=100000", "net.unsent_bytes_max=65536"});
  Client ann = server->log_in("Ann", {.connect = {.receive_buffer_bytes = 2048}});
  for (int sent = 0; sent < 30'000 && ann.send(client::Look{{100, 100, 7}}); ++sent) {
  }
  EXPECT_TRUE(server->wait_for_log("net.unsent_bytes_max"));
}

// Her socket fills in the middle of a frame, and other threads take turns in writing to it.
TEST_F(Abuse, APlayerWhoReadsLateGetsAllInOrder) {
  constexpr std::size_t lines = 2500;
  const auto line = [](std::size_t number) { return std::to_string(number) + std::string(200, '.'); };
  start({"net.messages_per_second=100000", "net.unsent_bytes_max=4000000"});
  Client ann = server->log_in("Ann", {.connect = {.receive_buffer_bytes = 2048}});
  for (std::size_t sent = 0; sent < lines; ++sent) {
    ASSERT_TRUE(ann.send(client::Say{.text = line(sent)}));
    ASSERT_TRUE(bystander->catch_up());
  }
  ASSERT_TRUE(ann.catch_up());
  const auto& heard = ann.model().told().speech;
  ASSERT_EQ(heard.size(), lines);
  for (std::size_t number = 0; number < lines; ++number) ASSERT_EQ(heard[number].text, line(number));
}

TEST_F(Abuse, TooManyConnectionsFromOneAddress) {
  start({"net.connections_per_address=3", "net.handshake_timeout=1h"});
  std::vector<Connection> held;
  for (int count = 0; count < 3; ++count) {
    held.push_back(Connection::open(server->game_port()).value());
    ASSERT_FALSE(held.back().receive().empty());
  }
  EXPECT_TRUE(Connection::open(server->login_port())->wait_until_closed());
  Client bob = server->log_in("Bob", {.connect = {.source = "127.0.0.2"}});

  for (Connection& connection : held) {
    ASSERT_TRUE(connection.send(Bytes{0, 0}));
    ASSERT_TRUE(connection.wait_until_closed());
  }
  Client ann = server->log_in("Ann");
  EXPECT_TRUE(still_plays(ann));
}

TEST_F(Abuse, ConnectingTooOften) {
  start({"net.connects_per_minute=4"});
  int greeted = 0;
  for (int count = 0; count < 8; ++count)
    greeted += Connection::open(server->game_port())->receive().empty() ? 0 : 1;
  EXPECT_EQ(greeted, 4);
}

TEST_F(Abuse, MoreConnectionsThanTheServerTakes) {
  start({"net.connections_max=3", "net.handshake_timeout=1h"});
  std::vector<Connection> held;
  int greeted = 0;
  for (int count = 0; count < 5; ++count) {
    held.push_back(Connection::open(server->game_port()).value());
    greeted += held.back().receive().empty() ? 0 : 1;
  }
  EXPECT_EQ(greeted, 2);
}

}  // namespace
}  // namespace tessera::test
