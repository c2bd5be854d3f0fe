#include "tools/bot/native_connection.hpp"

namespace tessera::bot {
namespace {

tl::unexpected<NativeFailure> native_failure(std::string text) {
  return tl::unexpected(NativeFailure{std::move(text)});
}

}  // namespace

auto NativeConnection::open(std::uint16_t port, const ConnectOptions& options) -> Outcome<NativeConnection> {
  auto connection = Connection::open(port, options);
  if (!connection) return native_failure(connection.error());
  return NativeConnection(std::move(*connection));
}

auto NativeConnection::send(const native::v1::ClientMessage& message) -> Outcome<> {
  native::Bytes bytes;
  native::append_framed(native::serialised(message), bytes);
  if (const auto sent = connection_.send(bytes); !sent) return native_failure(sent.error());
  return {};
}

auto NativeConnection::send(const native::v1::Request& request) -> Outcome<> {
  native::v1::ClientMessage message;
  *message.mutable_request() = request;
  return send(message);
}

auto NativeConnection::receive(Timeout timeout) -> Outcome<std::optional<native::v1::ServerMessage>> {
  const auto deadline = Clock::now() + timeout;
  while (true) {
    const auto next = splitter_.next();
    if (!next) return native_failure("a message of " + std::to_string(next.error().stated) + " bytes came");
    if (*next) {
      auto message = native::parsed<native::v1::ServerMessage>(**next);
      if (!message) return native_failure("what came is no ServerMessage");
      return message;
    }
    const native::Bytes bytes = connection_.receive(time_until(deadline));
    if (bytes.empty()) return std::nullopt;
    splitter_.feed(bytes);
  }
}

auto NativeConnection::ask(const native::v1::ClientMessage& message,
                           native::v1::ServerMessage::KindCase expected)
    -> Outcome<native::v1::ServerMessage> {
  if (const auto sent = send(message); !sent) return tl::unexpected(sent.error());
  auto received = receive();
  if (!received) return tl::unexpected(received.error());
  if (!*received) return native_failure(closed() ? "the server hung up" : "no answer came in time");
  native::v1::ServerMessage& answer = **received;
  if (answer.has_refusal()) return tl::unexpected(NativeFailure{answer.refusal().text(), answer.refusal()});
  if (answer.kind_case() != expected) return native_failure("the answer is of another kind");
  return std::move(answer);
}

auto NativeConnection::greet() -> Outcome<native::v1::Welcome> {
  native::v1::ClientMessage message;
  message.mutable_hello()->add_versions(native::protocol_version);
  message.mutable_hello()->set_client("Tessera's bot");
  return ask(message, native::v1::ServerMessage::kWelcome).map([](const auto& answer) {
    return answer.welcome();
  });
}

auto NativeConnection::log_in(const std::string& account, const std::string& password)
    -> Outcome<native::v1::Account> {
  native::v1::ClientMessage message;
  message.mutable_log_in()->set_account(account);
  message.mutable_log_in()->set_password(password);
  return ask_for_account(message);
}

auto NativeConnection::sign_up(const std::string& account, const std::string& password)
    -> Outcome<native::v1::Account> {
  native::v1::ClientMessage message;
  message.mutable_sign_up()->set_account(account);
  message.mutable_sign_up()->set_password(password);
  return ask_for_account(message);
}

auto NativeConnection::create_character(const std::string& name, native::v1::CreateCharacter::Sex sex)
    -> Outcome<native::v1::Account> {
  native::v1::ClientMessage message;
  message.mutable_create_character()->set_name(name);
  message.mutable_create_character()->set_sex(sex);
  return ask_for_account(message);
}

auto NativeConnection::ask_for_account(const native::v1::ClientMessage& message)
    -> Outcome<native::v1::Account> {
  return ask(message, native::v1::ServerMessage::kAccount).map([](const auto& answer) {
    return answer.account();
  });
}

auto NativeConnection::play(const std::string& character) -> Outcome<native::v1::Batch> {
  native::v1::ClientMessage message;
  message.mutable_play()->set_character(character);
  return ask(message, native::v1::ServerMessage::kBatch).map([](const auto& answer) {
    return answer.batch();
  });
}

auto NativeConnection::enter(const std::string& account, const std::string& password,
                             const std::string& character) -> Outcome<NativeEntry> {
  auto welcome = greet();
  if (!welcome) return tl::unexpected(welcome.error());
  auto listed = log_in(account, password);
  if (!listed) return tl::unexpected(listed.error());
  auto first = play(character);
  if (!first) return tl::unexpected(first.error());
  return NativeEntry{std::move(*welcome), std::move(*listed), std::move(*first)};
}

}  // namespace tessera::bot
