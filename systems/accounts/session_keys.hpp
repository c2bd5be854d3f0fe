// The keys that good logins have earned. They are kept in memory only. Any thread may call.
#pragma once

#include <mutex>

#include "systems/accounts/account_store.hpp"
#include "systems/accounts/recent_table.hpp"

namespace tessera {

class SessionKeys {
 public:
  static constexpr std::size_t key_length = 32;
  static constexpr std::size_t keys_max = 100'000;
  // An account has one for each character and this many more, so it cannot crowd out the others' keys.
  static constexpr std::size_t spare_keys_max = 32;

  struct Grant {
    std::int64_t account_id = 0;
    std::string account;
    std::int64_t password_serial = 0;
    Time issued;
  };

  explicit SessionKeys(Duration lifetime) : lifetime_(lifetime) {}

  std::string issue(const StoredAccount& stored, Time now);
  std::optional<Grant> find(std::string_view key, Time now);

 private:
  Duration lifetime_;
  std::mutex mutex_;
  RecentTable<Grant> grants_{keys_max};
  RecentTable<std::vector<std::string>> by_account_{keys_max};
};

}  // namespace tessera
