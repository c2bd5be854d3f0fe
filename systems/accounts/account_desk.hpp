// The accounts, for the tasks of a running world. Its calls block, so they belong in `offload`.
#pragma once

#include <mutex>

#include "systems/accounts/account_store.hpp"

namespace tessera {

// Copies share one connection, which is opened at the first use.
class AccountDesk {
 public:
  explicit AccountDesk(const Settings& settings) : shared_(std::make_shared<Shared>(settings)) {}

  // A world that is not served may have none.
  bool has_accounts() const { return account_store_exists(shared_->settings); }

  // What `work` makes of the store.
  template <class Work>
  std::invoke_result_t<Work, AccountStore&> use(const Work& work) const {
    if (const auto opened = open(); !opened) return tl::unexpected(opened.error());
    return work(*shared_->store);
  }

 private:
  struct Shared {
    explicit Shared(Settings settings) : settings(std::move(settings)) {}
    Settings settings;
    std::mutex mutex;
    std::unique_ptr<AccountStore> store;
  };

  Result<> open() const {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->store) return {};
    auto opened = open_existing_account_store(shared_->settings);
    if (!opened) return tl::unexpected(opened.error());
    shared_->store = std::move(*opened);
    return {};
  }

  std::shared_ptr<Shared> shared_;
};

}  // namespace tessera
