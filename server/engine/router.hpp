// Finds an event's effects by index: the cost follows the target's attributes, not the number of effects.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/engine/effect.hpp"

namespace tessera {

class Router {
 public:
  using Effects = boost::container::small_vector<const Effect*, 8>;

  // Ranks them in the order given.
  Router(std::vector<Effect> effects, const Prefabs& prefabs);

  // Whether any effect is subscribed to this event, or to changes of this attribute.
  bool has(const Type& event, Stage stage) const { return routes_[event.id][index(stage)].is_used; }

  // In the order to run them.
  Effects match(const Type& event, Stage stage, const View& target) const;

  // The attribute that an effect is narrowed by, if the target still has it with the right value.
  const Attribute* narrowing(const Effect& effect, const View& target) const;

 private:
  struct Narrowed {
    std::vector<const Effect*> any_value;
    boost::unordered_flat_map<std::string, std::vector<const Effect*>> by_value;
  };
  struct Route {
    bool is_used = false;
    std::vector<const Effect*> any_target;
    boost::unordered_flat_map<std::size_t, Narrowed> by_attribute;
  };

  static std::size_t index(Stage stage) { return static_cast<std::size_t>(stage); }
  std::string key(const Attribute& attribute) const { return attribute.write(&prefabs_).to_string(); }

  std::vector<Effect> effects_;
  const Prefabs& prefabs_;
  std::vector<std::array<Route, static_cast<std::size_t>(Stage::observe) + 1>> routes_;  // by Type::id
};

}  // namespace tessera
