#include "server/engine/router.hpp"

namespace tessera {
namespace {

constexpr std::size_t few_attributes = 16;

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

Router::Narrowed& Router::narrowed_by(Route& route, const Type& attribute) {
  const auto [entry, is_new] = route.by_attribute.try_emplace(&attribute);
  if (is_new) route.attributes.emplace_back(&attribute, attribute.flag);
  return entry->second;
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
      add(narrowed_by(route, *narrowing.type()).by_values, narrowing.write_own(&prefabs), effect);
    } else if (effect.prefab) {
      route.by_prefab[effect.prefab.index].push_back(&effect);
    } else if (narrowing.type() != nullptr) {
      narrowed_by(route, *narrowing.type()).any_value.push_back(&effect);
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
  const auto take_for = [&](const Narrowed& narrowed, const Attribute& attribute) {
    take(narrowed.any_value);
    take_equal(narrowed.by_values, attribute);
  };
  // From whichever side has fewer.
  if (route.attributes.size() <= few_attributes) {
    for (const auto& [type, flag] : route.attributes) {
      const Attribute* attribute = flag == 0 || (target.flags() & flag) != 0 ? target.find(*type) : nullptr;
      if (attribute != nullptr) take_for(route.by_attribute.at(type), *attribute);
    }
  } else {
    target.for_each_attribute([&](const Attribute& attribute) {
      if (const auto narrowed = route.by_attribute.find(attribute.type());
          narrowed != route.by_attribute.end())
        take_for(narrowed->second, attribute);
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
