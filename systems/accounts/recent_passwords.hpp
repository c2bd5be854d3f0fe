// Clients before 10.74 give their password twice: to the login server, and then to the game server. This
// spares the second hash. For any thread.
#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <set>

#include "systems/accounts/passwords.hpp"

namespace tessera {

class RecentPasswords {
 public:
  static constexpr Duration lifetime = 5min;
  static constexpr std::size_t kept_max = 20'000;

  using Check = std::function<bool(std::string_view password, const std::string& hash)>;
  explicit RecentPasswords(Check check = password_matches) : check_(std::move(check)) {}

  // As password_matches. Only a right password is remembered, so guessing is no quicker.
  bool matches(std::string_view password, const std::string& hash, Time now);

 private:
  void forget_old(Time now);

  Check check_;
  const std::string secret_ = random_text(32);
  std::mutex mutex_;
  std::set<std::string> digests_;  // each of the secret, a stored hash and its password
  std::deque<std::pair<Time, std::string>> by_age_;
};

}  // namespace tessera
