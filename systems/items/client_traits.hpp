// A client looks some things up by an item's number, and misreads the map if it is told otherwise.
#pragma once

#include "systems/items/item.hpp"
#include "systems/things/layers.hpp"

namespace tessera {

// The attributes of that kind in which the two differ.
inline std::vector<std::string> client_differences(const View& one, const View& other) {
  const auto layer = [](const View& thing) {
    return thing.has<Layer>() ? int{thing.get<Layer>()->order} : -1;
  };
  std::vector<std::string> names;
  if (layer(one) != layer(other)) names.emplace_back("layer");
  for (const Type* flag :
       {&type_of<Stackable>(), &type_of<Vessel>(), &type_of<Splash>(), &type_of<Animated>()}) {
    if ((one.find(*flag) == nullptr) != (other.find(*flag) == nullptr)) names.push_back(flag->name);
  }
  return names;
}

}  // namespace tessera
