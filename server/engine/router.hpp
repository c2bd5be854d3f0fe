// Finds an event's effects by index: the cost follows the target's attributes, not the number of effects.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/engine/effect.hpp"

namespace tessera {

// Changes of an attribute are routed by that attribute.
inline const Type& route_of(const Event& event) {
  const auto* changed = event.get<AttributeChanged>();
  return changed != nullptr && changed->after.type() != nullptr ? *changed->after.type() : *event.type();
}

class Router {
 public:
  using Effects = boost::container::small_vector<const Effect*, 8>;

  // Ranks them in the order given.
  Router(std::vector<Effect> effects, const Prefabs& prefabs);

  std::span<const Effect> effects() const { return effects_; }

  // Whether any effect is subscribed to this event, or to changes of this attribute.
  bool has(const Type& event, Stage stage) const { return (stages_[event.id] >> index(stage) & 1U) != 0; }

  // In the order to run them.
  Effects match(const Event& event, Stage stage, const View& target) const;

  // Whether the event and its target are as the effect wants them. An earlier effect may have changed either.
  bool fits(const Effect& effect, const Event& event, const View& target) const;

 private:
  using List = std::vector<const Effect*>;

  // Effects that each want certain values in the same fields.
  struct ByValues {
    std::vector<std::string> fields;
    boost::unordered_flat_map<std::string, List> effects;
  };
  struct Narrowed {
    List any_value;
    std::vector<ByValues> by_values;
  };
  struct Route {
    List any_target;
    std::vector<ByValues> by_fields;
    boost::unordered_flat_map<std::uint32_t, List> by_prefab;
    boost::unordered_flat_map<const Type*, Narrowed> by_attribute;
    std::vector<std::pair<const Type*, Flags>> attributes;  // its keys
  };

  static std::size_t index(Stage stage) { return static_cast<std::size_t>(stage); }
  static std::size_t key(const Type& event, Stage stage) { return event.id * 8 + index(stage); }
  static Narrowed& narrowed_by(Route& route, const Type& attribute);
  static void add(std::vector<ByValues>& groups, const Value& wanted, const Effect& effect);

  std::vector<Effect> effects_;
  const Prefabs& prefabs_;
  std::vector<std::uint8_t> stages_;  // by Type::id, a bit for each stage that has effects
  boost::unordered_flat_map<std::size_t, Route> routes_;
};

}  // namespace tessera
