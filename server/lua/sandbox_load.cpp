// Compiles a script's text, and refuses the few things in it that the sandbox could not stop later.
#include "server/lua/lexer.hpp"
#include "server/lua/library.hpp"

namespace tessera::lua {
namespace {

constexpr std::size_t source_bytes_max = 4 << 20;

// 1LL and 1i would load the FFI, and give the script values of its types.
bool is_ffi_number(const Token& token) {
  return token.kind == Token::Kind::number && token.text.find_first_of("lLuUiI") != std::string::npos;
}

Result<> screen(std::string_view source, const std::string& name) {
  if (source.size() > source_bytes_max) {
    return fail("{}:1: a script may have at most {} bytes", name, source_bytes_max);
  }
  if (source.starts_with(LUA_SIGNATURE[0]))
    return fail("{}:1: this is bytecode, and a script must be text", name);
  Lexer lexer{source};
  Token previous;
  for (Token token = lexer.next(); token.kind != Token::Kind::end;) {
    Token following = lexer.next();
    if (is_ffi_number(token)) {
      return fail("{}:{}: malformed number near '{}' (there are no 64-bit or imaginary numbers)", name,
                  token.line, token.text);
    }
    // setmetatable refuses a __mode, but does not see one that is assigned afterwards.
    if (token.text == "__mode" &&
        ((previous.is(".") && following.is("=")) || (previous.is("[") && following.is("]")))) {
      return fail("{}:{}: {}", name, token.line, no_weak_tables);
    }
    previous = std::exchange(token, std::move(following));
  }
  return {};
}

// LuaJIT keeps only the end of a long name, and starts a few messages with no name at all.
std::string with_whole_name(std::string_view message, const std::string& name) {
  const auto shown = name.size() < LUA_IDSIZE ? name : "..." + name.substr(name.size() - (LUA_IDSIZE - 4));
  if (message.starts_with(shown + ":")) return name + std::string{message.substr(shown.size())};
  return fmt::format("{}:1: {}", name, message);
}

}  // namespace

Result<> Sandbox::load(lua_State* state, std::string_view source, const std::string& name) {
  if (auto screened = screen(source, name); !screened) return screened;
  if (luaL_loadbufferx(state, source.data(), source.size(), ("@" + name).c_str(), "t") == LUA_OK) return {};
  const auto message = with_whole_name(text_at(state, -1), name);
  lua_pop(state, 1);
  return fail("{}", message);
}

}  // namespace tessera::lua
