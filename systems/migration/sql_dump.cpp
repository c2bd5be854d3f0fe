// Follows CREATE TABLE and INSERT, and passes over every other statement.
#include "systems/migration/sql_dump.hpp"

#include <algorithm>
#include <optional>

#include "systems/migration/sql_lexer.hpp"

namespace tessera::migration {
namespace {

using TokenKind = SqlToken::Kind;

// What a dump's beginning promises of its end.
struct Bookends {
  bool is_signed = false;  // by mysqldump, which signs again at the end
  bool is_completed = false;
  bool has_saved_charset = false;
  bool has_restored_charset = false;
  bool is_in_transaction = false;
  bool has_committed = false;
  bool has_locked_tables = false;

  void notice_comment(std::string_view comment) {
    const auto has = [&](std::string_view part) { return comment.find(part) != std::string_view::npos; };
    if (comment.starts_with("-- MySQL dump ") || comment.starts_with("-- MariaDB dump ")) {
      is_signed = true;
      is_completed = false;
    }
    if (comment.starts_with("-- Dump completed")) is_completed = true;
    if (has("SET @OLD_CHARACTER_SET_CLIENT")) has_saved_charset = true;
    if (has("=@OLD_CHARACTER_SET_CLIENT")) has_restored_charset = true;
  }

  void notice_statement(const std::string& verb) {
    if (verb == "start" || verb == "begin" || verb == "commit") is_in_transaction = verb != "commit";
    if (verb == "commit") has_committed = true;
    if (verb == "lock" || verb == "unlock") has_locked_tables = verb == "lock";
  }

  Result<DumpEnd> judge() const {
    if (is_completed) return DumpEnd::marked;
    if (is_signed || is_in_transaction || has_locked_tables || (has_saved_charset && !has_restored_charset))
      return fail("the dump is cut off: it lacks the lines with which its program ends one");
    return has_restored_charset || has_committed ? DumpEnd::marked : DumpEnd::unmarked;
  }
};

class DumpParser {
 public:
  DumpParser(DumpSource source, DumpReceiver& receiver)
      : lexer_(std::move(source), [this](std::string_view comment) { bookends_.notice_comment(comment); }),
        receiver_(receiver) {}

  Result<DumpEnd> run() {
    if (auto begun = lexer_.begin(); !begun) stop(begun.error());
    for (advance(); token_.kind != TokenKind::end; advance()) read_statement();
    if (error_) return tl::unexpected(*error_);
    return bookends_.judge().map_error([&](const Error& error) { return at_line(error); });
  }

 private:
  Error at_line(const Error& error) const { return {fmt::format("{}: {}", lexer_.line(), error.message)}; }

  // From the first error on there are no more tokens, so every loop ends.
  void stop(const Error& error) {
    if (!error_) error_ = at_line(error);
    token_.kind = TokenKind::end;
  }
  void check(const Result<>& outcome) {
    if (!outcome) stop(outcome.error());
  }
  void advance() {
    if (!error_) check(lexer_.read(token_));
  }
  bool accept(char sign) {
    if (!token_.is_sign(sign)) return false;
    advance();
    return true;
  }
  bool is_one_of(std::initializer_list<std::string_view> words) const {
    return token_.kind == TokenKind::word && std::ranges::count(words, token_.text) > 0;
  }
  void skip_words(std::initializer_list<std::string_view> words) {
    while (is_one_of(words)) advance();
  }

  // It shows nothing of the dump, which holds passwords.
  void miss(std::string_view wanted) {
    if (token_.kind != TokenKind::end) return stop({fmt::format("{} should come here", wanted)});
    stop({fmt::format("the dump is cut off, in a statement that begins on line {}", first_line_)});
  }

  void read_statement() {
    first_line_ = token_.line;
    if (token_.is_word("delimiter")) return check(lexer_.read_delimiter());
    if (token_.kind == TokenKind::word) bookends_.notice_statement(token_.text);
    if (is_one_of({"insert", "replace"})) {
      read_insert();
    } else if (token_.is_word("create")) {
      read_create();
    } else if (is_one_of({"update", "delete", "load", "source"})) {
      receiver_.pass_over(token_.text, token_.line);
    } else if (token_.kind != TokenKind::word && token_.kind != TokenKind::stop) {
      miss("a statement of SQL");
    }
    while (!token_.ends_statement()) advance();
    if (token_.kind == TokenKind::end) miss({});
  }

