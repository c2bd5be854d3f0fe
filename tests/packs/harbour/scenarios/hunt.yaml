# Fighting, looting and dying.
map:
  legend:
    ".": grass
  floors:
    7: |
      t........
      .ab.c..d.
      .........
players:
  Ann: a

scenarios:
  - name: A kill gives experience and leaves loot, which rots
    steps:
      - {spawn: {prefab: scuttler, label: prey, speed: 0}, at: b}
      - attack: prey
      - wait: 40s
      - {expect: prey, gone: true}
      - {expect: Ann, level: {experience: 15}}    # half as much again, with full stamina
      - {expect: b, is: cracked shell}
      - {move: {prefab: coin, in: cracked shell}, to: Ann}
      - {expect_not: Ann, money: 20}
      - wait: 3min
      - {expect: b, is: rotting remains}
      - wait: 3min
      - {expect: b, holds: []}

  - name: A bow kills from afar, and uses up arrows
    players:
      Ann: {at: a, wears: [bow, 30 arrow], skills: {distance: 40}}
    steps:
      - {spawn: {prefab: scuttler, label: prey, speed: 0}, at: c}
      - attack: prey
      - wait: 20s
      - {expect: prey, gone: true}
      - {expect_not: Ann, holds: 30 arrow}

  - name: A wand takes mana for each shot
    players:
      Ann: {at: a, level: 8, vocation: sorcerer, wears: spark wand}
    steps:
      - {spawn: {prefab: heath hare, label: prey, speed: 0, health: {now: 8}}, at: c}
      - attack: prey
      - wait: 3s
      - {expect: prey, gone: true}
      - {expect: Ann, mana: {now: 53}}

  - name: A potion heals, and leaves its flask
    players:
      Ann: {at: a, health: {now: 25}, carries: health potion}
    steps:
      - {use: health potion, on: Ann}
      - {expect: Ann, health: {now: 150}, holds: [empty flask, 0 health potion]}

  - name: Food brings health back
    players:
      Ann: {at: a, health: {now: 100}, carries: apple}
    steps:
      - use: apple
      - wait: 30s
      - {expect: Ann, health: {now: 102}, holds: 0 apple}

  - name: An adder's bite is poison, and an antidote ends it
    players:
      Ann: {at: a, carries: antidote}
    steps:
      - {spawn: {prefab: fen adder, melee: {min: 20, max: 20}}, at: b}
      - wait: 4s
      - destroy: fen adder
      - {expect: Ann, conditions: true}
      - {use: antidote, on: Ann}
      - {expect: Ann, conditions: false}

  - name: A lurker lies still until its prey is near
    steps:
      - {spawn: mire lurker, at: d}
      - wait: 10s
      - {expect: mire lurker, at: d, quarry: false}
      - walk: 4 east
      - wait: 3s
      - {expect: mire lurker, quarry: {creature: Ann}}

  - name: A brood mother calls her young
    players:
      Ann: {at: a, health: {now: 9000, max: 9000}}
    steps:
      - {spawn: brood mother, at: c}
      - wait: 50s
      - {expect: broodling, master: {creature: brood mother}}

  - name: An heirloom amulet is all that a death takes
    players:
      Ann: {at: d, level: 20, health: {now: 1}, wears: heirloom amulet}
    steps:
      - {spawn: cinder drake, at: c}
      - wait: 15s
      - {expect: Ann, dead: true}
      - destroy: cinder drake
      - log_in: Ann
      - {expect: Ann, wears: [backpack, jerkin, cudgel], holds: 0 heirloom amulet}

  - name: Whoever dies without one wakes with an empty bag
    players:
      Ann: {at: d, level: 20, health: {now: 1}}
    steps:
      - {spawn: barrow guard, at: c}
      - wait: 15s
      - {expect: Ann, dead: true}
      - {expect: fallen wanderer, holds: backpack}
      - destroy: barrow guard
      - log_in: Ann
      - {expect: Ann, wears: bag, money: 0}
