# What magic leaves on the ground. One that the map puts down lasts for ever. Item ids 350 to 359.

base field:
  blocks_paths: true
  animated: true

fire field:
  extends: base field
  item: 350
  name: {article: a, text: fire}
  field: {element: fire, damage: 20, condition: {kind: burning, hits: [{damage: 10, times: 7}], every: 10s}}
  light: {level: 5, colour: 200}
  decays: {after: 120s, into: low fire}

low fire:
  extends: fire field
  item: 351
  field: {damage: 0}
  light: {level: 3}
  decays: {into: embers}

embers:
  item: 352
  name: embers
  animated: true
  field: fire
  light: {level: 1, colour: 200}
  decays: {after: 120s}

poison field:
  extends: base field
  item: 353
  name: poison gas
  field: {element: earth, condition: {kind: poison, total: 100, start: 5, every: 5s}}
  light: {level: 2, colour: 104}
  decays: {after: 120s}

energy field:
  extends: base field
  item: 354
  name: {article: an, text: energy field}
  field: {element: energy, damage: 30, condition: {kind: electrified, hits: [{damage: 25}], every: 10s}}
  light: {level: 4, colour: 137}
  decays: {after: 98s}

barrier:
  extends: base wall
  item: 355
  name: {article: a, text: shimmering barrier}
  animated: true
  light: {level: 3, colour: 137}
  decays: {after: 20s}

brambles:
  extends: base obstacle
  item: 356
  name: brambles
  decays: {after: 45s}