  // Without its database. In ANSI mode it stands in double quotes.
  std::string read_name() {
    std::string name;
    do {
      if (token_.kind != TokenKind::word && token_.kind != TokenKind::name && token_.kind != TokenKind::bytes)
        miss("a name");
      name = token_.text;
      advance();
    } while (accept('.'));
    return name;
  }

  // To the next comma or closing bracket that is not within brackets.
  void skip_item() {
    for (std::int64_t depth = 0; !token_.ends_statement(); advance()) {
      if (depth == 0 && (token_.is_sign(',') || token_.is_sign(')'))) return;
      depth += token_.is_sign('(') ? 1 : token_.is_sign(')') ? -1 : 0;
    }
  }

  std::vector<std::string> read_columns() {
    std::vector<std::string> columns;
    do {
      if (!is_one_of(
              {"primary", "unique", "key", "index", "constraint", "foreign", "fulltext", "spatial", "check"}))
        columns.push_back(read_name());
      if (columns.size() > dump_columns_max) stop(too_wide());
      skip_item();
    } while (accept(','));
    if (!accept(')')) miss("a closing bracket");
    return columns;
  }

  static Error too_wide() { return {fmt::format("a table may have at most {} columns", dump_columns_max)}; }

  void read_create() {
    skip_words({"create", "or", "replace", "temporary"});
    if (!token_.is_word("table")) return;
    skip_words({"table", "if", "not", "exists"});
    const std::string table = read_name();
    if (!accept('(')) return;
    auto columns = read_columns();
    if (!error_) check(receiver_.define(table, std::move(columns)));
  }

  void read_insert() {
    skip_words({"insert", "replace", "low_priority", "delayed", "high_priority", "ignore", "into"});
    const std::string table = read_name();
    const auto columns = accept('(') ? read_columns() : std::vector<std::string>();
    if (!is_one_of({"values", "value"})) return miss("VALUES");
    check(receiver_.begin_rows(table, columns));
    advance();
    do read_row();
    while (accept(','));
    if (!token_.ends_statement() && !token_.is_word("on")) miss("a comma or the end of the statement");
  }

  void read_row() {
    if (!accept('(')) return miss("a row");
    std::size_t count = 0, bytes = 0;
    do {
      if (count == dump_columns_max) return stop(too_wide());
      if (count == cells_.size()) cells_.emplace_back();
      read_cell(cells_[count]);
      bytes += cells_[count++].text.size();
      if (bytes > dump_row_bytes_max)
        return stop({fmt::format("a row has over {} MiB, which is the limit", dump_row_bytes_max >> 20)});
    } while (accept(','));
    if (!token_.is_sign(')')) return miss("a comma or a closing bracket");
    check(receiver_.add_row(std::span(cells_).first(count)));
    advance();
  }

  void read_cell(DumpCell& cell) {
    using enum DumpCell::Kind;
    // A character set, as in _binary 'text'.
    if (token_.kind == TokenKind::word && (token_.text.starts_with('_') || token_.text == "n")) advance();
    const bool is_hex = token_.is_word("unhex");
    if (is_hex) advance();
    if (is_hex && !accept('(')) return miss("an opening bracket");
    cell.text.assign(accept('-') ? "-" : "");
    if (token_.ends_statement() || token_.is_sign(',') || token_.is_sign(')')) return miss("a value");

    if (token_.kind == TokenKind::number || token_.kind == TokenKind::bytes) {
      cell.kind = token_.kind == TokenKind::number ? number : bytes;
      cell.text += token_.text;
    } else if (is_one_of({"true", "false"})) {
      cell = {number, token_.text == "true" ? "1" : "0"};
    } else {
      cell.kind = is_one_of({"null", "default"}) ? null : expression;
    }
    if (cell.kind == expression) return skip_item();
    advance();
    if (is_hex && (!decode_hex(cell.text) || !accept(')'))) miss("a hexadecimal string in brackets");
  }

  Bookends bookends_;
  SqlLexer lexer_;
  DumpReceiver& receiver_;
  SqlToken token_;
  std::int64_t first_line_ = 1;  // of the statement
  std::vector<DumpCell> cells_;
  std::optional<Error> error_;
};

}  // namespace

Result<DumpEnd> read_dump(DumpSource source, DumpReceiver& receiver) {
  return DumpParser(std::move(source), receiver).run();
}

}  // namespace tessera::migration
