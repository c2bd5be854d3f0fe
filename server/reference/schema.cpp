// The catalogue as a JSON Schema for prefab files. It offers prefabs' names and does not insist on them,
// since a file may define new ones.
#include "server/base/text.hpp"
#include "server/reference/catalogue.hpp"
#include "server/store/json.hpp"

namespace tessera::reference {
namespace {

using Kind = Shape::Kind;

std::string json(std::string_view text) { return store::to_json(Value::of_text(text)); }
std::string defined(std::string_view name) { return fmt::format(R"({{"$ref": "#/definitions/{}"}})", name); }

std::string described(std::string_view prose, const std::string& schema) {
  return prose.empty() ? schema : fmt::format(R"({{"description": {}, "allOf": [{}]}})", json(prose), schema);
}

// With "if", a validator reports what is wrong in the form that was used, and not that none fits.
std::string by_type(std::string_view types, const std::string& then, const std::string& otherwise) {
  return fmt::format(R"({{"if": {{"type": {}}}, "then": {}, "else": {}}})", types, then, otherwise);
}

std::string list_of(const std::string& item) {
  return by_type(R"(["array", "null"])", fmt::format(R"({{"items": {}}})", item), item);
}

std::string schema_for(const Shape& shape, const std::vector<Field>& fields, bool is_declared);

std::string record_of(const std::vector<Field>& fields, bool is_declared) {
  std::vector<std::string> properties;
  std::string lone = "false";
  for (const Field& field : fields) {
    const std::string schema = schema_for(*field.shape, field.fields, is_declared);
    // A script's table has no first field.
    if (properties.empty() && (!is_declared || fields.size() == 1)) lone = schema;
    properties.push_back(json(field.shape->name) + ": " + described(field.prose, schema));
  }
  return by_type(
      R"(["object", "null"])",
      fmt::format(R"({{"properties": {{{}}}, "additionalProperties": false}})", join(properties, ", ")),
      lone);
}

// `fields` are those of the record that it is or holds.
std::string schema_for(const Shape& shape, const std::vector<Field>& fields, bool is_declared) {
  const auto held = [&] { return schema_for(shape.parts.back(), fields, is_declared); };
  switch (shape.kind) {
    case Kind::integer:
      return fmt::format(R"({{"type": "integer", "minimum": {}, "maximum": {}}})", shape.least, shape.most);
    case Kind::choice: return fmt::format(R"({{"enum": {}}})", store::to_json(write_value(shape.choices)));
    case Kind::optional: return by_type(R"("null")", "true", held());
    case Kind::list: return list_of(held());
    case Kind::map:
      return fmt::format(R"({{"type": ["object", "null"], "additionalProperties": {}}})", held());
    case Kind::boolean: return R"({"enum": [true, false, "yes", "no", "on", "off"]})";
    case Kind::real: return R"({"type": "number"})";
    case Kind::text: return R"({"type": ["string", "number", "boolean"]})";
    case Kind::time: return R"({"type": "integer", "minimum": 0})";
    case Kind::event: return R"({"type": ["string", "object", "null"], "maxProperties": 1})";
    case Kind::duration: return defined("duration");
    case Kind::entity: return defined("label");
    case Kind::prefab: return defined("name");
    case Kind::position: return defined("position");
    case Kind::place: return by_type(R"(["object", "null"])", "true", defined("position"));
    case Kind::blueprint: return defined("blueprint");
    case Kind::record: break;
  }
  return record_of(fields, is_declared);
}

// Of a prefab or a blueprint: those of its own, and then what both have.
std::string keys_of(const Catalogue& catalogue, std::vector<std::string> keys) {
  keys.push_back(R"("contains": )" + described("What it holds.", list_of(defined("blueprint"))));
  keys.push_back(R"("parts": )" +
                 described("What lies on the tiles around it.", list_of(defined("blueprint"))));
  for (const Entry& entry : catalogue.entries) {
    if (entry.type->role == Role::attribute)
      keys.push_back(json(entry.type->name) + ": " + defined("attribute." + entry.type->name));
  }
  return fmt::format(
      R"({{"type": ["object", "null"], "additionalProperties": false, "properties": {{{}{}}}}})", "\n      ",
      join(keys, ",\n      "));
}

}  // namespace

std::string schema_of(const Catalogue& catalogue) {
  constexpr const char* position =
      R"("position": {"type": ["array", "string"], "items": {"type": "integer"}, "minItems": 3, "maxItems": 3,)"
      R"( "pattern": "^[0-9 ]+,[0-9 ]+,[0-9 ]+$"})";
  std::vector<std::string> definitions{
      R"("duration": {"anyOf": [{"const": 0}, {"type": "string", "pattern": "^[0-9.]+ *(ms|s|min|m|h|d)$"}]})",
      R"("label": {"type": ["string", "integer", "null"]})",
      position,
      fmt::format(R"("name": {{"type": ["string", "integer", "null"], "examples": {}}})",
                  store::to_json(write_value(catalogue.prefabs))),
      R"("prefab": )" +
          keys_of(catalogue, {R"("extends": )" + described("The prefabs that it starts from; later ones win.",
                                                           list_of(defined("name")))}),
      R"("blueprint": )" +
          by_type(
              R"("object")",
              keys_of(
                  catalogue,
                  {R"("prefab": )" + defined("name"),
                   R"("label": )" + described("By which the others of its group name it.", defined("label")),
                   R"("slot": {"type": "integer", "minimum": 0, "maximum": 255})",
                   R"("at": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 3})"}),
              defined("name"))};
  for (const Entry& entry : catalogue.entries) {
    if (entry.type->role != Role::attribute) continue;
    // True adds it with its defaults, and false removes it.
    const std::string schema =
        by_type(R"("boolean")", "true", record_of(entry.fields, entry.type->is_declared));
    definitions.push_back(json("attribute." + entry.type->name) + ": " + described(entry.prose, schema));
  }
  return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": {},
  "type": ["object", "null"],
  "additionalProperties": {},
  "definitions": {{
    {}
  }}
}}
)",
                     json("Prefabs of " + catalogue.pack_name), defined("prefab"),
                     join(definitions, ",\n    "));
}

}  // namespace tessera::reference
