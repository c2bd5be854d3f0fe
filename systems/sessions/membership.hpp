// What ties a character in the world to its account, which is kept outside the world.
#pragma once

#include "server/engine/transaction.hpp"
#include "systems/accounts/authenticator.hpp"

namespace tessera {

// Its account's number, as of its last login.
struct OfAccount {
  static constexpr Traits traits{.sealed = true};
  std::int64_t id = 0;
};
TESSERA_ATTRIBUTE(OfAccount, id)

// A character without an account is its own: this is then less than 0.
inline std::int64_t account_key(const View& character) {
  return character.get_or(OfAccount{-character.get_or<Character>().id}).id;
}

// Where its player came from at its last login.
struct SignedIn {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::string address;
  std::int64_t revision = 0;  // of the accounts, when its premium time was read
};
TESSERA_ATTRIBUTE(SignedIn, address, revision)

// Run it before each LogIn.
struct JoinAccount {
  static constexpr Traits traits{.sealed = true};
  Entity character;
  std::string address;
  AccountStanding standing;

  Result<> run(Transaction& transaction) const;
};
TESSERA_COMMAND(JoinAccount, character, address)

// A ban has been given, or premium time has changed. All who are online are looked at again.
struct AccountsRevised {
  static constexpr Traits traits{.saved = false, .sealed = true};
  std::int64_t revision = 0;
};
TESSERA_EVENT(AccountsRevised, revision)

}  // namespace tessera
