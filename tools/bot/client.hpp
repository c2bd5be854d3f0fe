// A game client for end-to-end tests. It has no thread: it reads, and answers pings, only while it waits.
//
//   auto ann = Client::log_in(port, {.account = "ann", .password = "secret", .character = "Ann"},
//   item_types); ASSERT_TRUE(ann->send(classic::client::Say{.text = "hello"}));
//   EXPECT_TRUE(ann->wait_until([](const Model& model) { return model.heard("Ann", "hello"); }));
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <tl/expected.hpp>

#include "protocol/classic/client_messages.hpp"
#include "protocol/classic/hello.hpp"
#include "protocol/classic/login_answer.hpp"
#include "tools/bot/connection.hpp"
#include "tools/bot/model.hpp"

namespace tessera::bot {

struct ClientOptions {
  const classic::Version* version = &classic::versions().back();
  std::uint16_t system = 2;  // Windows; 10 passes for OTClient
  classic::RsaKey rsa = classic::RsaKey::standard();
  ConnectOptions connect;  // its timeout also bounds each wait of a login
};

struct Failure {
  bool refused = false;  // the server said no, and `text` is its words
  std::string text;
};

// Needs the account and the password.
tl::expected<classic::CharacterList, Failure> list_characters(std::uint16_t login_port,
                                                              const classic::Credentials& credentials,
                                                              const ClientOptions& options = {});

class Client {
 public:
  // Asks the login server, then enters the game at the port that it names.
  static tl::expected<Client, Failure> log_in(std::uint16_t login_port, classic::Credentials credentials,
                                              ItemTypes item_types, const ClientOptions& options = {});

  // Straight to the game port; returns once the map has come. Without a session key, it makes one
  // from the account and the password.
  static tl::expected<Client, Failure> enter(std::uint16_t game_port, classic::Credentials credentials,
                                             ItemTypes item_types, const ClientOptions& options = {});

  const Model& model() const { return model_; }

  tl::expected<void, std::string> send(const classic::ClientMessage& message);
  // Any bytes, in a sound frame. For bytes with no frame, use connection().
  tl::expected<void, std::string> send_payload(classic::ByteView payload);
  Connection& connection() { return connection_; }

  // Reads until the predicate holds. False after the timeout, once the server has closed, and as
  // soon as the model has a fault, so that no test passes on a broken picture.
  [[nodiscard]] bool wait_until(const std::function<bool(const Model&)>& predicate,
                                Timeout timeout = default_timeout);

  // Pings, and waits for the answer: whatever the server sent before it is then in the model.
  [[nodiscard]] bool catch_up(Timeout timeout = default_timeout);

  // Reads on to the end, so the server's last words are in the model.
  [[nodiscard]] bool wait_until_closed(Timeout timeout = default_timeout);
  bool closed() const { return connection_.closed(); }

 private:
  Client(Connection connection, const classic::Version& version, classic::Framing framing,
         ItemTypes item_types);

  // False if no frame came.
  bool read_frame(Clock::time_point deadline);

  Connection connection_;
  const classic::Version* version_;
  classic::Framing framing_;
  Model model_;
  std::size_t pings_sent_ = 0;
};

}  // namespace tessera::bot
