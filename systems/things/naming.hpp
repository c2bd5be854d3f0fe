// What a thing is called in a sentence.
#pragma once

#include "systems/items/weight.hpp"
#include "systems/things/appearance.hpp"

namespace tessera {

// In a sentence, in place of the article and the Name: "a rotworm" for "Rotworm".
struct Mention {
  std::string text;
};
TESSERA_ATTRIBUTE(Mention, text)

// "a sword", "grass", "12 gold coins".
inline std::string name_of(const View& thing) {
  const Name name = thing.get_or<Name>();
  if (const int count = count_of(thing); count > 1) {
    return fmt::format("{} {}", count, name.plural.empty() ? name.text + "s" : name.plural);
  }
  if (const auto* mention = thing.get<Mention>()) return mention->text;
  if (name.text.empty()) return "something";
  return name.article.empty() ? name.text : name.article + " " + name.text;
}

}  // namespace tessera
