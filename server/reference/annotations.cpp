#include "server/reference/annotations.hpp"

#include "server/base/text.hpp"
#include "server/lua/machine.hpp"

namespace tessera::reference {
namespace {

bool consume(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// `code` is the line under the comment. What only its own file can reach is of no use to a script.
bool read_subject(std::string_view code, const std::set<std::string>& locals, Annotated& annotated) {
  const bool has_type = std::ranges::any_of(
      annotated.lines, [](auto& line) { return line.starts_with("@class") || line.starts_with("@alias"); });
  if (code.empty()) return has_type;
  annotated.is_local = consume(code, "local ");
  const bool is_function = consume(code, "function ");
  const std::size_t end = code.find(is_function ? "(" : " =");
  if (end == std::string_view::npos) return has_type;
  annotated.name = code.substr(0, end);
  if (is_function) annotated.parameters = code.substr(end + 1, code.find(')') - end - 1);
  if (annotated.is_local) return has_type && !is_function;
  return !locals.contains(annotated.name.substr(0, annotated.name.find_first_of(".:")));
}

void read_library(std::string_view source, std::vector<Annotated>& all) {
  std::set<std::string> locals;
  Annotated next;
  for (std::string_view line : split(source, '\n')) {
    if (consume(line, "---")) {
      if (!line.starts_with("@meta") && !line.starts_with("@diagnostic")) next.lines.emplace_back(line);
      continue;
    }
    if (!next.lines.empty() && read_subject(line, locals, next)) {
      all.push_back(next);
    } else if (consume(line, "local ")) {
      for (const std::string_view name : split(line.substr(0, line.find('=')), ','))
        locals.emplace(trim(name));
    }
    next = {};
  }
}

void add_keys(lua_State* state, int table, const std::string& prefix, std::set<std::string>& names) {
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING) continue;
    const std::string name = prefix + lua_tostring(state, -2);
    if (prefix.empty() || lua_isfunction(state, -1)) names.insert(name);
    if (!prefix.empty() || !lua_istable(state, -1)) continue;
    // A table with a metatable is a value, and what it holds is its own business.
    if (lua_getmetatable(state, -1) != 0) {
      lua_pop(state, 1);
    } else {
      add_keys(state, lua_gettop(state), name + ".", names);
    }
  }
}

std::set<std::string> globals_of(const lua::Sandbox& sandbox) {
  std::set<std::string> names;
  add_keys(sandbox.state(), LUA_GLOBALSINDEX, "", names);
  return names;
}

}  // namespace

std::vector<Annotated> annotations() {
  std::vector<Annotated> all;
  for (const lua::Library& library : lua::libraries()) {
    if (!library.is_of_adapter()) read_library(library.source, all);
  }
  return all;
}

std::vector<std::string> provided_names(const Pack& pack) {
  Faults faults;
  const auto machine =
      lua::Machine::start(std::make_shared<lua::Program>(lua::Program{.settings = pack.settings}),
                          pack.prefabs(), nullptr, faults);
  std::vector<std::string> names;
  std::ranges::set_difference(globals_of(machine->sandbox()), globals_of(*lua::Sandbox::open({}).value()),
                              std::back_inserter(names));
  return names;
}

}  // namespace tessera::reference
