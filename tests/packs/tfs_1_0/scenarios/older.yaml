map:
  legend:
    ".": item 100
    P: item 102
    x: [item 100, {prefab: item 111, count: 3, action: 600}]
  floors:
    7: |
      .xn.
      .aPb
      ....
players:
  Ann: {at: a, money: 5, wears: [item 1987], carries: [item 110]}
  Bob: {at: b, group: god}
scenarios:
  - name: Actions and movements get ids, and tables for things
    steps:
      - {use: item 110, on: x}
      - {expect: Ann, told: number spade 111 3 600}
      - {use: item 110, on: Ann}
      - {expect: Ann, told: number spade 1 1 0}
      - step: east
      - {expect: Ann, told: click number}
      - {expect: P, holds: item 103}

  - name: A formula gets an id
    steps:
      - {set: Ann, health: {now: 50}}
      - say: sana
      - {expect: Ann, health: {now: 70}}

  - name: An NPC can know its customer by the id, and the server describes the wares that a script allows
    steps:
      - {spawn: npc mabel, at: n}
      - say: [hi, hi]
      - buy: item 115
      - {expect: Ann, told: visit 2 115}
      - {do: inspect_offer, actor: Ann, offer: {item: item 115}}
      - {expect: Ann, told: {containing: You see a bell}}
      - {do: inspect_offer, actor: Ann, offer: {item: item 112}}
      - {expect: Ann, told: []}

  - name: A death gives numbers, and the server takes the belongings
    steps:
      - {set: Ann, level: 10, vocation: {name: knight}}
      - {do: damage, target: Ann, amount: 1000}
      - {expect: world, logged: {containing: died 3058 0 0}}
      - {expect: a, holds: item 3058}
      - log_in: Ann
      - {expect_not: Ann, holds: item 110}

  - name: The server applies the rate of experience, though a script sees each gain
    settings: {rates: {experience: 3}}
    steps:
      - {do: gain_experience, target: Ann, amount: 10, victim: Bob}
      - {expect: Ann, level: {experience: 30}}

  - name: A change of mana is one amount
    steps:
      - say: "!drain"
      - {expect: Ann, mana: {now: 50}}

  - name: A god's account is of type 5, and there is an ItemType for nil
    steps:
      - {say: "!who", by: Bob}
      - {expect: Bob, told: number 5 5 0}

  - name: A teleport turns, a count is one of items, a character's number finds nobody, and a raid gives true or nil
    steps:
      - say: "!meanings"
      - {expect: Ann, told: nil true nil, facing: {direction: west}, holds: 2 item 114}

  - name: Staff alone have the commands of commands.xml
    steps:
      - say: /raid Alarm
      - wait: 2s
      - {expect: Bob, heard: "Ann: /raid Alarm", told: []}
      - {say: /raid Alarm, by: Bob}
      - wait: 2s
      - {expect: Bob, told: [Raid started., To arms!], heard: []}
      - {spawn: npc mabel, at: n}
      - say: hi
      - {say: /reload npcs, by: Bob}
      - wait: 2s
      - say: hi
      - buy: item 115
      - {expect: Ann, told: visit 1 115}

  - name: The setting says that the pack is for TFS 1.2, which gives objects
    settings: {tfs_scripts: {version: 1.2}}
    steps:
      - {say: "!who", by: Bob}
      - {expect: Bob, told: userdata 5 5 0}
