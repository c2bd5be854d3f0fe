// The file that `tessera account import` reads: one character a row.
#pragma once

#include "server/base/files.hpp"
#include "systems/creatures/player.hpp"

namespace tessera {

struct AccountRow {
  int line = 0;
  std::string account;
  std::string password;
  std::string character;
  std::optional<Position> start;
  std::optional<Group> group;
};

// The rows that are valid in themselves. Each other one is among the faults.
std::vector<AccountRow> read_account_file(const Path& file, Faults& faults);

}  // namespace tessera
