#include "systems/accounts/postgres/database.hpp"

#include <map>

#include "systems/accounts/postgres/schema.hpp"
#include "systems/accounts/worlds_settings.hpp"

namespace tessera::postgres {

bool is_in_use(const Settings& settings) { return !settings.get<WorldsSettings>().database.empty(); }

Result<std::shared_ptr<Database>> Database::of(const Settings& settings) {
  const auto& worlds = settings.get<WorldsSettings>();
  if (!is_in_use(settings))
    return fail("this needs the PostgreSQL database that the worlds share. Name it with worlds.database");
  if (const auto sound = check_address(worlds.database); !sound) return tl::unexpected(sound.error());

  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<Database>> all;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<Database> database = all[worlds.database].lock();
  if (!database)
    all[worlds.database] = database = std::make_shared<Database>(worlds.database, worlds.timeout);
  return database;
}

Result<Rows> Database::run(const std::string& sql, const Parameters& parameters) {
  Rows rows;
  const auto work = [&](Connection& connection) {
    return connection.run(sql, parameters).map([&](Rows read) { rows = std::move(read); });
  };
  return use(work).map([&] { return std::move(rows); });
}

Result<> Database::transact(const Work& work) {
  return use([&](Connection& connection) {
    auto done = connection.run_script("BEGIN ISOLATION LEVEL READ COMMITTED").and_then([&] {
      return work(connection);
    });
    if (done) return connection.run_script("COMMIT");
    std::ignore = connection.run_script("ROLLBACK");
    return done;
  });
}

Result<> Database::use(const Work& work) {
  auto connection = borrow();
  if (!connection) return tl::unexpected(connection.error());
  Result<> outcome = work(*connection);
  give_back(std::move(*connection), outcome);
  return outcome;
}

Result<Connection> Database::borrow() {
  std::unique_lock lock(mutex_);
  while (!idle_.empty()) {
    Connection connection = std::move(idle_.back());
    idle_.pop_back();
    if (connection.is_sound()) return connection;
  }
  if (const auto due = verdict_due_; due && outage_) {
    verdict_.wait_until(lock, *due, [&] { return verdict_due_ != due; });
    if (outage_) return tl::unexpected(*outage_);
  }
  const bool is_trial = outage_.has_value();
  if (is_trial) verdict_due_ = std::chrono::steady_clock::now() + timeout_ / 4;
  lock.unlock();
  auto opened = Connection::open(address_, timeout_).and_then([](Connection connection) {
    return bring_up_to_date(connection).map([&] { return std::move(connection); });
  });
  lock.lock();
  if (is_trial) verdict_due_.reset();
  outage_ = opened ? std::nullopt : std::optional(opened.error());
  verdict_.notify_all();
  return opened;
}

void Database::give_back(Connection connection, const Result<>& outcome) {
  const bool is_sound = connection.is_sound();
  const std::scoped_lock lock(mutex_);
  if (is_sound) {
    idle_.push_back(std::move(connection));
  } else if (!outcome) {
    // Each of the others could cost a timeout too.
    idle_.clear();
    outage_ = outcome.error();
  }
}

}  // namespace tessera::postgres
