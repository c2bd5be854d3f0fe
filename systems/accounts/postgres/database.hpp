// The database that worlds share. It connects when it is used, makes or upgrades the tables, and connects
// again after a loss. Its calls block; any number of threads may make them at once.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "server/content/settings.hpp"
#include "systems/accounts/postgres/connection.hpp"

namespace tessera::postgres {

// Whether the settings name one.
bool is_in_use(const Settings& settings);

class Database {
 public:
  using Work = std::function<Result<>(Connection&)>;

  // The one that the settings name, which all its users in this process share. It fails only for a setting.
  static Result<std::shared_ptr<Database>> of(const Settings& settings);

  Database(std::string address, Duration timeout) : address_(std::move(address)), timeout_(timeout) {}

  Result<Rows> run(const std::string& sql, const Parameters& parameters = {});
  // Keeps what `work` did only if it succeeds. When the connection is lost at the very end, it may have been
  // kept in spite of the error.
  Result<> transact(const Work& work);

 private:
  Result<Connection> borrow();
  void give_back(Connection connection, const Result<>& outcome);
  Result<> use(const Work& work);

  std::string address_;
  Duration timeout_;
  std::mutex mutex_;
  std::vector<Connection> idle_;
  // While it cannot be reached, one thread at a time tries. The others wait for that one's verdict, but only
  // in the first quarter of its timeout, so that a database which hangs cannot keep all threads waiting.
  std::optional<Error> outage_;
  std::optional<std::chrono::steady_clock::time_point> verdict_due_;  // while one tries
  std::condition_variable verdict_;
};

}  // namespace tessera::postgres
