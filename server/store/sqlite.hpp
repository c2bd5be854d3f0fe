// One connection to a store's SQLite file. It is for one thread at a time; errors name the file.
//
// The file's application id says that it is ours and its user_version gives the format. Within the
// format, each part of the program owns some tables, and the table `parts` holds each part's version.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <variant>

#include "server/base/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace tessera::sqlite {

inline constexpr std::int64_t application_id = 0x54535241;  // "TSRA"
inline constexpr std::int64_t format_version = 1;

struct Part {
  std::string_view name;
  std::span<const char* const> upgrades;  // SQL that leads to versions 1, 2, ...; never edit a released one
  std::span<const char* const> checked;   // tables to search for damage when a small store is opened
};

enum class IfMissing : std::uint8_t { create, fail };

struct Blob {
  std::string_view bytes;
};
using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob>;

// Makes sure that a store could be opened there, for writing.
Result<> prepare_file(const Path& file, IfMissing if_missing);
// Whether it is searched for damage at each opening. A larger one is not, so that a boot takes a bounded
// time.
bool is_small(const Path& file);

// Valid during the call that it is handed to.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  std::string text(int column) const;  // or the bytes of a blob

 private:
  sqlite3_stmt* statement_;
};

class Database {
 public:
  // Brings `part` up to date. A file that is foreign, newer, damaged or unwritable is left as it is.
  static Result<Database> open(const Path& file, const Part& part, IfMissing if_missing);
  // Shows the store as it is at this moment, and never writes to it. An older `part` is upgraded in a copy.
  static Result<Database> open_to_read(const Path& file, const Part& part);
  // The one file of a registered VFS, which needs no shared memory.
  static Result<Database> open_on(const std::string& vfs, const Part& part);

  // One statement, which is compiled once and kept: values belong in `parameters`.
  Result<> run(std::string_view sql, std::initializer_list<Parameter> parameters = {},
               const std::function<void(const Row&)>& each_row = {});
  // Likewise; an error from `each_row` ends it.
  Result<> walk(std::string_view sql, std::initializer_list<Parameter> parameters,
                const std::function<Result<>(const Row&)>& each_row);
  // The first column of the last row, or 0.
  Result<std::int64_t> integer(std::string_view sql, std::initializer_list<Parameter> parameters = {});
  // Any number of statements.
  Result<> run_script(const char* sql);

  // Holds the write lock throughout, and keeps what `work` did only if it succeeds.
  Result<> transact(const std::function<Result<>()>& work);

  // All of it, to a file that is not there yet.
  Result<> copy_to(const Path& file);
  // Searches all tables and indexes for damage, though not their values.
  Result<> check_structure();
  tl::unexpected<Error> damaged(std::string_view detail) const;

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  explicit Database(std::string name) : name_(std::move(name)) {}

  Result<> connect(const Path& file, int flags);
  Result<> connect_as(const std::string& path, int flags, const char* vfs = nullptr);
  Result<> copy_into(Database& other);
  Result<> check(const std::string& pragma);
  Result<std::int64_t> version_of(const Part& part);
  Result<> check_for_damage(const Part& part);
  Result<> enter_wal_mode();
  Result<> upgrade(const Part& part);
  tl::unexpected<Error> last_error() const;

  std::string name_;
  std::unique_ptr<sqlite3, Release> connection_;
  std::map<std::string, std::unique_ptr<sqlite3_stmt, Release>, std::less<>> statements_;
};

}  // namespace tessera::sqlite
