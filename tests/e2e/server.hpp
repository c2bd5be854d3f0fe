// The real program, serving a pack on loopback for one test.
#pragma once

#include <gmock/gmock.h>

#include "tests/support/program.hpp"
#include "tools/bot/client.hpp"

namespace tessera::test {

// It has the accounts ann, bob and cid, with the password "secret" and the characters Ann, Bob and Cid.
class Server {
 public:
  explicit Server(std::vector<std::string> settings = {}, std::string pack = harbour);
  // Expects a clean exit, which under a sanitizer also means no report.
  ~Server();

  void allow_errors() { may_log_errors_ = true; }

  std::uint16_t login_port() const { return port_; }
  std::uint16_t game_port() const { return port_ + 1; }
  const bot::ItemTypes& item_types() const { return item_types_; }
  std::string store() const { return folder_ / "world.db"; }

  // Beside Ann, Bob and Cid. Returns their names.
  std::vector<std::string> add_players(int count) const;
  // Through the login server. It throws if that fails.
  bot::Client log_in(const std::string& name, const bot::ClientOptions& options = {}) const;

  std::string log() const { return process_->err(); }
  [[nodiscard]] bool wait_for_log(std::string_view part);

  pid_t pid() const { return process_->pid(); }
  Finished stop();
  // With SIGKILL.
  Finished kill();
  void start();

 private:
  std::vector<std::string> command(std::vector<std::string> words) const;

  TempFolder folder_;
  std::vector<std::string> settings_;
  std::string pack_;
  std::uint16_t port_ = 0;
  bool may_log_errors_ = false;
  bot::ItemTypes item_types_;
  std::optional<Process> process_;
};

classic::Credentials credentials_of(const std::string& name);

// Whether it says a line and hears it back: the sign that a player has noticed nothing.
bool still_plays(bot::Client& client);

}  // namespace tessera::test
