# What the dead leave. Each rots into the next, and the last stage holds nothing. Item ids 360 to 399.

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

dead adder:
  extends: base corpse
  item: 380
  name: {article: a, text: dead adder}

dead elder:
  extends: base corpse
  item: 381
  name: {article: a, text: dead reedling elder}

dead lurker:
  extends: base corpse
  item: 382
  name: {article: a, text: dead mire lurker}

dead rat:
  extends: base corpse
  item: 383
  name: {article: a, text: dead rat}

dead crab:
  extends: base corpse
  item: 384
  name: {article: a, text: dead crab}

dead boar:
  extends: base corpse
  item: 385
  name: {article: a, text: dead boar}

dead bat:
  extends: base corpse
  item: 386
  name: {article: a, text: dead bat}

dead sheep:
  extends: base corpse
  item: 387
  name: {article: a, text: dead sheep}

dead hen:
  extends: base corpse
  item: 388
  name: {article: a, text: dead hen}

dead bandit:
  extends: base corpse
  item: 389
  name: {article: a, text: dead bandit}

dead archer:
  extends: base corpse
  item: 390
  name: {article: a, text: dead bandit archer}

imp ashes:
  extends: heap of bones
  item: 391
  name: {article: a, text: heap of embers}

fallen king:
  extends: heap of bones
  item: 392
  name: {article: a, text: fallen king}
  decays: {after: 10min, into: heap of bones}

slain brood mother:
  extends: slain drake
  item: 393
  name: {article: a, text: slain brood mother}
