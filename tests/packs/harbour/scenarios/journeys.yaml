# Going far, slaying, looting and the quest log.
scenarios:
  - name: A quest is played from the temple to its end
    marks: {hoard: [88, 111, 7], upstairs: [90, 101, 6]}
    players: {Ann: }
    steps:
      - go_to: priest
      - talk: [hi, riddle, "yes"]
      - {expect: Ann, quest_open: The Priest's Riddle, quest_done: [], quest_says: {containing: twice a day}}
      - talk: the tide
      - go_to: upstairs
      - {expect: Ann, at: upstairs}
      - go_to: key
      - {move: key, to: Ann}
      - go_to: hoard
      - use: hoard
      - go_to: cellar
      - {expect: Ann, at: cellar, quest_open: [], quest_done: [The Priest's Riddle, The Locked Storehouse]}

  - name: A veteran fights its way to the barrow king, and back
    marks: {tomb: [152, 115, 8], temple: [100, 100, 7]}
    players:
      Ann:
        level: 40
        health: {now: 700, max: 700}
        skills: {sword: 70, shielding: 60}
        capacity: 2000
        wears: [ember blade, kite shield, cuirass]
        carries: 30 health potion
    steps:
      - {go_to: [152, 108, 8], fights: true, heals_with: health potion}
      - {slay: barrow king, heals_with: health potion}
      - loot
      - {go_to: temple, fights: true, heals_with: health potion}
      - {expect: Ann, at: temple}
      - {expect_not: Ann, money: 20}

  - name: A journey takes each kind of way, and another where it is refused
    map:
      legend:
        ".": grass
        V: [grass, {prefab: level door, action: 1009}]
        D: [grass, door]
        G: [grass, grate]
        R: rope spot
        H: [grass, ladder]
      floors:
        7: ["aVb", ". .", ".D.", "", "G.d   .", "      e"]
        8: ["", "", "      .", "      .", "..R   H"]
      place: [{at: [102, 103, 7], prefab: grass}]
    players: {Ann: a}
    steps:
      - go_to: b
      - {expect: Ann, at: b, told: You need level 9 to pass.}
      - {expect: D, is: open door}
      - go_to: [101, 104, 8]
      - {expect: Ann, at: [101, 104, 8]}
      - go_to: b
      - {expect: Ann, at: b}
      - {spawn: {prefab: teleport, teleport: [106, 102, 8]}, at: d}
      - go_to: e
      - {expect: Ann, at: e}

  - name: Loot is taken in part or whole, and the hurt heal
    map: {legend: {".": grass}, floors: {7: [a...b]}}
    prefabs:
      scuttler: {loot: [{what: apple}, {what: cap}, {what: fish}]}
    players:
      Ann: {at: a, health: {now: 60}, carries: 2 health potion}
    steps:
      - {spawn: scuttler, at: b}
      - {slay: scuttler, heals_with: health potion}
      - {loot: , only: cap}
      - {expect: Ann, holds: [cap, 0 apple, 1 health potion]}
      - loot
      - {expect: Ann, holds: [apple, fish]}
      - {expect: cracked shell, holds: []}
