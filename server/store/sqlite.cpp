// Opens a store without harming a file that is none, and runs SQL on it.
#include "server/store/sqlite.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>

#include "server/base/text.hpp"

namespace tessera::sqlite {
namespace {

namespace fs = std::filesystem;

constexpr int lock_wait_ms = 10'000;
constexpr std::uintmax_t page_bytes_min = 512;

tl::unexpected<Error> foreign(std::string_view name) {
  return fail("{}: this is no Tessera store. Name another file with --store.", name);
}

tl::unexpected<Error> damaged(std::string_view name, std::string_view detail) {
  return fail("{}: the store is damaged ({}). Restore it from a backup.", name, detail);
}

tl::unexpected<Error> refused(const Path& file, std::string_view what) {
  const std::string cause = std::generic_category().message(errno);
  return fail("{}: {}: {}", file.string(), what, cause);
}

// Never opens a file that exists: closing it would drop the locks of this process's other connections.
Result<> prepare_file(const Path& file, IfMissing if_missing) {
  if (file.empty()) return fail("server.store is empty. Name a file with --store.");
  std::error_code error;
  if (fs::status(file, error).type() == fs::file_type::not_found) {
    if (if_missing == IfMissing::fail) {
      return fail("{}: there is no such store. Name one with --store.", file.string());
    }
    const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made < 0) return refused(file, "the store cannot be made");
    ::close(made);
  }
  if (::access(file.c_str(), R_OK) != 0) return refused(file, "the store cannot be read");
  if (!fs::is_regular_file(file, error)) return foreign(file.string());
  // SQLite would take a file of one byte for an empty one, and write over it.
  const auto size = fs::file_size(file, error);
  if (size > 0 && size < page_bytes_min) return foreign(file.string());
  if (::access(file.c_str(), W_OK) != 0) return refused(file, "the store cannot be written");
  if (::access(fs::canonical(file, error).parent_path().c_str(), W_OK) != 0) {
    return refused(file, "the store's folder cannot be written");
  }
  return {};
}

int bind(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter)) {
    return sqlite3_bind_int64(statement, index, *number);
  }
  if (const auto* text = std::get_if<std::string_view>(&parameter)) {
    // An empty view may have a null pointer, which would bind NULL.
    return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(), nullptr,
                               SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, index);
}

template <class Action>
struct AtExit {
  explicit AtExit(Action action) : action(action) {}
  ~AtExit() { action(); }
  Action action;
};

}  // namespace

bool Row::is_null(int column) const { return sqlite3_column_type(statement_, column) == SQLITE_NULL; }
std::int64_t Row::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Row::text(int column) const {
  const auto* bytes = sqlite3_column_text(statement_, column);
  return bytes != nullptr ? std::string(bytes, bytes + sqlite3_column_bytes(statement_, column)) : "";
}

void Database::Release::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }
void Database::Release::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Result<Database> Database::open(const Path& file, const Part& part, IfMissing if_missing) {
  Database database(file.string());
  const auto version =
      prepare_file(file, if_missing).and_then([&] { return database.connect(file); }).and_then([&] {
        return database.version_of(part);
      });
  if (!version) return tl::unexpected(version.error());
  if (*version < 0 && if_missing == IfMissing::fail) {
    return fail("{}: the file is empty, so it is no store yet. Name one with --store.", file.string());
  }
  // Someone else may have made the empty file. SQLite gives its side files the same mode.
  std::error_code not_ours;
  if (*version < 0) fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, not_ours);

  const bool is_current = *version == std::ssize(part.upgrades);
  const auto ready = (is_current ? database.check_for_damage(part) : Result<>())
                         .and_then([&] { return database.enter_wal_mode(); })
                         .and_then([&] { return is_current ? Result<>() : database.upgrade(part); });
  if (!ready) return tl::unexpected(ready.error());
  sqlite3_db_config(database.connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  return database;
}

Result<> Database::connect(const Path& file) {
  // A full path, so that names like ":memory:" mean files too.
  std::error_code error;
  const std::string path = fs::canonical(file, error).string();
  if (error) return fail("{}: {}", name_, error.message());
  const int has_log = fs::exists(path + "-wal", error) ? 1 : 0;

  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
  connection_.reset(connection);
  if (status != SQLITE_OK) return last_error();
  // Closing would fold a log that was left behind into a file that we may yet refuse.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
  sqlite3_busy_timeout(connection, lock_wait_ms);
  return run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST");
}

