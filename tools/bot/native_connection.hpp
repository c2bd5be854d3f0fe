// A blocking connection in the native protocol, over TCP on loopback.
#pragma once

#include "protocol/native/codec.hpp"
#include "tools/bot/connection.hpp"

namespace tessera::bot {

struct NativeFailure {
  std::string text;
  std::optional<native::v1::Refusal> refusal;  // if the server sent one; `text` is then its text
};

// What the server answered on the way into the world.
struct NativeEntry {
  native::v1::Welcome welcome;
  native::v1::Account account;
  native::v1::Batch first;
};

class NativeConnection {
 public:
  template <class T = void>
  using Outcome = tl::expected<T, NativeFailure>;

  // `port` is the native one itself: server.port + 8.
  static Outcome<NativeConnection> open(std::uint16_t port, const ConnectOptions& options = {});

  Outcome<> send(const native::v1::ClientMessage& message);
  Outcome<> send(const native::v1::Request& request);

  // Nothing after the timeout or once closed. An error for bytes that are no ServerMessage.
  Outcome<std::optional<native::v1::ServerMessage>> receive(Timeout timeout = default_timeout);

  // Each sends its message and waits for the answer.
  Outcome<native::v1::Welcome> greet();
  Outcome<native::v1::Account> log_in(const std::string& account, const std::string& password);
  Outcome<native::v1::Account> sign_up(const std::string& account, const std::string& password);
  Outcome<native::v1::Account> create_character(const std::string& name,
                                                native::v1::CreateCharacter::Sex sex);
  Outcome<native::v1::Batch> play(const std::string& character);
  // Hello, LogIn and Play.
  Outcome<NativeEntry> enter(const std::string& account, const std::string& password,
                             const std::string& character);

  bool closed() const { return connection_.closed(); }
  Connection& connection() { return connection_; }

 private:
  static constexpr std::size_t message_bytes_max = 64 << 20;

  explicit NativeConnection(Connection connection) : connection_(std::move(connection)) {}

  Outcome<native::v1::ServerMessage> ask(const native::v1::ClientMessage& message,
                                         native::v1::ServerMessage::KindCase expected);
  Outcome<native::v1::Account> ask_for_account(const native::v1::ClientMessage& message);

  Connection connection_;
  native::MessageSplitter splitter_{message_bytes_max};
};

}  // namespace tessera::bot
