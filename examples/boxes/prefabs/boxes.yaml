player:
  layer: 4
  creature: player
  health: {now: 1, max: 1}
  speed: 400
  facing: south
  outfit: {look: 1}
  best: true

floor:
  layer: 0
  item: 100
  name: floor
  ground: {slowness: 100}

goal:
  extends: floor
  item: 101
  name: {article: a, text: goal}
  goal: true

# The map gives each one its `entrance`.
pad:
  extends: floor
  item: 102
  name: {article: a, text: pad}

wall:
  layer: 2
  item: 103
  name: {article: a, text: wall}
  blocks_walking: true

# It does not block walking, or clients would not send the step that pushes it.
box:
  layer: 2
  item: 104
  name: {article: a, text: box}
  blocks_paths: true
  box: true

placed box:
  extends: box
  item: 105
  description: It is on a goal.