// Gives -1 for a file with nothing in it, and 0 for a store without this part.
Result<std::int64_t> Database::version_of(const Part& part) {
  std::int64_t id = 0, format = 0, objects = 0;
  const auto read = run(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
      " FROM pragma_application_id, pragma_user_version",
      {}, [&](const Row& row) { id = row.integer(0), format = row.integer(1), objects = row.integer(2); });
  if (!read) return tl::unexpected(read.error());
  if (id == 0 && format == 0 && objects == 0) return -1;
  if (id != application_id) return foreign(name_);

  const auto newer = [&](std::string_view what, std::int64_t found, std::int64_t known) {
    return fail("{}: the store is from a newer Tessera ({} version {}; this one knows {}). Upgrade Tessera.",
                name_, what, found, known);
  };
  if (format > format_version) return newer("format", format, format_version);
  auto version = integer("SELECT version FROM parts WHERE name = ?", {part.name});
  if (!version) return version;
  if (format < 1 || *version < 0) return damaged(name_, "it has no valid version");
  if (*version > std::ssize(part.upgrades)) return newer(part.name, *version, std::ssize(part.upgrades));
  return version;
}

Result<> Database::check_for_damage(const Part& part) {
  for (const char* table : part.checked) {
    std::string verdict;
    auto checked = run(fmt::format("PRAGMA integrity_check({})", table), {},
                       [&](const Row& row) { verdict = row.text(0); });
    if (!checked) return checked;
    if (verdict != "ok") return damaged(name_, fmt::format("{}: {}", table, split(verdict, '\n').back()));
  }
  return {};
}

// The change of mode does not wait for a lock by itself, and two programs may start on a new file at once.
Result<> Database::enter_wal_mode() {
  constexpr int pause_ms = 10;
  for (int waited_ms = 0;; waited_ms += sqlite3_sleep(pause_ms)) {
    auto entered = run_script("PRAGMA journal_mode = WAL");
    if (entered || sqlite3_errcode(connection_.get()) != SQLITE_BUSY || waited_ms >= lock_wait_ms) {
      return entered;
    }
  }
}

Result<> Database::upgrade(const Part& part) {
  return transact([&]() -> Result<> {
    const auto version = version_of(part);  // again, now that nobody else can change it
    if (!version) return tl::unexpected(version.error());
    std::string script;
    if (*version < 0) {
      script = fmt::format(
          "PRAGMA application_id = {}; PRAGMA user_version = {};"
          "CREATE TABLE parts (name TEXT PRIMARY KEY, version INTEGER NOT NULL) STRICT;",
          application_id, format_version);
    }
    for (const char* step : part.upgrades.subspan(std::max<std::int64_t>(*version, 0))) {
      script.append(step).append(";");
    }
    return run_script(script.c_str())
        .and_then([&] {
          return run("REPLACE INTO parts VALUES (?, ?)", {part.name, std::ssize(part.upgrades)});
        })
        .and_then([&] { return check_for_damage(part); });
  });
}

Result<> Database::run(std::string_view sql, std::initializer_list<Parameter> parameters,
                       const std::function<void(const Row&)>& each_row) {
  auto kept = statements_.find(sql);
  if (kept == statements_.end()) {
    std::string text(sql);
    sqlite3_stmt* made = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), text.c_str(), -1, &made, nullptr) != SQLITE_OK) {
      return last_error();
    }
    kept = statements_.try_emplace(std::move(text), made).first;
  }
  sqlite3_stmt* statement = kept->second.get();
  const AtExit reset([&] {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
  });
  for (int index = 0; const Parameter& parameter : parameters) {
    if (bind(statement, ++index, parameter) != SQLITE_OK) return last_error();
  }
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
    if (each_row) each_row(Row(statement));
  }
  if (status != SQLITE_DONE) return last_error();
  return {};
}

Result<std::int64_t> Database::integer(std::string_view sql, std::initializer_list<Parameter> parameters) {
  std::int64_t number = 0;
  return run(sql, parameters, [&](const Row& row) { number = row.integer(0); }).map([&] { return number; });
}

Result<> Database::run_script(const char* sql) {
  if (sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) return last_error();
  return {};
}

Result<> Database::transact(const std::function<Result<>()>& work) {
  if (auto begun = run("BEGIN IMMEDIATE"); !begun) return begun;
  const AtExit roll_back([connection = connection_.get()] {
    if (sqlite3_get_autocommit(connection) == 0) sqlite3_exec(connection, "ROLLBACK", {}, {}, {});
  });
  return work().and_then([&] { return run("COMMIT"); });
}

tl::unexpected<Error> Database::last_error() const {
  const std::string_view cause = sqlite3_errmsg(connection_.get());
  const int code = sqlite3_errcode(connection_.get());
  if (code == SQLITE_NOTADB) return foreign(name_);
  if (code == SQLITE_CORRUPT || cause.starts_with("no such ")) return damaged(name_, cause);
  if (code == SQLITE_BUSY) return fail("{}: another program keeps the store locked. Try again.", name_);
  return fail("{}: {}", name_, cause);
}

}  // namespace tessera::sqlite
