# Each house is bought at its door, and slept in.
players:
  Ann: {money: 60000, bank_balance: 1000}

scenarios:
  - name: Wren Cottage is bought and slept in
    marks: {doorstep: [77, 91, 7], pillow: [75, 86, 7]}
    steps: &buy_and_sleep
      - go_to: doorstep
      - turn: north
      - say: "!buyhouse"
      - go_to: pillow
      - use: pillow
      - {expect: pillow, is: occupied bed head}
      - restart: 1h
      - log_in: Ann
      - {expect: pillow, is: bed head}

  - name: Linnet Cottage is bought and slept in
    marks: {doorstep: [84, 91, 7], pillow: [82, 86, 7]}
    steps: *buy_and_sleep

  - name: Gull Cottage is bought and slept in
    marks: {doorstep: [78, 116, 7], pillow: [76, 111, 7]}
    steps: *buy_and_sleep

  - name: Pipit House is bought and slept in
    marks: {doorstep: [91, 92, 7], pillow: [89, 86, 6]}
    steps: *buy_and_sleep

  - name: Curlew House is bought and slept in
    marks: {doorstep: [106, 92, 7], pillow: [104, 86, 6]}
    steps: *buy_and_sleep

  - name: Strangers stay outside
    marks: {doorstep: [77, 91, 7], door: [77, 90, 7]}
    players: {Ann: {at: doorstep, money: 17000, bank_balance: 200}, Bob: [77, 92, 7]}
    steps:
      - turn: north
      - say: "!buyhouse"
      - {expect: Ann, money: 0, bank_balance: 0}
      - use: door
      - walk: 2 north
      - {walk: 2 north, by: Bob}
      - {expect: Bob, at: doorstep, told: You are not invited.}

  - name: Heron Hall is for a guild
    steps:
      - go_to: [119, 92, 7]
      - turn: north
      - say: "!buyhouse"
      - {expect: Ann, money: 60000, told: {containing: guild}}
