# The first quest, played by a new character with nothing but what a client sends.
marks:
  temple: [100, 100, 7]
  cellar: [109, 103, 8]
  bell: [108, 99, 7]
players: {Ann: }

scenarios:
  - name: A new character starts in the temple, and is pointed to the guide
    steps:
      - {expect: Ann, at: temple, wears: [jerkin, backpack], holds: [rope, shovel], money: 20}
      - {expect: Ann, told: {containing: Ansel the guide}}
      - walk: 5 south
      - say: hi
      - talk: basics
      - {expect: Ann, heard: {containing: arrow keys}}

  - name: The errand pays for a sword and a shield
    steps:
      - go_to: guide
      - say: hi
      - talk: [errand, "yes"]
      - {expect: Ann, quest_values: [{quest: 1, value: 1}]}
      - go_to: cellar
      - slay: tallow rat
      - loot
      - {expect: Ann, holds: bell clapper, quest_values: [{quest: 1, value: 2}]}
      - go_to: guide
      - say: hi
      - talk: clapper
      - {expect: Ann, quest_values: [{quest: 1, value: 3}], holds: 0 bell clapper, level: {number: 3}}
      - {expect: Ann, wardrobe: [{look: 130, addons: 3}, {look: 138, addons: 3}]}
      - talk: next
      - {expect: Ann, heard: {containing: Issa}}
      - go_to: bell
      - use: bell
      - {expect: Ann, told: {containing: Dong!}}
      - go_to: smith
      - say: hi
      - talk: [buy short sword, "yes", buy round shield, "yes"]
      - {expect: Ann, holds: [sword, shield]}

  - name: The guide pays only for a clapper, and only once
    steps:
      - go_to: guide
      - say: hi
      - talk: [errand, "yes", clapper]
      - {expect: Ann, money: 20, quest_values: [{quest: 1, value: 1}]}
      - {give: 2 bell clapper, to: Ann}
      - talk: [clapper, clapper]
      - {expect: Ann, money: 80, holds: 1 bell clapper}
      - restart
      - {expect_not: Ann, told: {containing: Ansel the guide}}

  - name: The tallow rat comes back for the next newcomer, who is waiting
    players: {Ann: cellar, Bob: [109, 102, 8]}
    steps:
      - slay: tallow rat
      - loot
      - wait: 20s
      - {slay: tallow rat, by: Bob}
      - {loot: , by: Bob}
      - {expect: Bob, holds: bell clapper}
