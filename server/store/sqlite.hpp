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
  std::span<const char* const> checked;   // tables to search for damage at each opening
};

enum class IfMissing : std::uint8_t { create, fail };

using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view>;

// Valid during the call that it is handed to.
class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  std::string text(int column) const;

 private:
  sqlite3_stmt* statement_;
};

class Database {
 public:
  // Brings `part` up to date. A file that is foreign, newer, damaged or unwritable is left as it is.
  static Result<Database> open(const Path& file, const Part& part, IfMissing if_missing);

  // One statement, which is compiled once and kept: values belong in `parameters`.
  Result<> run(std::string_view sql, std::initializer_list<Parameter> parameters = {},
               const std::function<void(const Row&)>& each_row = {});
  // The first column of the last row, or 0.
  Result<std::int64_t> integer(std::string_view sql, std::initializer_list<Parameter> parameters = {});
  // Any number of statements.
  Result<> run_script(const char* sql);

  // Holds the write lock throughout, and keeps what `work` did only if it succeeds.
  Result<> transact(const std::function<Result<>()>& work);

 private:
  struct Release {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  explicit Database(std::string name) : name_(std::move(name)) {}

  Result<> connect(const Path& file);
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
