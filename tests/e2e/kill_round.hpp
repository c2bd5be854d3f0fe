// One life of the server in the kill trial, as its clients see it.
#pragma once

#include <atomic>

#include "tests/e2e/server.hpp"

namespace tessera::test {

struct Round {
  const Server& server;
  int first_number = 0;
  std::vector<bot::Clock::time_point> read_back{};  // when each number was, from the first on
  std::atomic<int> numbers = 0;
  std::atomic<int> moves = 0;
  std::atomic<int> logins = 0;
  std::atomic<bool> is_over = false;

  std::optional<bot::Client> enter(const std::string& name) {
    if (is_over) return std::nullopt;  // a dying server may take a connection, and never answer
    auto entered = bot::Client::enter(server.game_port(), credentials_of(name), server.item_types());
    if (entered) return std::move(*entered);
    EXPECT_TRUE(is_over) << name << " could not log in: " << entered.error().text;
    return std::nullopt;
  }
};

// Until the round is over, Uma or Vic trades with the other, posts, and deals in the market. Uma rents a
// house too.
void deal(Round& round, const std::string& name, unsigned seed);

}  // namespace tessera::test
