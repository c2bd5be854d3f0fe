# Ways to other floors and places. Item ids 180 to 199.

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

hole:
  extends: base ground
  item: 182
  name: {article: a, text: hole}
  floor_change: down
  blocks_paths: true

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
