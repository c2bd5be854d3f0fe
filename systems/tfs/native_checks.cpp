// The natives with which the adapter searches a pack's scripts for `tessera check`.
#include <set>

#include "server/app/check.hpp"
#include "server/base/text.hpp"
#include "server/lua/lexer.hpp"
#include "server/lua/mentions.hpp"
#include "systems/tfs/natives.hpp"

namespace tessera::tfs {
namespace {

using lua::Token;
using Tokens = std::span<const Token>;

struct Usage {
  std::string_view kind;
  std::string name;
  int line = 0;

  auto operator<=>(const Usage&) const = default;
};

// It ends with two tokens that are the end.
std::vector<Token> tokens_of(std::string_view source) {
  std::vector<Token> all;
  lua::Lexer lexer(source);
  do all.push_back(lexer.next());
  while (all.back().kind != Token::Kind::end);
  all.emplace_back();
  return all;
}

bool starts_arguments(const Token& token) {
  return token.is("(") || token.is("{") || token.kind == Token::Kind::string;
}

bool starts_query(const Token& token) {
  constexpr std::array verbs{"select", "insert",  "update", "delete", "truncate",
                             "alter",  "replace", "create", "drop"};
  const std::string text = lower_case(trim(token.text));
  return token.kind == Token::Kind::string &&
         std::ranges::count(verbs, text.substr(0, text.find_first_of(" \t\n"))) > 0;
}

// Of the strings that are joined from there on, with a 0 for each operand that is something else.
std::string joined_text(Tokens& rest) {
  std::string text;
  for (;; rest = rest.subspan(1)) {
    text += rest.front().kind == Token::Kind::string ? rest.front().text : "0";
    bool wants_operand = true;
    for (int depth = 0; rest.front().kind != Token::Kind::end; rest = rest.subspan(1)) {
      const Token& token = rest.front();
      const bool opens = token.is("(") || token.is("[") || token.is("{");
      const bool is_operator = token.kind == Token::Kind::symbol && token.text.size() == 1 &&
                               std::string_view(".:+-*/%^#").find(token.text) != std::string_view::npos;
      if (depth == 0 && !wants_operand && !opens && !is_operator) break;
      depth += opens ? 1 : token.is(")") || token.is("]") || token.is("}") ? -1 : 0;
      wants_operand = is_operator;
    }
    if (!rest.front().is("..")) return text;
  }
}

void add_queries(Tokens rest, std::set<Usage>& usages) {
  while (rest.front().kind != Token::Kind::end) {
    const int line = rest.front().line;
    if (starts_query(rest.front())) usages.insert({"query", joined_text(rest), line});
    if (rest.front().kind != Token::Kind::end) rest = rest.subspan(1);
  }
}

std::set<Usage> usages_in(std::string_view source) {
  using Kind = lua::Mention::Kind;
  std::set<Usage> usages;
  for (const lua::Mention& mention : lua::mentions_in(source)) {
    if (mention.kind == Kind::global_read) usages.insert({"read", mention.name, mention.line});
    if (mention.kind == Kind::method_call) usages.insert({"method", mention.name, mention.line});
    if (mention.kind == Kind::global_write) usages.insert({"global", mention.name});
    if (mention.kind == Kind::field_write) usages.insert({"field", mention.name});
  }
  const std::vector<Token> tokens = tokens_of(source);
  bool has_queries = false;
  for (std::size_t index = 0; tokens[index].kind != Token::Kind::end; ++index) {
    const Token &token = tokens[index], &next = tokens[index + 1];
    const bool is_member = index > 0 && (tokens[index - 1].is(".") || tokens[index - 1].is(":"));
    if (is_member || token.kind != Token::Kind::name || !usages.contains({"read", token.text, token.line}))
      continue;
    has_queries = has_queries || token.text == "db";
    if (starts_arguments(next) || next.is(".") || next.is(":"))
      usages.insert({"use", token.text, token.line});
    if (next.is(".") && index + 3 < tokens.size() && starts_arguments(tokens[index + 3]))
      usages.insert({"function", token.text + "." + tokens[index + 2].text, token.line});
  }
  if (has_queries) add_queries(tokens, usages);
  return usages;
}

int usages(lua::Machine&, lua_State* state) {
  int index = 0;
  const std::set<Usage> all = usages_in(luaL_checkstring(state, 1));
  lua_newtable(state);
  for (const Usage& usage : all) {
    lua_createtable(state, 0, 3);
    lua::push_string(state, usage.kind);
    lua_setfield(state, -2, "kind");
    lua::push_string(state, usage.name);
    lua_setfield(state, -2, "name");
    lua_pushinteger(state, usage.line);
    lua_setfield(state, -2, "line");
    lua_rawseti(state, -2, ++index);
  }
  return 1;
}

std::string text_field(lua_State* state, const char* name) {
  lua_getfield(state, -1, name);
  std::string text = lua::utf8_at(state, -1);
  lua_pop(state, 1);
  return text;
}

// Each step has a budget of its own, so a pack of any size can be searched.
void run_check(lua::Machine& machine, const lua::Handler& step, Pack& pack) {
  Value calls = Value::list();
  bool is_over = false;
  const auto take_step = [&](lua_State* state) {
    lua_rawgeti(state, LUA_REGISTRYINDEX, step.function);
    lua_call(state, 0, 1);
    is_over = !lua_istable(state, -1);
    for (int index = 1; !is_over && std::cmp_less_equal(index, lua_objlen(state, -1)); ++index) {
      lua_rawgeti(state, -1, index);
      const std::string path = text_field(state, "path"), what = text_field(state, "what");
      const auto line = static_cast<int>(parse_integer(text_field(state, "line")).value_or(0));
      pack.faults.warning((folder_of(machine).folder / path).string(), line, "unsupported: " + what);
      Value call = Value::map();
      call.set("file", Value::of_text(path));
      call.set("line", Value::of_integer(line));
      call.set("what", Value::of_text(what));
      calls.push(std::move(call));
      lua_pop(state, 1);
    }
  };
  while (!is_over) {
    const auto failure = machine.work(pack.prefabs(), take_step);
    if (failure) pack.faults.warning(step.file, step.line, "the search was cut short: " + failure->message);
    is_over = is_over || failure.has_value();
  }
  pack.facts.set("unsupported.count", write_value(calls.items.size()));
  pack.facts.set("unsupported.calls", std::move(calls));
}

int on_check(lua::Machine& machine, lua_State* state) {
  Pack* pack = folder_of(machine).loading;
  if (pack == nullptr) return 0;
  pack->services.get<FurtherChecks>().despite_errors.emplace_back(
      [weak = machine.weak_from_this(), step = machine.handler_at(state, 1)](Pack& checked) {
        if (const auto held = weak.lock()) run_check(*held, step, checked);
      });
  return 0;
}

[[maybe_unused]] const bool has_check_natives = register_natives([](lua_State* state) {
  lua::define<usages>(state, "usages");
  lua::define<on_check>(state, "on_check");
});

}  // namespace
}  // namespace tessera::tfs
