// Decides who is an administrator: whoever has the token, or the password of an account with a god.
#pragma once

#include "systems/accounts/authenticator.hpp"
#include "systems/admin/calls.hpp"

namespace tessera::net {

// For any thread.
class Warden {
 public:
  template <class T>
  using Judged = tl::expected<T, admin::Refusal>;

  // These errors are for the operator. `source` is where the token comes from.
  static Result<> check_token(std::string_view token, std::string_view source);
  static Result<Warden> make(const Settings& settings, std::shared_ptr<Authenticator> accounts);

  // Empty, if the token is from the settings.
  const std::string& token_file() const { return token_file_; }
  bool is_token(std::string_view bearer) const;

  // These two block, so they belong in `offload`. The first gives a session key, and the second its god's
  // name.
  Judged<std::string> log_in(const std::string& account, const std::string& password,
                             const LoginAttempt& attempt) const;
  Judged<std::string> god_with(const std::string& key, const LoginAttempt& attempt) const;

 private:
  std::string token_;
  std::string token_file_;
  std::shared_ptr<Authenticator> accounts_;
};

}  // namespace tessera::net
