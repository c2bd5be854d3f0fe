#include "systems/accounts/postgres/connection.hpp"

#include <libpq-fe.h>
#include <poll.h>

#include <array>
#include <cerrno>

#include "server/base/log.hpp"
#include "server/base/text.hpp"

namespace tessera::postgres {
namespace {

using SteadyClock = std::chrono::steady_clock;
using HeldResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

constexpr Oid bigint_type = 20;
constexpr Oid inferred_type = 0;

// libpq follows its first line with advice.
std::string_view first_line(const char* message) {
  const std::string_view text = message != nullptr ? message : "";
  return trim(text.substr(0, text.find('\n')));
}

Rows rows_of(const PGresult* result) {
  Rows rows;
  for (int row = 0; row < PQntuples(result); ++row) {
    auto& cells = rows.emplace_back().cells;
    for (int column = 0; column < PQnfields(result); ++column) {
      cells.emplace_back();
      if (PQgetisnull(result, row, column) == 0) cells.back() = PQgetvalue(result, row, column);
    }
  }
  return rows;
}

// With a / or a ? in it, libpq would take a URI's password for a port or an option, and quote it.
bool may_have_password(std::string_view address) {
  const std::size_t scheme = address.find("://"), at = address.rfind('@');
  return scheme != std::string_view::npos && at != std::string_view::npos &&
         address.find(':', scheme + 1) < at;
}

}  // namespace

std::int64_t Row::integer(std::size_t column) const { return parse_integer(text(column)).value_or(0); }

Result<> check_address(const std::string& address) {
  const std::unique_ptr<PQconninfoOption[], decltype(&PQconninfoFree)> options(
      PQconninfoParse(address.c_str(), nullptr), PQconninfoFree);
  bool has_password = may_have_password(address);
  for (std::size_t index = 0; options && options[index].keyword != nullptr; ++index) {
    if (options[index].val != nullptr && std::string_view(options[index].keyword).ends_with("password"))
      has_password = true;
  }
  if (has_password) {
    return fail(
        "worlds.database has a password, which others could read there. Give it in PGPASSWORD, or in the file"
        " that PGPASSFILE names");
  }
  if (options) return {};
  return fail(
      "worlds.database is neither a URI, as postgresql://tessera@db.example.org/tessera, nor words like"
      " \"host=db.example.org dbname=tessera\"");
}

void Connection::Finish::operator()(pg_conn* connection) const { PQfinish(connection); }

Result<Connection> Connection::open(const std::string& address, Duration timeout) {
  // The address overrides what comes before it. Only a blocking connect tries each of several hosts in time.
  const std::string seconds = std::to_string(std::chrono::ceil<std::chrono::seconds>(timeout).count());
  const std::array<const char*, 5> keys{"connect_timeout", "application_name", "dbname", "client_encoding"};
  const std::array<const char*, 5> values{seconds.c_str(), "tessera", address.c_str(), "UTF8"};
  Connection opened(timeout);
  opened.connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  PGconn* connection = opened.connection_.get();
  if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, 1) != 0)
    return opened.lose(first_line(PQerrorMessage(connection)));
  PQsetNoticeProcessor(
      connection, [](void*, const char* notice) { log::debug("PostgreSQL: {}", first_line(notice)); },
      nullptr);
  // So that the server, too, gives up on what nobody waits for, and frees the locks of a program that hangs.
  return opened
      .run(
          "SELECT set_config('statement_timeout', $1, false),"
          " set_config('idle_in_transaction_session_timeout', $1, false)",
          {std::to_string(timeout.count())})
      .map([&](const Rows&) { return std::move(opened); });
}

Result<Rows> Connection::run(const std::string& sql, const Parameters& parameters) {
  if (!connection_) return lose("the connection is lost");
  std::vector<std::string> texts;
  texts.reserve(parameters.size());  // `values` points into it
  std::vector<const char*> values;
  std::vector<Oid> types;
  for (const Parameter& parameter : parameters) {
    const auto* number = std::get_if<std::int64_t>(&parameter);
    const auto* text = std::get_if<std::string_view>(&parameter);
    if (text != nullptr && text->find('\0') != std::string_view::npos)
      return fail("PostgreSQL cannot hold a text with a zero byte");
    if (number != nullptr) texts.push_back(std::to_string(*number));
    if (text != nullptr) texts.emplace_back(*text);
    values.push_back(number != nullptr || text != nullptr ? texts.back().c_str() : nullptr);
    types.push_back(number != nullptr ? bigint_type : inferred_type);
  }
  if (PQsendQueryParams(connection_.get(), sql.c_str(), static_cast<int>(values.size()), types.data(),
                        values.data(), nullptr, nullptr, 0) == 0)
    return lose(first_line(PQerrorMessage(connection_.get())));
  return await_answer();
}

Result<> Connection::run_script(const char* sql) {
  if (!connection_) return lose("the connection is lost");
  if (PQsendQuery(connection_.get(), sql) == 0) return lose(first_line(PQerrorMessage(connection_.get())));
  return await_answer().map(no_rows);
}

Result<Rows> Connection::await_answer() {
  PGconn* connection = connection_.get();
  const auto deadline = SteadyClock::now() + timeout_;
  Result<Rows> answer;
  for (;;) {
    const int unsent = PQflush(connection);
    if (unsent < 0) break;
    if (unsent > 0 || PQisBusy(connection) != 0) {
      if (!await_socket(unsent > 0 ? POLLIN | POLLOUT : POLLIN, deadline))
        return lose(fmt::format("no answer came within {} ms (worlds.timeout)", timeout_.count()));
      if (PQconsumeInput(connection) == 0) break;
      continue;
    }
    const HeldResult result(PQgetResult(connection), PQclear);
    if (!result) return answer;
    if (!answer) continue;
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK) {
      answer = rows_of(result.get());
    } else {
      // Not the details, which quote rows.
      const char* primary = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
      answer = fail("PostgreSQL: {}", first_line(primary != nullptr ? primary : PQerrorMessage(connection)));
    }
  }
  return lose(first_line(PQerrorMessage(connection)));
}

bool Connection::await_socket(short events, SteadyClock::time_point deadline) const {
  for (;;) {
    pollfd socket{.fd = PQsocket(connection_.get()), .events = events};
    const Duration left = std::max(std::chrono::ceil<Duration>(deadline - SteadyClock::now()), 0ms);
    const int ready = poll(&socket, 1, static_cast<int>(left.count()));
    if (ready >= 0 || errno != EINTR) return ready > 0;
  }
}

// A server that closes a connection says why first, so there may be several reads to the end.
bool Connection::is_sound() {
  while (connection_ && PQstatus(connection_.get()) == CONNECTION_OK) {
    if (!await_socket(POLLIN, SteadyClock::now())) return true;
    if (PQconsumeInput(connection_.get()) == 0) break;
  }
  return false;
}

tl::unexpected<Error> Connection::lose(std::string_view why) {
  auto error = fail("PostgreSQL cannot be reached: {}", why);
  connection_.reset();
  return error;
}

}  // namespace tessera::postgres
