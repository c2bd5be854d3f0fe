#include "systems/net/native/transport/verdicts.hpp"

#include "server/base/text.hpp"
#include "systems/looks/outfits.hpp"

namespace tessera::net {
namespace {

namespace v1 = tessera::native::v1;

LoginResult<Authenticator::Admission> check_login(Authenticator& accounts, const v1::LogIn& login,
                                                  const LoginAttempt& attempt) {
  const std::string& key = login.session_key();
  if (key.empty() || !login.account().empty())
    return accounts.log_in(login.account(), login.password(), attempt);
  // TFS's form holds a password, which must not come back as a key for the client to keep.
  if (key.find('\n') != std::string::npos) return refuse_login("That is no session key.");
  return accounts.resume(key, attempt).map([&](Account account) {
    return Authenticator::Admission{std::move(account), key};
  });
}

LoginResult<Authenticator::Admission> create_character(const NativeDesk& desk,
                                                       const v1::CreateCharacter& asked,
                                                       const std::string& key, const LoginAttempt& attempt) {
  if (!v1::CreateCharacter::Sex_IsValid(asked.sex()))
    return refuse_login("A character is female or male.", LoginRefusal::Kind::closed);
  const NewCharacter wanted{asked.name(),
                            asked.sex() == v1::CreateCharacter::MALE ? SexKind::male : SexKind::female,
                            [&](const std::string& name) { return desk.creature_names->include(name); }};
  return desk.accounts->create_character(key, wanted, attempt).map([&](Account account) {
    return Authenticator::Admission{std::move(account), key};
  });
}

}  // namespace

LoginResult<Authenticator::Admission> ask_for_account(const NativeDesk& desk, const v1::ClientMessage& said,
                                                      const std::string& key, const LoginAttempt& attempt) {
  if (said.has_log_in()) return check_login(*desk.accounts, said.log_in(), attempt);
  if (said.has_create_character()) return create_character(desk, said.create_character(), key, attempt);
  return desk.accounts->sign_up(said.sign_up().account(), said.sign_up().password(), attempt);
}

// The account is read again, since it may have changed while its player chose.
LoginResult<Seat> find_seat(Authenticator& accounts, const std::string& session_key, const std::string& name,
                            const LoginAttempt& attempt) {
  const auto account = accounts.resume(session_key, attempt);
  if (!account) return tl::unexpected(account.error());
  for (const CharacterEntry& character : account->characters) {
    if (lower_case(character.name) == lower_case(name)) return Seat{character, account->standing};
  }
  return refuse_login("This account has no character of that name.");
}

}  // namespace tessera::net
