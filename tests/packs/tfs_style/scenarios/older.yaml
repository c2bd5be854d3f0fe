map:
  legend:
    ".": item 100
    L: [item 100, {prefab: item 104, action: 510}]
  floors:
    6: |
      .u......
    7: |
      L.......
      .a.x...b
      ........
players:
  Ann: {at: a, wears: [item 1987], carries: [item 115], facing: north}
  Bob: b
scenarios:
  - name: The functions of TFS 1.0 to 1.2 work without a library
    steps:
      - {spawn: monster Dummy, at: x}
      - say: "!old"
      - {expect: Ann, told: true true 2 30 7, health: {now: 145}, mana: {now: 52}}
      - {expect: a, holds: 3 item 111}

  - name: A built-in action turns an item into the next
    steps:
      - use: L
      - {expect: L, is: item 105}

  - name: A conjuring spell takes its reagent, and fails without one
    steps:
      - say: adeo pruna
      - {expect: Ann, holds: 4 item 111, mana: {now: 45}}
      - wait: 2s
      - say: adeo pruna
      - {expect: Ann, told: You need a magic item to cast this spell., holds: 4 item 111, mana: {now: 45}}

  - name: The built-in spells find, disguise, summon and lift
    steps:
      - say: quaero "Bob
      - {expect: Ann, told: Bob is to the east.}
      - wait: 2s
      - say: simulo "Sentry
      - {expect: Ann, told: "Sorry, not possible."}
      - say: voco "Vole
      - {expect: monster Vole, master: {creature: Ann}}
      - {expect: Ann, mana: {now: 25}}
      - wait: 2s
      - say: voco "Vole
      - {expect: Ann, told: You do not have enough mana.}
      - say: surgo "up
      - {expect: Ann, at: u}

  - name: A spellbook can ask for many spells, one by one
    steps:
      - say: "!book"
      - {expect: Ann, told: 5000 false}

  - name: Only a player whose connection is lost has the address 0
    steps:
      - say: "!lost Bob"
      - {expect: Ann, told: lost false}
      - {do: enter_fight, target: Bob}
      - disconnect: Bob
      - say: "!lost Bob"
      - {expect: Ann, told: lost true}
      - log_in: Bob
      - say: "!lost Bob"
      - {expect: Ann, told: lost false}

  - name: A query may be called with a colon
    steps:
      - say: "!colon"
      - {expect: Ann, told: level 1 true}

  - name: A script may go through thousands of tiles
    steps:
      - say: "!comb"
      - {expect: Ann, told: "10000"}

  - name: A budget that the operator gives counts
    settings: {lua: {instructions: 2000000}}
    steps:
      - say: "!comb"
      - {expect: world, logged: {containing: past its budget of 2000000}}

  - name: A movable item hears of what is put on its tile
    steps:
      - {spawn: item 302, at: x}
      - {move: item 115, to: x}
      - {expect: x, holds: item 304}
      - {expect_not: x, holds: [item 115, item 302]}
