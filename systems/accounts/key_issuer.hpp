// An Authenticator for a program that is no world, and so keeps neither a store nor keys of its own.
#pragma once

#include "systems/accounts/account_store.hpp"

namespace tessera {

// Gives the session key for a good login. It may block.
using KeyIssuer = std::function<Result<std::string>(const StoredAccount&, Time now)>;

std::shared_ptr<Authenticator> authenticator_on(std::unique_ptr<AccountStore> store, const Settings& settings,
                                                KeyIssuer issue);

}  // namespace tessera
