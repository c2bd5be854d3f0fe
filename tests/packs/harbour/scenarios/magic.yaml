# Spells and runes. The dummy stands still and does nothing.
map:
  legend:
    ".": grass
  floors:
    7: |
      .........
      .ab.c....
      .........
prefabs:
  dummy: {extends: base creature, name: dummy, outfit: 1, health: {now: 1000, max: 1000}}
players:
  Ann:
    at: a
    level: 60
    vocation: sorcerer
    skills: {magic: 20}
    mana: {now: 2000, max: 2000}
    learned_spells: [change places, veil]

scenarios:
  - name: A heal costs its mana
    steps:
      - {set: Ann, health: {now: 10}}
      - say: sela orumai
      - {expect: Ann, health: {now: 150}, mana: {now: 1840}}

  - name: A wave hits what is ahead
    steps:
      - {spawn: dummy, at: c}
      - turn: east
      - say: volna brann
      - {expect: c, flash: 16}
      - {expect_not: dummy, health: {now: 1000}}

  - name: A veil hides its caster for a time
    steps:
      - say: hulma
      - {expect: Ann, invisible: true}
      - wait: 201s
      - {expect: Ann, invisible: false}

  - name: Runes are carved from a blank one, and spent one by one
    steps:
      - {give: blank rune, to: Ann}
      - {spawn: dummy, at: c}
      - say: rista nekt
      - {expect: Ann, holds: [3 doom rune, 0 blank rune], soul: 95}
      - {use: doom rune, on: dummy}
      - {expect: Ann, holds: 2 doom rune}
      - {expect_not: dummy, health: {now: 1000}}

  - name: A fire burns whoever enters it, and dies down
    steps:
      - {give: flame rune, to: Ann}
      - {use: flame rune, on: b}
      - {spawn: dummy, at: c}
      - {put: dummy, at: b}
      - {expect: dummy, health: {now: 980}}
      - wait: 121s
      - {expect: dummy, health: {now: 910}}
      - {expect: b, holds: low fire}

  - name: A barrier stands for twenty seconds
    steps:
      - {give: barrier rune, to: Ann}
      - {use: barrier rune, on: b}
      - step: east
      - {expect: Ann, at: a}
      - wait: 21s
      - step: east
      - {expect: Ann, at: b}

  - name: A beckoned hound serves its caller
    steps:
      - say: kommat dyr moor hound
      - {expect: moor hound, master: {creature: Ann}}
      - {expect: Ann, mana: {now: 1745}}

  - name: Changing places needs a target, and costs nothing without one
    steps:
      - say: bytta
      - {expect: Ann, told: {containing: need a target}, mana: {now: 2000}}
      - {spawn: dummy, at: c}
      - attack: dummy
      - say: bytta
      - {expect: Ann, at: c, mana: {now: 1960}}
      - {expect: dummy, at: a}
