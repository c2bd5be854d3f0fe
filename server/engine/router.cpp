#include "server/engine/router.hpp"

namespace tessera {
namespace {

std::string text_of(const Value& object, std::span<const std::string> fields) {
  std::string text;
  for (const std::string& field : fields) {
    if (const Value* value = object.find(field)) text += value->to_string();
    text += ',';
  }
  return text;
}

bool has_values(const Value& object, const Value& wanted) {
  return std::ranges::all_of(wanted.items, [&](const Value& field) {
    const Value* value = object.find(field.key);
    return value != nullptr && *value == field;
  });
}

}  // namespace

void Router::add(std::vector<ByValues>& groups, const Value& wanted, const Effect& effect) {
  std::vector<std::string> fields;
  fields.reserve(wanted.items.size());
  for (const Value& field : wanted.items) fields.push_back(field.key);
  auto group = std::ranges::find(groups, fields, &ByValues::fields);
  if (group == groups.end()) group = groups.insert(group, {fields});
  group->effects[text_of(wanted, fields)].push_back(&effect);
}

Router::Router(std::vector<Effect> effects, const Prefabs& prefabs)
    : effects_(std::move(effects)), prefabs_(prefabs), stages_(prefabs.types().size()) {
  std::size_t rank = 0;
  for (Effect& effect : effects_) {
    effect.rank = rank++;
    stages_[effect.event->id] |= 1U << index(effect.stage);
    Route& route = routes_[key(*effect.event, effect.stage)];
    const Attribute& narrowing = effect.narrowing;
    if (narrowing.has_value()) {
      add(route.by_attribute[narrowing.type()->id].by_values, narrowing.write_own(&prefabs), effect);
    } else if (effect.prefab) {
      route.by_prefab[effect.prefab.index].push_back(&effect);
    } else if (narrowing.type() != nullptr) {
      route.by_attribute[narrowing.type()->id].any_value.push_back(&effect);
    } else if (!effect.fields.items.empty()) {
      add(route.by_fields, effect.fields, effect);
    } else {
      route.any_target.push_back(&effect);
    }
  }
}

Router::Effects Router::match(const Event& event, Stage stage, const View& target) const {
  Effects found;
  const auto entry = routes_.find(key(route_of(event), stage));
  if (entry == routes_.end()) return found;
  const Route& route = entry->second;
  const auto take = [&](const List& effects) {
    for (const Effect* effect : effects) found.push_back(effect);
  };
  const auto take_equal = [&](const std::vector<ByValues>& groups, const Box& object) {
    if (groups.empty()) return;
    const Value values = object.write(&prefabs_);
    for (const ByValues& group : groups) {
      if (const auto equal = group.effects.find(text_of(values, group.fields)); equal != group.effects.end())
        take(equal->second);
    }
  };
  take(route.any_target);
  take_equal(route.by_fields, event);
  if (!route.by_prefab.empty()) {
    if (const auto same = route.by_prefab.find(target.prefab().index); same != route.by_prefab.end())
      take(same->second);
  }
  if (!route.by_attribute.empty()) {
    target.for_each_attribute([&](const Attribute& attribute) {
      const auto narrowed = route.by_attribute.find(attribute.type()->id);
      if (narrowed == route.by_attribute.end()) return;
      take(narrowed->second.any_value);
      take_equal(narrowed->second.by_values, attribute);
    });
  }
  if (found.size() > route.any_target.size()) std::ranges::sort(found, {}, &Effect::rank);
  return found;
}

bool Router::fits(const Effect& effect, const Event& event, const View& target) const {
  if (effect.prefab && target.prefab() != effect.prefab) return false;
  if (const Type* type = effect.narrowing.type()) {
    const Attribute* attribute = target.find(*type);
    if (attribute == nullptr) return false;
    if (effect.narrowing.has_value() &&
        !has_values(attribute->write(&prefabs_), effect.narrowing.write_own(&prefabs_)))
      return false;
  }
  return effect.fields.items.empty() || has_values(event.write(&prefabs_), effect.fields);
}

}  // namespace tessera
