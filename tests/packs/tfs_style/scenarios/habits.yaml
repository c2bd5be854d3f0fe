map:
  origin: [200, 200]
  legend:
    ".": item 100
  floors:
    7: |
      s...
      .ab.
players:
  Ann: {at: a, wears: [item 1987, item 113], carries: [item 115]}
scenarios:
  - name: Removing more than there is fails, and what is removed can still be read
    steps:
      - say: "!remove"
      - {expect: Ann, told: false false false true false bell 115 nil 1, holds: 1 item 111}
      - {expect_not: Ann, holds: item 115}
      - {expect: a, holds: []}

  - name: An item that has joined a pile does not stand for the pile
    steps:
      - say: "!merge"
      - {expect: Ann, told: 5 false, holds: 55 item 111}

  - name: Gear that a script removes is taken off first
    steps:
      - say: "!doff"
      - {expect: Ann, told: cap off}

  - name: Timers and global storage outlast a reload
    steps:
      - say: "!lock"
      - reload
      - reload
      - say: "!lock"
      - {expect: Ann, told: busy 7}
      - wait: 7s
      - {expect: Ann, told: free}
      - say: "!lock"
      - reload
      - say: "!stop"
      - wait: 7s
      - {expect: Ann, told: stopped true}
      - {expect_not: Ann, told: free}

  - name: An error takes back global storage, addEvent and stopEvent
    steps:
      - say: "!lock badly"
      - {expect: world, logged: {containing: on purpose}}
      - say: "!lock"
      - {expect: Ann, told: []}
      - say: "!stop badly"
      - wait: 7s
      - {expect: world, logged: {containing: on purpose}}
      - {expect: Ann, told: free}

  - name: A timer that is stopped does not count against the limit
    settings: {lua: {waits: 20}}
    steps:
      - say: "!rearm"
      - {expect: Ann, told: rearmed}

  - name: Tables as keys have an order, and a file's top may ask for a weak table or a tile
    steps:
      - say: "!ranges"
      - {expect: Ann, told: a1 b20 c100 a b c nil nil}

  - name: A thousand storage values are set and cleared in one call
    steps:
      - say: "!storages"
      - {expect: Ann, told: -1 1000}

  - name: addHealth asks onPrepareDeath
    steps:
      - say: "!arena"
      - {expect: Ann, told: spared, dead: false}

  - name: An error in onLogin keeps a player out, but not staff
    players: {Ann: a, Bob: {at: b, group: god}}
    steps:
      - {do: set_quest_value, character: Ann, quest: 903}
      - {do: set_quest_value, character: Bob, quest: 903}
      - log_out: Bob
      - log_in: Bob
      - {expect: world, logged: {containing: on purpose}}
      - {expect: Bob, connected: true}
      - {do: returned, target: Ann}
      - {expect: world, logged: {containing: on purpose}}
      - {expect: Ann, connected: false}

  - name: Each boot starts from a fresh map, and then runs onStartup
    steps:
      - {expect: s, holds: 1 item 115}
      - {spawn: item 111, at: b}
      - restart
      - restart
      - {expect: s, holds: 1 item 115}
      - {expect: b, holds: []}
