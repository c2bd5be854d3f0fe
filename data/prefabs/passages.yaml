# Ways to other floors and places.

# Leads one floor up and one tile north. Put "stairs down" straight above it.
stairs up:
  extends: base fixture
  item: 180
  name: stairs
  floor_change: north
  blocks_paths: true

# Over "stairs up", it leads to the tile south of them.
stairs down:
  extends: base ground
  item: 181
  name: stairs
  floor_change: down
  blocks_paths: true

# These lead one floor up and one tile west.
stairs up west: {extends: stairs up, item: 785, floor_change: west}
stairs down east: {extends: stairs down, item: 786}

stone stairs up: {extends: stairs up, item: 787}
stone stairs down: {extends: stairs down, item: 788}
stone stairs up west: {extends: stairs up west, item: 789}
stone stairs down east: {extends: stairs down, item: 790}

# For a notch in the south side of a cliff, or with "west" in its east side.
ramp up:
  extends: stairs up
  item: 791
  name: {article: a, text: ramp}
ramp down: {extends: stairs down, item: 792, name: {article: a, text: ramp}}
ramp up west: {extends: ramp up, item: 793, floor_change: west}
ramp down east: {extends: ramp down, item: 794}

hole:
  extends: base ground
  item: 182
  name: {article: a, text: hole}
  floor_change: down
  blocks_paths: true
moor hole: {extends: hole, item: 795}
cave hole: {extends: hole, item: 796}
trapdoor: {extends: hole, item: 797, name: {text: trapdoor}}

# Using it leads one floor up and one tile south.
ladder:
  extends: base fixture
  item: 183
  name: {article: a, text: ladder}
  ladder: true

# Using it leads straight down.
grate:
  extends: base fixture
  item: 184
  name: {article: a, text: grate}
  grate: true

# The map gives each one its destination.
teleport:
  extends: base fixture
  item: 185
  name: {article: a, text: teleport}
  teleport: true
  blocks_paths: true
  light: {level: 3, colour: 137}
  animated: true

# A shovel opens this one and a pick the next. Put a "rope spot" straight below.
stone pile:
  extends: base ground
  item: 186
  name: {article: a, text: pile of stones}
  diggable: {into: dug hole, with: shovel}

dug hole:
  extends: hole
  item: 187
  decays: {after: 5min, into: stone pile}

cracked earth:
  extends: base ground
  item: 188
  name: cracked earth
  diggable: {into: broken earth, with: pick}

broken earth:
  extends: hole
  item: 189
  decays: {after: 5min, into: cracked earth}

# Using a rope on it leads one floor up and one tile south.
rope spot:
  extends: base ground
  item: 190
  name: {article: a, text: patch of daylight}
  rope_spot: true

scorched hole:
  extends: hole
  item: 191
  name: {text: scorched hole}
