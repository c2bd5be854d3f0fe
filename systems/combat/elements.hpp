// The kinds of damage, and what a creature or its gear sets against each.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

enum class Element : std::uint8_t {
  physical,
  fire,
  energy,
  earth,
  ice,
  holy,
  death,
  drowning,
  life_drain,
  mana_drain
};
TESSERA_ENUM(Element, physical, fire, energy, earth, ice, holy, death, drowning, life_drain, mana_drain)

// The percent of each kind of damage that a creature, or whoever wears this, is spared. Below 0, a weakness.
// At 100 a creature is immune.
struct Protection {
  using Percent = Ranged<-1000, 100>;
  Percent physical = 0;
  Percent fire = 0;
  Percent energy = 0;
  Percent earth = 0;
  Percent ice = 0;
  Percent holy = 0;
  Percent death = 0;
  Percent drowning = 0;
  Percent life_drain = 0;
  Percent mana_drain = 0;

  static constexpr auto field(Element element) {
    using P = Protection;
    return std::array{&P::physical, &P::fire,  &P::energy,   &P::earth,      &P::ice,
                      &P::holy,     &P::death, &P::drowning, &P::life_drain, &P::mana_drain}
        .at(static_cast<std::size_t>(element));
  }
  int against(Element element) const { return this->*field(element); }
};
TESSERA_ATTRIBUTE(Protection, physical, fire, energy, earth, ice, holy, death, drowning, life_drain,
                  mana_drain)

inline bool is_immune(const View& creature, Element element) {
  const auto* protection = creature.get<Protection>();
  return protection != nullptr && protection->against(element) >= 100;
}

}  // namespace tessera
