# What can be carried. Weights are in hundredths of an ounce. Item ids 220 to 249.

coin:
  extends: base loose item
  item: 220
  name: {article: a, text: gold coin}
  stackable: true
  weight: 10
  coin: 1

platinum coin:
  extends: coin
  item: 226
  name: {text: platinum coin}
  coin: 100

crystal coin:
  extends: coin
  item: 227
  name: {text: crystal coin}
  coin: 10000

vial:
  extends: base loose item
  item: 221
  name: {article: a, text: vial}
  vessel: true
  tool: true
  weight: 180

book:
  extends: base loose item
  item: 224
  name: {article: a, text: book}
  description: Tide tables, in a careful hand.
  weight: 1300
  readable: true

bag:
  extends: base loose item
  item: 225
  name: {article: a, text: bag}
  container: {capacity: 8}
  weight: 800
  wearable: back

backpack:
  extends: bag
  item: 228
  name: {text: backpack}
  container: {capacity: 20}
  weight: 1800

letter:
  extends: base loose item
  item: 229
  name: {article: a, text: letter}
  writable: {length_max: 500}
  mailable: stamped letter
  weight: 50

# The map gives each one the `action` of its door.
key:
  extends: base loose item
  item: 230
  name: {article: a, text: brass key}
  key: true
  tool: true
  weight: 100

rope:
  extends: base loose item
  item: 231
  name: {article: a, text: rope}
  rope: true
  tool: true
  weight: 1800

shovel:
  extends: base loose item
  item: 232
  name: {article: a, text: shovel}
  digs: shovel
  tool: true
  weight: 3500

pick:
  extends: shovel
  item: 233
  name: {text: pick}
  digs: pick
  weight: 4500

# Using it lights it and puts it out. It burns down only while it is lit.
torch:
  extends: base loose item
  item: 234
  name: {article: a, text: torch}
  wearable: ammunition
  lever: {flipped: lit torch}
  keeps_time: true
  shows_time: true
  weight: 500

lit torch:
  extends: torch
  item: 235
  name: {text: lit torch}
  lever: {flipped: torch}
  keeps_time: false
  decays: {after: 20min, into: burnt torch}
  light: {level: 6, colour: 206}
  animated: true

burnt torch:
  extends: base loose item
  item: 236
  name: {article: a, text: burnt torch}
  decays: {after: 5min}
  weight: 300

banner:
  extends: base loose item
  item: 237
  name: {article: a, text: banner}
  hangable: true
  weight: 1000

# A spilt liquid is made from this one.
splash:
  extends: base fixture
  item: 240
  name: {article: a, text: puddle}
  splash: true
  decays: {after: 45s, into: small splash}

small splash:
  extends: splash
  item: 241
  decays: {into: stain}

stain:
  extends: base fixture
  item: 242
  name: {article: a, text: stain}
  splash: true
  decays: {after: 10min}
