// What an item is.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// A thing that clients are shown as an item. A thing with no client id is shown to nobody.
struct Item {
  static constexpr Traits traits{.identifies = true};
  std::uint16_t id = 0;                    // the pack's number for its type: a TFS server id
  std::optional<std::uint16_t> client_id;  // without one, the same number

  static constexpr std::uint16_t first_client_id = 100;
  // 0 where it has none.
  std::uint16_t shown_as() const {
    return client_id.value_or(id) >= first_client_id ? client_id.value_or(id) : 0;
  }
};
TESSERA_ATTRIBUTE(Item, id, client_id)

// A client's own files must agree on which types are Stackable, Vessel, Splash and Animated.

struct Stackable {};
TESSERA_ATTRIBUTE(Stackable)

// Of a stackable item; without it, 1.
struct Count {
  static constexpr Traits traits{.audited = true};
  Ranged<1, 100> number = 1;
};
TESSERA_ATTRIBUTE(Count, number)

// Holds a liquid, or none.
struct Vessel {};
TESSERA_ATTRIBUTE(Vessel)

// A liquid on the ground.
struct Splash {};
TESSERA_ATTRIBUTE(Splash)

struct Animated {};
TESSERA_ATTRIBUTE(Animated)

enum class Fluid : std::uint8_t {
  none,
  water,
  mana,
  beer,
  oil,
  blood,
  slime,
  mud,
  lemonade,
  milk,
  wine,
  life,
  urine,
  rum,
  fruit_juice,
  coconut_milk,
  tea,
  mead,
  lava,
  swamp
};
TESSERA_ENUM(Fluid, none, water, mana, beer, oil, blood, slime, mud, lemonade, milk, wine, life, urine, rum,
             fruit_juice, coconut_milk, tea, mead, lava, swamp)

// What a vessel or a splash is filled with.
struct Liquid {
  Fluid fluid = Fluid::none;
};
TESSERA_ATTRIBUTE(Liquid, fluid)

// Can be dragged.
struct Movable {};
TESSERA_ATTRIBUTE(Movable)

// Can be carried.
struct Portable {};
TESSERA_ATTRIBUTE(Portable)

struct Weight {
  int hundredths = 0;  // of an ounce, for one of a stack
};
TESSERA_ATTRIBUTE(Weight, hundredths)

struct Container {
  Ranged<0, 65535> capacity = 8;
};
TESSERA_ATTRIBUTE(Container, capacity)

struct Charges {
  int number = 0;
};
TESSERA_ATTRIBUTE(Charges, number)

// What is written on it.
struct Inscription {
  std::string text;
  std::string writer;
  std::optional<Time> written_at;
};
TESSERA_ATTRIBUTE(Inscription, text, writer, written_at)

// Its inscription can be read by looking from afar, as a sign's.
struct Signboard {};
TESSERA_ATTRIBUTE(Signboard)

// Numbers that a map's author gives to items, for rules to subscribe to: `on<Use>(Action{1}, ...)`.
struct Action {
  int id = 0;
};
TESSERA_ATTRIBUTE(Action, id)

struct Unique {
  static constexpr Traits traits{.findable = true};
  int id = 0;
};
TESSERA_ATTRIBUTE(Unique, id)

struct DepotLocker {
  int town = 0;
};
TESSERA_ATTRIBUTE(DepotLocker, town)

}  // namespace tessera
