map:
  legend:
    ".": item 100
  floors:
    7: |
      .nop..........................
      .ab..cd......................z
      ..............................
settings: {flood: {lines: 0}}
players:
  Ann: {at: a, money: 50, wears: [item 1987], carries: [2 item 111]}
  Bob: {at: b, wears: [item 1987]}
scenarios:
  - name: Two NPCs with one script have their own parameters and state, and the stock talk stands aside
    steps:
      - {spawn: npc mabel, at: n}
      - {spawn: npc otto, at: o}
      - say: [hi Mabel, hi Mabel, hi Otto]
      - {expect: Ann, heard: [{containing: "Fresh plums! You are guest"}, {containing: "Old plums. You are guest"}]}
      - {expect_not: Ann, heard: ["Mabel: Fresh plums!", {containing: "3"}]}
      - {expect_not: Bob, heard: {containing: plums}}
      - {expect: npc otto, conversation: false, shop: false}
      - {put: npc otto, at: o}
      - wait: 10s
      - {expect: npc otto, at: o}

  - name: A script's shop deals once, at its own prices, and an error takes a purchase back
    steps:
      - {spawn: npc mabel, at: n}
      - say: hi
      - talk: trade
      - buy: 5 item 111
      - {expect: Ann, money: 40, holds: 7 item 111, told: bought 5 111 0}
      - buy: {prefab: item 114, liquid: blood}
      - {expect: Ann, money: 38, holds: {prefab: item 114, liquid: blood}}
      - sell: 3 item 111
      - {expect: Ann, money: 59, holds: 4 item 111}
      - sell: 9 item 111
      - {expect: Ann, money: 59, told: sold false}
      - buy: 40 item 111
      - {expect: Ann, heard: "Mabel: No gold, no goods."}
      - buy: item 115
      - {expect: world, logged: {containing: "grocer.lua:14"}}
      - {expect: Ann, money: 59}
      - {expect_not: Ann, holds: item 115}
      - {do: inspect_offer, actor: Ann, offer: {item: item 115}}
      - {expect: Ann, told: {containing: ware 115 a bell.}}
      - {do: close_shop_window, target: Ann}
      - {expect: Ann, trading: false, heard: "Mabel: Come again."}

  - name: An NPC notices that its customer has gone far, logged out or closed the channel
    steps:
      - {spawn: npc mabel, at: n}
      - say: hi
      - talk: trade
      - {put: Ann, at: z}
      - {put: Bob, at: [128, 101, 7]}
      - wait: 3s
      - {expect: Ann, trading: false}
      - {expect: npc mabel, tfs_focus: false, asleep: true}
      - {put: Ann, at: a}
      - {put: Bob, at: b}
      - say: hi
      - {do: npc_channel_closed, actor: Ann}
      - {expect: Bob, heard: "Mabel: Farewell."}
      - say: hi
      - log_out: Ann
      - {expect: Bob, heard: "Mabel: Sleep well, Ann."}

  - name: A reload closes a script's shop, and its NPC starts afresh
    steps:
      - {spawn: npc mabel, at: n}
      - say: hi
      - talk: trade
      - reload
      - {expect: Ann, trading: false}
      - {expect: npc mabel, tfs_focus: false}
      - say: hi
      - talk: trade
      - buy: item 111
      - {expect: Ann, money: 48}

  - name: A script makes an NPC, which hears scripts too, moves, and thinks only near a player
    steps:
      - say: ["!hire Nobody", "!hire Pip"]
      - {expect: Ann, told: [nil nil, At your service. 0], heard: "Pip: Here I am."}
      - say: "!utter east"
      - {expect: npc pip, at: o, facing: north}
      - {put: Ann, at: d}
      - {expect: Ann, heard: "Pip: What a leap."}
      - say: come
      - wait: 15s
      - {expect: npc pip, at: [105, 100, 7]}
      - say: follow
      - walk: [south, 5 west]
      - wait: 15s
      - {expect_not: npc pip, at: [105, 100, 7]}
      - log_out: Bob
      - say: count
      - {put: Ann, at: z}
      - wait: 60s
      - log_in: Bob
      - {say: count, by: Bob}
      - {expect: Bob, heard: ["Pip: Welcome back, Bob.", "Pip: Thoughts: 1"]}
