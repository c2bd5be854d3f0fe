map:
  floors:
    7: |
      .N.
      .a.
  legend: {".": grass}
scenarios:
  - name: The shopkeeper sells and buys back
    players: {Ann: {at: a, money: 100}}
    steps:
      - {spawn: shopkeeper, at: N}
      - say: hi
      - talk: trade
      - buy: 2 health potion
      - sell: shovel
      - {expect: Ann, holds: [2 health potion, 0 shovel], money: 16}

  - name: The banker keeps money over a restart
    players: {Ann: {at: a, money: 100}}
    steps:
      - {spawn: banker, at: N}
      - say: hi
      - talk: deposit 70
      - talk: "yes"
      - restart
      - {expect: Ann, money: 30, bank_balance: 70}

  - name: The priest's riddle has one prize
    players: {Ann: a}
    steps:
      - {spawn: priest, at: N}
      - say: hi
      - talk: riddle
      - talk: "yes"
      - talk: the ferryman
      - {expect: Ann, holds: 0 health potion}
      - talk: The tide?
      - talk: riddle
      - talk: "yes"
      - talk: the tide
      - {expect: Ann, holds: 1 health potion}

  - name: The priest takes alms, gives a vocation and blesses
    players: {Ann: {at: a, money: 2010, level: {number: 8, experience: 4200}}}
    steps:
      - {spawn: priest, at: N}
      - say: hi
      - talk: alms
      - talk: 10 gold
      - talk: "yes"
      - talk: druid
      - talk: "yes"
      - talk: the lark
      - talk: "yes"
      - {expect: Ann, money: 0, vocation: {name: druid}, blessings: {names: [the lark]}}
