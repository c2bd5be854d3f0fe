#include "server/reference/catalogue.hpp"

#include <set>

#include "server/base/log.hpp"
#include "server/lua/methods.hpp"
#include "server/reference/prose.hpp"

namespace tessera::reference {
namespace {

constexpr std::size_t prefabs_max = 2000;

std::vector<Field> fields_of(const Shape& shape, const Prose& prose, const Value& defaults) {
  if (shape.kind != Shape::Kind::record) {
    const bool has_item = shape.kind == Shape::Kind::list && !defaults.items.empty();
    if (shape.parts.empty()) return {};
    return fields_of(shape.parts.back(), prose, has_item ? defaults.items.front() : defaults);
  }
  std::vector<Field> fields;
  for (const Shape& part : shape.parts) {
    const auto found = prose.fields.find(part.name);
    const Prose::Field said = found != prose.fields.end() ? found->second : Prose::Field();
    const Value* given = defaults.find(part.name);
    const Value& initial = given != nullptr ? *given : part.initial;
    fields.push_back({&part, said.text, initial, fields_of(part, prose_within(said), initial)});
  }
  return fields;
}

// States nothing, but for one item in each list of records, which so shows its defaults too.
Value blank_of(const Shape& shape) {
  Value blank;
  for (const Shape& part : shape.parts) {
    Value inner = shape.kind != Shape::Kind::map ? blank_of(part) : Value();
    if (inner.is_null()) continue;
    if (shape.kind != Shape::Kind::record) return inner;
    blank.set(part.name, inner);
  }
  return blank.is_null() && shape.kind == Shape::Kind::record ? Value::map() : blank;
}

Value defaults_of(const Type& type, const Prefabs& prefabs) {
  Faults ignored;
  Reading reading(ignored, {}, &prefabs);
  Box object(type);
  object.read(blank_of(prefabs.types().shape(type)), reading);
  return object.write(&prefabs);
}

// So that the reference is the same wherever the pack lies.
std::string within_its_pack(const Pack& pack, const std::string& file) {
  std::string shortest = file;
  for (const PackLayer& layer : pack.layers) {
    const std::string path = Path(file).lexically_relative(layer.folder).generic_string();
    if (!path.empty() && !path.starts_with("..") && path.size() < shortest.size()) shortest = path;
  }
  return shortest;
}

Entry entry_of(const Type& type, const Pack& pack, const std::set<std::string>& annotated) {
  const Types& types = pack.prefabs().types();
  const Shape& shape = types.shape(type);
  const Declaration* declaration = types.declaration(type);
  const Prose prose = declaration != nullptr ? prose_of(*declaration) : prose_of(type);
  Entry entry{&type, &shape, declaration != nullptr ? within_its_pack(pack, prose.file) : prose.file,
              prose.text, fields_of(shape, prose, defaults_of(type, pack.prefabs()))};
  // An entity's attributes and its other methods come first.
  const bool is_hidden =
      types.find(Role::attribute, type.name) != nullptr || annotated.contains("Entity." + type.name);
  if (lua::method_type(types, type.name) != &type || type.traits.sealed || is_hidden) return entry;
  const auto arguments = lua::arguments_of(type, shape);
  entry.method = {lua::receiver_of(type, shape).value_or(0), arguments,
                  type.is_declared && arguments.size() > 1};
  return entry;
}

}  // namespace

Catalogue::Catalogue(const Pack& pack) : pack_name(pack.name), annotated(annotations()) {
  std::set<std::string> names;
  for (const Annotated& one : annotated) {
    std::string name = one.name;
    std::ranges::replace(name, ':', '.');
    names.insert(std::move(name));
  }
  for (const std::string& name : provided_names(pack)) {
    if (!names.contains(name)) log::warning("scripts are given {}, which has no annotation", name);
  }
  for (const Type* type : pack.prefabs().types().all()) {
    (type->role != Role::settings ? entries : sections).push_back(entry_of(*type, pack, names));
  }
  for (PrefabId id{1}; pack.prefabs().size() <= prefabs_max && pack.prefabs().contains(id); ++id.index)
    prefabs.push_back(pack.prefabs()[id].name);
  std::ranges::sort(prefabs);
}

Result<> write_reference(const Pack& pack, const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return fail("{}: {}", folder.string(), error.message());
  const Catalogue catalogue(pack);
  for (const auto& [name, render] :
       {std::pair("reference.md", &markdown_of), std::pair("tessera.d.lua", &stubs_of),
        std::pair("prefabs.schema.json", &schema_of)}) {
    if (const auto written = write_file(folder / name, render(catalogue)); !written)
      return fail("{}: {}", (folder / name).string(), written.error().message);
  }
  return {};
}

}  // namespace tessera::reference
