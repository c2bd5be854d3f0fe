# What furnishes homes, shops and workshops.

table:
  extends: base furniture
  item: 160
  name: {article: a, text: table}

round table:
  extends: base furniture
  item: 825
  name: {article: a, text: round table}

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

bench:
  extends: base obstacle
  item: 826
  name: {article: a, text: bench}

bookshelf:
  extends: base obstacle
  item: 827
  name: {article: a, text: bookshelf}

shelves:
  extends: base obstacle
  item: 828
  name: shelves

bed:
  extends: base obstacle
  item: 162
  name: {article: a, text: bed}

rug:
  extends: base border
  item: 122
  name: {article: a, text: rug}
blue rug: {extends: rug, item: 829}

potted plant:
  extends: base obstacle
  item: 830
  name: {article: a, text: potted plant}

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

# Its corner is for the south-east. The straight pieces make the other three.
counter:
  extends: base furniture
  item: 831
  name: {article: a, text: counter}
counter north-south: {extends: counter, item: 832}
counter corner: {extends: counter, item: 833}

barrel:
  extends: base furniture
  item: 161
  name: {article: a, text: barrel}

crate:
  extends: base furniture
  item: 834
  name: {article: a, text: crate}

sacks:
  extends: base obstacle
  item: 835
  name: sacks

hay bale:
  extends: base obstacle
  item: 836
  name: {article: a, text: bale of hay}

anvil:
  extends: base obstacle
  item: 837
  name: {article: an, text: anvil}

weapon rack:
  extends: base obstacle
  item: 838
  name: {article: a, text: weapon rack}

# Using it logs a character out, to train meanwhile. The map gives each one its skill.
training post:
  extends: base obstacle
  item: 177
  name: {article: a, text: training post}
  training_post: sword
