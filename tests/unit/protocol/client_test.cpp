// The bot's client and bare connection, against a scripted server on loopback.
#include "tools/bot/client.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include <future>

#include "tests/unit/protocol/scenery.hpp"

namespace tessera::classic::test {
namespace {

using namespace std::chrono_literals;
using bot::Client;
using bot::Connection;
using bot::Model;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Position home{100, 100, 7};
const Credentials ann{.account = "1", .password = "secret", .character = "Ann"};

class Listener {
 public:
  Listener() {
    auto address =
        std::bit_cast<sockaddr>(sockaddr_in{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}});
    socklen_t size = sizeof address;
    EXPECT_EQ(bind(socket_.number(), &address, size), 0);
    EXPECT_EQ(listen(socket_.number(), 4), 0);
    EXPECT_EQ(getsockname(socket_.number(), &address, &size), 0);
    port = ntohs(std::bit_cast<sockaddr_in>(address).sin_port);
  }

  Connection accept() {
    pollfd watch{.fd = socket_.number(), .events = POLLIN};
    if (poll(&watch, 1, 10'000) != 1) throw std::runtime_error("nobody connected");
    sockaddr address{};
    socklen_t size = sizeof address;
    Connection connection{bot::Descriptor{::accept(socket_.number(), &address, &size)}};
    last_source = ntohl(std::bit_cast<sockaddr_in>(address).sin_addr.s_addr);
    return connection;
  }

  std::uint16_t port = 0;
  std::uint32_t last_source = 0;

 private:
  bot::Descriptor socket_{socket(AF_INET, SOCK_STREAM, 0)};
};

// The server's end of one connection, past its first packet.
struct Peer {
  Peer(Listener& listener, bool challenged) : connection(listener.accept()) {
    Bytes challenge;
    if (challenged) seal_challenge({7, 8}, challenge);
    EXPECT_TRUE(connection.send(challenge));
    hello = decode_hello(connection.receive_frame().value().value(), RsaKey::standard()).value();
    EXPECT_EQ(hello.credentials.challenge, (challenged ? Challenge{7, 8} : Challenge{}));
  }

  void send(const Bytes& payload) {
    Bytes frame;
    EXPECT_TRUE(seal(hello.framing, payload, frame) && connection.send(frame));
  }

  void tell(const auto&... messages) { send(encoded(*hello.version, messages...)); }

  ClientMessage hear() {
    Bytes frame = connection.receive_frame().value().value();
    ByteView payload = open(hello.framing, frame).value();
    return decode_client_message(payload, *hello.version).value();
  }

  void admit() {
    tell(server::LoginAccepted{1}, server::Pending{});
    if (hello.version->pending_state) {
      EXPECT_EQ(hear(), ClientMessage{client::EnterWorld{}});
      tell(server::EnterWorld{});
    }
    send(Scenery{{{home, {grass, Creature{.id = 1, .name = "Ann"}}}}}.whole_map(*hello.version, home));
  }

  Connection connection;
  Hello hello;
};

void serve_a_short_visit(Listener& login_port, Listener& game_port, const Version& row) {
  Peer login{login_port, false};
  EXPECT_EQ(login.hello.credentials.password, "secret");
  login.tell(
      CharacterList{.session_key = "key", .worlds = {{.port = game_port.port}}, .characters = {{"Ann"}}});

  Peer game{game_port, row.challenge};
  EXPECT_EQ(game.hello.credentials.session_key, row.session_key ? "key" : "");
  game.admit();
  game.tell(server::Speech{.speaker = "Ann", .text = std::get<client::Say>(game.hear()).text},
            server::Ping{});
  EXPECT_EQ(game.hear(), ClientMessage{client::Pong{}});
  EXPECT_EQ(game.hear(), ClientMessage{client::Ping{}});
  game.tell(server::Text{.text = "before"});
  game.tell(server::Pong{});
  EXPECT_EQ(game.hear(), ClientMessage{client::Logout{}});
  game.tell(server::Text{.text = "farewell"});
}

TEST(BotClient, LogsInPlaysAndSeesTheEnd) {
  for (const Version* row : {&version(760), &version(772), &version(860), &latest()}) {
    Listener login_port;
    Listener game_port;
    auto served = std::async(std::launch::async, [&] { serve_a_short_visit(login_port, game_port, *row); });
    auto bot = Client::log_in(login_port.port, ann, item_types(), {.version = row, .connect = {"127.1.2.3"}});
    ASSERT_TRUE(bot) << bot.error().text;
    EXPECT_EQ(bot->model().view().centre(), home);

    const auto echoed = [](const Model& model) { return model.heard("Ann", "ação"); };
    EXPECT_FALSE(bot->wait_until(echoed, 5ms));
    ASSERT_TRUE(bot->send(client::Say{.text = "ação"}));
    EXPECT_TRUE(bot->wait_until(echoed));
    EXPECT_TRUE(bot->catch_up() && bot->model().read("before"));
    EXPECT_FALSE(bot->closed());
    ASSERT_TRUE(bot->send_payload(hex("14")));
    EXPECT_TRUE(bot->wait_until_closed() && bot->model().read("farewell"));
    served.get();
    EXPECT_EQ(game_port.last_source, 0x7F010203);
  }
}

TEST(BotClient, ReportsARefusalFromEitherServer) {
  Listener listener;
  auto served = std::async(std::launch::async, [&] {
    Peer{listener, false}.tell(LoginRefusal{"Wrong password."});
    Peer game{listener, true};
    game.tell(server::LoginRefused{game.hello.credentials.session_key});
  });
  const auto list = bot::list_characters(listener.port, ann);
  ASSERT_FALSE(list);
  EXPECT_TRUE(list.error().refused);
  EXPECT_EQ(list.error().text, "Wrong password.");
  const auto bot = Client::enter(listener.port, ann, item_types());
  ASSERT_FALSE(bot);
  EXPECT_TRUE(bot.error().refused);
  EXPECT_EQ(bot.error().text, "1\nsecret\n\n0");
  served.get();
}

TEST(BotClient, AFaultFailsEveryWait) {
  Listener listener;
  auto served = std::async(std::launch::async, [&] {
    Peer game{listener, true};
    game.admit();
    game.tell(server::Text{.text = "hello"}, server::RemoveThing{{home, 5}});
  });
  Client bot = Client::enter(listener.port, ann, item_types()).value();
  EXPECT_FALSE(bot.wait_until([](const Model& model) { return model.read("hello"); }));
  EXPECT_THAT(bot.model().faults(), ElementsAre(HasSubstr("names nothing")));
  served.get();
}

TEST(BotConnection, CarriesAnyBytesAndTellsSilenceFromClosing) {
  Listener listener;
  Connection ours = Connection::open(listener.port).value();
  Connection theirs = listener.accept();
  ASSERT_TRUE(ours.send(hex("FF")));
  EXPECT_EQ(theirs.receive(), hex("FF"));
  EXPECT_FALSE(ours.wait_until_closed(5ms));
  theirs.close();
  EXPECT_TRUE(ours.wait_until_closed());
  EXPECT_FALSE(ours.send(hex("FF")));
}

TEST(BotConnection, AFloodThatNobodyReadsTimesOut) {
  Listener listener;
  Connection ours = Connection::open(listener.port).value();
  const Bytes flood(1 << 20);
  int sent = 0;
  while (sent < 256 && ours.send(flood, 20ms)) ++sent;
  EXPECT_LT(sent, 256);
}

TEST(BotConnection, TakesOnlyALoopbackSource) {
  const Listener listener;
  for (const char* source : {"0.0.0.0", "127.1", "localhost"}) {
    const auto connection = Connection::open(listener.port, {.source = source});
    ASSERT_FALSE(connection);
    EXPECT_THAT(connection.error(), HasSubstr("no loopback address"));
  }
}

}  // namespace
}  // namespace tessera::classic::test
