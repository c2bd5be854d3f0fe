// One connection to PostgreSQL, for one thread at a time. No call waits longer than its timeout, and no error
// repeats a password or a row. This header is free of libpq.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "server/base/result.hpp"
#include "server/base/time.hpp"

struct pg_conn;

namespace tessera::postgres {

using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view>;
using Parameters = std::vector<Parameter>;

struct Row {
  std::vector<std::optional<std::string>> cells;

  bool is_null(std::size_t column) const { return !cells.at(column); }
  // A null is the empty text, 0, or false.
  std::string text(std::size_t column) const { return cells.at(column).value_or(""); }
  std::int64_t integer(std::size_t column) const;
  bool truth(std::size_t column) const { return cells.at(column) == "t"; }
  Time time(std::size_t column) const { return Time(Duration(integer(column))); }
};
using Rows = std::vector<Row>;

// For `map`, where only the success counts, or only the first column of the first row.
inline void no_rows(const Rows&) {}
inline std::int64_t first_integer(const Rows& rows) { return rows.empty() ? 0 : rows.front().integer(0); }

// Whether libpq can read it, and it has no password, which would be shown wherever settings are.
Result<> check_address(const std::string& address);

class Connection {
 public:
  static Result<Connection> open(const std::string& address, Duration timeout);

  // One statement. Values belong in `parameters`, as $1, $2 and so on.
  Result<Rows> run(const std::string& sql, const Parameters& parameters = {});
  // Any number of statements.
  Result<> run_script(const char* sql);

  // False once it is lost, has timed out, or was closed by the server. It does not wait.
  bool is_sound();

 private:
  struct Finish {
    void operator()(pg_conn* connection) const;
  };

  explicit Connection(Duration timeout) : timeout_(timeout) {}

  Result<Rows> await_answer();
  bool await_socket(short events, std::chrono::steady_clock::time_point deadline) const;
  tl::unexpected<Error> lose(std::string_view why);

  std::unique_ptr<pg_conn, Finish> connection_;
  Duration timeout_;
};

}  // namespace tessera::postgres
