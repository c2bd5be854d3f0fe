// Where accounts are kept. Names match in any letter case. Any number of threads may call at once, and
// each call sees what other programs have stored. Errors are for the operator.
#pragma once

#include "systems/accounts/authenticator.hpp"

namespace tessera {

struct StoredAccount {
  Account account;
  std::string password_hash;
  std::int64_t password_serial = 0;  // counts changes of the password, but not of its hash alone
};

struct Addition {
  std::string account;
  std::optional<std::string> password_hash;  // given for a new account only
  std::vector<CharacterEntry> characters;    // the store chooses their ids, and never reuses one
};

class AccountStore {
 public:
  virtual ~AccountStore() = default;

  virtual Result<std::optional<StoredAccount>> find(std::string_view account) = 0;
  // The name of the account that has this character.
  virtual Result<std::optional<std::string>> owner_of(std::string_view character) = 0;
  // By name, and the characters of each from oldest to newest.
  virtual Result<std::vector<Account>> list() = 0;

  // All of them or none. Fails if a name is taken.
  virtual Result<> add(std::span<const Addition> additions) = 0;
  virtual Result<> change_password(const Account& account, std::string_view hash) = 0;
  // Another hash of the same password. Does nothing if the password has changed since `seen` was read.
  virtual Result<> replace_hash(const StoredAccount& seen, std::string_view hash) = 0;
};

// Each is on the store that the settings name. Only the first makes one that is not there.
Result<std::unique_ptr<AccountStore>> open_account_store(const Settings& settings);
Result<std::unique_ptr<AccountStore>> open_existing_account_store(const Settings& settings);
// It shows one moment, and cannot write.
Result<std::unique_ptr<AccountStore>> open_account_store_to_read(const Settings& settings);
bool account_store_exists(const Settings& settings);

}  // namespace tessera
