// Makes the accounts and characters that players ask for, by the rules of `sign_up`. Any thread may call.
#pragma once

#include <mutex>

#include "systems/accounts/account_store.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/recent_table.hpp"
#include "systems/accounts/sign_up_settings.hpp"

namespace tessera {

// So many in an hour from one address, and so many from all. 0 is any number.
class HourlyLimit {
 public:
  HourlyLimit(std::string things, int per_address, int in_all)
      : things_(std::move(things)), per_address_(per_address), in_all_(in_all) {}

  LoginResult<> spend(const LoginAttempt& attempt);

 private:
  static constexpr std::size_t addresses_max = 50'000;

  std::string things_;
  int per_address_;
  int in_all_;
  std::mutex mutex_;
  RecentTable<Time> by_address_{addresses_max};
  Time of_all_;
};

class Registrar {
 public:
  Registrar(AccountStore& store, const Settings& settings);

  LoginResult<StoredAccount> add_account(std::string_view name, std::string_view password,
                                         const LoginAttempt& attempt);
  // Gives the account as it is then.
  LoginResult<Account> add_character(const std::string& account, const NewCharacter& wanted,
                                     const LoginAttempt& attempt);

 private:
  LoginResult<StoredAccount> read(const std::string& account);
  LoginResult<> check_account_is_free(const std::string& name);
  LoginResult<> check_character_is_free(const std::string& name);

  AccountStore& store_;
  SignUpSettings settings_;
  HashCost cost_;
  HourlyLimit accounts_;
  HourlyLimit characters_;
  std::mutex one_character_at_a_time_;  // or two could pass characters_max together
};

// The cause goes to the operator alone.
tl::unexpected<LoginRefusal> accounts_unavailable(const Error& cause);

}  // namespace tessera
