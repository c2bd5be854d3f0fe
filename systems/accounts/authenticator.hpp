// Decides who may log in. Its calls block on the database and the password hash, so they belong in
// `offload`; any number of threads may make them at once. An error is a sentence for the player.
#pragma once

#include <functional>
#include <memory>

#include "server/content/settings.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

enum class SexKind : std::uint8_t;

struct CharacterEntry {
  std::int64_t id = 0;
  std::string name;
  Group group = Group::player;
  std::optional<Position> start;  // without one, the first town's temple
  std::optional<SexKind> sex;     // that its player chose in making it
};

struct NewCharacter {
  std::string name;  // as it was typed
  SexKind sex{};
  std::function<bool(const std::string& name)> is_reserved;  // by the world, for a creature of its own
};

// An account's premium time, as it was at one revision of the accounts.
struct AccountStanding {
  std::int64_t account = 0;  // 0 for a character that has none, as in a simulation
  Time premium_until;
  std::int64_t revision = 0;  // grows with each ban and each change of premium time, of any account
};

struct Account {
  std::int64_t id = 0;
  std::string name;
  std::vector<CharacterEntry> characters;
  AccountStanding standing;
};

struct LoginAttempt {
  std::string address;  // failures are counted by it, and by the account
  Time now;
  std::string peer;  // the whole IP address, which bans are matched against
};

struct LoginRefusal {
  enum class Kind { wrong, key_expired, banned, try_later, closed, bad_name, bad_password };
  std::string message;
  Kind kind = Kind::wrong;
  Duration retry_after{};  // where that is known
};

template <class T = void>
using LoginResult = tl::expected<T, LoginRefusal>;

inline tl::unexpected<LoginRefusal> refuse_login(std::string message,
                                                 LoginRefusal::Kind kind = LoginRefusal::Kind::wrong,
                                                 Duration retry_after = {}) {
  return tl::unexpected(LoginRefusal{std::move(message), kind, retry_after});
}

class Authenticator {
 public:
  virtual ~Authenticator() = default;

  struct Admission {
    Account account;
    std::string session_key;  // random and printable; it opens the game port without a second hash
  };
  virtual LoginResult<Admission> log_in(const std::string& account, const std::string& password,
                                        const LoginAttempt& attempt) = 0;

  // Takes a key from `log_in`, or TFS's "account\npassword\ntoken\ntime".
  virtual LoginResult<Account> resume(const std::string& session_key, const LoginAttempt& attempt) = 0;
  // A key's lifetime starts again. This call alone does not block.
  virtual void renew(const std::string& session_key, Time now) = 0;

  // Makes an account, and logs in to it.
  virtual LoginResult<Admission> sign_up(const std::string& account, const std::string& password,
                                         const LoginAttempt& attempt) = 0;
  // Gives the key's account, with the new character.
  virtual LoginResult<Account> create_character(const std::string& session_key, const NewCharacter& wanted,
                                                const LoginAttempt& attempt) = 0;
};

// On the store that the settings name, which is made if it is not there. The error is for the operator.
Result<std::shared_ptr<Authenticator>> open_authenticator(const Settings& settings);

}  // namespace tessera
