// Checks a password or a session key against the store, and then the bans.
#include "systems/accounts/authenticator.hpp"

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/key_issuer.hpp"
#include "systems/accounts/login_throttle.hpp"
#include "systems/accounts/names.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/accounts/postgres/accounts.hpp"
#include "systems/accounts/postgres/seal.hpp"
#include "systems/accounts/recent_passwords.hpp"
#include "systems/accounts/registrar.hpp"
#include "systems/accounts/session_keys.hpp"

namespace tessera {
namespace {

class StoreAuthenticator final : public Authenticator {
 public:
  StoreAuthenticator(std::unique_ptr<AccountStore> store, const Settings& settings, KeyIssuer issue = {})
      : store_(std::move(store)),
        issue_(std::move(issue)),
        cost_(hash_cost(settings)),
        throttle_(settings.get<AccountsSettings>()),
        keys_(*store_, settings),
        registrar_(*store_, settings) {}

  LoginResult<Admission> log_in(const std::string& account, const std::string& password,
                                const LoginAttempt& attempt) override {
    return verify(account, password, attempt).and_then([&](const StoredAccount& stored) {
      return admit(stored, attempt);
    });
  }

  LoginResult<Account> resume(const std::string& session_key, const LoginAttempt& attempt) override {
    if (const auto parts = split(session_key, '\n'); parts.size() > 1) {
      return verify(parts[0], parts[1], attempt).map([](const StoredAccount& stored) {
        return stored.account;
      });
    }
    const auto known = keys_.find(session_key, attempt.now);
    if (!known) return accounts_unavailable(known.error());
    if (const std::optional<KeyGrant>& grant = *known) {
      const auto found = store_->find(grant->account);
      if (!found) return accounts_unavailable(found.error());
      const std::optional<StoredAccount>& stored = *found;
      if (stored && stored->account.id == grant->account_id &&
          stored->password_serial == grant->password_serial) {
        return check_bans(stored->account.id, attempt).map([&] { return stored->account; });
      }
    }
    return refuse_login("Your session has ended. Please log in again.", LoginRefusal::Kind::key_expired);
  }

  void renew(const std::string& session_key, Time now) override { keys_.renew(session_key, now); }

  LoginResult<Admission> sign_up(const std::string& account, const std::string& password,
                                 const LoginAttempt& attempt) override {
    return check_bans(any_players_account, attempt)
        .and_then([&] { return registrar_.add_account(account, password, attempt); })
        .and_then([&](const StoredAccount& stored) { return admit(stored, attempt); });
  }

  LoginResult<Account> create_character(const std::string& session_key, const NewCharacter& wanted,
                                        const LoginAttempt& attempt) override {
    return resume(session_key, attempt).and_then([&](const Account& account) {
      return registrar_.add_character(account.name, wanted, attempt);
    });
  }

 private:
  LoginResult<Admission> admit(const StoredAccount& stored, const LoginAttempt& attempt) {
    auto key = issue_ ? issue_(stored, attempt.now) : keys_.issue(stored, attempt.now);
    if (!key) return accounts_unavailable(key.error());
    return Admission{stored.account, std::move(*key)};
  }

  LoginResult<> check_bans(std::int64_t account, const LoginAttempt& attempt) {
    const auto ban = store_->ban_on(account, attempt.peer, attempt.now);
    if (!ban) return accounts_unavailable(ban.error());
    if (*ban) return refuse_login(ban_notice(**ban), LoginRefusal::Kind::banned);
    return {};
  }

  LoginResult<StoredAccount> verify(std::string_view typed_name, std::string_view typed_password,
                                    const LoginAttempt& attempt) {
    // A banned address costs no hash. An account's ban is told only to whoever knows its password.
    if (const auto free = check_bans(0, attempt); !free) return tl::unexpected(free.error());
    // What is not valid becomes the empty text, which is nobody's name or password.
    const std::string name = parse_account_name(typed_name).value_or("");
    const std::string password = parse_password(typed_password).value_or("");
    std::optional<StoredAccount> stored;
    const auto right = throttle_.attempt(name, attempt, [&]() -> LoginResult<bool> {
      auto found = store_->find(name);
      if (!found) return accounts_unavailable(found.error());
      stored = std::move(*found);
      if (stored && recent_.matches(password, stored->password_hash, attempt.now)) return true;
      // A quick answer would tell whether the account exists.
      if (!stored || stronger_cost(stored->password_hash, cost_)) (void)hash_password(password, cost_);
      return false;
    });
    if (!right) return tl::unexpected(right.error());
    if (!*right) return refuse_login("The account name or the password is not correct.");
    if (const auto free = check_bans(stored->account.id, attempt); !free) return tl::unexpected(free.error());
    strengthen(*stored, password);
    return std::move(*stored);
  }

  void strengthen(const StoredAccount& stored, const std::string& password) {
    const auto cost = stronger_cost(stored.password_hash, cost_);
    if (!cost) return;
    const auto done = hash_password(password, *cost).and_then([&](const std::string& hash) {
      return store_->replace_hash(stored, hash);
    });
    if (!done) log::warning("\"{}\" keeps its weaker hash: {}", stored.account.name, done.error().message);
  }

  std::unique_ptr<AccountStore> store_;
  KeyIssuer issue_;  // without one, `keys_` issues them
  HashCost cost_;
  LoginThrottle throttle_;
  RecentPasswords recent_;
  SessionKeys keys_;
  Registrar registrar_;
};

}  // namespace

Result<std::shared_ptr<Authenticator>> open_authenticator(const Settings& settings) {
  const auto open_shared = [&](std::string seal) {
    return postgres::open_accounts(settings, std::move(seal));
  };
  auto store = postgres::is_in_use(settings) ? postgres::seal_store(settings).and_then(open_shared)
                                             : open_account_store(settings);
  if (!store) return tl::unexpected(store.error());
  return std::make_shared<StoreAuthenticator>(std::move(*store), settings);
}

std::shared_ptr<Authenticator> authenticator_on(std::unique_ptr<AccountStore> store, const Settings& settings,
                                                KeyIssuer issue) {
  return std::make_shared<StoreAuthenticator>(std::move(store), settings, std::move(issue));
}

}  // namespace tessera
