#include "server/store/copies.hpp"

#include <unistd.h>

#include "server/base/calendar.hpp"
#include "server/store/verify.hpp"

namespace tessera::store {
namespace {

namespace fs = std::filesystem;

// A file that goes, with SQLite's side files, unless it has been linked to another name.
class Draft {
 public:
  explicit Draft(const Path& beside) : path_(fmt::format("{}.{}.partial", beside.string(), getpid())) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) fs::remove(path_ + ending, ignored);
  }

  Path path() const { return path_; }

 private:
  std::string path_;
};

Result<Time> make_copy(const Path& store, const Path& copy,
                       const std::function<Result<>(const Path&)>& alter) {
  std::error_code error;
  // SQLite would lay a log that is left from an earlier file of that name over the copy.
  for (const std::string& path : {copy.string(), copy.string() + "-wal"}) {
    if (fs::exists(fs::symlink_status(path, error)))
      return fail("{}: it exists already. Name a new file.", path);
  }
  const Draft draft(copy);
  auto time = sqlite::Database::open_to_read(store, world_part())
                  .and_then([&](sqlite::Database source) { return source.copy_to(draft.path()); })
                  .and_then([&] { return alter(draft.path()); })
                  .and_then([&] { return Ledger::open_to_read(draft.path()); })
                  .and_then([](Ledger ledger) {
                    return verify(ledger, Depth::checksums).map([&](const Census&) {
                      return ledger.progress().time;
                    });
                  });
  if (!time) {
    std::string cause = time.error().message;
    if (cause.starts_with(draft.path().string() + ": ")) cause.erase(0, draft.path().string().size() + 2);
    return fail("{} was not copied to {}: {}", store.string(), copy.string(), cause);
  }
  if (fs::exists(copy, error)) return fail("{}: it exists already. Name a new file.", copy.string());
  fs::rename(draft.path(), copy, error);
  if (error) return fail("{}: {}", copy.string(), error.message());
  return time;
}

// Puts the state tables back to the last checkpoint before that moment, and cuts the journal off there.
Result<> rewind(Tables& tables, Time moment) {
  auto checkpoints = tables.checkpoints();
  const auto first = tables.database.integer("SELECT time FROM journal ORDER BY number LIMIT 1");
  if (!checkpoints || !first) return tl::unexpected(checkpoints ? first.error() : checkpoints.error());
  if (checkpoints->empty() && *first == 0) return fail("no world has run on it yet.");
  if (checkpoints->empty()) checkpoints->push_back({.time = Time(Duration(*first))});
  if (moment < checkpoints->front().time) {
    return fail("its history starts at {}. For an earlier time, restore from a backup.",
                format_time(checkpoints->front().time));
  }
  std::erase_if(*checkpoints, [&](const Progress& checkpoint) { return checkpoint.time > moment; });
  const Progress start = checkpoints->back();
  const auto then = tables.as_of(start.number);
  if (!then) return tl::unexpected(then.error());

  Result<> done = tables.set_folded(start);
  for (const auto& [id, row] : then->rows) {
    if (done) done = tables.write(id, row, start.number);
  }
  for (const auto& [key, value] : then->marks) {
    if (done) done = tables.write(key, value, start.number);
  }
  for (const char* sql :
       {"DELETE FROM earlier_entities WHERE checkpoint >= ?",
        "DELETE FROM earlier_marks WHERE checkpoint >= ?", "DELETE FROM mentions WHERE checkpoint >= ?",
        "DELETE FROM checkpoints WHERE number > ?"}) {
    if (done) done = tables.database.run(sql, {start.number});
  }
  return done.and_then([&] {
    return tables.database.run("DELETE FROM journal WHERE number > ? AND time > ?",
                               {start.number, moment.time_since_epoch().count()});
  });
}

}  // namespace

Result<Time> back_up(const Path& store, const Path& copy) {
  return make_copy(store, copy, [](const Path&) { return Result<>(); });
}

Result<Time> restore(const Path& store, const Path& copy, Time moment) {
  return make_copy(store, copy, [&](const Path& draft) {
    StoreSettings keeping_all;
    keeping_all.retention = decltype(keeping_all.retention)::longest;
    return sqlite::Database::open(draft, world_part(), sqlite::IfMissing::fail)
        .and_then([&](sqlite::Database database) {
          Tables tables(std::move(database));
          return tables.database.transact([&] { return rewind(tables, moment); }).and_then([&] {
            return Ledger::open(std::move(tables.database));
          });
        })
        .and_then([&](Ledger ledger) {
          return ledger.fold(keeping_all).and_then([&] {
            return ledger.tables().database.run_script("PRAGMA journal_mode = DELETE");
          });
        });
  });
}

}  // namespace tessera::store
