map:
  legend:
    ".": item 100
    "#": [item 100, item 101]
  floors:
    7: |
      .pqr..
      .st#.z
      ..auv.
      .b..w.
players:
  Ann:
    at: a
    level: 10
    vocation: {name: sorcerer}
    skills: {magic: {level: 2}}
    health: {now: 100, max: 200}
    mana: {now: 100, max: 100}
    wears: [item 1987]
  Bob: {at: b, level: 10, vocation: {name: knight}, health: {now: 100, max: 200}, mana: {now: 100, max: 100}}
scenarios:
  - name: A spell of spells.xml heals by its callback, is paid for once, and cools down through a restart
    steps:
      - say: SANA
      - {expect: Ann, health: {now: 112}, mana: {now: 80}, heard: "Ann: sana"}
      - {expect: a, flash: 13}
      - restart
      - wait: 2s
      - say: sana
      - {expect: Ann, told: You are exhausted., mana: {now: 80}}
      - {say: sana amico "bo~}
      - {expect: Bob, health: {now: 112}, heard: 'Ann: sana amico "Bob"'}
      - {expect: Ann, mana: {now: 70}}
      - {say: sana, by: Bob}
      - {expect: Bob, told: You have the wrong vocation to cast this spell., heard: []}
      - {expect: b, flash: 3}

  - name: A spell that returns false costs nothing, and one with an error is taken back
    steps:
      - say: fizzle
      - {expect: Ann, told: Nothing stirs., mana: {now: 100}, heard: []}
      - say: backfire
      - {expect: Ann, health: {now: 100}, mana: {now: 100}}
      - {expect: world, logged: {containing: it backfires}}

  - name: An area turns with its caster, and skips walls
    steps:
      - {spawn: {prefab: monster dummy, label: near}, at: p}
      - {spawn: {prefab: monster dummy, label: aside}, at: w}
      - turn: north
      - say: igni ala
      - {expect: near, health: {now: 474}}
      - {expect: aside, health: {now: 500}}
      - {expect: t, flash: 7}
      - {expect_not: s, flash: true}
      - {expect: Ann, soul: 98, in_fight: true}
      - wait: 2s
      - turn: east
      - say: igni ala
      - {expect: near, health: {now: 474}}
      - {expect: aside, health: {now: 474}}

  - name: A spell is learnt and forgotten, and its curse lingers
    steps:
      - {spawn: monster dummy, at: p}
      - say: male
      - {expect: Ann, told: You must learn this spell first.}
      - {set: Ann, script_values: {numbers: [{key: "spell:hex", value: 1}]}}
      - say: male
      - {expect: Ann, told: You can only use it on creatures.}
      - say: [/forget hex, /spells]
      - {expect: Ann, told: "backfire,fizzle,Fan,rush,Mend,Mend Friend 20 Spark false"}
      - say: /learn Hex
      - attack: monster dummy
      - say: male
      - stop
      - wait: 11s
      - {expect: monster dummy, health: {now: 495}}
      - wait: 10s
      - {expect: monster dummy, health: {now: 490}, conditions: false}

  - name: A rune is spent only when it works, and a look tells who can use it
    steps:
      - {give: 2 item 300, to: Ann}
      - {use: item 300, on: w}
      - {expect: Ann, told: You can only use it on creatures., holds: 2 item 300}
      - {spawn: monster dummy, at: w}
      - {use: item 300, on: monster dummy}
      - {expect: monster dummy, health: {now: 470}}
      - {expect: Ann, holds: 1 item 300}
      - look: item 300
      - expect: Ann
        told: {containing: '("adori scintilla"). It can only be used by sorcerers with level 5 and magic level 1'}

  - name: A rune that a script registers lays its fields on the diagonal, but for behind a wall
    steps:
      - {give: item 301, to: Ann}
      - {put: Ann, at: p}
      - {use: item 301, on: u}
      - {expect: u, holds: item 1487}
      - {expect_not: [104, 101, 7], holds: item 1487}
      - {expect: [102, 103, 7], holds: item 1487}
      - {expect_not: v, holds: item 1487}
      - {expect_not: Ann, holds: item 301}

  - name: Conditions change speed, skills and cooldowns, and stand still while their bearer is away
    steps:
      - say: [rush, /speed]
      - {expect: Ann, told: Speed 119, health: {max: 250}}
      - log_out: Ann
      - wait: 1m
      - log_in: Ann
      - say: igni ala
      - {expect: Ann, told: You are exhausted., health: {max: 250}}
      - wait: 11s
      - say: /speed -20
      - {expect: Ann, told: Speed -20, health: {max: 200}}
      - restart
      - say: /speed
      - {expect: Ann, told: Speed 0}

  - name: A condition that is got from a player is live
    steps:
      - {give: item 302, to: Ann}
      - use: item 302
      - use: item 302
      - {expect: Ann, told: Fed for 2 minutes.}
      - restart
      - wait: 3m
      - {expect: Ann, health: {now: 122}, conditions: false}

  - name: Conditions are told apart by id and sub-id, and the longer stays
    steps:
      - say: [/hush 20000, /hush 1000]
      - reload
      - wait: 10s
      - say: /hushed
      - {expect: Ann, told: Hushed true false false}
      - wait: 11s
      - say: /hushed
      - {expect: Ann, told: Hushed false false false}

  - name: Soul comes back while its condition lasts
    steps:
      - {set: Ann, soul: 10}
      - say: /soulful
      - wait: 1m
      - {expect: Ann, soul: 16}

  - name: A monster casts the spells and the scripts that its file names, with that file's figures
    steps:
      - log_out: Bob
      - {spawn: monster hexer, at: w}
      - wait: 3s
      - {expect: Ann, health: {now: 90}, told: You are cursed.}
      - {expect: monster hexer, health: {now: 61}}

  - name: A weapon's script deals its blow in place of the stock rule
    steps:
      - {spawn: monster dummy, at: w}
      - {give: 2 item 303, to: Ann}
      - {move: item 303, slot: weapon, count: 2}
      - attack: monster dummy
      - stop
      - {expect: monster dummy, health: {now: 480}}
      - {expect: Ann, holds: 1 item 303, skills: {distance: {tries: 2}}}

  - name: Scripts make weapons, with their costs
    players:
      Ann: {at: a, health: {now: 100}, mana: {now: 10, max: 10}, wears: [item 304]}
      Bob: {at: v, health: {now: 100}, wears: [item 305]}
    steps:
      - {spawn: monster dummy, at: w}
      - attack: monster dummy
      - {attack: monster dummy, by: Bob}
      - {expect: monster dummy, health: {now: 485}}
      - {expect: Ann, mana: {now: 6}}
      - {expect: Bob, health: {now: 97}}

  - name: onHealthChange and onManaChange amend what happens
    steps:
      - say: /ward
      - {do: damage, target: Ann, amount: 30, element: fire}
      - {expect: Ann, health: {now: 85}, told: Warded 30 8 2}
      - say: [sana, /drain]
      - {expect: Ann, health: {now: 91}, mana: {now: 79}, told: Warded 12 128 2}

  - name: A hidden health bar stays so in every picture
    steps:
      - say: /veil
      - {do: damage, target: Ann, amount: 30}
      - {expect: Ann, hidden_health: true, health: {now: 70}}

  - name: onTargetCombat forbids targeting and spells
    steps:
      - wait: 11s
      - {say: /sacred, by: Bob}
      - attack: Bob
      - {expect: Ann, told: You may not attack this person.}
      - {give: item 300, to: Ann}
      - {use: item 300, on: Bob}
      - {expect: Bob, health: {now: 100}}
