# What the dead leave. A `pool` is the ramp of what it bled.
items:
  rotting remains: {draw: creatures.corpses.remains, with: {of: [rot], pool: mud}}
  scraps: {draw: creatures.corpses.remains, with: {of: [scraps]}}
  heap of bones: {draw: creatures.corpses.remains, with: {of: [bones]}}
  fallen king: {draw: creatures.corpses.remains, with: {of: [shroud, bones, crown]}}
  pale dust: {draw: creatures.corpses.remains, with: {of: [dust]}}
  ichor: {draw: creatures.corpses.remains, with: {of: [ichor], pool: green}}
  small carcass: {draw: creatures.corpses.remains, with: {of: [hare], pool: red}}
  dead lurker: {draw: creatures.corpses.remains, with: {of: [mound], pool: green}}
  dead adder: {draw: creatures.corpses.remains, with: {of: [snake], pool: red}}
  imp ashes: {draw: creatures.corpses.remains, with: {of: [embers]}}

  carcass: {draw: creatures.corpses.beast, with: {kind: hound, pool: red}}
  cracked shell: {draw: creatures.corpses.beast, with: {kind: scuttler, pool: green}}
  reedling remains: {draw: creatures.corpses.beast, with: {kind: reedling, pool: red, facing: north, topples: true}}
  dead elder: {draw: creatures.corpses.beast, with: {kind: reedling elder, pool: red, facing: north, topples: true}}
  dead rat: {draw: creatures.corpses.beast, with: {kind: rat, pool: red}}
  dead crab: {draw: creatures.corpses.beast, with: {kind: crab, facing: north}}
  dead boar: {draw: creatures.corpses.beast, with: {kind: boar, pool: red}}
  dead bat: {draw: creatures.corpses.beast, with: {kind: bat, pool: red, facing: north}}
  dead sheep: {draw: creatures.corpses.beast, with: {kind: sheep, pool: red}}
  dead hen: {draw: creatures.corpses.beast, with: {kind: hen, pool: red}}

  fallen wanderer:
    draw: creatures.corpses.person
    with:
      wears: [face, shut eyes, short hair in wood, tunic in blue, sleeves in blue, trousers in earth and wood]
  dead bandit:
    draw: creatures.corpses.person
    with:
      wears: [face, shut eyes, mask in slate, short hair in darkwood, headscarf, jerkin in wood and red,
              bare arms in slate, trousers in slate and wood]
  dead archer:
    draw: creatures.corpses.person
    with:
      wears: [face, shut eyes, mask, hood in slate, jerkin in wood and slate, sleeves in slate,
              trousers in moss and wood]

  slain brood mother: {draw: creatures.spiders.slain, with: {shell: purple, legs: slate}}
  slain drake: {draw: creatures.drake.slain}
