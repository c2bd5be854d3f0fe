// Blueprints and attributes, to and from the form that prefab_files.hpp shows.
#include "server/base/text.hpp"
#include "server/content/prefab_files.hpp"

namespace tessera {
namespace {

bool says(const Value& value, bool truth) {
  if (value.kind == Value::Kind::boolean) return (value.integer != 0) == truth;
  return value.kind == Value::Kind::text && lower_case(value.text) == (truth ? "true" : "false");
}

}  // namespace

Blueprint read_blueprint(const Value& value, Reading& reading, std::span<const std::string_view> skipped) {
  Blueprint blueprint;
  if (const Value* name = value.is_map() ? value.find("prefab") : &value)
    reading.read(*name, blueprint.prefab);
  if (!value.is_map()) return blueprint;
  for (const Value& entry : value.items) {
    if (entry.key == "prefab" || std::ranges::count(skipped, entry.key) > 0) continue;
    if (entry.key == "slot") {
      const Reading::Inside inside(reading, "slot");
      read_value(entry, blueprint.slot, reading);
    } else if (entry.key == "contains") {
      const Reading::Inside inside(reading, "contains");
      for (const Value& item : Reading::items(entry))
        blueprint.children.push_back(read_blueprint(item, reading));
    } else if (auto own = read_attribute(entry, (*reading.prefabs())[blueprint.prefab].attributes, reading)) {
      blueprint.overrides.set(std::move(*own));
    }
  }
  return blueprint;
}

std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading) {
  static const Types described;
  const Types& types = reading.prefabs() != nullptr ? reading.prefabs()->types() : described;
  const Type* type = types.find(Role::attribute, entry.key);
  if (type == nullptr) {
    std::vector<std::string> known = types.names(Role::attribute);
    known.insert(known.end(), {"extends", "contains", "prefab", "slot"});
    std::erase(known, entry.key);
    reading.error(entry, fmt::format("{} is no attribute.{}", entry.key, did_you_mean(entry.key, known)));
    return std::nullopt;
  }
  if (says(entry, false)) return Attribute(*type);
  const Reading::Inside inside(reading, entry.key);
  return lay_over(inherited.find(*type), *type, says(entry, true) ? Value() : entry, reading);
}

void Reading::read(const Value& value, Blueprint& out) {
  if (prefabs_ == nullptr) return wrong(value, "no prefab.");
  out = read_blueprint(value, *this);
}

Value to_value(const Blueprint& blueprint, const Prefabs* prefabs) {
  Value value = Value::map();
  if (blueprint.prefab) value.set("prefab", to_value(blueprint.prefab, prefabs));
  for (const Attribute& own : blueprint.overrides)
    value.set(own.type()->name, own.has_value() ? own.write_own(prefabs) : Value::of_boolean(false));
  if (blueprint.slot) value.set("slot", write_value(blueprint.slot));
  if (!blueprint.children.empty()) value.set("contains", write_value(blueprint.children, prefabs));
  return value;
}

}  // namespace tessera
