map:
  legend:
    ".": item 100
    P: item 103
  floors:
    7: |
      .....
      cax..
      .bP..
settings: {pvp: {calm_after_login: 0s, needs_vocation: false}, monsters: {spawn_block: 0}}
players:
  Ann: {at: a, level: 20, wears: [item 1987, item 113]}
scenarios:
  - name: A kill calls onKill, gives the experience, and then calls onDeath and onDropLoot, which alone fills the corpse
    steps:
      - say: [/listen Trophy, /breed vole]
      - {do: damage, target: monster vole, actor: Ann, amount: 50}
      - {expect: Ann, told: [Slew Vole 20, "Vole, 0 by Ann and Ann", Spoils of a vole 3 98810]}
      - {expect_not: Ann, told: {containing: Loot of}}
      - {expect: item 3058, holds: [3 item 111, {prefab: item 115, action: 700}]}
      - destroy: item 3058
      - say: /breed vole
      - {do: damage, target: monster vole, actor: Ann, amount: 50}
      - {expect: item 3058, holds: 3 item 111}

  - name: An error in onDropLoot leaves an empty corpse
    steps:
      - say: [/mortal unlucky, /breed vole]
      - {do: damage, target: monster vole, actor: Ann, amount: 50}
      - {expect: world, logged: {containing: no spoils today}}
      - {expect: item 3058, holds: []}
      - {expect: Ann, level: {experience: 98810}}

  - name: setDropLoot and setSkillLoss take away the corpse and the experience
    steps:
      - say: /breed vole barren
      - {do: damage, target: monster vole, actor: Ann, amount: 50}
      - {expect: x, holds: [], flash: 3}
      - {expect: Ann, level: {experience: 98800}}

  - name: A monster that is written in Lua fights, summons, thinks and dies, also after a reload
    steps:
      - reload
      - say: /breed ember
      - wait: 3s
      - {expect: Ann, heard: Crackle., health: {now: 143}}
      - {expect: monster vole, master: true}
      - {do: damage, target: monster ember, amount: 9, element: fire}
      - {do: damage, target: monster ember, amount: 5, element: ice}
      - wait: 2s
      - {expect: monster ember, health: {now: 30}, name: {text: Cinder}}
      - {do: damage, target: monster ember, actor: Ann, amount: 50}
      - {expect: item 3058, holds: 1 item 2148}
      - {expect: Ann, told: "Cinder, 0 by Ann and Ann"}

  - name: MonsterType tells of types from XML and from Lua
    steps:
      - say: [/kind vole, /kind Sentry, /kind ember, /kind nobody]
      - expect: Ann
        told:
          - Vole true false 30 2 2 0 0 nil true
          - Sentry false true 0 2 0 0 0 nil true
          - Ember false false 0 4 1 1 8 -100 true
          - no such kind

  - name: A script's summons have no limit, and an error takes a new monster back
    steps:
      - say: /breed vole broken
      - {expect: world, logged: {containing: a slip}}
      - {expect_not: x, creature: true}
      - say: [/breed vole mine, /breed vole mine, /breed nobody]
      - {expect: Ann, told: [Vole 1 true, Vole 2 true, nil 2 nil]}
      - say: /breed sentry mine
      - {expect: monster sentry, master: {creature: Ann}}

  - name: A monster's lists follow from who is in sight
    steps:
      - say: [/breed vole, /breed sentry, /foes sentry]
      - {expect: Ann, told: 1 1 true true 0 true false}

  - name: onSpawn changes a monster or keeps it away, unless it is forced
    steps:
      - {spawn: {prefab: item 104, spawner: {choices: [{creature: monster vole}], interval: 5s}}, at: P}
      - {spawn: {prefab: item 104, spawner: {choices: [{creature: monster vole}], interval: 5s}}, at: x}
      - {expect_not: P, creature: true}
      - {expect: x, health: {max: 20}}
      - destroy: monster vole
      - wait: 6s
      - {expect: x, health: {max: 77}}
      - {put: Ann, at: b}
      - say: /breed vole
      - {expect_not: P, creature: true}
      - say: /breed vole forced
      - {expect: P, creature: true}

  - name: A monster's script hears who comes, moves, speaks and goes
    steps:
      - say: [/breed sentry, /breed vole, friend]
      - step: west
      - {do: damage, target: monster vole, amount: 50}
      - {expect: Ann, heard: [On guard., "Halt, Vole", Pass., From 101 to 100, "Farewell, Vole"]}

  - name: A raid brings a monster of Lua's and runs its script, one raid at a time
    steps:
      - say: [/raid nothing, /raid embers, /raid embers]
      - {expect: Ann, told: [No such raid exists., Another raid is already executing.]}
      - wait: 4s
      - {expect: Ann, told: "Embers: true"}

  - name: onPrepareDeath stops a deadly blow, and only onDeath takes belongings
    players:
      Ann: {at: a, level: 20, wears: [item 1987, item 113]}
      Bob: {at: b, level: 20}
    steps:
      - say: [/listen SecondLife, /listen LastWords, /mortal 1000]
      - {expect: Ann, told: "10.0"}
      - {do: damage, target: Ann, actor: Bob, amount: 10, element: holy}
      - {do: damage, target: Ann, actor: Bob, amount: 5000, element: holy}
      - {expect: Ann, told: Saved from Bob, health: {now: 145}}
      - {do: damage, target: Ann, actor: Bob, amount: 5000, element: holy}
      - {expect: Bob, told: "Ann, 0 by Bob and Bob, unjustly"}
      - log_in: Ann
      - {expect: item 3058, holds: item 113}
      - {expect: Ann, wears: item 1987, level: {experience: 97800}}

  - name: setSkillLoss spares a player one death
    steps:
      - say: /mortal spared
      - {do: damage, target: Ann, amount: 5000, element: holy}
      - log_in: Ann
      - {expect: Ann, level: {experience: 98800}}
      - {do: damage, target: Ann, amount: 5000, element: holy}
      - log_in: Ann
      - {expect: Ann, level: {experience: 88920}}
