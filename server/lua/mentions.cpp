// Follows Lua's grammar just far enough to tell a global from a local, and a write from a read.
#include "server/lua/mentions.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "server/lua/lexer.hpp"

namespace tessera::lua {
namespace {

// LuaJIT compiles nothing that is deeper than 200.
constexpr int depth_max = 250;

class Reader {
 public:
  explicit Reader(std::string_view source)
      : lexer_(source), token_(lexer_.next()), following_(lexer_.next()) {}

  std::vector<Mention> run() {
    statements();
    return std::move(mentions_);
  }

 private:
  using Kind = Mention::Kind;
  using Names = std::vector<std::string>;

  Token take() { return std::exchange(token_, std::exchange(following_, lexer_.next())); }
  bool at_name() const { return token_.kind == Token::Kind::name; }

  bool at_any(std::initializer_list<std::string_view> symbols) const {
    return std::any_of(symbols.begin(), symbols.end(),
                       [&](std::string_view symbol) { return token_.is(symbol); });
  }

  bool at_block_end() const {
    return token_.kind == Token::Kind::end || at_any({"end", "else", "elseif", "until"});
  }

  bool accept(std::string_view symbol) {
    if (!token_.is(symbol)) return false;
    take();
    return true;
  }

  // Past the greatest depth, the rest of the text is dropped.
  void descend() {
    if (++depth_ <= depth_max) return;
    lexer_ = Lexer{""};
    token_ = following_ = Token{};
  }

  std::optional<std::size_t> mention(Kind kind, const Token& name) {
    if (name.kind != Token::Kind::name) return std::nullopt;
    mentions_.push_back({.kind = kind, .name = name.text, .line = name.line});
    return mentions_.size() - 1;
  }

  std::optional<std::size_t> variable(const Token& name, bool written) {
    if (const auto found = declarations_.find(name.text); found != declarations_.end() && found->second > 0) {
      return std::nullopt;
    }
    return mention(written ? Kind::global_write : Kind::global_read, name);
  }

  void declare(const Names& names) {
    for (const auto& name : names) {
      ++declarations_[name];
      locals_.push_back(name);
    }
  }

  void forget_locals_after(std::size_t count) {
    for (; locals_.size() > count; locals_.pop_back()) --declarations_[locals_.back()];
  }

  Names names() {
    Names read;
    do {
      if (at_name()) read.push_back(take().text);
    } while (accept(","));
    return read;
  }

  void block(const Names& own = {}) {
    const auto outer = locals_.size();
    declare(own);
    statements();
    forget_locals_after(outer);
  }

  void statements() {
    descend();
    while (!at_block_end()) statement();
    --depth_;
  }

  // It takes at least one token.
  void statement() {
    if (at_name() && token_.text == "goto" && following_.kind == Token::Kind::name) {
      take();
      take();
    } else if (at_name() || token_.is("(")) {
      do suffixed(true);
      while (accept(","));
      if (accept("=")) expressions();
    } else if (accept("::")) {
      take();
      accept("::");
    } else if (accept("local")) {
      local();
    } else if (accept("function")) {
      named_function();
    } else if (accept("if")) {
      conditional();
    } else if (accept("for")) {
      const auto own = names();
      if (accept("=") || accept("in")) expressions();
      accept("do");
      block(own);
      accept("end");
    } else if (accept("while")) {
      expression();
    } else if (accept("do")) {
      block();
      accept("end");
    } else if (accept("repeat")) {
      // The condition sees the body's locals.
      const auto outer = locals_.size();
      statements();
      if (accept("until")) expression();
      forget_locals_after(outer);
    } else if (accept("return")) {
      expressions();
    } else {
      take();
    }
  }

  void local() {
    if (accept("function")) {
      declare(names());
      return function_body({});
    }
    const auto declared = names();
    if (accept("=")) expressions();
    declare(declared);
  }

  void conditional() {
    do {
      expression();
      accept("then");
      block();
    } while (accept("elseif"));
    if (accept("else")) block();
    accept("end");
  }

  void named_function() {
    const auto first = take();
    variable(first, token_.is("("));
    Names own;
    while (at_any({".", ":"})) {
      if (take().is(":")) own = {"self"};
      const auto field = take();
      if (token_.is("(")) mention(Kind::field_write, field);
    }
    function_body(std::move(own));
  }

  void function_body(Names own) {
    accept("(");
    for (auto& name : names()) own.push_back(std::move(name));
    accept("...");
    accept(")");
    block(own);
    accept("end");
  }

  void expressions() {
    do expression();
    while (accept(","));
  }

  // Precedence makes no difference to the names.
  void expression() {
    descend();
    for (;; take()) {
      while (at_any({"not", "-", "#"})) take();
      operand();
      if (!at_any({"..", "==", "and", "or", "+", "-", "*", "/", "%", "^", "~=", "<", "<=", ">", ">="})) break;
    }
    --depth_;
  }

  void operand() {
    if (token_.kind == Token::Kind::number || token_.kind == Token::Kind::string ||
        at_any({"nil", "true", "false", "..."})) {
      take();
    } else if (accept("function")) {
      function_body({});
    } else if (accept("{")) {
      table_fields();
    } else {
      suffixed(false);
    }
  }

  void table_fields() {
    do {
      if (at_name() && following_.is("=")) {
        mention(Kind::field_write, take());
      } else if (accept("[")) {
        expression();
        accept("]");
      }
      accept("=");
      expression();
    } while (accept(",") || accept(";"));
    accept("}");
  }

  // A name or a bracketed expression, with its fields, indexes and calls.
  void suffixed(bool may_be_assigned) {
    const auto assigned = [&] { return may_be_assigned && at_any({"=", ","}); };
    if (at_name()) {
      const auto name = take();
      call(variable(name, assigned()));
    } else if (accept("(")) {
      expression();
      accept(")");
    } else {
      return;
    }
    for (;;) {
      if (accept(".")) {
        const auto field = take();
        if (assigned()) mention(Kind::field_write, field);
      } else if (accept(":")) {
        call(mention(Kind::method_call, take()));
      } else if (accept("[")) {
        expression();
        accept("]");
      } else if (!call(std::nullopt)) {
        break;
      }
    }
  }

  // Reads a call's arguments, if they come next, and gives them to the callee's mention.
  bool call(std::optional<std::size_t> callee) {
    std::vector<std::optional<std::string>> arguments;
    if (token_.kind == Token::Kind::string) {
      arguments.emplace_back(take().text);
    } else if (accept("{")) {
      table_fields();
      arguments.emplace_back();
    } else if (!accept("(")) {
      return false;
    } else if (!accept(")")) {
      do {
        const bool is_text = token_.kind == Token::Kind::string && (following_.is(",") || following_.is(")"));
        arguments.push_back(is_text ? std::optional{token_.text} : std::nullopt);
        expression();
      } while (accept(","));
      accept(")");
    }
    if (callee) mentions_[*callee].arguments = std::move(arguments);
    return true;
  }

  Lexer lexer_;
  Token token_;
  Token following_;
  int depth_ = 0;
  Names locals_;
  std::unordered_map<std::string, int> declarations_;  // how many of `locals_` have each name
  std::vector<Mention> mentions_;
};

}  // namespace

std::vector<Mention> mentions_in(std::string_view source) { return Reader{source}.run(); }

}  // namespace tessera::lua
