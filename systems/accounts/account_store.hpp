// Where accounts are kept. Names match in any letter case. Any number of threads may call at once, and
// each call sees what other programs have stored. Errors are for the operator.
#pragma once

#include <limits>
#include <map>

#include "systems/accounts/authenticator.hpp"
#include "systems/accounts/bans.hpp"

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

struct PremiumChange {
  std::int64_t days = 0;  // less than 0 to take some
  std::string by;
  Time at;
  std::string token;  // a change whose token is stored already is not made again
};

// What a session key opens.
struct KeyGrant {
  std::int64_t account_id = 0;  // 0 if only `renewed` is known
  std::string account;
  std::int64_t password_serial = 0;
  Time renewed;  // or issued
};
using KeyGrants = std::map<std::string, KeyGrant>;  // by the digest of the key

// An account keeps a key for each character and this many more, the latest renewed.
inline constexpr std::int64_t spare_keys_max = 32;

// An id that no account has. To `ban_on`, it is an account with no god on it.
inline constexpr std::int64_t any_players_account = std::numeric_limits<std::int64_t>::max();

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

  virtual Result<std::optional<KeyGrant>> find_key(std::string_view digest) = 0;
  // Adds or renews these, and drops those that were last renewed before `expired`.
  virtual Result<> save_keys(const KeyGrants& grants, Time expired) = 0;

  // 0 if no character has that id.
  virtual Result<std::int64_t> account_with(std::int64_t character) = 0;
  virtual Result<std::int64_t> revision() = 0;
  virtual Result<AccountStanding> standing_of(std::int64_t account) = 0;
  virtual Result<AccountStanding> change_premium(std::int64_t account, const PremiumChange& change) = 0;
  // The oldest first.
  virtual Result<std::vector<PremiumChange>> premium_changes(std::int64_t account) = 0;

  // It replaces the one in force on just that subject.
  virtual Result<> ban(const BanSubject& subject, const BanTerms& terms, const BanAuthor& author) = 0;
  // Fails if none is in force on just that subject. A lifted ban stays on record.
  virtual Result<> lift_ban(const BanSubject& subject, const BanAuthor& author) = 0;
  // Of those that keep out this account at this address, the one that ends last. With account 0, of those
  // that keep out every account.
  virtual Result<std::optional<StoredBan>> ban_on(std::int64_t account, std::string_view address,
                                                  Time now) = 0;
  // The newest first: those in force at that time, or else all on record.
  virtual Result<std::vector<StoredBan>> bans(std::optional<Time> in_force_at) = 0;
};

// The account that has the character of that name. It is an error if none has.
Result<Account> account_of_character(AccountStore& store, std::string_view character);

// Each is on the store that the settings name. Only the first makes one that is not there.
Result<std::unique_ptr<AccountStore>> open_account_store(const Settings& settings);
Result<std::unique_ptr<AccountStore>> open_existing_account_store(const Settings& settings);
// It shows one moment, and cannot write.
Result<std::unique_ptr<AccountStore>> open_account_store_to_read(const Settings& settings);
bool account_store_exists(const Settings& settings);

}  // namespace tessera
