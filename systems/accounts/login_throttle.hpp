// Slows the guessing of passwords.
//
// An address that has failed too often must wait. An account that has had too many failures holds back
// only the addresses that took part, so each gets one guess in a window and the owner is not kept out.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "systems/accounts/accounts_settings.hpp"
#include "systems/accounts/authenticator.hpp"
#include "systems/accounts/recent_table.hpp"

namespace tessera {

// "5 minutes", rounded up.
std::string wait_in_words(Duration wait);

class LoginThrottle {
 public:
  static constexpr std::size_t entries_max = 50'000;  // of addresses, and of accounts

  explicit LoginThrottle(const AccountsSettings& settings) : settings_(settings) {}

  // Gives what `is_right` gives, and counts a `false`; or, without calling it, says how long to wait.
  // Blocks while attempts on other threads could yet use up the allowance.
  LoginResult<bool> attempt(std::string_view account, const LoginAttempt& attempt,
                            const std::function<LoginResult<bool>()>& is_right);

 private:
  struct Guess {
    std::string address;
    std::string account;
    Time time;
  };
  struct Failure {
    std::string account;
    Time time;
  };

  Duration wait_for(const Guess& guess, const std::list<Guess>& assumed_wrong);
  void settle(const Guess& guess, bool was_right);

  AccountsSettings settings_;
  std::mutex mutex_;
  std::condition_variable settled_;
  std::list<Guess> running_;  // one for each thread at most
  RecentTable<std::vector<Failure>> by_address_{entries_max};
  RecentTable<std::vector<Time>> by_account_{entries_max};
};

}  // namespace tessera
