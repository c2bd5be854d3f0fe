# Ways to other floors and places.
items:
  stairs up: {draw: building.stairs.flight, with: {ramp: wood}}
  stairs down: {draw: ground.openings.stairwell, with: {ramp: wood}}
  stairs up west: {draw: building.stairs.flight, with: {ramp: wood, turned: true}}
  stairs down east: {draw: ground.openings.stairwell, with: {ramp: wood, east: true}}
  stone stairs up: {draw: building.stairs.flight, with: {ramp: stone}}
  stone stairs down: {draw: ground.openings.stairwell, with: {ramp: stone}}
  stone stairs up west: {draw: building.stairs.flight, with: {ramp: stone, turned: true}}
  stone stairs down east: {draw: ground.openings.stairwell, with: {ramp: stone, east: true}}
  ramp up: {draw: building.stairs.ramp}
  ramp down: {draw: ground.openings.ramp_head}
  ramp up west: {draw: building.stairs.ramp, with: {turned: true}}
  ramp down east: {draw: ground.openings.ramp_head, with: {east: true}}

  hole: {draw: ground.openings.hole, with: {sheet: grass, soil: earth}}
  moor hole: {draw: ground.openings.hole, with: {sheet: moor, soil: earth}}
  cave hole: {draw: ground.openings.hole, with: {sheet: cave, soil: mud}}
  trapdoor: {draw: ground.openings.trapdoor}
  ladder: {draw: building.stairs.ladder}
  grate: {draw: ground.openings.grate}
  teleport: {draw: ground.openings.teleport, frames: 6, frame_time: 120ms}
  stone pile: {draw: ground.openings.stone_pile, with: {sheet: grass}}
  dug hole: {draw: ground.openings.hole, with: {sheet: grass, soil: earth}}
  cracked earth: {draw: ground.openings.cracks, with: {sheet: cave}}
  broken earth: {draw: ground.openings.hole, with: {sheet: cave, soil: earth}}
  rope spot: {draw: ground.openings.daylight, with: {sheet: cave}}
  scorched hole: {draw: ground.openings.hole, with: {sheet: scorched, soil: darkwood}}
