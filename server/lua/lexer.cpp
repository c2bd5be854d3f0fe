// LuaJIT's tokens: those of Lua 5.1, with labels, more escapes, and any byte above 127 as a letter.
#include "server/lua/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace tessera::lua {
namespace {

constexpr std::array<std::string_view, 21> keywords{
    "and",   "break", "do",  "else", "elseif", "end",    "false", "for",  "function", "if",   "in",
    "local", "nil",   "not", "or",   "repeat", "return", "then",  "true", "until",    "while"};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_name(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || is_digit(letter) ||
         letter == '_' || static_cast<unsigned char>(letter) > 127;
}

void append_utf8(std::string& text, std::uint32_t code) {
  constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  const int followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(leads[followers] | code >> (6 * followers));
  for (int left = followers - 1; left >= 0; --left)
    text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
}

}  // namespace

Lexer::Lexer(std::string_view source) : rest_(source) {
  accept("\xEF\xBB\xBF");
  if (accept("#")) skip_line();
}

std::string_view Lexer::take(std::size_t count) {
  const auto taken = rest_.substr(0, count);
  rest_.remove_prefix(taken.size());
  return taken;
}

bool Lexer::accept(std::string_view text) {
  if (!rest_.starts_with(text)) return false;
  take(text.size());
  return true;
}

bool Lexer::accept_newline() {
  if (!accept("\r\n") && !accept("\n\r") && !accept("\n") && !accept("\r")) return false;
  ++line_;
  return true;
}

void Lexer::skip_line() { take(rest_.find_first_of("\r\n")); }

void Lexer::skip_space() {
  while (accept(" ") || accept_newline() || accept("\t") || accept("\v") || accept("\f")) {
  }
}

bool Lexer::read_long_bracket(std::string& text) {
  if (peek() != '[') return false;
  std::size_t level = 0;
  while (peek(level + 1) == '=') ++level;
  if (peek(level + 1) != '[') return false;
  take(level + 2);
  accept_newline();
  while (!rest_.empty()) {
    if (peek() == ']' && rest_.find_first_not_of('=', 1) == level + 1 && peek(level + 1) == ']') break;
    text += accept_newline() ? "\n" : take(1);
  }
  take(level + 2);
  return true;
}

std::uint32_t Lexer::read_digits(int base, std::size_t count_max) {
  const auto digits = rest_.substr(0, count_max);
  std::uint32_t value = 0;
  take(std::from_chars(digits.data(), digits.data() + digits.size(), value, base).ptr - digits.data());
  return value;
}

void Lexer::read_escape(std::string& text) {
  constexpr std::string_view names = "abfnrtv";
  constexpr std::string_view meanings = "\a\b\f\n\r\t\v";
  if (accept_newline()) {
    text += '\n';
  } else if (accept("z")) {
    skip_space();
  } else if (accept("x")) {
    text += static_cast<char>(read_digits(16, 2));
  } else if (accept("u{")) {
    append_utf8(text, read_digits(16, rest_.size()));
    accept("}");
  } else if (is_digit(peek())) {
    text += static_cast<char>(read_digits(10, 3));
  } else if (const auto index = names.find(peek()); index != std::string_view::npos) {
    take(1);
    text += meanings[index];
  } else {
    text += take(1);
  }
}

void Lexer::read_quoted(std::string& text) {
  const auto quote = take(1);
  while (!rest_.empty() && !accept(quote) && !accept_newline()) {
    if (accept("\\")) {
      read_escape(text);
    } else {
      text += take(1);
    }
  }
}

std::size_t Lexer::number_length() const {
  const std::string_view exponents = rest_.starts_with("0x") || rest_.starts_with("0X") ? "pP" : "eE";
  for (std::size_t length = 1;; ++length) {
    const char letter = peek(length);
    const bool is_sign =
        (letter == '+' || letter == '-') && exponents.find(peek(length - 1)) != std::string_view::npos;
    if (!is_in_name(letter) && letter != '.' && !is_sign) return length;
  }
}

Token Lexer::next() {
  for (skip_space(); accept("--"); skip_space()) {
    if (std::string comment; !read_long_bracket(comment)) skip_line();
  }
  Token token{.kind = Token::Kind::string, .line = line_};
  const char first = peek();
  if (rest_.empty()) {
    token.kind = Token::Kind::end;
  } else if (first == '"' || first == '\'') {
    read_quoted(token.text);
  } else if (is_digit(first) || (first == '.' && is_digit(peek(1)))) {
    token.kind = Token::Kind::number;
    token.text = take(number_length());
  } else if (is_in_name(first)) {
    token.text = take(std::find_if_not(rest_.begin(), rest_.end(), is_in_name) - rest_.begin());
    const bool reserved = std::binary_search(keywords.begin(), keywords.end(), token.text);
    token.kind = reserved ? Token::Kind::symbol : Token::Kind::name;
  } else if (!read_long_bracket(token.text)) {
    constexpr std::array<std::string_view, 7> long_symbols{"...", "..", "==", "~=", "<=", ">=", "::"};
    const auto symbol = std::find_if(long_symbols.begin(), long_symbols.end(),
                                     [&](std::string_view text) { return rest_.starts_with(text); });
    token.kind = Token::Kind::symbol;
    token.text = take(symbol == long_symbols.end() ? 1 : symbol->size());
  }
  return token;
}

}  // namespace tessera::lua
