# Runes, each followed by the spell that makes it from a blank one. Item ids 330 to 349.

blank rune:
  extends: base loose item
  item: 330
  name: {article: a, text: blank rune}
  stackable: true
  weight: 210

base rune:
  extends: base loose item
  stackable: true
  tool: {is_far: true}
  rune: true
  spell: {groups: [attack]}
  weight: 70

base carving spell:
  requirements: {vocations: [sorcerer, druid]}
  conjures: {from: blank rune}

# Against one creature.

spark rune:
  extends: base rune
  item: 331
  name: {article: a, text: spark rune}
  spell: {icon: 7}
  magic:
    aim: target
    element: energy
    damage: {by: magic, min_factor: 0.4, min: 3, max_factor: 0.8, max: 6}
    missile: 5
    effect: 12

carve spark rune:
  extends: base carving spell
  spell: {words: rista zirr, mana: 120, soul: 1, icon: 14}
  requirements: {level: 15}
  conjures: {what: spark rune, count: 10}

doom rune:
  extends: base rune
  item: 332
  name: {article: a, text: doom rune}
  spell: {icon: 21}
  requirements: {level: 45, magic_level: 15}
  magic:
    aim: target
    element: death
    damage: {by: magic, min_factor: 4.3, min: 32, max_factor: 7.4, max: 48}
    missile: 11
    effect: 18

carve doom rune:
  extends: base carving spell
  spell: {words: rista nekt, mana: 985, soul: 5, icon: 15}
  requirements: {level: 45, vocations: [sorcerer]}
  conjures: {what: doom rune, count: 3}

shackle rune:
  extends: base rune
  item: 333
  name: {article: a, text: shackle rune}
  spell: {groups: [support], icon: 54}
  requirements: {level: 54, magic_level: 18, vocations: [druid]}
  magic: {aim: target, conditions: [{kind: paralysis, lasts: 20s}], effect: 14}

carve shackle rune:
  extends: base carving spell
  spell: {words: rista hefta, mana: 1400, soul: 3, icon: 17}
  requirements: {level: 54, vocations: [druid]}
  conjures: {what: shackle rune, count: 1}

# For one creature.

renewal rune:
  extends: base rune
  item: 334
  name: {article: a, text: renewal rune}
  spell: {groups: [healing], icon: 5}
  requirements: {level: 24, magic_level: 4}
  magic:
    aim: target
    health: {by: magic, min_factor: 7.3, min: 42, max_factor: 12.4, max: 90}
    cures: [paralysis]
    effect: 13

carve renewal rune:
  extends: base carving spell
  spell: {words: rista sela, mana: 400, soul: 3, icon: 18}
  requirements: {level: 24, vocations: [druid]}
  conjures: {what: renewal rune, count: 1}

charm rune:
  extends: base rune
  item: 335
  name: {article: a, text: charm rune}
  spell: {groups: [support], icon: 12}
  requirements: {level: 16, magic_level: 5}
  convinces: true

carve charm rune:
  extends: base carving spell
  spell: {words: rista dyr, mana: 200, soul: 3, icon: 22}
  requirements: {level: 16, vocations: [druid]}
  conjures: {what: charm rune, count: 1}

# Over an area.

firestorm rune:
  extends: base rune
  item: 336
  name: {article: a, text: firestorm rune}
  spell: {icon: 16}
  requirements: {level: 30, magic_level: 4}
  magic:
    area:
      - ..xxx..
      - .xxxxx.
      - xxxxxxx
      - xxxXxxx
      - xxxxxxx
      - .xxxxx.
      - ..xxx..
    element: fire
    damage: {by: magic, min_factor: 1.2, min: 7, max_factor: 2.85, max: 16}
    missile: 4
    effect: 7

carve firestorm rune:
  extends: base carving spell
  spell: {words: rista brann oru, mana: 530, soul: 3, icon: 23}
  requirements: {level: 30, vocations: [sorcerer]}
  conjures: {what: firestorm rune, count: 4}

# These lay what is in fields.yaml.

flame rune:
  extends: base rune
  item: 337
  name: {article: a, text: flame rune}
  spell: {icon: 25}
  requirements: {level: 15, magic_level: 1}
  magic: {field: fire field, missile: 4}

carve flame rune:
  extends: base carving spell
  spell: {words: rista brann, mana: 240, soul: 1, icon: 24}
  requirements: {level: 15}
  conjures: {what: flame rune, count: 3}

miasma rune:
  extends: base rune
  item: 338
  name: {article: a, text: miasma rune}
  spell: {icon: 26}
  requirements: {level: 14}
  magic: {field: poison field, missile: 15}

carve miasma rune:
  extends: base carving spell
  spell: {words: rista visk, mana: 200, soul: 1, icon: 28}
  requirements: {level: 14}
  conjures: {what: miasma rune, count: 3}

static rune:
  extends: base rune
  item: 339
  name: {article: a, text: static rune}
  spell: {icon: 27}
  requirements: {level: 18, magic_level: 3}
  magic: {field: energy field, missile: 5}

carve static rune:
  extends: base carving spell
  spell: {words: rista zirr oru, mana: 320, soul: 2, icon: 30}
  requirements: {level: 18}
  conjures: {what: static rune, count: 3}

barrier rune:
  extends: base rune
  item: 340
  name: {article: a, text: barrier rune}
  spell: {icon: 86}
  requirements: {level: 32, magic_level: 9}
  magic: {field: barrier, missile: 5}

carve barrier rune:
  extends: base carving spell
  spell: {words: rista verun, mana: 750, soul: 5, icon: 31}
  requirements: {level: 32, vocations: [sorcerer]}
  conjures: {what: barrier rune, count: 3}

bramble rune:
  extends: base rune
  item: 341
  name: {article: a, text: bramble rune}
  spell: {icon: 94}
  requirements: {level: 27, magic_level: 8, vocations: [druid]}
  magic: {field: brambles, missile: 15}

carve bramble rune:
  extends: base carving spell
  spell: {words: rista torna, mana: 600, soul: 5, icon: 32}
  requirements: {level: 27, vocations: [druid]}
  conjures: {what: bramble rune, count: 2}
