// Our bots behind a proxy. tests/e2e/native/ has the rest of the PROXY protocol, and of the native ports.
#include "protocol/proxy/header.hpp"
#include "tests/e2e/server.hpp"
#include "tools/bot/native_connection.hpp"

namespace tessera::test {
namespace {

// Of the client 203.0.113.`host`, which has reached the proxy at 192.0.2.1.
bot::ConnectOptions by_proxy(std::uint8_t host, proxy::HeaderForm form) {
  const proxy::Route route{false, {{203, 0, 113, host}, 40000}, {{192, 0, 2, 1}, 7171}};
  return {.source = "127.0.0.5", .preface = encode_header(form, route)};
}

TEST(Proxied, ClassicClientsPlayFromTheAddressesInTheirHeaders) {
  Server server({"proxy.trusted=[127.0.0.4/30]", "flood.lines=0"});
  bot::Client ann = server.log_in("Ann", {.connect = by_proxy(7, proxy::HeaderForm::text)});
  bot::Client bob = server.log_in("Bob", {.connect = by_proxy(8, proxy::HeaderForm::binary)});
  bot::Client cid = server.log_in("Cid");
  for (bot::Client* client : {&ann, &bob, &cid}) EXPECT_TRUE(still_plays(*client));
  EXPECT_TRUE(server.wait_for_log("Ann logged in from 203.0.113.7"));
  EXPECT_TRUE(server.wait_for_log("Bob logged in from 203.0.113.8"));
  EXPECT_TRUE(server.wait_for_log("Cid logged in from 127.0.0.1"));

  const auto list = bot::list_characters(server.login_port(), credentials_of("Ann"),
                                         {.connect = by_proxy(7, proxy::HeaderForm::binary)});
  EXPECT_EQ(list.value().worlds.at(0).host, "192.0.2.1");
}

TEST(Proxied, TheGamePortDoesNotSpeakBeforeTheHeader) {
  Server server({"proxy.trusted=[127.0.0.5]", "net.handshake_timeout=300ms"});
  auto connection = bot::Connection::open(server.game_port(), {.source = "127.0.0.5"}).value();
  EXPECT_THAT(connection.receive(), ::testing::IsEmpty());
  EXPECT_TRUE(connection.closed());
  EXPECT_TRUE(server.wait_for_log("dropped 127.0.0.5: its PROXY header did not come in time"));
}

TEST(Proxied, TheNativeBotIsRefusedAndThenPlays) {
  Server server({"proxy.trusted=[127.0.0.5]"});
  const auto enter = [&](const std::string& password) {
    const auto port = static_cast<std::uint16_t>(server.login_port() + 8);
    return bot::NativeConnection::open(port, by_proxy(9, proxy::HeaderForm::binary))
        .value()
        .enter("ann", password, "Ann");
  };
  EXPECT_EQ(enter("wrong").error().refusal.value().reason(), native::v1::Refusal::LOGIN);

  const bot::NativeEntry entry = enter("secret").value();
  EXPECT_EQ(entry.account.characters(0).name(), "Ann");
  EXPECT_EQ(entry.first.number(), 1);
  EXPECT_TRUE(server.wait_for_log("Ann logged in from 203.0.113.9"));
}

}  // namespace
}  // namespace tessera::test
