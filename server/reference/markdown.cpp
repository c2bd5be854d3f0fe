// The catalogue as a page of the manual.
#include "server/base/text.hpp"
#include "server/reference/catalogue.hpp"

namespace tessera::reference {
namespace {

using Kind = Shape::Kind;

// Authors' comments stay text: no tag and no end of a cell.
std::string escaped(std::string_view text) {
  std::string out;
  bool is_code = false;
  for (const char letter : printable(text)) {
    if (letter == '`') is_code = !is_code;
    if (letter == '|' || (letter == '<' && !is_code)) out += '\\';
    out += letter;
  }
  return out;
}

std::string kind_of(const Shape& shape) {
  constexpr std::int64_t shown_max = 1'000'000'000;
  switch (shape.kind) {
    case Kind::integer:
      return shape.most <= shown_max ? fmt::format("integer, {} to {}", shape.least, shape.most)
             : shape.least >= 0      ? fmt::format("integer from {}", shape.least)
                                     : "integer";
    case Kind::choice: return "`" + join(shape.choices, "`, `") + "`";
    case Kind::optional: return "optional " + kind_of(shape.parts.at(0));
    case Kind::list: return "list of " + kind_of(shape.parts.at(0));
    case Kind::map:
      return fmt::format("map from {} to {}", kind_of(shape.parts.at(0)), kind_of(shape.parts.at(1)));
    case Kind::boolean: return "boolean";
    case Kind::real: return "number";
    case Kind::text: return "text";
    case Kind::duration: return "duration";
    case Kind::time: return "time";
    case Kind::entity: return "entity";
    case Kind::prefab: return "prefab";
    case Kind::position: return "position";
    case Kind::place: return "place";
    case Kind::blueprint: return "blueprint";
    case Kind::event: return "event";
    case Kind::record: break;
  }
  return "record";
}

void add_rows(std::string& out, const std::vector<Field>& fields, const std::string& prefix) {
  for (const Field& field : fields) {
    const Value& initial = field.initial;
    const bool is_blank =
        initial.is_null() || !field.fields.empty() ||
        (initial.kind >= Value::Kind::text && initial.text.empty() && initial.items.empty());
    out +=
        fmt::format("| `{}{}` | {} | {} | {} |\n", prefix, field.shape->name, escaped(kind_of(*field.shape)),
                    is_blank ? "" : escaped("`" + initial.to_string() + "`"), escaped(field.prose));
    add_rows(out, field.fields, prefix + field.shape->name + ".");
  }
}

std::string notes_on(const Entry& entry) {
  const Type& type = *entry.type;
  std::string notes;
  if (entry.method) {
    std::vector<std::string> names;
    for (const std::size_t index : entry.method->arguments)
      names.push_back(entry.shape->parts[index].name + (entry.method->is_by_name ? " = ..." : ""));
    notes += fmt::format("`{}:{}{}{}{}`. ", entry.shape->parts[entry.method->receiver].name, type.name,
                         entry.method->is_by_name ? "({" : "(", join(names, ", "),
                         entry.method->is_by_name ? "})" : ")");
  }
  if (type.role == Role::attribute && entry.fields.empty()) notes += "A flag. ";
  if (!type.traits.saved) notes += "Not saved. ";
  if (type.traits.findable) notes += "Findable. ";
  if (type.traits.sealed) notes += "Sealed. ";
  return notes + (entry.file.empty() ? "" : fmt::format("From `{}`.", escaped(entry.file)));
}

void add_entries(std::string& out, const Catalogue& catalogue, Role role) {
  for (const Entry& entry : role == Role::settings ? catalogue.sections : catalogue.entries) {
    if (entry.type->role != role) continue;
    out += fmt::format("\n### {}\n\n", entry.type->name);
    if (!entry.prose.empty()) out += escaped(entry.prose) + "\n\n";
    out += notes_on(entry) + "\n";
    if (!entry.fields.empty()) out += "\n| field | kind | default | meaning |\n|---|---|---|---|\n";
    add_rows(out, entry.fields, "");
  }
}

void add_annotated(std::string& out, const Annotated& annotated) {
  std::string title = annotated.head(), prose, tags;
  for (const std::string& line : annotated.lines) {
    const std::size_t space = std::min(line.find(' '), line.size());
    const std::string_view tag = std::string_view(line).substr(0, space),
                           body = trim(std::string_view(line).substr(space));
    if (!line.starts_with('@')) {
      prose += escaped(line) + "\n";
    } else if (tag == "@class" || tag == "@alias") {
      if (title.empty()) title = body.substr(0, body.find_first_of(" :"));
      if (tag == "@alias")
        tags += fmt::format("    {}\n", body.substr(std::min(body.find(' '), body.size() - 1) + 1));
    } else if (tag == "@param" || tag == "@field") {
      tags += fmt::format("    {}\n", body);
    } else if (tag == "@return" || tag == "@overload" || tag == "@operator") {
      tags += fmt::format("    {} {}\n",
                          tag == "@return"     ? "returns"
                          : tag == "@overload" ? "also"
                                               : "operator",
                          body);
    }
  }
  out += fmt::format("\n### {}\n", title);
  for (const std::string& paragraph : {prose, tags}) out += paragraph.empty() ? "" : "\n" + paragraph;
}

}  // namespace

std::string markdown_of(const Catalogue& catalogue) {
  std::string out = fmt::format(R"(# Reference

All that the scripts and prefabs of {} can use. `tessera reference` writes this page.

- [Functions](#functions), with the methods that every entity has
- [Attributes](#attributes): data on an entity, as `door.lock.key` in Lua and `lock: {{key: ...}}` in YAML
- [Requests](#requests): events that `before` can amend or refuse, and one `on` or `fallback` acts on
- [Facts](#facts): events that have happened, which every `on` hears of
- [Commands](#commands)
- [Settings](#settings), by section: `--set pvp.world=optional`

Scripts can read and hear of what is **sealed**, and cannot make or change it. What is **not saved** is gone after a
restart: an attribute, or a timer for an event. `find.all` has an index for what is **findable**. A method is shown
with the field that takes its entity before the colon; it also takes its other fields by name, in one table.

## Functions
)",
                                escaped(catalogue.pack_name));
  std::vector<Annotated> sorted = catalogue.annotated;
  std::ranges::stable_sort(sorted, {}, [](const Annotated& one) { return lower_case(one.name); });
  for (const Annotated& annotated : sorted) add_annotated(out, annotated);
  for (const auto& [title, role] :
       {std::pair("Attributes", Role::attribute), std::pair("Requests", Role::request),
        std::pair("Facts", Role::fact), std::pair("Commands", Role::command),
        std::pair("Settings", Role::settings)}) {
    out += fmt::format("\n## {}\n", title);
    add_entries(out, catalogue, role);
  }
  return out;
}

}  // namespace tessera::reference
