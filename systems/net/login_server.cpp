// The login server checks a password, and answers with the account's characters and where to play them.
// It answers server lists' polls too.
#include "systems/net/login_server.hpp"

#include "server/prelude.hpp"
#include "systems/accounts/networks.hpp"
#include "systems/accounts/premium_time.hpp"
#include "systems/net/ipv4.hpp"

namespace {

using namespace tessera::net;

struct Answer {
  classic::Framing framing;
  classic::Bytes payload;
};

// A client shows the message again only when this changes.
std::uint32_t motd_number(const std::string& motd) {
  return static_cast<std::uint32_t>(std::hash<std::string>()(motd) % 1'000'000'000);
}

// Clients take premium without an end, or the most days that there can be, for free premium.
void show_premium(classic::CharacterList& list, Time until, bool is_free, Time now) {
  constexpr std::int64_t days_max = std::numeric_limits<std::uint16_t>::max();
  const std::int64_t days = is_free ? days_max : std::min(premium_days_left(until, now), days_max - 1);
  list.premium = days > 0;
  list.premium_days = static_cast<std::uint16_t>(days);
  list.premium_end = list.premium && !is_free ? unix_seconds(until) : 0;
}

// A name cannot be judged until it is looked up.
Result<> check_public_address(const std::string& text) {
  const bool is_address = text.find('/') == std::string::npos && parse_network(text).has_value();
  const bool is_name = text.find_first_of(":/ \t") == std::string::npos;
  if ((is_address || is_name) && text != "0.0.0.0" && text != "::") return {};
  return fail("net.public_address is \"{}\". Give the address or the name that players reach, with no port",
              text);
}

Result<classic::CharacterList> list_at_home(const WorldDoors& doors, const Account& account,
                                            const classic::Version& version, const std::string& reached_at) {
  return listed_world(doors, version, reached_at).map([&](classic::ListedWorld world) {
    classic::CharacterList list{.worlds = {std::move(world)}};
    for (const CharacterEntry& character : account.characters) list.characters.push_back({character.name});
    return list;
  });
}

Result<classic::CharacterList> list_characters(const LoginDesk& desk, const classic::Hello& hello,
                                               const LoginAttempt& attempt, const std::string& reached_at) {
  if (const auto served = desk.greeter.check_version(hello); !served) return tl::unexpected(served.error());
  auto admission = log_in(*desk.accounts, hello, attempt);
  if (!admission) return fail("{}", admission.error().message);
  if (admission->account.characters.empty()) return fail("This account has no character yet.");
  auto list = desk.list(admission->account, *hello.version, reached_at);
  if (!list) return list;

  list->motd_number = motd_number(desk.settings.motd);
  list->motd = desk.settings.motd;
  list->session_key = std::move(admission->session_key);
  show_premium(*list, admission->account.standing.premium_until, desk.is_premium_free, attempt.now);
  return list;
}

void answer_poll(Connection& client, classic::ByteView frame, const StatusBoard& board) {
  const auto poll = status::decode_poll(frame);
  if (!poll) return client.drop(fmt::format("its poll is unsound: {}", describe(poll.error())));
  client.send(board.answer(*poll, client.local_address(), client.now()));
}

Task answer_login(std::shared_ptr<Connection> client, std::shared_ptr<const LoginDesk> desk) {
  const HangUpGuard guard(*client);
  client->expire_after(desk->settings.handshake_timeout, "it did not log in in time");
  std::span<std::uint8_t> frame;
  while ((frame = client->take_frame()).empty() && client->is_open()) co_await client->more();
  if (frame.empty()) co_return;
  if (status::is_poll(frame)) co_return answer_poll(*client, frame, *desk->board);

  client->expire_after(verdict_timeout, "too many logins are waiting");
  const auto judge = [desk, bytes = classic::Bytes(frame.begin(), frame.end()),
                      reached_at = client->local_address(),
                      attempt = LoginAttempt{client->origin(), client->now(), client->peer()}] {
    return desk->greeter.read_hello(bytes, classic::HelloKind::login)
        .map([&](const classic::Hello& hello) -> Answer {
          const auto list = list_characters(*desk, hello, attempt, reached_at);
          if (list) return {hello.framing, encoded(*hello.version, *list)};
          log::info("refused a login from {}: {}", attempt.address, list.error().message);
          return {hello.framing, encoded(*hello.version, classic::LoginRefusal{list.error().message})};
        });
  };
  const Result<Answer> answer = co_await offload(judge);
  if (!answer) co_return client->drop(answer.error().message);
  client->set_framing(answer->framing);
  client->deliver(answer->payload);
}

}  // namespace

Result<classic::ListedWorld> net::listed_world(const WorldDoors& doors, const classic::Version& version,
                                               const std::string& reached_at) {
  classic::ListedWorld world{.name = doors.name,
                             .host = doors.address.empty() ? reached_at : doors.address,
                             .port = version.challenge ? doors.game_port : doors.old_game_port};
  if (version.world_list) return world;
  const auto address = ipv4_of(world.host);
  if (!address) {
    log::warning("clients before 10.11 cannot be sent to the game (net.public_address): {}",
                 address.error().message);
    return fail("Your client needs an IPv4 address, and this server has none.");
  }
  world.ipv4 = *address;
  return world;
}

ConnectionTask net::login_conversation(LoginDesk desk) {
  return [shared = std::make_shared<const LoginDesk>(std::move(desk))](std::shared_ptr<Connection> client) {
    return answer_login(std::move(client), shared);
  };
}

TESSERA_SYSTEM(login_server) {
  const Settings& settings = system.all_settings();
  auto& accounts = system.service<SharedAuthenticator>();
  auto board = system.service<StatusBoard>().shared_from_this();
  const auto greeter = Greeter::make(settings);
  if (!greeter) return system.reject(greeter.error().message);
  if (const auto sound = check_public_address(settings.get<NetSettings>().public_address); !sound)
    return system.reject(sound.error().message);

  listen(system, "login server", login_port_offset, [&, board, greeter = *greeter] {
    return accounts.get(settings).map([&](std::shared_ptr<Authenticator> opened) -> ConnectionTask {
      const auto& network = settings.get<NetSettings>();
      const WorldDoors doors{network.world_name, network.public_address,
                             public_port(settings, game_port_offset),
                             public_port(settings, old_game_port_offset)};
      return login_conversation({std::move(opened), greeter, board, network,
                                 settings.get<PremiumSettings>().free, std::bind_front(list_at_home, doors)});
    });
  });
}
