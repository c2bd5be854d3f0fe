map:
  legend: {".": item 100}
  floors:
    7: |
      .....
      .ax..
      .b...
scenarios:
  - name: A death calls no onLogout, and shows no puff
    players:
      Ann: a
      Bob: b
    steps:
      - {do: damage, target: Ann, amount: 5000, element: holy}
      - {expect: Ann, dead: true}
      - {expect_not: a, flash: 3}
      - {expect_not: world, logged: {containing: "visits.lua:9"}}
      - log_out: Bob
      - {expect: b, flash: 3}
      - {expect: world, logged: {containing: "visits.lua:9"}}
    settings: {tfs_scripts: {log_calls: true}}

  - name: Monsters do not wake for a group that they ignore
    players:
      Ann: {at: a, group: gamemaster}
      Bob: b
    steps:
      - log_out: Bob
      - {spawn: monster vole, at: x}
      - step: west
      - wait: 5s
      - {expect: monster vole, at: x, asleep: true}
      - log_in: Bob
      - {expect: monster vole, asleep: false}
