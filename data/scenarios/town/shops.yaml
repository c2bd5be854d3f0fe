# Each trader is walked to from the temple.
players:
  Ann: {money: 100, carries: [pearl, 3 rat tail, crab claw, ham]}

scenarios:
  - name: Odile sells tools and buys valuables
    steps:
      - go_to: shopkeeper
      - say: hi
      - talk: trade
      - buy: pick
      - sell: pearl
      - {expect: Ann, holds: [pick, 0 pearl], money: 100}

  - name: Garrick sells and buys arms
    steps:
      - go_to: smith
      - say: hi
      - talk: trade
      - buy: sword
      - sell: cudgel
      - {expect: Ann, holds: [sword, 0 cudgel], money: 67}

  - name: Ysolde sells potions and buys what the sewers yield
    steps:
      - go_to: herbalist
      - say: hi
      - talk: trade
      - buy: 2 health potion
      - sell: 3 rat tail
      - {expect: Ann, holds: [2 health potion, 0 rat tail], money: 16}

  - name: Perrin sells fish and buys claws
    steps:
      - go_to: fishmonger
      - say: hi
      - talk: trade
      - buy: fish
      - sell: crab claw
      - {expect: Ann, holds: [fish, 0 crab claw], money: 99}

  - name: Hobb sells pies and buys game
    steps:
      - go_to: [117, 100, 7]
      - say: hi
      - talk: trade
      - buy: pie
      - sell: ham
      - {expect: Ann, holds: [pie, 0 ham], money: 97}
