// The two handshakes, and the loop that feeds the model.
#include "tools/bot/client.hpp"

#include <algorithm>
#include <random>

namespace tessera::bot {

using namespace classic;

namespace {

tl::unexpected<Failure> broken(std::string_view text) {
  return tl::unexpected(Failure{.text = std::string{text}});
}
tl::unexpected<Failure> refused(std::string text) { return tl::unexpected(Failure{true, std::move(text)}); }

std::string_view why_silent(const Connection& connection) {
  return connection.closed() ? "the server closed the connection" : "the server did not answer in time";
}

tl::expected<Bytes, Failure> expect_frame(Connection& connection, Timeout timeout) {
  auto frame = connection.receive_frame(timeout);
  if (!frame) return broken(describe(frame.error()));
  if (!*frame) return broken(why_silent(connection));
  return std::move(**frame);
}

struct Greeted {
  Connection connection;
  Framing framing;
};

// Connects, takes the challenge if there is one, and sends the first packet.
tl::expected<Greeted, Failure> greet(std::uint16_t port, HelloKind kind, const Credentials& credentials,
                                     const ClientOptions& options) {
  auto connection = Connection::open(port, options.connect);
  if (!connection) return broken(connection.error());
  std::random_device random;
  ClientHello hello{kind, options.system, {random(), random(), random(), random()}, credentials};
  if (kind == HelloKind::game && options.version->challenge) {
    const auto frame = expect_frame(*connection, options.connect.timeout);
    if (!frame) return tl::unexpected(frame.error());
    const auto challenge = open_challenge(*frame);
    if (!challenge) return broken(describe(challenge.error()));
    hello.credentials.challenge = *challenge;
  }
  const auto bytes = encode_hello(*options.version, hello, options.rsa);
  if (!bytes) return broken(describe(bytes.error()));
  if (const auto sent = connection->send(*bytes, options.connect.timeout); !sent) return broken(sent.error());
  return Greeted{std::move(*connection), framing_of(*options.version, hello.key)};
}

}  // namespace

tl::expected<CharacterList, Failure> list_characters(std::uint16_t login_port, const Credentials& credentials,
                                                     const ClientOptions& options) {
  auto greeted = greet(login_port, HelloKind::login, credentials, options);
  if (!greeted) return tl::unexpected(greeted.error());
  auto frame = expect_frame(greeted->connection, options.connect.timeout);
  if (!frame) return tl::unexpected(frame.error());
  const auto answer = open(greeted->framing, *frame).and_then([&](ByteView payload) {
    return decode_login_answer(payload, *options.version);
  });
  if (!answer) return broken(describe(answer.error()));
  if (const auto* refusal = std::get_if<LoginRefusal>(&*answer)) return refused(refusal->reason);
  return std::get<CharacterList>(*answer);
}

Client::Client(Connection connection, const Version& version, Framing framing, ItemTypes item_types)
    : connection_(std::move(connection)),
      version_(&version),
      framing_(framing),
      model_(version, std::move(item_types)) {}

tl::expected<Client, Failure> Client::log_in(std::uint16_t login_port, Credentials credentials,
                                             ItemTypes item_types, const ClientOptions& options) {
  const auto list = list_characters(login_port, credentials, options);
  if (!list) return tl::unexpected(list.error());
  const auto character = std::ranges::find(list->characters, credentials.character, &ListedCharacter::name);
  if (character == list->characters.end()) return broken("the list has no " + credentials.character);
  credentials.session_key = list->session_key;
  return enter(list->worlds.at(character->world).port, std::move(credentials), std::move(item_types),
               options);
}

tl::expected<Client, Failure> Client::enter(std::uint16_t game_port, Credentials credentials,
                                            ItemTypes item_types, const ClientOptions& options) {
  if (credentials.session_key.empty()) {
    credentials.session_key =
        credentials.account + '\n' + credentials.password + '\n' + credentials.token + "\n0";
  }
  auto greeted = greet(game_port, HelloKind::game, credentials, options);
  if (!greeted) return tl::unexpected(greeted.error());
  Client client{std::move(greeted->connection), *options.version, greeted->framing, std::move(item_types)};
  const bool answered = client.wait_until(
      [](const Model& model) {
        return model.playing() || model.told().refusal || model.society().login_wait;
      },
      options.connect.timeout);
  if (const auto& refusal = client.model_.told().refusal) return refused(*refusal);
  if (const auto& wait = client.model_.society().login_wait) return refused(wait->text);
  if (!client.model_.faults().empty()) return broken(client.model_.faults().front());
  if (!answered) return broken(why_silent(client.connection_));
  return client;
}

tl::expected<void, std::string> Client::send(const ClientMessage& message) {
  if (std::holds_alternative<client::Ping>(message)) ++pings_sent_;
  Bytes payload;
  Writer out{payload};
  encode(out, *version_, message);
  return send_payload(payload);
}

tl::expected<void, std::string> Client::send_payload(ByteView payload) {
  Bytes frame;
  if (const auto sealed = seal(framing_, payload, frame); !sealed) {
    return tl::make_unexpected(std::string{describe(sealed.error())});
  }
  return connection_.send(frame);
}

bool Client::wait_until(const std::function<bool(const Model&)>& predicate, Timeout timeout) {
  const auto deadline = Clock::now() + timeout;
  bool in_time = true;
  while (model_.faults().empty() && !predicate(model_)) {
    if (!in_time || !read_frame(deadline)) return false;
    in_time = Clock::now() < deadline;
  }
  return model_.faults().empty();
}

bool Client::catch_up(Timeout timeout) {
  const std::size_t wanted = std::max(pings_sent_, model_.told().pongs) + 1;
  return send(client::Ping{}) &&
         wait_until([&](const Model& model) { return model.told().pongs >= wanted; }, timeout);
}

bool Client::wait_until_closed(Timeout timeout) {
  const auto deadline = Clock::now() + timeout;
  while (read_frame(deadline) && Clock::now() < deadline) {
  }
  return closed();
}

bool Client::read_frame(Clock::time_point deadline) {
  const auto unreadable = [&](DecodeError error) {
    model_.add_fault("a frame: " + std::string{describe(error)});
    return false;
  };
  auto frame = connection_.receive_frame(time_until(deadline));
  if (!frame) return unreadable(frame.error());
  if (!*frame) return false;
  const auto payload = open(framing_, **frame);
  if (!payload) return unreadable(payload.error());

  const bool was_pending = model_.told().pending;
  std::size_t pings_answered = model_.told().pings;
  model_.apply(*payload);
  // If these cannot be sent the server has gone, which the next read will show.
  if (!was_pending && model_.told().pending) send(client::EnterWorld{});
  for (; pings_answered < model_.told().pings; ++pings_answered) send(client::Pong{});
  return true;
}

}  // namespace tessera::bot
