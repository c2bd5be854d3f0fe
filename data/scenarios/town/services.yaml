# The bank, the depot, the ferry and the temple.
marks:
  bank: [79, 102, 7]
  west locker: [85, 98, 7]
  east locker: [91, 98, 7]
  jetty: [100, 122, 7]
  divers' chest: [118, 131, 7]
players:
  Ann: {money: 100}

scenarios:
  - name: The bank keeps money over a restart
    steps:
      - go_to: bank
      - say: hi
      - talk: [deposit 70, "yes"]
      - restart
      - {expect: Ann, money: 30, bank_balance: 70}

  - name: What is left in one locker is found in another
    steps:
      - go_to: west locker
      - use: west locker
      - {move: shovel, to: depot chest}
      - {expect: depot chest, holds: shovel}
      - restart
      - go_to: east locker
      - use: east locker
      - {move: {prefab: shovel, in: depot chest}, to: Ann}
      - {expect: depot chest, holds: []}

  - name: The ferry goes to Seal Rock for a fare, and back for nothing
    steps:
      - go_to: jetty
      - say: hi
      - talk: [seal rock, "yes"]
      - {go_to: divers' chest, fights: true}
      - use: divers' chest
      - {expect: Ann, holds: 2 pearl, money: 90}
      - {go_to: ferrywoman, fights: true}
      - say: hi
      - talk: [larkholm, "yes"]
      - {expect: Ann, at: jetty, money: 90}

  - name: The ferry takes anybody to the dunes, but only the seasoned to the fen
    players: {Ann: {at: jetty, money: 100}, Bob: {at: [101, 122, 7], money: 100, level: {number: 8, experience: 4200}}}
    steps:
      - say: hi
      - talk: [fen, "yes"]
      - {expect: Ann, at: jetty, money: 100}
      - talk: [dunes, "yes"]
      - {expect: Ann, at: [141, 123, 7], money: 90}
      - {say: hi, by: Bob}
      - {talk: [fen, "yes"], by: Bob}
      - {expect: Bob, at: [176, 137, 7], money: 60}

  - name: The priest's riddle has one prize
    steps:
      - go_to: priest
      - say: hi
      - talk: [riddle, "yes", the ferryman]
      - {expect: Ann, holds: 0 health potion}
      - talk: ["The tide?", riddle, "yes", the tide]
      - {expect: Ann, holds: 1 health potion, quest_values: [{quest: 3, value: 2}]}

  - name: The priest takes alms, gives a vocation and blesses
    players: {Ann: {money: 2010, level: {number: 8, experience: 4200}}}
    steps:
      - go_to: priest
      - say: hi
      - talk: [alms, 10 gold, "yes"]
      - talk: [druid, "yes"]
      - talk: [the lark, "yes"]
      - {expect: Ann, money: 0, vocation: {name: druid}, blessings: {names: [the lark]}}
