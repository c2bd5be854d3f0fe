// The catalogue as definitions for the Lua language server, LuaLS.
#include <map>
#include <set>

#include "server/base/text.hpp"
#include "server/reference/catalogue.hpp"

namespace tessera::reference {
namespace {

using Kind = Shape::Kind;

// A script may give a value in more forms than it gets it in.
enum class Way : std::uint8_t { got, given };

std::string literal(std::string_view word) {
  std::string out = "\"";
  for (const char letter : printable(word))
    out += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
  return out + "\"";
}

std::string one_of(const std::vector<std::string>& words) {
  std::string out;
  for (const std::string& word : words) out += (out.empty() ? "" : "|") + literal(word);
  return out.empty() ? "string" : out;
}

std::string lua_type_of(const Shape& shape, Way way) {
  const bool is_given = way == Way::given;
  switch (shape.kind) {
    case Kind::boolean: return "boolean";
    case Kind::integer: return "integer";
    case Kind::real:
    case Kind::time: return "number";
    case Kind::text: return "string";
    case Kind::choice: return one_of(shape.choices);
    case Kind::duration: return is_given ? "Seconds" : "number";
    case Kind::entity: return "Entity";
    case Kind::prefab: return "PrefabName";
    case Kind::position: return is_given ? "Where" : "Position";
    case Kind::place: return is_given ? "Destination" : "Place";
    case Kind::blueprint: return is_given ? "Blueprint|PrefabName" : "Blueprint";
    case Kind::event: return is_given ? "EventName|table" : "table";
    case Kind::optional: return lua_type_of(shape.parts.at(0), way) + "|nil";
    case Kind::list: {
      const std::string item = lua_type_of(shape.parts.at(0), way);
      const std::string list = item.find('|') == std::string::npos ? item + "[]" : "(" + item + ")[]";
      return is_given ? list + "|" + item : list;
    }
    case Kind::map:
      return fmt::format("table<{}, {}>", lua_type_of(shape.parts.at(0), way),
                         lua_type_of(shape.parts.at(1), way));
    case Kind::record: break;
  }
  std::vector<std::string> fields;
  fields.reserve(shape.parts.size());
  for (const Shape& field : shape.parts)
    fields.push_back(fmt::format("{}{}: {}", field.name, is_given ? "?" : "", lua_type_of(field, way)));
  return "{" + join(fields, ", ") + "}";
}

std::string class_of(const Entry& entry) {
  const Role role = entry.type->role;
  return (role == Role::attribute ? "attribute."
          : role == Role::command ? "command."
                                  : "event.") +
         entry.type->name;
}

std::string comment(std::string_view prose) { return prose.empty() ? "" : "---" + printable(prose) + "\n"; }
std::string remark(std::string_view prose) { return prose.empty() ? "" : " # " + printable(prose); }

bool is_keyword(const std::string& name) {
  static const std::set<std::string> keywords{
      "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
      "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
  return keywords.contains(name);
}

void add_class(std::string& out, const Entry& entry) {
  out += fmt::format("\n{}---@class {}\n", comment(entry.prose), class_of(entry));
  for (const Field& field : entry.fields)
    out += fmt::format("---@field public {} {}{}\n", field.shape->name, lua_type_of(*field.shape, Way::got),
                       remark(field.prose));
}

void add_method(std::string& out, const Entry& entry, const Entry::Method& method) {
  if (is_keyword(entry.type->name)) return;
  out += "\n" + comment(entry.prose);
  Shape by_name;
  std::vector<std::string> names;
  for (const std::size_t index : method.arguments) {
    const Field& field = entry.fields[index];
    by_name.parts.push_back(*field.shape);
    if (method.is_by_name) continue;
    names.push_back(field.shape->name + (is_keyword(field.shape->name) ? "_" : ""));
    out += fmt::format("---@param {}? {}{}\n", names.back(), lua_type_of(*field.shape, Way::given),
                       remark(field.prose));
  }
  if (method.is_by_name) {
    names = {"fields"};
    out += fmt::format("---@param fields? {}\n", lua_type_of(by_name, Way::given));
  } else if (!names.empty()) {
    out += fmt::format("---@overload fun(self: Entity, fields: {})\n", lua_type_of(by_name, Way::given));
  }
  out += fmt::format("function Entity:{}({}) end\n", entry.type->name, join(names, ", "));
}

// So that an editor knows the first argument of a handler from the event's name.
void add_overloads(std::string& out, const Catalogue& catalogue, const std::string& stage) {
  const bool takes_requests = stage == "before" || stage == "on" || stage == "fallback" || stage == "after";
  const bool takes_facts = stage == "on" || stage == "observe";
  for (const Entry& entry : catalogue.entries) {
    const Role role = entry.type->role;
    if (!(role == Role::request && takes_requests) && !(role == Role::fact && takes_facts)) continue;
    for (const std::string_view filter : {"", "filter: Filter, "}) {
      out += fmt::format("---@overload fun(event: {}, {}handler: fun(event: {}{}): any)\n",
                         literal(entry.type->name), filter, class_of(entry),
                         !filter.empty()    ? ", ...: any"
                         : stage == "after" ? ", outcome: Outcome"
                                            : "");
    }
  }
}

void add_annotated(std::string& out, const Catalogue& catalogue, const Annotated& annotated) {
  out += "\n";
  for (const std::string& line : annotated.lines) out += "---" + line + "\n";
  add_overloads(out, catalogue, annotated.name);
  for (const Entry& entry : catalogue.entries) {
    if (entry.type->role != Role::attribute || annotated.name != "Entity") continue;
    out += fmt::format("---@field public {} {}|nil{}\n", entry.type->name,
                       entry.fields.empty() ? "boolean" : class_of(entry), remark(entry.prose));
  }
  if (annotated.parameters) {
    out += fmt::format("function {} end\n", annotated.head());
  } else if (!annotated.name.empty()) {
    out += fmt::format("{}{} = {{}}\n", annotated.is_local ? "local " : "", annotated.name);
  }
}

}  // namespace

std::string stubs_of(const Catalogue& catalogue) {
  std::string out =
      "---@meta\n-- For editors; no server runs it. `tessera reference` writes this file.\n"
      "---@diagnostic disable\n\n";
  std::map<std::string, std::vector<std::string>> aliases{{"PrefabName", catalogue.prefabs}};
  for (const Entry& entry : catalogue.entries) {
    const Role role = entry.type->role;
    if (role == Role::attribute) aliases["AttributeName"].push_back(entry.type->name);
    if (role == Role::fact || role == Role::request) aliases["EventName"].push_back(entry.type->name);
    if (role == Role::command || role == Role::request) aliases["CommandName"].push_back(entry.type->name);
  }
  for (const auto& [name, words] : aliases) out += fmt::format("---@alias {} {}\n", name, one_of(words));
  for (const Annotated& annotated : catalogue.annotated) add_annotated(out, catalogue, annotated);
  for (const Entry& entry : catalogue.entries) {
    add_class(out, entry);
    if (entry.method) add_method(out, entry, *entry.method);
  }
  return out;
}

}  // namespace tessera::reference
