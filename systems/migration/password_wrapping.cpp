// Each SHA-1 is hashed again with Argon2id. At a login's cost, 100,000 of them would keep a server down for
// most of an hour, so many accounts share a budget. The first login replaces the hash with a full one.
#include <atomic>
#include <future>

#include "server/base/progress.hpp"
#include "systems/accounts/passwords.hpp"
#include "systems/migration/migration.hpp"

namespace tessera::migration {
namespace {

constexpr std::int64_t full_hashes_max = 2000;
constexpr int wrapping_kib_least = 1024;

HashCost wrapping_cost(const Migration& migration, HashEffort effort) {
  const HashCost full = hash_cost(migration.settings);
  const std::int64_t count = std::ssize(migration.accounts);
  if (effort == HashEffort::full || count <= full_hashes_max) return full;
  const std::int64_t share = std::int64_t{full.memory_kib} * full.passes * full_hashes_max / count;
  const auto kib = std::min<std::int64_t>(std::max<std::int64_t>(share, wrapping_kib_least), full.memory_kib);
  return {static_cast<int>(kib), static_cast<int>(std::max<std::int64_t>(share / kib, 1))};
}

}  // namespace

std::string describe_hashing(const Migration& migration, HashEffort effort) {
  const HashCost cost = wrapping_cost(migration, effort);
  return fmt::format(
      "Until its first login, a password is its SHA-1 within Argon2id of {} KiB and {} pass{}.{}",
      cost.memory_kib, cost.passes, cost.passes == 1 ? "" : "es",
      cost == hash_cost(migration.settings) ? "" : " --full-hashes is slower, and stronger.");
}

Result<> hash_passwords(Migration& migration, HashEffort effort, const GoOn& go_on) {
  const HashCost cost = wrapping_cost(migration, effort);
  std::vector<NewAccount*> accounts;
  accounts.reserve(migration.accounts.size());
  for (auto& [id, account] : migration.accounts) accounts.push_back(&account);
  progress::begin("hashing passwords", fmt::format("of {}", accounts.size()));

  std::atomic<std::size_t> next = 0;
  const auto work = [&]() -> Result<> {
    for (std::size_t index = next++; index < accounts.size(); index = next++) {
      NewAccount& account = *accounts[index];
      auto hash = go_on().and_then([&] {
        return account.sha1.empty() ? hash_password(random_text(32), cost) : wrap_sha1(account.sha1, cost);
      });
      if (!hash) return tl::unexpected(hash.error());
      account.hash = std::move(*hash);
      progress::reach(index);
    }
    return {};
  };
  std::vector<std::future<Result<>>> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  Result<> outcome;
  for (auto& worker : workers) {
    if (auto done = worker.get(); !done) outcome = std::move(done);
  }
  return outcome;
}

}  // namespace tessera::migration
