#include "server/engine/router.hpp"

namespace tessera {

Router::Router(std::vector<Effect> effects, const Prefabs& prefabs)
    : effects_(std::move(effects)), prefabs_(prefabs), routes_(all_types().size()) {
  std::size_t rank = 0;
  for (Effect& effect : effects_) {
    effect.rank = rank++;
    Route& route = routes_[effect.event->id][index(effect.stage)];
    route.is_used = true;
    if (effect.narrowing.type() == nullptr) {
      route.any_target.push_back(&effect);
      continue;
    }
    Narrowed& narrowed = route.by_attribute[effect.narrowing.type()->id];
    auto& list = effect.narrowing.has_value() ? narrowed.by_value[key(effect.narrowing)] : narrowed.any_value;
    list.push_back(&effect);
  }
}

Router::Effects Router::match(const Type& event, Stage stage, const View& target) const {
  const Route& route = routes_[event.id][index(stage)];
  Effects found;
  const auto take = [&](const std::vector<const Effect*>& effects) {
    for (const Effect* effect : effects) found.push_back(effect);
  };
  take(route.any_target);
  if (route.by_attribute.empty()) return found;
  target.for_each_attribute([&](const Attribute& attribute) {
    const auto entry = route.by_attribute.find(attribute.type()->id);
    if (entry == route.by_attribute.end()) return;
    const Narrowed& narrowed = entry->second;
    take(narrowed.any_value);
    if (narrowed.by_value.empty()) return;
    if (const auto equal = narrowed.by_value.find(key(attribute)); equal != narrowed.by_value.end()) {
      take(equal->second);
    }
  });
  std::ranges::sort(found, {}, &Effect::rank);
  return found;
}

const Attribute* Router::narrowing(const Effect& effect, const View& target) const {
  const Attribute* attribute = target.find(*effect.narrowing.type());
  if (attribute == nullptr || !effect.narrowing.has_value()) return attribute;
  return key(*attribute) == key(effect.narrowing) ? attribute : nullptr;
}

}  // namespace tessera
