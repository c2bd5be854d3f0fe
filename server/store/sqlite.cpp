// Opens a store without harming a file that is none, and runs SQL on it.
#include "server/store/sqlite.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>

#include "server/base/text.hpp"

namespace tessera::sqlite {
namespace {

namespace fs = std::filesystem;

constexpr int lock_wait_ms = 10'000;
constexpr std::uintmax_t page_bytes_min = 512;

tl::unexpected<Error> foreign(std::string_view name) {
  return fail("{}: this is no Tessera store. Name another file with --store.", name);
}

tl::unexpected<Error> empty(const Path& file) {
  return fail("{}: the file is empty, so it is no store yet. Name one with --store.", file.string());
}

bool has_written_log(const std::string& file) {
  std::error_code error;
  return fs::file_size(file + "-wal", error) > 0 && !error;
}

tl::unexpected<Error> stray_log(std::string_view name) {
  return fail(
      "{0}: the store is damaged, or {0}-wal is left from another file. If you have just put a backup or"
      " nothing in this place, move {0}-wal and {0}-shm away.",
      name);
}

// By the header's own word, read before SQLite has laid any log over it.
bool expects_log(sqlite3* connection) {
  constexpr int format_offset = 18, with_log = 2;
  sqlite3_file* file = nullptr;
  std::uint8_t format = 0;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (file != nullptr && file->pMethods != nullptr) file->pMethods->xRead(file, &format, 1, format_offset);
  return format == with_log;
}

tl::unexpected<Error> refused(const Path& file, std::string_view what) {
  const std::string cause = std::generic_category().message(errno);
  return fail("{}: {}: {}", file.string(), what, cause);
}

// Never opens a file that exists: closing it would drop the locks of this process's other connections.
Result<> check_readable(const Path& file, IfMissing if_missing) {
  if (file.empty()) return fail("server.store is empty. Name a file with --store.");
  std::error_code error;
  if (fs::status(file, error).type() == fs::file_type::not_found) {
    if (if_missing == IfMissing::fail) {
      return fail("{}: there is no such store. Name one with --store.", file.string());
    }
    if (has_written_log(file.string())) return stray_log(file.string());
    const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (made < 0) return refused(file, "the store cannot be made");
    ::close(made);
  }
  if (::access(file.c_str(), R_OK) != 0) return refused(file, "the store cannot be read");
  if (!fs::is_regular_file(file, error)) return foreign(file.string());
  // SQLite would take a file of one byte for an empty one, and write over it.
  const auto size = fs::file_size(file, error);
  if (size > 0 && size < page_bytes_min) return foreign(file.string());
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
  if (const auto* blob = std::get_if<Blob>(&parameter)) {
    return sqlite3_bind_blob64(statement, index, blob->bytes.data(), blob->bytes.size(), nullptr);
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

Result<> prepare_file(const Path& file, IfMissing if_missing) {
  if (auto readable = check_readable(file, if_missing); !readable) return readable;
  std::error_code error;
  if (::access(file.c_str(), W_OK) != 0) return refused(file, "the store cannot be written");
  if (::access(fs::canonical(file, error).parent_path().c_str(), W_OK) != 0) {
    return refused(file, "the store's folder cannot be written");
  }
  return {};
}

bool is_small(const Path& file) {
  constexpr std::uintmax_t bytes_max = std::uintmax_t{8} << 20;
  std::error_code error;
  return fs::file_size(file, error) <= bytes_max;
}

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
  const auto version = prepare_file(file, if_missing)
                           .and_then([&] { return database.connect(file, SQLITE_OPEN_READWRITE); })
                           .and_then([&] { return database.version_of(part); });
  if (!version) return tl::unexpected(version.error());
  if (*version < 0 && if_missing == IfMissing::fail) return empty(file);
  // Someone else may have made the empty file. SQLite gives its side files the same mode.
  std::error_code not_ours;
  if (*version < 0) fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, not_ours);

  const bool is_current = *version == std::ssize(part.upgrades);
  // An older part lacks the tables that its upgrades will make.
  std::vector<const char*> tables(part.checked.begin(), part.checked.end());
  std::erase_if(tables, [&](const char* table) {
    return !is_current && database.integer("SELECT count(*) FROM sqlite_schema WHERE name = ?", {table}) == 0;
  });
  const auto ready =
      (*version > 0 && is_small(file) ? database.check_for_damage({.checked = tables}) : Result<>())
          .and_then([&] { return database.enter_wal_mode(); })
          .and_then([&] { return is_current ? Result<>() : database.upgrade(part); });
  if (!ready) return tl::unexpected(ready.error());
  sqlite3_db_config(database.connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  return database;
}

Result<Database> Database::open_to_read(const Path& file, const Part& part) {
  Database database(file.string());
  const auto version = check_readable(file, IfMissing::fail)
                           .and_then([&] { return database.connect(file, SQLITE_OPEN_READONLY); })
                           .and_then([&] { return database.run("BEGIN"); })
                           .and_then([&] { return database.version_of(part); });
  if (!version) return tl::unexpected(version.error());
  if (*version == std::ssize(part.upgrades)) return database;
  if (std::error_code error; fs::file_size(file, error) == 0) return empty(file);
  // SQLite takes an empty name for a temporary file.
  Database copy(file.string());
  const auto ready = copy.connect_as("", SQLITE_OPEN_READWRITE)
                         .and_then([&] { return database.copy_into(copy); })
                         .and_then([&] { return copy.upgrade(part); });
  if (!ready) return tl::unexpected(ready.error());
  return copy;
}

Result<Database> Database::open_on(const std::string& vfs, const Part& part) {
  Database database(vfs);
  const auto ready = database.connect_as("store", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, vfs.c_str())
                         .and_then([&] { return database.enter_wal_mode(); })
                         .and_then([&] { return database.upgrade(part); });
  if (!ready) return tl::unexpected(ready.error());
  return database;
}

Result<> Database::connect(const Path& file, int flags) {
  // A full path, so that names like ":memory:" mean files too.
  std::error_code error;
  const std::string path = fs::canonical(file, error).string();
  if (error) return fail("{}: {}", name_, error.message());
  return connect_as(path, flags);
}

Result<> Database::connect_as(const std::string& path, int flags, const char* vfs) {
  std::error_code error;
  const int has_log = fs::exists(path + "-wal", error) ? 1 : 0;
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(path.c_str(), &connection, flags, vfs);
  connection_.reset(connection);
  if (status != SQLITE_OK) return last_error();
  if (vfs == nullptr && has_written_log(path) && !expects_log(connection)) return stray_log(name_);
  // Closing would fold a log that was left behind into a file that we may yet refuse.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
  sqlite3_busy_timeout(connection, lock_wait_ms);
  // The limit gives back what a long reader has made the log grow to.
  return run_script(vfs != nullptr ? "PRAGMA locking_mode = EXCLUSIVE" : "").and_then([&] {
    return run_script(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;"
        "PRAGMA journal_size_limit = 67108864");
  });
}

Result<> Database::copy_into(Database& other) {
  sqlite3_backup* backup = sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main");
  if (backup == nullptr) return other.last_error();
  const int status = sqlite3_backup_step(backup, -1);
  if (sqlite3_backup_finish(backup) == SQLITE_OK && status == SQLITE_DONE) return {};
  return status == SQLITE_CORRUPT ? damaged(sqlite3_errstr(status))
                                  : fail("{}: {}", other.name_, sqlite3_errstr(status));
}

Result<> Database::copy_to(const Path& file) {
  Database copy(file.string());
  // Without a log, the copy is one file, and can be read where it cannot be written.
  return prepare_file(file, IfMissing::create)
      .and_then([&] { return copy.connect(file, SQLITE_OPEN_READWRITE); })
      .and_then([&] { return copy_into(copy); })
      .and_then([&] { return copy.run_script("PRAGMA journal_mode = DELETE"); });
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
  if (format < 1 || *version < 0) return damaged("it has no valid version");
  if (*version > std::ssize(part.upgrades)) return newer(part.name, *version, std::ssize(part.upgrades));
  return version;
}

Result<> Database::check(const std::string& pragma) {
  std::string verdict;
  auto checked = run("PRAGMA " + pragma, {}, [&](const Row& row) { verdict = row.text(0); });
  if (checked && verdict != "ok") return damaged(split(verdict, '\n').back());
  return checked;
}

Result<> Database::check_structure() { return check("integrity_check(1)"); }

Result<> Database::check_for_damage(const Part& part) {
  for (const char* table : part.checked) {
    if (auto checked = check(fmt::format("integrity_check({})", table)); !checked) return checked;
  }
  return {};
}

tl::unexpected<Error> Database::damaged(std::string_view detail) const {
  return fail("{}: the store is damaged ({}). Restore it from a backup.", name_, detail);
}

// The change of mode does not wait for a lock by itself, and two programs may start on a new file at once.
Result<> Database::enter_wal_mode() {
  constexpr int pause_ms = 10;
  const auto latest = std::chrono::steady_clock::now() + std::chrono::milliseconds(lock_wait_ms);
  for (;; sqlite3_sleep(pause_ms)) {
    auto entered = run_script("PRAGMA journal_mode = WAL");
    if (entered || sqlite3_errcode(connection_.get()) != SQLITE_BUSY) return entered;
    if (std::chrono::steady_clock::now() >= latest) return entered;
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
  return walk(sql, parameters, [&](const Row& row) -> Result<> {
    if (each_row) each_row(row);
    return {};
  });
}

Result<> Database::walk(std::string_view sql, std::initializer_list<Parameter> parameters,
                        const std::function<Result<>(const Row&)>& each_row) {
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
    if (auto taken = each_row(Row(statement)); !taken) return taken;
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
  if (code == SQLITE_CORRUPT || cause.starts_with("no such ")) return damaged(cause);
  if (code == SQLITE_BUSY) return fail("{}: another program keeps the store locked. Try again.", name_);
  const int system_error = code == SQLITE_IOERR ? sqlite3_system_errno(connection_.get()) : 0;
  if (system_error != 0)
    return fail("{}: {} ({})", name_, cause, std::generic_category().message(system_error));
  return fail("{}: {}", name_, cause);
}

}  // namespace tessera::sqlite
