// What a thing is called in a sentence.
#pragma once

#include "systems/items/weight.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

// "a sword", "grass", "12 gold coins".
inline std::string name_of(const View& thing) {
  const Name name = thing.get_or<Name>();
  if (const int count = count_of(thing); count > 1) {
    return fmt::format("{} {}", count, name.plural.empty() ? name.text + "s" : name.plural);
  }
  if (name.text.empty()) return "something";
  return name.article.empty() ? name.text : name.article + " " + name.text;
}

}  // namespace tessera
