map:
  legend:
    ".": item 100
    L: [item 100, item 104]
    S: [item 100, {prefab: item 104, action: 100}]
    H: [item 100, {prefab: item 104, unique: 5000}]
    P: item 102
    B: {prefab: item 100, action: 502}
    O: {prefab: item 100, action: 503}
  floors:
    7: |
      LSH.
      xaPy
      BO.b
players:
  Ann: {at: a, wears: [item 1987], carries: [item 110, item 115, item 113]}
scenarios:
  - name: A lever of actions.xml flips once, and the stock rule stands aside
    steps:
      - use: L
      - {expect: L, is: item 105}
      - {expect: a, flash: 3}
      - use: S
      - {expect: S, is: item 104}
      - {expect: Ann, told: You cannot use this object.}

  - name: A unique id comes before a type, and storage values outlast a restart
    steps:
      - use: H
      - {expect: H, is: item 104}
      - restart
      - use: H
      - {expect: Ann, told: It is empty., holds: 3 item 111}

  - name: A tool is used on the ground, which decays
    steps:
      - {use: item 110, on: x}
      - {expect: x, is: item 106}
      - {expect: Ann, told: "carried: true"}
      - wait: 6s
      - {expect: x, is: item 100}

  - name: addEvent waits, and stopEvent cancels
    steps:
      - use: item 115
      - {expect: Ann, told: []}
      - wait: 3s
      - {expect: Ann, told: dong 115}
      - {expect_not: Ann, told: never}

  - name: An error takes back what its script did, and is logged with its line
    steps:
      - {give: {prefab: item 112, action: 500}, to: Ann}
      - use: item 112
      - {expect: world, logged: {containing: "things.lua:19: attempt to call method 'noSuchMethod'"}}
      - {expect: Ann, holds: item 112, told: "Sorry, that went wrong."}
      - {expect_not: Ann, holds: item 111}

  - name: A script that never ends is stopped
    steps:
      - {give: {prefab: item 112, action: 501}, to: Ann}
      - use: item 112
      - {expect: world, logged: {containing: "ran past its budget"}}
      - {expect: Ann, money: 0}

  - name: A script is told of a hotkey
    steps:
      - {give: {prefab: item 112, action: 504}, to: Ann}
      - {do: use_hotkey, actor: Ann, type: item 112}
      - {expect: Ann, told: "hotkey: true"}
      - use: item 112
      - {expect: Ann, told: "hotkey: false"}

  - name: A plate hears of steps on and off, with where they came from
    steps:
      - step: east
      - {expect: Ann, told: from -1 0}
      - {expect: P, is: item 103}
      - step: east
      - {expect: P, is: item 102}

  - name: A script sends a walker back
    steps:
      - walk: [west, south]
      - {expect: Ann, at: x}

  - name: A tile's item hears of what is put on it
    players: {Ann: {at: a, wears: [item 1987], carries: [item 115]}}
    steps:
      - {move: item 115, to: O}
      - {expect: O, holds: 7 item 2148}

  - name: onEquip may refuse, and hears when it is on and off
    steps:
      - {move: item 113, to: Ann}
      - {expect: Ann, told: cap off}
      - {move: item 113, slot: head}
      - {expect: Ann, told: cap on 1}
      - {move: item 113, to: Ann}
      - {do: set_quest_value, character: Ann, quest: 901}
      - {move: item 113, slot: head}
      - {expect: Ann, told: You cannot dress this object there.}

  - name: A talkaction takes its parameter, and says whether the line is spoken
    steps:
      - say: "!ECHO  two words"
      - {expect: Ann, told: "!echo - two words", heard: []}
      - say: "!say again aloud"
      - {expect: Ann, told: "!say again - aloud", heard: "!say again aloud"}
      - say: "!echoes"
      - {expect: Ann, told: []}

  - name: A talkaction for staff is plain speech from others
    players: {Ann: a, Bob: {at: b, group: god}}
    steps:
      - say: /secret
      - {expect: Ann, heard: /secret, told: []}
      - {say: /secret, by: Bob}
      - {expect: Bob, told: group god 6}

  - name: Items and money are added and removed, all or none
    steps:
      - say: "!plums"
      - {expect: Ann, told: 2 130 false true, holds: 10 item 111}
      - say: "!money"
      - {expect: Ann, told: false true 9999, money: 9999}

  - name: An item's attributes show in a look, and outlast a restart
    steps:
      - say: "!engrave"
      - {expect: Ann, told: 0 true userdata}
      - restart
      - say: "!read"
      - look: item 112
      - expect: Ann
        told: [true true 0, "You see a sabre (Atk:20, Def:9 +1).\nIt weighs 25.00 oz.\nIt is Ann's."]
      - look: item 113
      - {expect: Ann, told: "You see a cap (Arm:2, protection fire +5%).\nIt weighs 3.00 oz."}

  - name: What is not there gives nil
    steps:
      - say: "!stale"
      - {expect: Ann, told: true true 111 nil nil nil}

  - name: A promotion is a vocation of its own
    steps:
      - say: "!knight"
      - look: a
      - {expect: Ann, told: [8 Knight Reedby, You see yourself. You are an elite knight.], promoted: true}

  - name: The first levels give the gains of the vocation too
    steps:
      - say: ["!knight", "!learn 100"]
      - {expect: Ann, level: {number: 2}, health: {max: 165}}

  - name: onMoveItem refuses with a number
    steps:
      - {give: {prefab: item 112, action: 666}, to: Ann}
      - {move: item 112, to: x}
      - {expect: Ann, told: You cannot move this object., holds: item 112}

  - name: Scripts set the rates, and ours stand aside
    settings: {rates: {skills: 7}}
    steps:
      - {do: set_quest_value, character: Ann, quest: 900, value: 3}
      - say: "!learn 10"
      - {expect: Ann, told: 30 15}

  - name: Logins, logouts and advances reach their scripts
    players: {Guest: a}
    steps:
      - {expect: Guest, told: first visit}
      - log_out: Guest
      - log_in: Guest
      - reload
      - say: "!learn 100"
      - {expect: Guest, told: [back again, advanced 8 1 2]}
      - {do: set_quest_value, character: Guest, quest: 902}
      - log_out: Guest
      - {expect: Guest, told: Stay a while., connected: true}

  - name: An event that is switched off is not called
    steps:
      - turn: east
      - {expect: Ann, facing: east}
