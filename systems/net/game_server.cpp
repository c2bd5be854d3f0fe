// The game servers check a client's session, and then turn its frames into events. There are two, since
// clients from 8.41 wait for a challenge, and older ones break on it.
#include <sodium/randombytes.h>

#include "protocol/classic/server_messages.hpp"
#include "server/prelude.hpp"
#include "systems/net/gate.hpp"
#include "systems/net/greeter.hpp"
#include "systems/net/tcp.hpp"

namespace {

using namespace tessera::net;

struct GameDesk {
  std::shared_ptr<Authenticator> accounts;
  Greeter greeter;
  NetSettings settings;
  bool challenges = true;
};

struct Entrant {
  CharacterEntry character;
  AccountStanding standing;
};

struct Ruling {
  classic::Hello hello;
  Result<Entrant> entrant;  // or what to tell the player
};

Result<Entrant> find_character(const GameDesk& desk, const classic::Hello& hello,
                               const LoginAttempt& attempt) {
  if (const auto served = desk.greeter.check_version(hello); !served) return tl::unexpected(served.error());
  if (hello.version->challenge != desk.challenges)
    return fail("This port is not for version {}. Ask the login server.", dotted(hello.number));
  const auto account = hello.version->session_key
                           ? desk.accounts->resume(hello.credentials.session_key, attempt)
                           : log_in(*desk.accounts, hello, attempt).map([](const auto& admission) {
                               return admission.account;
                             });
  if (!account) return fail("{}", account.error().message);
  for (const CharacterEntry& character : account->characters) {
    if (lower_case(character.name) == lower_case(hello.credentials.character))
      return Entrant{character, account->standing};
  }
  return fail("This account has no character of that name.");
}

// An error means that the client is not worth an answer.
Result<Ruling> rule_on(const GameDesk& desk, const classic::Bytes& frame, classic::Challenge challenge,
                       const LoginAttempt& attempt) {
  const auto hello = desk.greeter.read_hello(frame, classic::HelloKind::game);
  if (!hello) return tl::unexpected(hello.error());
  const bool was_challenged = desk.challenges && hello->version->challenge;
  if (was_challenged && desk.greeter.check_version(*hello) && hello->credentials.challenge != challenge)
    return fail("it failed the challenge");
  return Ruling{*hello, find_character(desk, *hello, attempt)};
}

classic::Challenge send_challenge(Connection& client) {
  const classic::Challenge challenge{randombytes_random(),
                                     static_cast<std::uint8_t>(randombytes_uniform(256))};
  classic::Bytes bytes;
  seal_challenge(challenge, bytes);
  client.send(bytes);
  return challenge;
}

// Gives nothing, and drops the client, if the frame is unsound or one too many.
std::vector<classic::ClientMessage> read_messages(Connection& client, const classic::Hello& hello,
                                                  std::span<std::uint8_t> frame, Allowance& allowance) {
  const auto drop = [&](std::string_view reason) {
    client.drop(reason);
    return std::vector<classic::ClientMessage>();
  };
  auto payload = classic::open(hello.framing, frame);
  if (!payload) return drop(describe(payload.error()));
  std::vector<classic::ClientMessage> messages;
  do {  // an empty frame counts as a message too
    if (!allowance.spend(client.now())) return drop("it sends too fast (net.messages_per_second)");
    if (payload->empty()) break;
    auto message = decode_client_message(*payload, *hello.version);
    if (!message) return drop(describe(message.error()));
    messages.push_back(std::move(*message));
  } while (!payload->empty());
  return messages;
}

Task play(std::shared_ptr<Connection> client, std::shared_ptr<const GameDesk> desk) {
  const HangUpGuard guard(*client);
  const NetSettings& settings = desk->settings;
  client->expire_after(settings.handshake_timeout, "it did not log in in time");
  const classic::Challenge challenge = desk->challenges ? send_challenge(*client) : classic::Challenge();
  std::span<std::uint8_t> frame;
  while ((frame = client->take_frame()).empty() && client->is_open()) co_await client->more();
  if (frame.empty()) co_return;

  client->expire_after(verdict_timeout, "too many logins are waiting");
  const auto judge = [desk, challenge, bytes = classic::Bytes(frame.begin(), frame.end()),
                      attempt = LoginAttempt{client->origin(), client->now(), client->peer()}] {
    return rule_on(*desk, bytes, challenge, attempt);
  };
  const Result<Ruling> ruling = co_await offload(judge);
  if (!ruling) co_return client->drop(ruling.error().message);
  const classic::Hello& hello = ruling->hello;
  client->set_framing(hello.framing);
  if (!ruling->entrant) {
    const std::string& reason = ruling->entrant.error().message;
    log::info("refused a login from {}: {}", client->origin(), reason);
    co_return client->deliver(encoded(*hello.version, classic::server::LoginRefused{reason}));
  }
  if (!client->is_open()) co_return;

  client->is_otclient = classic::is_otclient(hello.system);
  const Admitted admitted{client, hello.version, ruling->entrant->character, ruling->entrant->standing};
  co_yield admitted;
  Allowance allowance(2 * settings.messages_per_second, settings.messages_per_second, 1s);
  while (client->is_open()) {
    // Only a whole frame puts the deadline back, so a trickle of bytes cannot hold a place.
    client->expire_after(settings.silence_timeout, "it has been silent too long (net.silence_timeout)");
    while ((frame = client->take_frame()).empty() && client->is_open()) co_await client->more();
    if (frame.empty()) break;
    for (classic::ClientMessage& message : read_messages(*client, hello, frame, allowance)) {
      const Payload payload{client, std::move(message)};
      co_yield payload;
    }
  }
  const Disconnected disconnected{client};
  co_yield disconnected;
}

}  // namespace

TESSERA_SYSTEM(game_server) {
  const Settings& settings = system.all_settings();
  auto& accounts = system.service<SharedAuthenticator>();
  const auto greeter = Greeter::make(settings);
  if (!greeter) return system.reject(greeter.error().message);

  const auto open = [&](const char* name, int port_offset, bool challenges) {
    if (std::ranges::count(greeter->served(), challenges, &classic::Version::challenge) == 0) return;
    listen(system, name, port_offset, [&, challenges, greeter = *greeter] {
      return accounts.get(settings).map([&](std::shared_ptr<Authenticator> opened) -> ConnectionTask {
        auto desk = std::make_shared<const GameDesk>(
            GameDesk{std::move(opened), greeter, settings.get<NetSettings>(), challenges});
        return [desk](std::shared_ptr<Connection> client) { return play(std::move(client), desk); };
      });
    });
  };
  open("game server", game_port_offset, true);
  open("game server for clients up to 8.40", old_game_port_offset, false);
}
