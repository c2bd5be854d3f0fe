// One step, as three requests that each ask the next. A rule hooks the one that says what it means.
//
//   Step    a creature takes a step, now     -> it faces that way, and must rest
//   Enter   it walks onto a tile             -> walls and other creatures refuse
//   Arrive  anything comes to be on a tile   -> stairs and teleports lead on
#pragma once

#include "systems/movement/direction.hpp"

namespace tessera {

// To wait for its turn, ask for a Walk instead.
struct Step {
  Entity actor;
  Direction direction = Direction::north;
  bool is_stagger = false;  // in place of the step that it meant to take
};
TESSERA_REQUEST(Step, actor, direction, is_stagger)

struct Enter {
  Entity actor;
  Position to;
};
TESSERA_REQUEST(Enter, actor, to)

// The tile takes the arrival even when it is occupied.
struct Arrive {
  Entity target;
  Position to;
  std::vector<Position> trail;  // the tiles that have led here
  bool is_final = false;        // the chain ends here, whatever is on the tile

  // The next link of the chain.
  Arrive led_to(Position next) const {
    Arrive link{target, next, trail};
    link.trail.push_back(to);
    return link;
  }
};
TESSERA_REQUEST(Arrive, target, to, trail, is_final)

struct Turn {
  Entity actor;
  Direction direction = Direction::north;
};
TESSERA_REQUEST(Turn, actor, direction)

// When a creature has rested from its last step.
struct NextStep {
  static constexpr Traits traits{.saved = false};
  Time at;
};
TESSERA_ATTRIBUTE(NextStep, at)

}  // namespace tessera
