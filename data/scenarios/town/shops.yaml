# Each trader is walked to from the temple. Spoken deals suit the clients that have no shop window.
players:
  Ann: {money: 100, carries: [pearl, 3 rat tail, crab claw, ham]}

scenarios:
  - name: Odile's window sells tools and buys valuables
    steps:
      - go_to: shopkeeper
      - say: hi
      - talk: trade
      - buy: pick
      - sell: pearl
      - {expect: Ann, holds: [pick, 0 pearl], money: 100}

  - name: Odile deals by word too
    steps:
      - go_to: shopkeeper
      - say: hi
      - talk: [buy pick, "yes", sell pearl, "yes"]
      - {expect: Ann, holds: [pick, 0 pearl], money: 100}

  - name: Garrick sells and buys arms
    steps:
      - go_to: smith
      - say: hi
      - talk: [buy short sword, "yes", sell cudgel, "yes"]
      - {expect: Ann, holds: [sword, 0 cudgel], money: 67}

  - name: Ysolde sells potions and buys what the sewers yield
    steps:
      - go_to: herbalist
      - say: hi
      - talk: [buy 2 health potion, "yes", sell 3 rat tail, "yes"]
      - {expect: Ann, holds: [2 health potion, 0 rat tail], money: 16}

  - name: Perrin sells fish and buys claws
    steps:
      - go_to: fishmonger
      - say: hi
      - talk: [buy fish, "yes", sell crab claw, "yes"]
      - {expect: Ann, holds: [fish, 0 crab claw], money: 99}

  - name: Hobb sells pies and buys game
    steps:
      - go_to: [117, 100, 7]
      - say: hi
      - talk: [buy pie, "yes", sell ham, "yes"]
      - {expect: Ann, holds: [pie, 0 ham], money: 97}
