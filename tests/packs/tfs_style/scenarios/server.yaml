map:
  legend:
    ".": item 100
    M: [item 100, item 111]
  floors:
    7: |
      abM.
      xy..
players:
  Ann: {at: a, group: god, bank_balance: 100}
  Bob: {at: b, level: 20, bank_balance: 5}
scenarios:
  - name: Start-up and shutdown scripts run once a boot, and a record counts once
    steps:
      - reload
      - say: ["!tally 1", "!tally 2", "!tally 5"]
      - {expect: Ann, told: ["1", "-1", "2"]}
      - restart
      - say: "!tally 1"
      - {expect: Ann, told: "2"}
      - say: "!tally 2"
      - {expect: Ann, told: "1"}
      - say: "!tally 5"
      - {expect: Ann, told: "2"}

  - name: Events come at intervals, and at a time of day
    steps:
      - restart: 267m
      - wait: 2m
      - say: ["!tally 3", "!tally 4"]
      - {expect: Ann, told: "-1"}
      - {expect_not: Ann, told: "1"}
      - wait: 5m
      - say: ["!tally 3", "!tally 4", "!uptime"]
      - {expect: Ann, told: ["1", "6", "7"]}

  - name: Settings that are given come before TFS's defaults
    settings:
      net: {world_name: Reedby}
      pvp: {block: 2s}
      rates: {stages: [{from_level: 1, rate: 4}, {from_level: 30, rate: 1.5}]}
    steps:
      - say: "!config"
      - {expect: Ann, told: "Reedby: 2 2000 false 4 1.5"}

  - name: A script closes the world until the next boot
    steps:
      - say: "!state CLOSED"
      - {expect: Ann, told: closed}
      - {expect: Bob, connected: false}
      - restart
      - {expect: world, closed_to_players: false}
      - {do: close_world}
      - restart
      - {expect: world, closed_to_players: true, logged: {containing: is closed to players}}
      - say: "!state NORMAL"
      - {expect: world, closed_to_players: false}

  - name: A script changes the kind of world
    players:
      Ann: {at: a, level: 20}
      Bob: {at: b, level: 20}
    steps:
      - say: "!truce"
      - attack: Bob
      - {expect: Ann, told: ["true", You may not attack this player.]}

  - name: cleanMap takes litter, and leaves the map's things and those with an action
    steps:
      - {spawn: [item 110, 3 item 2148], at: M}
      - {spawn: {prefab: item 110, action: 7}, at: x}
      - say: "!sweep"
      - {expect: Ann, told: "2"}
      - {expect: M, holds: item 111}
      - {expect_not: M, holds: item 110}
      - {expect: x, holds: item 110}

  - name: Money for an offline character arrives once, across a restart, or goes back with its script
    steps:
      - log_out: Bob
      - wait: 1m
      - say: "!who bob"
      - {expect: Ann, told: 20 5}
      - say: "!wire Bob"
      - {expect: Ann, told: Now 35}
      - restart
      - say: "!miswire Bob"
      - {expect: world, logged: {containing: 'there is no database to run "update purses set sent = ?". Keep such'}}
      - say: ["!who Bob", "!who Nobody' OR 1"]
      - {expect: Ann, told: [20 35, false false], bank_balance: {gold: 70}}
      - say: "!wire Bob"
      - log_in: Bob
      - {expect: Bob, bank_balance: {gold: 65}}

  - name: A ban by query is kept, found again, and lifted
    steps:
      - say: "!outlaw Bob"
      - log_out: Bob
      - restart
      - say: ["!outlaw Bob", "!why Bob"]
      - wait: 1s
      - {expect: Ann, told: [Already., 'Bob''s \ fault']}
      - say: "!pardon Bob"
      - wait: 2s
      - say: "!why Bob"
      - wait: 1s
      - {expect: Ann, told: "false"}
      - log_in: Bob

  - name: Deaths are those that scripts record, and are read while offline
    steps:
      - {say: ["!mourn wolf", "!mourn bear", "!mourn cold", "!forget"], by: Bob}
      - {do: die, target: Bob}
      - restart
      - say: "!graves Bob"
      - {expect: Ann, told: "cold 2030, bear 2030"}

  - name: What a script writes is read back, goes with an error, and stays out of the pack
    steps:
      - say: ["!note one", "!blot two", "!note three", "!notes"]
      - {expect: world, logged: {containing: the ink has run}}
      - {expect: Ann, told: Mind the reeds./one/three}
      - restart
      - say: "!notes"
      - {expect: Ann, told: Mind the reeds.}
      - say: ["!patch", "!notes"]
      - expect: Ann
        told: ["12   Apples rest nil", "true nil data/logs/draft.txt: No such file or directory 2", 12 Apples/rest]

  - name: Scripts write no code, and nothing outside data/
    steps:
      - say: ["!scrawl data/global.lua", "!scrawl data/../x.txt", "!scrawl /x.txt", "!scrawl data/nowhere/x.txt"]
      - expect: Ann
        told:
          - "data/global.lua: scripts write only text files, such as .txt, .log and .json 13"
          - "data/../x.txt: scripts reach only what is under data/ 13"
          - "/x.txt: scripts reach only what is under data/ 13"
          - "data/nowhere/x.txt: No such file or directory 2"

  - name: A report goes to its script alone, within the allowance
    settings: {reports: {allowance: 2}}
    steps:
      - {do: file_report, actor: Bob, kind: bug, text: a hole, position: x}
      - {do: file_report, actor: Bob, kind: violation, about: Ann, text: "name, reason 3 | rude | grob"}
      - {expect: Bob, told: [a hole 101 true, Ann 0 3 rude grob]}
      - {expect: Ann, told: []}
      - {do: file_report, actor: Bob, kind: bug, text: more, refused: true}
