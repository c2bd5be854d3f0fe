#include "systems/migration/sql_lexer.hpp"

#include <algorithm>
#include <utility>

namespace tessera::migration {
namespace {

using namespace std::string_view_literals;

constexpr bool is_sql_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_sql_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr char lowered(char byte) { return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte + 32) : byte; }
constexpr bool is_of_word(int byte) {
  return is_sql_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' ||
         byte == '$' || byte == '@' || byte >= 0x80;
}

void append_escaped(char byte, std::string& text) {
  constexpr std::string_view letters = "0bnrtZ", meanings = "\0\b\n\r\t\x1A"sv;
  const auto index = letters.find(byte);
  if (byte == '%' || byte == '_') text += '\\';
  text += index != std::string_view::npos ? meanings[index] : byte;
}

tl::unexpected<Error> too_long_a_value() {
  return fail("a value has over {} MiB, which is the limit", dump_row_bytes_max >> 20);
}

}  // namespace

bool decode_hex(std::string& text) {
  constexpr std::string_view digits = "0123456789abcdef";
  if (text.size() % 2 != 0) text.insert(0, 1, '0');
  for (std::size_t index = 0; index < text.size(); index += 2) {
    const auto high = digits.find(lowered(text[index])), low = digits.find(lowered(text[index + 1]));
    if (high == std::string_view::npos || low == std::string_view::npos) return false;
    text[index / 2] = static_cast<char>(high * 16 + low);
  }
  text.resize(text.size() / 2);
  return true;
}

bool SqlLexer::fill(std::size_t ahead) {
  buffer_.erase(0, std::exchange(at_, 0));
  while (!is_drained_ && buffer_.size() <= ahead) {
    const std::string_view more = source_();
    is_drained_ = more.empty();
    buffer_ += more;
  }
  return buffer_.size() > ahead;
}

bool SqlLexer::comes(std::string_view text) {
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (peek(index) != static_cast<unsigned char>(text[index])) return false;
  }
  return true;
}

bool SqlLexer::skip(std::string_view text) {
  if (!comes(text)) return false;
  for (std::size_t count = 0; count < text.size(); ++count) take();
  return true;
}

Result<> SqlLexer::begin() {
  if (comes("\xFF\xFE") || comes("\xFE\xFF")) {
    return fail(
        "the dump is in UTF-16, as PowerShell's > writes it, and that damages the items in it. Make it again,"
        " with mysqldump --hex-blob --result-file=FILE");
  }
  for (const std::string_view magic :
       {"PK\3\4"sv, "Rar!"sv, "7z\xBC\xAF"sv, "BZh"sv, "\xFD\x37zXZ"sv, "\x28\xB5\x2F\xFD"sv}) {
    if (comes(magic)) return fail("this is an archive. Unpack it, and name the .sql file");
  }
  if (comes("SQLite format 3")) return fail("this is an SQLite file, and no dump of MySQL or MariaDB");
  skip("\xEF\xBB\xBF");
  return {};
}

Result<> SqlLexer::skip_comment(std::string_view ending) {
  constexpr std::size_t told_max = 200;
  const std::int64_t first_line = line_;
  std::string start;
  while (!skip(ending)) {
    if (peek() == no_byte && ending == "\n") break;
    if (peek() == no_byte)
      return fail("the dump is cut off, in a comment that begins on line {}", first_line);
    const char byte = take();
    if (start.size() < told_max) start += byte;
  }
  on_comment_(start);
  return {};
}

Result<> SqlLexer::skip_space() {
  for (;;) {
    const int byte = peek();
    if (is_sql_space(byte)) {
      take();
    } else if (byte == '#' || (byte == '-' && peek(1) == '-' && peek(2) <= ' ')) {
      if (auto skipped = skip_comment("\n"); !skipped) return skipped;
    } else if (byte == '/' && skip("/*")) {
      if (auto skipped = skip_comment("*/"); !skipped) return skipped;
    } else {
      return {};
    }
  }
}

Result<> SqlLexer::read_quoted(std::string& text) {
  const std::int64_t first_line = line_;
  const char quote = take();
  while (peek() != no_byte) {
    if (text.size() > dump_row_bytes_max) return too_long_a_value();
    const char byte = take();
    if (byte == quote && peek() != quote) return {};
    if (byte == quote) {
      text += take();
    } else if (byte == '\\' && quote != '`' && peek() != no_byte) {
      append_escaped(take(), text);
    } else {
      text += byte;
    }
  }
  return fail("the dump is cut off, in a string that begins on line {}", first_line);
}

// Or a number, or a literal such as 0x1F, x'1F' or _binary'text'.
Result<> SqlLexer::read_word(SqlToken& token) {
  std::string& text = token.text;
  const bool is_number = is_sql_digit(peek());
  while ((is_of_word(peek()) || (is_number && peek() == '.')) && !comes(delimiter_)) {
    if (text.size() > 2 * dump_row_bytes_max) return too_long_a_value();
    text += lowered(take());
    if (is_number && text.back() == 'e' && !text.starts_with("0x") && (peek() == '-' || peek() == '+'))
      text += take();
  }
  token.kind = is_number ? SqlToken::Kind::number : SqlToken::Kind::word;
  if (text == "x" && peek() == '\'') {
    text.clear();
    if (auto read = read_quoted(text); !read) return read;
  } else if (text.starts_with("0x")) {
    text.erase(0, 2);
  } else {
    return {};
  }
  token.kind = SqlToken::Kind::bytes;
  if (!decode_hex(text)) return fail("a hexadecimal value has a character that is no digit");
  return {};
}

Result<> SqlLexer::read(SqlToken& token) {
  using enum SqlToken::Kind;
  if (auto skipped = skip_space(); !skipped) return skipped;
  token.text.clear();
  token.line = line_;
  const int byte = peek();
  if (byte == no_byte || skip(delimiter_)) {
    token.kind = byte == no_byte ? end : stop;
    return {};
  }
  if (is_of_word(byte)) return read_word(token);
  if (byte != '\'' && byte != '"' && byte != '`') {
    token.kind = sign;
    token.text += take();
    return {};
  }
  token.kind = byte == '`' ? name : bytes;
  return read_quoted(token.text).map([&] {
    if (token.kind == name) std::ranges::transform(token.text, token.text.begin(), lowered);
  });
}

Result<> SqlLexer::read_delimiter() {
  constexpr std::size_t length_max = 16;
  while (peek() == ' ' || peek() == '\t') take();
  std::string text;
  while (peek() > ' ' && text.size() <= length_max) text += take();
  if (text.empty() || text.size() > length_max) return fail("a DELIMITER has 1 to {} characters", length_max);
  delimiter_ = std::move(text);
  return {};
}

}  // namespace tessera::migration
