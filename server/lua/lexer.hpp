// Splits text into LuaJIT's tokens. It reports no faults: any text gives tokens, and then the end.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tessera::lua {

struct Token {
  // A keyword is a symbol, except `goto`, which LuaJIT also allows as a name.
  enum class Kind : std::uint8_t { end, name, symbol, number, string };

  Kind kind = Kind::end;
  std::string text;  // of a string, its value
  int line = 0;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

class Lexer {
 public:
  explicit Lexer(std::string_view source);

  Token next();

 private:
  char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }
  std::string_view take(std::size_t count);
  bool accept(std::string_view text);
  bool accept_newline();
  void skip_line();
  void skip_space();
  bool read_long_bracket(std::string& text);
  void read_quoted(std::string& text);
  void read_escape(std::string& text);
  std::uint32_t read_digits(int base, std::size_t count_max);
  std::size_t number_length() const;

  std::string_view rest_;
  int line_ = 1;
};

}  // namespace tessera::lua
