// The mounts that players own and ride.
#pragma once

#include "server/reflect/type.hpp"

namespace tessera {

// A prefab with this is a mount on offer.
struct Steed {
  std::uint16_t look = 0;
  std::string name;
  Ranged<-65535, 65535> speed = 0;
  bool premium = false;
  bool locked = true;  // until it is granted
};
TESSERA_ATTRIBUTE(Steed, look, name, speed, premium, locked)

// The mounts that a character has been granted.
struct Stable {
  std::vector<std::uint16_t> looks;
};
TESSERA_ATTRIBUTE(Stable, looks)

// `mount` is a name, or a look's number.
struct GrantMount {
  Entity target;
  std::string mount;
};
TESSERA_REQUEST(GrantMount, target, mount)

struct TakeMount {
  Entity target;
  std::string mount;
};
TESSERA_REQUEST(TakeMount, target, mount)

// With 0, none.
struct ChooseMount {
  Entity actor;
  std::uint16_t look = 0;
};
TESSERA_REQUEST(ChooseMount, actor, look)

struct Ride {
  Entity actor;
  bool is_on = true;
};
TESSERA_REQUEST(Ride, actor, is_on)

// The mount that a character has chosen.
struct Rider {
  static constexpr Traits traits{.sealed = true};
  std::uint16_t look = 0;
  bool wants_to_ride = false;  // it does, wherever it may
};
TESSERA_ATTRIBUTE(Rider, look, wants_to_ride)

// It is in the saddle now. Kept up to date.
struct Mounted {
  static constexpr Traits traits{.sealed = true};
  int speed = 0;
};
TESSERA_ATTRIBUTE(Mounted, speed)

}  // namespace tessera
