// What the subcommands of `tessera account` share.
#pragma once

#include "server/app/subcommand.hpp"
#include "systems/accounts/account_store.hpp"

namespace tessera {

// Its first row is the heading.
using TextTable = std::vector<std::vector<std::string>>;

// In columns, or with --csv as CSV.
Result<> print_table(const TextTable& table, const Invocation& invocation);

// It is an error if there is none of that name.
Result<Account> existing_account(AccountStore& store, std::string_view name);

template <Result<> (*run)(const Invocation&, const Settings&)>
Result<> with_settings(const Invocation& invocation) {
  return invocation.load_settings().and_then(
      [&](const Settings& settings) { return run(invocation, settings); });
}

}  // namespace tessera
