#include "systems/editor/form.hpp"

#include "server/base/text.hpp"
#include "server/content/implied.hpp"
#include "server/world/groups.hpp"
#include "systems/components/borrowing.hpp"

namespace tessera::editor {
namespace {

// Nothing, if no system declares it now.
std::optional<Attribute> attribute_from(const Value& stated, PrefabId prefab, const Prefabs& prefabs,
                                        Faults& faults) {
  const Type* type = prefabs.types().find(Role::attribute, stated.key);
  if (type == nullptr) return std::nullopt;
  if (!stated.is_map()) return Attribute(*type);
  Reading reading(faults, {}, &prefabs);
  const Reading::Inside inside(reading, stated.key);
  return lay_over(prefabs[prefab].attributes.find(*type), *type, stated, reading);
}

Value tidied(Value overrides, PrefabId prefab, const Prefabs& prefabs) {
  const Blueprint thing = blueprint_of({prefab, std::move(overrides)}, prefabs);
  return form_of({thing, prefabs}, prefabs).overrides;
}

Value stated_after(const Value& own, const Value& given, const Touch& touch, bool is_inherited) {
  if (touch.kind == Touch::Kind::remove) return is_inherited ? Value::of_boolean(false) : Value();
  if (touch.kind == Touch::Kind::revert && (touch.field.empty() || !own.is_map())) return given;
  Value fields = own.is_map() ? own : given.is_map() ? given : Value::map();
  if (touch.kind == Touch::Kind::revert) put_item(fields, touch.field, item_of(given, touch.field));
  if (touch.kind == Touch::Kind::set) {
    put_item(fields, touch.field, {});
    fields.items.emplace_back(touch.value).key = touch.field;
  }
  return fields.items.empty() && is_inherited ? Value() : fields;
}

}  // namespace

Form form_of(const View& thing, const Prefabs& prefabs) {
  Form form{thing.prefab()};
  for (const Attribute& own : thing.overrides()) {
    if (own.type()->traits.sealed || own.type() == &type_of<AsListed>()) continue;
    Value fields = own.has_value() ? own.write_own(&prefabs) : Value::of_boolean(false);
    const bool is_inherited = prefabs[form.prefab].attributes.find(*own.type()) != nullptr;
    if (!own.has_value() || !fields.items.empty() || !is_inherited)
      put_item(form.overrides, own.type()->name, std::move(fields));
  }
  std::ranges::sort(form.overrides.items, {}, &Value::key);
  return form;
}

Blueprint blueprint_of(const Form& form, const Prefabs& prefabs) {
  Blueprint thing(form.prefab);
  for (const Value& stated : form.overrides.items) {
    Faults outdated;  // fields that a reload has changed give way to their defaults
    if (auto own = attribute_from(stated, form.prefab, prefabs, outdated))
      thing.overrides.set(std::move(*own));
  }
  return thing;
}

const Value& item_of(const Value& map, std::string_view key) {
  static const Value none;
  const Value* found = map.find(key);
  return found != nullptr ? *found : none;
}

void put_item(Value& map, std::string_view key, Value item) {
  map.kind = Value::Kind::map;
  item.key = key;
  const auto old = std::ranges::find(map.items, item.key, &Value::key);
  if (!item.is_null()) {
    (old != map.items.end() ? *old : map.items.emplace_back()) = std::move(item);
  } else if (old != map.items.end()) {
    map.items.erase(old);
  }
}

std::vector<std::string> keys_of(const Value& one, const Value& other) {
  std::vector<std::string> keys;
  keys.reserve(one.items.size());
  for (const Value& item : one.items) keys.push_back(item.key);
  for (const Value& item : other.items) {
    if (one.find(item.key) == nullptr) keys.push_back(item.key);
  }
  return keys;
}

void for_each_named(const Value& value, const std::function<void(Entity)>& visit) {
  if (value.entity) visit(value.entity);
  for (const Value& item : value.items) for_each_named(item, visit);
}

Value overrides_beyond(const Value& own, const Value& given) {
  Value beyond = Value::map();
  for (Value stated : own.items) {
    const Value& base = item_of(given, stated.key);
    if (stated == base) continue;
    std::erase_if(stated.items, [&](const Value& field) {
      return base.find(field.key) != nullptr && field == *base.find(field.key);
    });
    beyond.push(std::move(stated));
  }
  return beyond;
}

Value overrides_following(const Value& own, const Value& was, const Value& now, PrefabId prefab,
                          const Prefabs& prefabs) {
  Value merged = now;
  for (const Value& stated : overrides_beyond(own, was).items) {
    Value fields = stated;
    for (const Value& field : stated.is_map() ? item_of(now, stated.key).items : std::span<const Value>()) {
      if (stated.find(field.key) == nullptr) fields.push(field);
    }
    put_item(merged, stated.key, std::move(fields));
  }
  return tidied(std::move(merged), prefab, prefabs);
}

Value overrides_merged(const Value& own, const Value& was, const Value& now, PrefabId prefab,
                       const Prefabs& prefabs) {
  Value merged = overrides_following(own, was, now, prefab, prefabs);
  for (const Value& old : was.items) {
    const Value& kept = item_of(own, old.key);
    Value fields = kept.is_null() ? Value() : item_of(merged, old.key);
    std::erase_if(fields.items, [&](const Value& field) {
      return old.find(field.key) != nullptr && kept.find(field.key) == nullptr;
    });
    put_item(merged, old.key, std::move(fields));
  }
  return merged;
}

Value shortened(const Value& stated, const Prefabs& prefabs) {
  const Type* type = prefabs.types().find(Role::attribute, stated.key);
  if (type == nullptr || !stated.is_map() || stated.items.size() > 1) return stated;
  if (stated.items.empty()) return Value::of_boolean(true);
  const Value& field = stated.items.front();
  const Shape& shape = prefabs.types().shape(*type);
  const std::string word = lower_case(field.text);
  const bool is_scalar = field.kind == Value::Kind::integer || field.kind == Value::Kind::text;
  const bool is_first = shape.index_of(field.key) == 0 && (!type->is_declared || shape.parts.size() == 1);
  return is_scalar && is_first && word != "true" && word != "false" ? field : stated;
}

Result<Form> touched(const Form& form, const Value& given, const Touch& touch, const Prefabs& prefabs) {
  const Type* type = prefabs.types().find(Role::attribute, touch.attribute);
  if (type == nullptr) {
    return fail("{} is no attribute.{}", touch.attribute,
                did_you_mean(touch.attribute, prefabs.types().names(Role::attribute)));
  }
  if (type->traits.sealed) return fail("{} is the server's own, and cannot be changed.", type->name);
  Form next = form;
  put_item(next.overrides, type->name,
           stated_after(item_of(form.overrides, type->name), item_of(given, type->name), touch,
                        prefabs[form.prefab].attributes.find(*type) != nullptr));
  Faults faults;
  if (const Value* stated = next.overrides.find(type->name))
    attribute_from(*stated, form.prefab, prefabs, faults);
  if (faults.error_count() > 0) return fail("{}", faults.all().front().message);

  const Blueprint before = blueprint_of(form, prefabs);
  Blueprint after = blueprint_of(next, prefabs);
  const auto field = prefabs.types().shape(*type).index_of(touch.field);
  const auto implied = implied_by(View(before, prefabs).find(*type), View(after, prefabs).find(*type),
                                  field ? field_bit(*field) : ~FieldSet{0}, {after, prefabs}, prefabs);
  if (!implied) return tl::unexpected(implied.error());
  for (const Attribute& each : *implied) {
    after.overrides.erase(*each.type());
    const Attribute* base = prefabs[form.prefab].attributes.find(*each.type());
    if (each.write(&prefabs) != (base != nullptr ? base->write(&prefabs) : Value()))
      after.overrides.set(each);
  }
  if (const auto misfits = Borrowing(prefabs).fit(after); !misfits.empty())
    return fail("{}", misfits.front());
  return form_of({after, prefabs}, prefabs);
}

void impose(Commands& commands, Entity entity, const Form& form, std::string_view attribute,
            const Prefabs& prefabs) {
  const Type* type = prefabs.types().find(Role::attribute, attribute);
  if (type == nullptr) return;
  commands.append(Revert{entity, type});
  Faults outdated;
  const Value* stated = form.overrides.find(attribute);
  const auto own = stated != nullptr ? attribute_from(*stated, form.prefab, prefabs, outdated) : std::nullopt;
  if (own && own->has_value()) commands.append(Set{entity, *own});
  if (own && !own->has_value()) commands.unset(entity, *type);
}

}  // namespace tessera::editor
