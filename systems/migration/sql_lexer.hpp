// Cuts MySQL's dialect into tokens.
#pragma once

#include "systems/migration/sql_dump.hpp"

namespace tessera::migration {

struct SqlToken {
  // A word is in lower case, and so is a name, which stood in backticks. `stop` is the delimiter.
  enum class Kind : std::uint8_t { end, stop, word, name, number, bytes, sign };

  Kind kind = Kind::end;
  std::string text;
  std::int64_t line = 1;

  bool is_word(std::string_view word) const { return kind == Kind::word && text == word; }
  bool is_sign(char sign) const { return kind == Kind::sign && text.front() == sign; }
  bool ends_statement() const { return kind == Kind::end || kind == Kind::stop; }
};

class SqlLexer {
 public:
  // `on_comment` is given the start of each comment.
  SqlLexer(DumpSource source, std::function<void(std::string_view)> on_comment)
      : source_(std::move(source)), on_comment_(std::move(on_comment)) {}

  // Fails for a file that is no plain text, and drops a byte-order mark.
  Result<> begin();
  Result<> read(SqlToken& token);
  // Takes the rest of the line as the delimiter.
  Result<> read_delimiter();
  // That of the last byte taken.
  std::int64_t line() const { return line_ - (is_line_fresh_ && line_ > 1 ? 1 : 0); }

 private:
  static constexpr int no_byte = -1;

  int peek(std::size_t ahead = 0) {
    if (at_ + ahead >= buffer_.size() && !fill(ahead)) return no_byte;
    return static_cast<unsigned char>(buffer_[at_ + ahead]);
  }
  char take() {
    const char byte = buffer_[at_++];
    is_line_fresh_ = byte == '\n';
    if (is_line_fresh_) ++line_;
    return byte;
  }
  bool fill(std::size_t ahead);
  bool comes(std::string_view text);
  bool skip(std::string_view text);

  Result<> skip_space();
  Result<> skip_comment(std::string_view ending);
  Result<> read_quoted(std::string& text);
  Result<> read_word(SqlToken& token);

  DumpSource source_;
  std::function<void(std::string_view)> on_comment_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool is_drained_ = false;
  std::int64_t line_ = 1;
  bool is_line_fresh_ = true;
  std::string delimiter_ = ";";
};

// Turns hexadecimal digits into their bytes. Returns false if there is anything else.
bool decode_hex(std::string& text);

}  // namespace tessera::migration
