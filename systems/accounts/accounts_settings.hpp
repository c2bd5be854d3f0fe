// The section `accounts` of the settings. docs/accounts.md explains each.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

struct AccountsSettings {
  Ranged<8, 1 << 20> hash_memory_kib = 19 * 1024;
  Ranged<1, 100> hash_passes = 2;
  Ranged<0, 100> failures_max = 10;          // from one address; 0 switches all throttling off
  Ranged<0, 100> account_failures_max = 20;  // on one account, from anywhere; 0 for no limit
  Duration failures_window = std::chrono::minutes(5);
  Duration session_key_lifetime = std::chrono::hours(12);
};
TESSERA_SETTINGS(AccountsSettings, hash_memory_kib, hash_passes, failures_max, account_failures_max,
                 failures_window, session_key_lifetime)

}  // namespace tessera
