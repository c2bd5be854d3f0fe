// What the acts of one transaction entitle it to make and to destroy.
#pragma once

#include "server/engine/system.hpp"
#include "tests/sim/goods.hpp"

namespace tessera::sim {

struct Warrants {
  // Fills them in as the acts happen. The reader empties them at each commit.
  void join(System& system);

  Goods exactly;      // as a deal or a bill states it
  Goods may_make;     // at most
  Goods may_destroy;  // likewise
};

}  // namespace tessera::sim
