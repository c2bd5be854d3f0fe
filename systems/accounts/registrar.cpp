#include "systems/accounts/registrar.hpp"

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "systems/accounts/login_throttle.hpp"
#include "systems/accounts/names.hpp"
#include "systems/things/ration.hpp"

namespace tessera {
namespace {

using RefusalKind = LoginRefusal::Kind;

// The errors of names.hpp are clauses.
tl::unexpected<LoginRefusal> refuse_as(RefusalKind kind, const Error& clause) {
  return refuse_login(upper_case(clause.message.substr(0, 1)) + clause.message.substr(1) + ".", kind);
}

Result<std::string> chosen_password(std::string_view typed, const std::string& account,
                                    std::size_t length_min) {
  if (character_count(typed) < length_min)
    return fail("the password needs at least {} characters", length_min);
  auto password = parse_password(typed);
  if (password && lower_case(*password) == lower_case(account))
    return fail("the password must differ from the account name");
  return password;
}

// What has been used of `most` an hour, after one more; or else how long that must wait.
tl::expected<Time, Duration> spend_hourly(int most, Time counted_from, Time now) {
  if (most == 0) return counted_from;
  const Ration ration{most, Duration(1h) / most};
  if (const auto spent = ration.spend(counted_from, now)) return *spent;
  return tl::unexpected(counted_from + ration.every - now);
}

}  // namespace

tl::unexpected<LoginRefusal> accounts_unavailable(const Error& cause) {
  log::error("a login cannot be checked: {}", cause.message);
  return refuse_login("Logins are not possible at the moment. Try again later.", RefusalKind::try_later);
}

LoginResult<> HourlyLimit::spend(const LoginAttempt& attempt) {
  const std::scoped_lock lock(mutex_);
  const Time* counted = by_address_.find(attempt.address);
  const auto own = spend_hourly(per_address_, counted != nullptr ? *counted : Time(), attempt.now);
  const auto all = spend_hourly(in_all_, of_all_, attempt.now);
  if (!own || !all) {
    const Duration wait = !own ? own.error() : all.error();
    return refuse_login(fmt::format("Too many {} have been made {}. Wait {} and try again.", things_,
                                    !own ? "from your address" : "lately", wait_in_words(wait)),
                        RefusalKind::try_later, wait);
  }
  by_address_.write(attempt.address) = *own;
  of_all_ = *all;
  return {};
}

Registrar::Registrar(AccountStore& store, const Settings& settings)
    : store_(store),
      settings_(settings.get<SignUpSettings>()),
      cost_(hash_cost(settings)),
      accounts_("accounts", settings_.accounts_per_address, settings_.accounts_per_hour),
      characters_("characters", settings_.characters_per_address, settings_.characters_per_hour) {}

LoginResult<StoredAccount> Registrar::add_account(std::string_view typed_name,
                                                  std::string_view typed_password,
                                                  const LoginAttempt& attempt) {
  if (!settings_.accounts) return refuse_login("This server takes no sign-ups.", RefusalKind::closed);
  const auto name = parse_account_name(typed_name);
  if (!name) return refuse_as(RefusalKind::bad_name, name.error());
  const auto password = chosen_password(typed_password, *name, settings_.password_length_min);
  if (!password) return refuse_as(RefusalKind::bad_password, password.error());
  const auto allowed = check_account_is_free(*name).and_then([&] { return accounts_.spend(attempt); });
  if (!allowed) return tl::unexpected(allowed.error());

  const auto added = hash_password(*password, cost_).and_then([&](const std::string& hash) {
    return store_.add(std::array{Addition{*name, hash}});
  });
  if (!added) {
    // Someone may have been quicker.
    if (const auto free = check_account_is_free(*name); !free) return tl::unexpected(free.error());
    return accounts_unavailable(added.error());
  }
  log::info("the account \"{}\" was made from {}", *name, attempt.peer);
  return read(*name);
}

LoginResult<Account> Registrar::add_character(const std::string& account, const NewCharacter& wanted,
                                              const LoginAttempt& attempt) {
  if (!settings_.characters)
    return refuse_login("On this server, only the operator makes characters.", RefusalKind::closed);
  const std::scoped_lock lock(one_character_at_a_time_);
  const auto before = read(account);
  if (!before) return tl::unexpected(before.error());
  if (!settings_.admit_character_beside(before->account.characters.size())) {
    return refuse_login(
        fmt::format("An account may have no more characters than {}.", settings_.characters_max.value),
        RefusalKind::closed);
  }
  const auto name = parse_chosen_name(wanted.name, settings_.reserved_words);
  if (!name) return refuse_as(RefusalKind::bad_name, name.error());
  if (wanted.is_reserved && wanted.is_reserved(*name))
    return refuse_login(fmt::format("A creature of this world is called \"{}\".", *name),
                        RefusalKind::bad_name);
  const auto allowed = check_character_is_free(*name).and_then([&] { return characters_.spend(attempt); });
  if (!allowed) return tl::unexpected(allowed.error());

  const std::array additions{Addition{account, std::nullopt, {{.name = *name, .sex = wanted.sex}}}};
  if (const auto added = store_.add(additions); !added) {
    if (const auto free = check_character_is_free(*name); !free) return tl::unexpected(free.error());
    return accounts_unavailable(added.error());
  }
  log::info("the character \"{}\" of the account \"{}\" was made from {}", *name, account, attempt.peer);
  return read(account).map([](StoredAccount stored) { return std::move(stored.account); });
}

LoginResult<StoredAccount> Registrar::read(const std::string& account) {
  auto found = store_.find(account);
  if (!found) return accounts_unavailable(found.error());
  if (!*found) return refuse_login("That account is gone.");
  return std::move(**found);
}

LoginResult<> Registrar::check_account_is_free(const std::string& name) {
  const auto found = store_.find(name);
  if (!found) return accounts_unavailable(found.error());
  if (*found) return refuse_login("That account name is taken.", RefusalKind::bad_name);
  return {};
}

LoginResult<> Registrar::check_character_is_free(const std::string& name) {
  const auto owner = store_.owner_of(name);
  if (!owner) return accounts_unavailable(owner.error());
  if (*owner) return refuse_login("That character name is taken.", RefusalKind::bad_name);
  return {};
}

}  // namespace tessera
