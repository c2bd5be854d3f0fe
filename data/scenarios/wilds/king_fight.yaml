# The rules of the boss fight, in a small hall with one crystal.
map:
  legend:
    ".": crypt floor
    C: [crypt floor, soul crystal]
    K: [crypt floor, {prefab: spawner, spawner: {choices: hollow king, interval: 3min}}]
  floors:
    7: |
      Cb......
      ........
      ....Ka..
      ........
      c......d
prefabs:
  # He stays where he is, and has no weapon but the spikes.
  hollow king: {speed: false, melee: false, abilities: false}

scenarios:
  - name: Nothing harms the king until the crystal is broken, and he lights it again just once
    players: {Ann: {at: a, health: {now: 500, max: 500}}, Bob: b}
    steps:
      - {do: damage, target: hollow king, actor: Ann, amount: 100}
      - {expect: hollow king, health: {now: 480}}
      - {expect: Ann, told: {containing: crystals shield him}}
      - {use: C, by: Bob}
      - {do: damage, target: hollow king, actor: Ann, amount: 300}
      - {expect: hollow king, health: {now: 180}}
      - {expect: C, is: soul crystal}
      - {use: C, by: Bob}
      - {do: damage, target: hollow king, actor: Ann, amount: 100}
      - {expect: C, is: broken soul crystal}
      - wait: 17s
      - {expect: bone thrall, master: true}

  - name: The crystal of his rally burns out
    players: {Bob: b}
    steps:
      - use: C
      - {do: damage, target: hollow king, actor: Bob, amount: 300}
      - {set: Bob, ghost: true}
      - wait: 18s
      - {expect: C, is: soul crystal}
      - wait: 3s
      - {expect: C, is: broken soul crystal}

  - name: The spikes strike one who stays
    players: {Ann: a}
    steps:
      - wait: 6s
      - {expect_not: Ann, health: {now: 150}}

  - name: The spikes miss one who moves at the warning
    players: {Ann: a}
    steps:
      - wait: 2500ms
      - {expect: a, flash: 14}
      - walk: 2 east
      - wait: 3s
      - {expect: a, flash: 44}
      - {expect: Ann, health: {now: 150}}

  - name: The striker, the breaker and the healer get the credit, and the onlooker does not
    players: {Ann: a, Bob: b, Cy: c, Di: d}
    steps:
      - {use: C, by: Bob}
      - {do: damage, target: hollow king, actor: Ann, amount: 10}
      - {set: Ann, health: {now: 100}}
      - {do: heal, target: Ann, actor: Cy, health: 20}
      - {do: damage, target: hollow king, actor: Ann, amount: 1000}
      - {expect: Ann, quest_values: [{quest: 11, value: 2}, {quest: 12, value: 1}]}
      - {expect: Bob, quest_values: [{quest: 11, value: 2}, {quest: 12, value: 1}]}
      - {expect: Cy, quest_values: [{quest: 11, value: 2}, {quest: 12, value: 1}]}
      - {expect: Di, quest_values: false}
      - wait: 200s
      - {expect: C, is: soul crystal}

  - name: A fighter who is offline when he falls gets the credit later, and one who has long left does not
    players: {Ann: a, Bob: b, Cy: c}
    steps:
      - {use: C, by: Bob}
      - {set: Ann, ghost: true}
      - {set: Bob, ghost: true}
      - {set: Cy, ghost: true}
      - wait: 100s
      - {do: damage, target: hollow king, actor: Cy, amount: 10}
      - wait: 100s
      - log_out: Cy
      - {do: damage, target: hollow king, actor: Ann, amount: 1000}
      - restart
      - log_in: Cy
      - {expect: Cy, quest_values: [{quest: 11, value: 2}, {quest: 12, value: 1}]}
      - {expect: Bob, quest_values: false}

  - name: A restart brings back the king with his crystal
    players: {Bob: b}
    steps:
      - use: C
      - {expect: C, is: broken soul crystal}
      - restart
      - {expect: C, is: soul crystal}

  - name: Left alone, the king is whole again
    players: {Bob: b}
    steps:
      - use: C
      - {do: damage, target: hollow king, actor: Bob, amount: 100}
      - {set: Bob, ghost: true}
      - wait: 190s
      - {expect: hollow king, health: {now: 480}}
      - {expect: C, is: soul crystal}
