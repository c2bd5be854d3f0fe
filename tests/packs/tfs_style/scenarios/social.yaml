map:
  legend:
    ".": item 100
    H: [item 100, {prefab: house zone, house_zone: 1}]
    I: [item 100, {prefab: house zone, house_zone: 1}]
    D: [item 100, {prefab: house zone, house_zone: 1}, {prefab: item 104, house_door: 1}]
    E: [item 100, {prefab: house entry, house_entry: {house: 1, name: Hut, town: 1}}]
  floors:
    7: |
      .r...
      .abc.
      .E...
      .DHI.
prefabs:
  house zone: {layer: 9, protection_zone: true}
  house entry: {layer: 9}
  dummy: {name: dummy, creature: monster, layer: 50, outfit: {look: 21}, health: {now: 100, max: 100}, bounty: 100}
settings: {flood: {lines: 0}}
players:
  Ann: {at: a, level: 10, wears: [item 1987], carries: [item 115]}
  Bob: {at: b, level: 10, wears: [item 1987], carries: [item 110]}
  Cy: c
scenarios:
  - name: Every style of message reaches its player
    steps:
      - say: "!styles"
      - {expect: Ann, told: [style 4, style 13, style 36, style 37, style 31, style 30, figures, false true]}
      - {expect: Bob, told: []}

  - name: A script speaks to one player alone
    steps:
      - say: "!aside Bob"
      - {expect: Bob, heard: ["Ann: Psst.", "Ann: In private."]}
      - {expect: Cy, heard: []}
      - {expect_not: a, flash: true}

  - name: onHear gets a line once for each hearer, and its answer makes no echo
    steps:
      - say: echo?
      - {expect: Ann, told: [Bob hears 1, Cy hears 1], heard: ["Bob: echo?", "Cy: echo?"]}
      - {expect: Bob, told: []}

  - name: A NetworkMessage reads back, and is sent by its meaning or not at all
    steps:
      - say: "!bytes 131"
      - {expect: Ann, told: 101 3 70000 end 16}
      - say: "!bytes 100"
      - {expect: world, logged: {containing: "opcode 0x64 cannot be sent"}}

  - name: A channel's script says who joins and what is said, and the stock channels stand aside
    steps:
      - {do: open_channel, actor: Ann, channel: 7, refused: true}
      - {do: open_channel, actor: Cy, channel: 20, refused: true}
      - open_channel: Elders
      - {open_channel: Elders, by: Bob}
      - {expect: Ann, heard: Bob takes a seat.}
      - {chat: Order!, in: Elders}
      - {chat: How rude, in: Elders}
      - {expect: Bob, heard: "Ann: Order!"}
      - {expect_not: Bob, heard: "Ann: How rude"}
      - {expect: Ann, told: Mind your words.}
      - log_out: Bob
      - {expect: Ann, heard: Bob gets up.}

  - name: A script writes into a channel for one player, and onJoin keeps it out of another
    steps:
      - {set: Ann, quest_values: {all: [{quest: 700, value: 1}]}}
      - say: "!square"
      - {expect: Ann, heard: ["Crier: Hear ye.", "Ann: To myself."], open_channels: false}

  - name: A text window shows a script's text, and onTextEdit can refuse what is written on an item
    steps:
      - say: "!scroll"
      - {expect: Ann, reads: Read this.}
      - {set: item 115, action: 730}
      - {write: Ann, on: item 115}
      - {expect: Ann, told: wrote Ann on 110}
      - {spawn: {prefab: item 113, writable: true}, at: r}
      - {write: Hello, on: r}
      - {write: rude, on: r}
      - {expect: Ann, told: wrote rude on 113}
      - {expect: r, inscription: {text: Hello}}

  - name: A modal window answers with its own ids
    steps:
      - say: "!ask"
      - {expect: Ann, asked: "Which one?"}
      - {answer: Take, choice: Pear}
      - {expect: Ann, told: answer 77 10 6}

  - name: A script founds a party, passes its lead and ends it
    steps:
      - say: "!enlist Bob"
      - invite_to_party: Cy
      - look: b
      - {expect: Ann, told: [true 1 true, {containing: in a party with 2 members and 1 pending invitation.}]}
      - say: ["!handover Bob", "!disband"]
      - {expect: Ann, told: [true Bob Ann, A party ends., true nil nil]}
      - {expect: Bob, party_member: false}

  - name: Scripts forbid joining and leaving a party, and hear of its end by a logout
    steps:
      - invite_to_party: Bob
      - {set: Ann, quest_values: {all: [{quest: 710, value: 1}]}}
      - {join_party: Ann, by: Bob}
      - {expect: Bob, party_member: false}
      - {set: Ann, quest_values: {all: [{quest: 710, value: 2}]}}
      - {join_party: Ann, by: Bob}
      - leave_party: Bob
      - {expect: Bob, party_member: true}
      - log_out: Bob
      - {expect: Cy, told: A party ends.}

  - name: onShareExperience splits a kill, with no bonus of ours
    steps:
      - say: "!enlist Bob"
      - share_experience: true
      - {set: Ann, level: {experience: 9300}}
      - {set: Bob, level: {experience: 9300}, party_activity: {until: 4000000000000}}
      - {spawn: dummy, at: r}
      - {set: Ann, party_activity: {until: 4000000000000}}
      - {step: north, by: Bob}
      - {do: damage, actor: Ann, target: dummy, amount: 100}
      - {expect: Ann, told: sharing 100, level: {experience: 9450}}
      - {expect: Bob, level: {experience: 9450}}

  - name: A script changes a guild, which keeps its leader, and a look tells of it
    steps:
      - {do: found_guild, actor: Ann, name: Reeds}
      - open_channel: Reeds
      - say: "!recruit Bob"
      - {expect: Ann, told: [true true false false, true Page 2 Be kind.], heard: "A recruit!"}
      - restart
      - look: b
      - expect: Ann
        told: {containing: "is Vice Leader of the Reeds (the New), which has 2 members, 2 of them online."}

  - name: Scripts give a house away, open its list and throw a guest out, and the stock words stand aside
    steps:
      - look: D
      - {expect: Ann, told: {containing: "'Hut'. Nobody owns this house. It costs 3000 gold coins."}}
      - say: "!deed"
      - {put: Ann, at: H}
      - say: "!invite"
      - write_list: [Bob]
      - {put: Bob, at: I}
      - {say: ["!invite", "!kick Ann"], by: Bob}
      - {expect: Bob, told: [Not yours., "false"]}
      - say: ["!leavehouse", "!survey", "!kick Bob"]
      - {expect: Ann, told: Hut Reedby 3 1 1 true true Bob false nil, heard: "Ann: !leavehouse"}
      - {expect: Bob, at: E}

  - name: A house goes to a character that is offline
    steps:
      - log_out: Bob
      - restart
      - say: "!deed 2"
      - wait: 1s
      - look: D
      - {expect: Ann, told: {containing: Bob owns this house.}}

  - name: Scripts forbid an offer or a swap, and hear of a trade
    steps:
      - {set: item 115, action: 720}
      - {offer: item 115, to: Bob}
      - {expect: Ann, told: Not for Bob, has: {trading: false}}
      - {set: item 115, action: 721}
      - {offer: item 115, to: Bob}
      - {offer: item 110, to: Ann, by: Bob}
      - {do: inspect_trade, actor: Ann, is_partners: true}
      - accept_trade: Bob
      - accept_trade: Ann
      - {expect: Ann, told: Bob shows spade, holds: item 115, has: {trading: false}}
      - {set: item 115, action: false}
      - {offer: item 115, to: Bob}
      - {offer: item 110, to: Ann, by: Bob}
      - accept_trade: Bob
      - accept_trade: Ann
      - {expect: Ann, told: traded with Bob true, holds: item 110}

  - name: Scripts answer a look by the battle list, and wrap what has a wrapid
    steps:
      - {do: look_at_listed, actor: Ann, target: Cy}
      - {expect: Ann, told: listed Cy 2}
      - {do: wrap, actor: Ann, target: item 115, refused: "Sorry, not possible."}
      - say: "!pack"
      - {do: wrap, actor: Ann, target: item 115}
      - {expect: Ann, holds: item 110}
