# Played on the wharf.
marks:
  doorstep: [104, 117, 7]
  boardwalk: [105, 117, 7]
  front door: [104, 118, 7]
  hall: [104, 119, 7]
  pillow: [103, 120, 7]

scenarios:
  - name: A house is bought at its door, and strangers stay outside
    players: {Ann: {at: doorstep, money: 10000, bank_balance: 200}, Bob: boardwalk}
    steps:
      - look: front door
      - {expect: Ann, told: {containing: "It is free, and costs 10,000 gold."}}
      - say: "!buyhouse"
      - {expect: Ann, money: 0, bank_balance: 0}
      - use: front door
      - walk: 2 south
      - {walk: [west, south], by: Bob}
      - {expect: Ann, at: hall}
      - {expect: Bob, at: doorstep, told: You are not invited.}

  - name: The help names the word for houses
    players: {Ann: doorstep}
    steps:
      - say: /help
      - {expect: Ann, told: {containing: "!house - "}}

  - name: A sleeper is shown in bed until the next login
    players: {Ann: {at: doorstep, money: 10000, bank_balance: 200}}
    steps:
      - say: "!buyhouse"
      - use: front door
      - walk: 2 south
      - use: pillow
      - {expect: pillow, is: occupied bed head}
      - restart: 1h
      - log_in: Ann
      - {expect: pillow, is: bed head}
      - {expect: Ann, at: hall}

  - name: Staff give a house away, and take it back
    players: {Ann: {at: doorstep, group: gamemaster}, Bob: boardwalk}
    steps:
      - say: /owner bob
      - {expect: Ann, told: Gull Cottage belongs to Bob now.}
      - {spawn: apple, at: hall}
      - say: /evict 1
      - wait: 1s
      - {expect: Ann, told: Gull Cottage belongs to nobody now.}
      - {expect: hall, holds: []}
