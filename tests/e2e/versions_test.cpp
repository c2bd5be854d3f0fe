// Clients of every version, the operator's key, and server lists, over TCP.
#include <netinet/in.h>
#include <sys/socket.h>

#include <bit>

#include "tests/e2e/server.hpp"

namespace tessera::test::versions {
namespace {

using bot::Client;
using classic::find_version;
using ::testing::HasSubstr;
using ::testing::Not;

const classic::Credentials numbered{.account = "123456", .password = "secret", .character = "Nell"};

void add_numbered(const Server& server) {
  ASSERT_EQ(run_tessera({"account", "add", numbered.account, "--character", "Nell", "--password", "secret",
                         "--store", server.store(), "--set", "accounts.hash_memory_kib=8"})
                .status,
            0);
}

std::string refusal_of(const Server& server, const classic::Version& version,
                       const classic::Credentials& credentials = numbered) {
  const auto list = bot::list_characters(server.login_port(), credentials, {.version = &version});
  return !list && list.error().refused ? list.error().text : "no refusal";
}

void expect_to_play(const Server& server, const classic::Version& version, Client& witness) {
  SCOPED_TRACE(version.number);
  auto nell = Client::log_in(server.login_port(), numbered, server.item_types(), {.version = &version});
  ASSERT_TRUE(nell) << nell.error().text;
  const std::string line = "from " + std::to_string(version.number);
  ASSERT_TRUE(nell->send(classic::client::Say{.text = line}));
  const auto hears = [&](const bot::Model& model) { return model.heard("Nell", line); };
  EXPECT_TRUE(nell->wait_until(hears) && witness.wait_until(hears));
  EXPECT_NE(nell->model().view().visible("Ann"), nullptr);
  EXPECT_EQ(nell->model().told().stats.value().health, 150);
}

const std::vector<std::string> unlimited{"net.connects_per_minute=0", "flood.lines=0", "net.gather=0"};

TEST(Versions, EachLogsInAndIsHeardInOneWorld) {
  Server server(unlimited);
  add_numbered(server);
  Client ann = server.log_in("Ann");
  for (const classic::Version& version : classic::versions()) expect_to_play(server, version, ann);
}

TEST(Versions, TheOriginalClientsAreSpokenToTheirWayWhereTheOperatorSaysSo) {
  std::vector<std::string> settings = unlimited;
  settings.emplace_back("clients.originals=740,8.20-8.22,862");
  Server server(settings);
  add_numbered(server);
  Client ann = server.log_in("Ann");
  // 8.30 gives itself away by its checksum.
  for (const int number : {740, 822, 830, 862})
    expect_to_play(server, original_of(*find_version(number)), ann);
  auto otclient = Client::log_in(server.login_port(), numbered, server.item_types(),
                                 {.version = find_version(822), .system = 10});
  EXPECT_TRUE(otclient && still_plays(*otclient));
}

TEST(Versions, TheListNamesThePortThatSuitsAtThePublicAddress) {
  Server server({"net.public_address=127.0.0.9", "net.public_port=9000"});
  add_numbered(server);
  const auto world_for = [&](int number) {
    return bot::list_characters(server.login_port(), numbered, {.version = find_version(number)})
        .value()
        .worlds.at(0);
  };
  EXPECT_EQ(world_for(840).port, 9002);
  EXPECT_EQ(world_for(842).port, 9001);
  EXPECT_THAT(world_for(1010).ipv4, ::testing::ElementsAre(127, 0, 0, 9));
  EXPECT_EQ(world_for(1011).host, "127.0.0.9");
}

TEST(Versions, AnOldClientIsToldWhenThereIsNoAddressForIt) {
  Server server({"net.public_address=::1"});
  add_numbered(server);
  EXPECT_THAT(refusal_of(server, *find_version(860)), HasSubstr("needs an IPv4 address"));
  EXPECT_EQ(refusal_of(server, *find_version(1098)), "no refusal");
}

TEST(Versions, OneThatIsOffOrUnknownIsToldWhichWorkInItsOwnFraming) {
  Server server({"clients.versions=[760-772, \"8.6\", 1098]"});
  classic::Version unknown = *find_version(1098);
  unknown.number = unknown.protocol = 1100;
  for (const classic::Version& version :
       {*find_version(740), *find_version(800), *find_version(1076), unknown})
    EXPECT_THAT(refusal_of(server, version), HasSubstr("needs version 7.60 to 7.72, 8.60 or 10.98."));
  classic::Version between = *find_version(842);
  between.number = between.protocol = 841;
  EXPECT_THAT(refusal_of(server, between), HasSubstr("The nearest that work are 7.72 and 8.60."));
  EXPECT_EQ(refusal_of(server, *find_version(760)), "The account number or the password is not correct.");
  const auto direct = Client::enter(server.game_port(), numbered, {}, {.version = find_version(854)});
  EXPECT_THAT(direct ? "" : direct.error().text, HasSubstr("Your client is version 8.54."));
}

TEST(Versions, ThePortWithNoChallengeIsNoWayAroundIt) {
  Server server;
  auto connection = bot::Connection::open(server.login_port() + 2).value();
  const classic::ClientHello hello{.kind = classic::HelloKind::game, .credentials = credentials_of("Ann")};
  ASSERT_TRUE(connection.send(encode_hello(*find_version(860), hello, classic::RsaKey::standard()).value()));
  EXPECT_TRUE(server.wait_for_log("This port is not for version 8.60"));
}

TEST(Versions, WrongSettingsStopTheBoot) {
  const TempFolder folder;
  for (const auto& [setting, words] : std::vector<std::pair<std::string, std::string>>{
           {"clients.versions=860,1200", "clients.versions: \"1200\" is no client version"},
           {"clients.originals=900-860", "clients.originals: no client version lies in"},
           {"proxy.trusted=nonsense", "proxy.trusted: "},
           {"net.public_address=127.0.0.1:7171", "with no port"},
           {"net.public_address=0.0.0.0", "that players reach"},
           {"clients.folder=nowhere", "clients.folder is \"nowhere\""},
           {"clients.rsa_key=" + (folder / "none.pem"), "No such file"},
           {"clients.rsa_key=" + folder.write("bad.pem", "hello"), "no private key in PEM"}}) {
    const Finished run = run_tessera({"check", "--set", setting});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr(words));
  }
}

std::string make_key(const TempFolder& folder, const std::string& bits) {
  std::string file = folder / (bits + ".pem");
  EXPECT_EQ(Process({"/usr/bin/env", "openssl", "genrsa", "-out", file, bits}).wait().status, 0);
  return file;
}

TEST(Versions, TheOperatorsOwnKeyReplacesTheStandardOne) {
  const TempFolder folder;
  EXPECT_THAT(run_tessera({"rsa", "--set", "clients.rsa_key=" + make_key(folder, "2048")}).err,
              HasSubstr("1024 bits"));
  const std::string file = make_key(folder, "1024");
  const classic::RsaKey key = classic::RsaKey::from_pem(contents(file)).value();
  EXPECT_EQ(run_tessera({"rsa", "--set", "clients.rsa_key=" + file}).out, key.modulus() + "\n");
  EXPECT_THAT(run_tessera({"rsa"}).out, ::testing::StartsWith("1091201329673994292788609605089955415282375"));

  Server server({"clients.rsa_key=" + file});
  Client ann = server.log_in("Ann", {.rsa = key});
  EXPECT_TRUE(still_plays(ann));
  EXPECT_FALSE(Client::log_in(server.login_port(), credentials_of("Bob"), server.item_types()));
}

// All that comes until the server hangs up.
std::string poll(const Server& server, std::string_view request) {
  const bot::Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const auto address = std::bit_cast<sockaddr>(sockaddr_in{
      .sin_family = AF_INET, .sin_port = htons(server.login_port()), .sin_addr = {htonl(INADDR_LOOPBACK)}});
  EXPECT_EQ(connect(socket.number(), &address, sizeof address), 0);
  EXPECT_GT(send(socket.number(), request.data(), request.size(), MSG_NOSIGNAL), 0);
  std::string answer;
  std::array<char, 4096> chunk{};
  for (ssize_t size = 0; (size = recv(socket.number(), chunk.data(), chunk.size(), 0)) > 0;)
    answer.append(chunk.data(), static_cast<std::size_t>(size));
  return answer;
}

using namespace std::string_view_literals;
constexpr auto xml_poll = "\x06\x00\xFF\xFFinfo"sv;

// The server counts once a second.
std::string xml_with(const Server& server, std::string_view part) {
  std::string xml = poll(server, xml_poll);
  for (int tries = 0; tries < 100 && xml.find(part) == std::string::npos; ++tries) {
    usleep(100'000);
    xml = poll(server, xml_poll);
  }
  return xml;
}

TEST(Status, TellsServerListsWhoPlaysAndKeepsTheRecord) {
  Server server({"net.world_name=Tom & \"Jerry\"", "net.motd=<b>olá</b>", "queue.players_max=50",
                 "rates.experience=2.5", "status.owner=Ada", "clients.versions=740-860"});
  Client ann = server.log_in("Ann", {.version = find_version(860)});
  const std::string xml = xml_with(server, "online=\"1\"");
  for (const char* part :
       {"<?xml version=\"1.0\"?><tsqp version=\"1.0\"><serverinfo uptime=\"",
        "ip=\"127.0.0.1\" servername=\"Tom &amp; &quot;Jerry&quot;\"", "client=\"8.60\"",
        "<players online=\"1\" max=\"50\" peak=\"1\"/>", "<owner name=\"Ada\"", "experience=\"2.5\"",
        "<npcs total=\"4\"/>", "<motd>&lt;b&gt;olá&lt;/b&gt;</motd>"})
    EXPECT_THAT(xml, HasSubstr(part));
  EXPECT_THAT(xml, Not(HasSubstr("<monsters total=\"0\"")));

  // The counts, the list, and whether "aNN" plays.
  EXPECT_EQ(poll(server,
                 "\x09\x00\xFF\x01\x68\x00\x03\x00"
                 "aNN"sv),
            "\x1D\x00"
            "\x20\x01\0\0\0\x32\0\0\0\x01\0\0\0"
            "\x21\x01\0\0\0\x03\0"
            "Ann\x01\0\0\0"
            "\x22\x01"sv);
  EXPECT_EQ(poll(server, "\x06\x00\xFF\xFFinfx"sv), "");

  ASSERT_TRUE(ann.send(classic::client::Logout{}));
  EXPECT_THAT(xml_with(server, "online=\"0\""), HasSubstr("online=\"0\" max=\"50\" peak=\"1\""));
  server.stop();
  server.start();
  EXPECT_THAT(poll(server, xml_poll), HasSubstr("online=\"0\" max=\"50\" peak=\"1\""));
}

TEST(Status, CanBeSwitchedOff) {
  const Server server({"status.answers=false"});
  EXPECT_EQ(poll(server, xml_poll), "");
}

}  // namespace
}  // namespace tessera::test::versions
