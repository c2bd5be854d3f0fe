# What other prefabs extend. These have no item id, so none belongs on a map.
# Only this file knows the numbers of the layers.

# One to a tile, under everything else.
base ground:
  layer: 0
  ground: {slowness: 150}

# Lies flat on the ground.
base border:
  layer: 1

# Stays where it is, under creatures.
base fixture:
  layer: 2

base obstacle:
  extends: base fixture
  blocks_walking: true

base wall:
  extends: base obstacle
  blocks_missiles: true

# What lies on it is drawn raised.
base furniture:
  extends: base obstacle
  has_height: true

# Drawn over creatures.
base overhead:
  layer: 3

base creature:
  layer: 4
  creature: monster
  health: {now: 100, max: 100}
  facing: south

# Has no layer, so it lies on top, the newest first.
base loose item:
  movable: true
  portable: true

# Marks its tile, and nobody sees it.
base zone:
  layer: 9
