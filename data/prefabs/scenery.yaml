# Walls, plants and furniture. Item ids 140 to 179.

temple wall:
  extends: base wall
  item: 140
  name: {article: a, text: temple wall}

brick wall:
  extends: base wall
  item: 141
  name: {article: a, text: brick wall}

window:
  extends: base obstacle
  item: 142
  name: {article: a, text: window}

cellar wall:
  extends: base wall
  item: 143
  name: {article: a, text: cellar wall}

doorway:
  extends: base overhead
  item: 144
  name: {article: a, text: doorway}

pillar:
  extends: base wall
  item: 145
  name: {article: a, text: pillar}

oak:
  extends: base wall
  item: 150
  name: {article: an, text: oak}

pine:
  extends: base wall
  item: 151
  name: {article: a, text: pine}

bush:
  extends: base obstacle
  item: 152
  name: {article: a, text: berry bush}

boulder:
  extends: base obstacle
  item: 153
  name: {article: a, text: boulder}

dead tree:
  extends: base obstacle
  item: 154
  name: {article: a, text: dead tree}

standing stone:
  extends: base wall
  item: 155
  name: {article: a, text: standing stone}

table:
  extends: base furniture
  item: 160
  name: {article: a, text: table}

barrel:
  extends: base furniture
  item: 161
  name: {article: a, text: barrel}

bed:
  extends: base obstacle
  item: 162
  name: {article: a, text: bed}

altar:
  extends: base furniture
  item: 163
  name: {article: an, text: altar}
  description: A lark in flight is carved into its front.

well:
  extends: base obstacle
  item: 164
  name: {article: a, text: well}
  fluid_source: water

lamp:
  extends: base obstacle
  item: 165
  name: {article: a, text: lamp}
  light: {level: 6, colour: 207}

brazier:
  extends: base obstacle
  item: 166
  name: {article: a, text: brazier}
  light: {level: 7, colour: 206}
  animated: true

# The map gives each one its `inscription`.
sign:
  extends: base obstacle
  item: 167
  name: {article: a, text: sign}
  signboard: true

hook wall:
  extends: brick wall
  item: 168
  hook: south

chair:
  item: 169
  name: {article: a, text: chair}
  movable: true
  blocks_paths: true
  rotatable: chair facing west
  wrappable: wrapped furniture

chair facing west:
  extends: chair
  item: 170
  rotatable: chair facing north

chair facing north:
  extends: chair
  item: 171
  rotatable: chair facing east

chair facing east:
  extends: chair
  item: 172
  rotatable: chair

dustbin:
  extends: base furniture
  item: 173
  name: {article: a, text: dustbin}
  trash: {effect: 3}

# With a `quest_chest`, the map makes one a reward.
chest:
  extends: base obstacle
  item: 174
  name: {article: a, text: chest}
  container: {capacity: 20}

locker:
  extends: base furniture
  item: 175
  name: {article: a, text: locker}
  container: {capacity: 30}
  depot_locker: {town: 1}

# Each character's depot is made from this one.
depot chest:
  item: 176
  name: {article: a, text: depot chest}
  container: {capacity: 30}

# Using it logs a character out, to train meanwhile. The map gives each one its skill.
training post:
  extends: base obstacle
  item: 177
  name: {article: a, text: training post}
  training_post: sword
