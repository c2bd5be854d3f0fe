// The keys that good logins have earned. The store has only their digests, which open nothing. A thread of
// its own writes those in groups, so no login waits for a disk. Any thread may call.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "systems/accounts/account_desk.hpp"

namespace tessera {

class SessionKeys {
 public:
  static constexpr std::size_t key_length = 32;
  // Of keys that wait for the store. With that many, one is forgotten for each new one.
  static constexpr std::size_t unsaved_max = 100'000;

  // It reads from `store`, and writes through a connection of its own, and last when it is destroyed.
  SessionKeys(AccountStore& store, const Settings& settings);

  std::string issue(const StoredAccount& stored, Time now);
  // Its lifetime starts again. This one never waits for the store.
  void renew(std::string_view key, Time now);
  // Nothing, unless it is in force.
  Result<std::optional<KeyGrant>> find(std::string_view key, Time now);

 private:
  void note(const std::string& digest, KeyGrant grant);
  void keep_saving(const std::stop_token& stop);
  Result<> save();

  AccountStore& store_;
  AccountDesk desk_;
  Duration lifetime_;
  std::mutex mutex_;
  std::condition_variable_any noted_;
  KeyGrants unsaved_;
  std::jthread saver_;  // last, so that it ends first
};

}  // namespace tessera
