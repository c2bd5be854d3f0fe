# The wilds beyond the quests, on the pack's own map.
marks:
  smugglers chest: [67, 96, 8]
  porch: [146, 100, 7]

scenarios:
  - name: A new character digs into the smugglers' cave, and climbs out with its treasure
    players: {Ann: {}}
    steps:
      - {go_to: smugglers chest, fights: true}
      - use: smugglers chest
      - {go_to: [70, 106, 7], fights: true}
      - {expect: Ann, at: [70, 106, 7], holds: [sword, silver goblet]}

  - name: The reedlings raid the road to the lodge
    players:
      Ann: {at: porch, group: gamemaster}
    steps:
      - say: /raid reedling raid
      - wait: 91s
      - {expect: Ann, told: {containing: marching}}
      - {expect: reedling, home: true}
      - {expect: reedling elder, home: true}
