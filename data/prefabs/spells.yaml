# Spells that are spoken. Runes, and the spells that make them, are in runes.yaml.
# An amount `by: magic` gains a fifth of the level, and its factor times the magic level.
# Most come with their level and vocation. Those with `needs_learning` are taught by the priest.

base healing spell:
  spell: {cooldown: 1s, groups: [healing]}
  magic: {effect: 13}

base attack spell:
  spell: {groups: [attack]}

# Healing.

mend:
  extends: base healing spell
  spell: {words: sela, mana: 20, icon: 1}
  requirements: {level: 8}
  magic: {health: {by: magic, min_factor: 1.4, min: 8, max_factor: 1.8, max: 11}, cures: [paralysis]}

greater mend:
  extends: mend
  spell: {words: sela oru, mana: 70, icon: 2}
  requirements: {level: 20, vocations: [paladin, sorcerer, druid]}
  magic: {health: {by: magic, min_factor: 3.2, min: 20, max_factor: 5.4, max: 40}}

renewal:
  extends: mend
  spell: {words: sela orumai, mana: 160, icon: 3}
  requirements: {level: 30, vocations: [sorcerer, druid]}
  magic: {health: {by: magic, min_factor: 6.8, min: 42, max_factor: 12.9, max: 90}}

purge venom:
  extends: base healing spell
  spell: {words: sela visk, mana: 30, cooldown: 6s, icon: 29}
  requirements: {level: 10}
  magic: {cures: [poison]}

quench:
  extends: base healing spell
  spell: {words: sela brann, mana: 30, cooldown: 6s, icon: 145}
  requirements: {level: 30, vocations: [druid]}
  magic: {cures: [burning]}

# Support.

glow:
  spell: {words: lumi, mana: 20, icon: 10}
  magic: {conditions: [{kind: light, light: {level: 6}, lasts: 370s}], effect: 13}

stride:
  spell: {words: tavi, mana: 60, icon: 6}
  requirements: {level: 14, premium: true}
  magic: {conditions: [{kind: haste, lasts: 33s}], effect: 15}

gale stride:
  spell: {words: tavi oru, mana: 100, needs_learning: true, icon: 39}
  requirements: {level: 20, vocations: [sorcerer, druid], premium: true}
  magic: {conditions: [{kind: haste, speed: {thousandths: 700, plus: -56}, lasts: 22s}], effect: 15}

veil:
  spell: {words: hulma, mana: 440, needs_learning: true, icon: 45}
  requirements: {level: 35, vocations: [sorcerer, druid]}
  magic: {conditions: [invisible], effect: 13}

mind ward:
  spell: {words: verun, mana: 50, icon: 44}
  requirements: {level: 14, vocations: [sorcerer, druid]}
  magic: {conditions: [magic_shield], effect: 13}

taunt:
  spell: {words: kommat, mana: 30, icon: 93}
  requirements: {level: 20, vocations: [knight], premium: true}
  magic: {area: [xxx, xox, xxx], challenges: 8s, effect: 13}

skyhook:
  spell: {words: opri reb, mana: 20, icon: 76}
  requirements: {level: 9, premium: true}
  magic_rope: true

# Said as `opri up` or `opri down`.
updraught:
  spell: {words: opri, mana: 50, takes_parameter: true, icon: 81}
  requirements: {level: 12, premium: true}
  levitates: true

seek:
  spell: {words: kvar, mana: 20, takes_parameter: true, icon: 20}
  requirements: {level: 8}
  finds_person: true

# It costs the mana that the creature's `tameable` states.
beckon:
  spell: {words: kommat dyr, takes_parameter: true, icon: 9}
  requirements: {level: 25, vocations: [sorcerer, druid]}
  summons: true

fletch:
  spell: {words: smida pil, mana: 100, soul: 1, icon: 51}
  requirements: {level: 13, vocations: [paladin]}
  conjures: {what: arrow, count: 10}

# What it does is in systems/spells/change_places.lua.
change places:
  spell: {words: bytta, mana: 40, cooldown: 10s, needs_learning: true, is_aggressive: true, icon: 38}
  requirements: {level: 12}

# Attack.

# For those who have no vocation yet.
sting:
  extends: base attack spell
  spell: {words: skar, mana: 8, icon: 169}
  magic:
    aim: target_or_ahead
    range: 3
    element: energy
    damage: {by: magic, min_factor: 0.4, min: 3, max_factor: 0.8, max: 6}
    missile: 5
    effect: 12

ember dart:
  extends: sting
  spell: {words: skar brann, mana: 20, icon: 89}
  requirements: {level: 14, vocations: [sorcerer, druid]}
  magic:
    element: fire
    damage: {by: magic, min_factor: 1.4, min: 8, max_factor: 2.2, max: 14}
    missile: 4
    effect: 16

frost dart:
  extends: ember dart
  spell: {words: skar rim, icon: 112}
  magic: {element: ice, missile: 29, effect: 44}

sunlance:
  extends: ember dart
  spell: {words: skar lumi, icon: 122}
  requirements: {level: 40, vocations: [paladin]}
  magic: {range: 4, element: holy, missile: 31, effect: 40}

fan of flames:
  extends: base attack spell
  spell: {words: volna brann, mana: 25, cooldown: 4s, icon: 19}
  requirements: {level: 18, vocations: [sorcerer]}
  magic:
    aim: ahead
    area:
      - xxxxx
      - .xxx.
      - .xxx.
      - ..X..
    element: fire
    damage: {by: magic, min_factor: 1.2, min: 7, max_factor: 2, max: 12}
    effect: 16

storm front:
  extends: base attack spell
  spell: {words: volna zirr, mana: 170, cooldown: 8s, needs_learning: true, icon: 13}
  requirements: {level: 38, vocations: [sorcerer]}
  magic:
    aim: ahead
    area:
      - xxx
      - xxx
      - xxx
      - .x.
      - .X.
    element: energy
    damage: {by: magic, min_factor: 4.5, min: 20, max_factor: 7.6, max: 48}
    effect: 12

# An amount `by: weapon` has the weapon's attack times its skill in place of the magic level.
reaping arc:
  extends: base attack spell
  spell: {words: hugga, mana: 115, cooldown: 4s, needs_weapon: true, icon: 80}
  requirements: {level: 35, vocations: [knight], premium: true}
  magic:
    area: [xxx, xox, xxx]
    damage: {by: weapon, min_factor: 0.03, min: 7, max_factor: 0.05, max: 11}
    meets_armour: true
    effect: 10
