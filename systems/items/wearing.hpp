// Which of a creature's slots an item is for.
#pragma once

#include "server/world/view.hpp"

namespace tessera {

// Up to `ammunition`, the numbers are those of the slots.
enum class Gear : std::uint8_t {
  head = 1,
  neck,
  back,
  body,
  shield,
  weapon,
  legs,
  feet,
  ring,
  ammunition,
  two_handed
};
TESSERA_ENUM(Gear, head, neck, back, body, shield, weapon, legs, feet, ring, ammunition, two_handed)

constexpr std::uint8_t slot_for(Gear gear) {
  return static_cast<std::uint8_t>(gear == Gear::two_handed ? Gear::weapon : gear);
}

struct Wearable {
  Gear as = Gear::back;
};
TESSERA_ATTRIBUTE(Wearable, as)

inline constexpr const char* wrong_slot = "You cannot wear this object there.";

// Puts a carried item into its own slot or, if it is there, into a carried container.
struct Equip {
  Entity actor;
  Entity target;
};
TESSERA_REQUEST(Equip, actor, target)

// Whether it is in its own slot, where alone it has its effects.
inline bool is_worn(const View& item) {
  const auto* wearable = item.get<Wearable>();
  return wearable != nullptr && item.place() == in_slot(item.place().parent, slot_for(wearable->as));
}

}  // namespace tessera
