// Contents that a thing was given just after it was made.
#pragma once

#include "server/world/groups.hpp"

namespace tessera {

// In a group, they count as made with it.
struct Supplied {
  static constexpr Traits traits{.sealed = true};
  std::vector<Member> contents;  // at any depth
};
TESSERA_ATTRIBUTE(Supplied, contents)

}  // namespace tessera
