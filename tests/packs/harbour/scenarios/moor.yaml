# These are played on the pack's own map.
marks:
  bridge: [124, 106, 7]
  lodge door: [125, 106, 7]
  lodge: [131, 106, 7]
  supplies: [126, 104, 7]
  heath: [137, 106, 7]

scenarios:
  - name: The bridge leads to the lodge, which has supplies for a first hunt
    players: {Ann: bridge}
    steps:
      - use: lodge door
      - walk: [2 east, north]
      - use: supplies
      - {expect: Ann, holds: [5 spark rune, health potion]}

  - name: Scuttlers attack on the heath, and nothing does in the lodge
    players: {Ann: lodge}
    steps:
      - wait: 10s
      - {expect: Ann, in_fight: false}
      - {put: Ann, at: heath}
      - wait: 15s
      - {expect: Ann, in_fight: true}

  - name: A gamemaster starts the raid
    players:
      Ann: {at: lodge, group: gamemaster}
    steps:
      - say: /raid picnic
      - {expect: Ann, told: 'There is no raid "picnic". The raids are: reedling raid.'}
      - say: /raid Reedling Raid
      - wait: 31s
      - {expect: Ann, told: {containing: marching}}
      - {expect: reedling, home: true}

  - name: A monster that staff create has a home, and fights
    players:
      Ann: {at: [100, 106, 7], group: gamemaster}
      Bob: [103, 106, 7]
    steps:
      - say: /create moor hound
      - wait: 3s
      - {expect: moor hound, home: true, quarry: true}
