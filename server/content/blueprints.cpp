// Blueprints and attributes, to and from the form that prefab_files.hpp shows.
#include "server/base/text.hpp"
#include "server/content/implied.hpp"
#include "server/content/label_scope.hpp"
#include "server/content/prefab_files.hpp"
#include "server/world/groups.hpp"
#include "server/world/references.hpp"

namespace tessera {
namespace {

bool says(const Value& value, bool truth) {
  if (value.kind == Value::Kind::boolean) return (value.integer != 0) == truth;
  return value.kind == Value::Kind::text && lower_case(value.text) == (truth ? "true" : "false");
}

Entity read_label(const Value& value, Reading& reading) {
  const Reading::Inside inside(reading, "label");
  const bool is_name = value.kind == Value::Kind::text && !value.text.empty();
  if (is_name && label_named(value.text) != self_label) return label_named(value.text);
  reading.wrong(value, is_name ? "taken: it always names the outermost thing." : "no text.");
  return {};
}

Value write_listed(const Blueprint& blueprint, const Prefabs* prefabs) {
  Value value = Value::map(), contents = Value::list(), parts = Value::list();
  if (blueprint.prefab) value.set("prefab", to_value(blueprint.prefab, prefabs));
  if (blueprint.label) value.set("label", Value::of_entity(blueprint.label));
  for (const Attribute& own : blueprint.overrides)
    value.set(own.type()->name, own.has_value() ? own.write_own(prefabs) : Value::of_boolean(false));
  if (blueprint.slot) value.set("slot", write_value(blueprint.slot));
  for (const Blueprint& child : blueprint.children) contents.push(write_listed(child, prefabs));
  for (const Blueprint& part : blueprint.parts) {
    parts.push(write_listed(part, prefabs));
    parts.items.back().set("at", write_value(part.offset));
  }
  if (!contents.items.empty()) value.set("contains", std::move(contents));
  if (!parts.items.empty()) value.set("parts", std::move(parts));
  return value;
}

// As text, a blueprint's own labels are left alone by the store, and by whatever binds those around it.
void spell_labels(Value& value, const std::set<Entity>& labels) {
  for (Value& item : value.items) spell_labels(item, labels);
  if (value.kind != Value::Kind::entity || !labels.contains(value.entity)) return;
  value.kind = Value::Kind::text;
  value.text = spell_label(std::exchange(value.entity, {}));
}

}  // namespace

Position read_offset(const Value& value, Reading& reading) {
  if (!value.is_list() || value.items.size() < 2 || value.items.size() > 3) {
    reading.wrong(value, "not [dx, dy] or [dx, dy, dz].");
    return {};
  }
  const auto axis = [&](std::size_t index, int most) {
    if (index >= value.items.size()) return 0;
    return static_cast<int>(reading.integer(value.items[index], -most, most).value_or(0));
  };
  return {axis(0, Position::xy_max), axis(1, Position::xy_max), axis(2, Position::z_max)};
}

std::vector<Blueprint> read_contents(const Value& list, Reading& reading) {
  const Reading::Inside inside(reading, "contains");
  std::vector<Blueprint> contents;
  for (const Value& item : Reading::items(list)) {
    contents.push_back(read_blueprint(item, reading));
    if (!parts_of(contents.back(), *reading.prefabs()).empty())
      reading.wrong(item, "a thing with parts. Those lie on tiles, so it cannot be inside another.");
  }
  return contents;
}

std::vector<Blueprint> read_parts(const Value& list, Reading& reading) {
  static constexpr std::array<std::string_view, 1> own_keys{"at"};
  const Reading::Inside inside(reading, "parts");
  std::vector<Blueprint> parts;
  for (const Value& item : Reading::items(list)) {
    parts.push_back(read_blueprint(item, reading, own_keys));
    const Reading::Inside of_offset(reading, "at");
    if (const Value* at = item.find("at")) parts.back().offset = read_offset(*at, reading);
  }
  return parts;
}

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
      blueprint.children = read_contents(entry, reading);
    } else if (entry.key == "parts") {
      blueprint.parts = read_parts(entry, reading);
    } else if (entry.key == "label") {
      blueprint.label = read_label(entry, reading);
    } else if (entry.key == "at") {
      reading.error(entry, "only a part, or a thing of a map's place list, has an `at`.");
    } else if (auto own = read_attribute(entry, (*reading.prefabs())[blueprint.prefab].attributes, reading)) {
      blueprint.overrides.set(std::move(*own));
    }
  }
  add_implied(value, blueprint, reading);
  return blueprint;
}

std::optional<Attribute> read_attribute(const Value& entry, const Attributes& inherited, Reading& reading) {
  static const Types described;
  const Types& types = reading.prefabs() != nullptr ? reading.prefabs()->types() : described;
  const Type* type = types.find(Role::attribute, entry.key);
  if (type == nullptr) {
    std::vector<std::string> known = types.names(Role::attribute);
    known.insert(known.end(), {"extends", "contains", "prefab", "slot", "parts", "label"});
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
  std::vector<Value> uses;
  std::vector<Value>* outer_uses = std::exchange(label_uses_, &uses);
  out = read_blueprint(value, *this);
  label_uses_ = outer_uses;
  LabelScope labels;
  labels.note(value);
  labels.define(out, value, *this);
  for (const Value& use : uses) {
    if (outer_uses == nullptr) labels.check(use, *this);
    if (outer_uses != nullptr && !labels.has(label_named(use.text))) outer_uses->push_back(use);
  }
}

Value to_value(const Blueprint& blueprint, const Prefabs* prefabs) {
  std::set<Entity> labels{self_label};
  for_each_listed(blueprint, [&](const Blueprint& thing) { labels.insert(thing.label); });
  Value value = write_listed(blueprint, prefabs);
  spell_labels(value, labels);
  return value;
}

}  // namespace tessera
