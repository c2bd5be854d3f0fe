# What the dead leave. Each rots into the next, and the last stage holds nothing. Item ids 360 to 379.

base corpse:
  movable: true
  container: {capacity: 10}
  decays: {after: 3min, into: rotting remains}

rotting remains:
  extends: base corpse
  item: 360
  name: rotting remains
  decays: {after: 2min, into: scraps}

scraps:
  item: 361
  name: scraps
  movable: true
  decays: {after: 1min}

fallen wanderer:
  extends: base corpse
  item: 362
  name: {article: a, text: fallen wanderer}
  decays: {after: 15min}

small carcass:
  extends: base corpse
  item: 363
  name: {article: a, text: small carcass}

carcass:
  extends: base corpse
  item: 364
  name: {article: a, text: carcass}

cracked shell:
  extends: base corpse
  item: 365
  name: {article: a, text: cracked shell}

reedling remains:
  extends: base corpse
  item: 366
  name: {article: a, text: dead reedling}

ichor:
  extends: base corpse
  item: 367
  name: {article: a, text: heap of ichor}

heap of bones:
  extends: base corpse
  item: 368
  name: {article: a, text: heap of bones}
  decays: {after: 5min, into: scraps}

pale dust:
  extends: heap of bones
  item: 369
  name: pale dust

slain drake:
  extends: base corpse
  item: 370
  name: {article: a, text: slain drake}
  movable: false
  decays: {after: 10min}
