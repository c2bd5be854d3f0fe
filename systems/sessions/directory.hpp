// Where a LookUp searches for names.
#pragma once

#include "systems/accounts/authenticator.hpp"

namespace tessera {

// A service. It searches the accounts, unless a world whose characters have none sets another `find`.
struct CharacterDirectory {
  // It runs on a worker thread.
  std::function<Result<std::optional<CharacterEntry>>(const std::string& name)> find;
};

}  // namespace tessera
