# With no map of their own, these are played on the island.
marks:
  temple: [100, 100, 7]
  storehouse: [92, 109, 7]
  vault: [89, 110, 7]
  hoard: [88, 111, 7]
  square: [105, 107, 7]
  cellar: [105, 108, 8]

scenarios:
  - name: A new character starts in the temple, equipped
    players: {Ann: }
    steps:
      - {expect: Ann, at: temple, told: Welcome!, wears: [jerkin, backpack], holds: [rope, shovel], money: 20}

  - name: The quest chest rewards each character once
    players: {Ann: storehouse}
    steps:
      - {move: key, to: Ann}
      - {use: key, on: vault}
      - use: hoard
      - {expect: Ann, wears: glowing ring, money: 220, quest_values: [{quest: 1, value: 1}]}
      - restart
      - use: hoard
      - {expect: Ann, told: {containing: empty}, money: 220}

  - name: A shovel leads down to the cellar, and a rope back up
    players: {Ann: square}
    steps:
      - {use: shovel, on: stone pile}
      - step: south
      - {expect: Ann, at: cellar}
      - {use: rope, on: cellar}
      - {expect: Ann, at: [105, 109, 7]}

  - name: The quest chest is in the log, and unlocks an outfit
    players: {Ann: storehouse}
    steps:
      - {move: key, to: Ann}
      - {use: key, on: vault}
      - use: hoard
      - {expect: Ann, told: Your quest log has been updated.}
      - {expect: Ann, wardrobe: [{look: 130, addons: 3}, {look: 138, addons: 3}]}
