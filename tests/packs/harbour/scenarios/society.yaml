# What players do together.
map:
  legend:
    ".": grass
    L: [grass, locker]
    E: [grass, {prefab: house entry, house_entry: {house: 1, name: Hut, town: 1}}]
    h: [grass, {prefab: house zone, house_zone: 1}]
    i: [grass, {prefab: house zone, house_zone: 1}]
    T: [grass, {prefab: house zone, house_zone: 1}, {prefab: chair, wrappable: wrapped furniture}]
  floors:
    7: |
      L..Ehi
      ab...T
settings: {flood: {lines: 0}}
players:
  Ann: {at: a, level: 10, money: 5000, carries: [3 apple]}
  Bob: {at: b, level: 10, money: 500}
scenarios:
  - name: A line reaches those who have its channel open
    steps:
      - open_channel: help
      - {open_channel: Help, by: Bob}
      - {chat: "Where is the ferry?", in: Help}
      - {message: On the jetty., to: Ann, by: Bob}
      - {expect: Bob, heard: "Ann: Where is the ferry?"}
      - {expect: Ann, heard: "Bob: On the jetty."}
      - {close_channel: Help, by: Bob}
      - {chat: Thanks., in: Help}
      - {expect: Bob, heard: []}

  - name: A player's own channel is for its guests
    steps:
      - create_channel
      - invite_to_channel: Bob
      - {open_channel: Ann's Channel, by: Bob}
      - {chat: Hello., in: Ann's Channel, by: Bob}
      - {expect: Ann, heard: "Bob: Hello."}
      - exclude_from_channel: Bob
      - {chat: Gone., in: Ann's Channel}
      - {expect: Bob, heard: []}

  - name: The VIP list shows who is online
    steps:
      - add_vip: Bob
      - {expect: Ann, sees_online: Bob}
      - log_out: Bob
      - {expect: Ann, sees_online: []}
      - remove_vip: Bob
      - log_in: Bob
      - {expect: Ann, sees_online: []}

  - name: A trade takes two to accept
    steps:
      - {offer: apple, to: Bob}
      - reject_trade
      - {offer: apple, to: Bob}
      - {offer: rope, to: Ann, by: Bob}
      - {expect: Bob, offered: 3 apple}
      - {expect_not: Bob, offered: [2 apple, rope]}
      - accept_trade
      - {expect: Ann, holds: 3 apple}
      - accept_trade: Bob
      - {expect: Ann, holds: [2 rope, 0 apple], offered: []}
      - {expect: Bob, holds: 3 apple}

  - name: A party forms, changes its leader and ends
    steps:
      - invite_to_party: Bob
      - revoke_invitation: Bob
      - {join_party: Ann, by: Bob}
      - {expect: Bob, party_member: false}
      - invite_to_party: Bob
      - {join_party: Ann, by: Bob}
      - pass_lead: Bob
      - {share_experience: true, by: Bob}
      - {expect: Bob, party: {shares_experience: true}}
      - leave_party
      - {expect: Bob, party: false}

  - name: An owner furnishes a house and lets a guest in
    steps:
      - {do: set_house_owner, house: 1, owner: Ann}
      - {put: Ann, at: i}
      - {put: Bob, at: E}
      - rotate: T
      - {expect: T, is: chair facing west}
      - wrap: T
      - {expect: T, is: wrapped furniture}
      - say: "!guests"
      - write_list: ["# Friends", Bob]
      - {step: east, by: Bob}
      - say: "!guests"
      - {expect: Ann, reads: {containing: "# Friends"}}
      - {expect: Bob, at: h}

  - name: A player changes its outfit and rides
    prefabs:
      moor pony: {steed: {locked: false}}
    steps:
      - {choose_outfit: Pathfinder, head: 10, riding: Moor Pony}
      - ride: true
      - {expect: Ann, outfit: {look: 129, head: 10, mount: 200}}
      - {choose_outfit: 130}
      - {expect: Ann, outfit: {look: 129}}

  - name: A dialog is answered once
    steps:
      - {do: show_dialog, target: Ann, title: Fruit, buttons: [Take, Leave], choices: [apple, pear]}
      - {expect: Ann, asked: Fruit, open_dialogs: true}
      - {answer: take, choice: pear}
      - {expect: Ann, asked: [], open_dialogs: false}

  - name: The market deals both ways
    steps:
      - {use: L}
      - {move: apple, to: {prefab: depot chest}}
      - {use: market}
      - {market_sell: 2 apple, price: 10}
      - {use: L, by: Bob}
      - {use: market, by: Bob}
      - {market_take: apple, by: Bob}
      - {market_buy: apple, price: 30, anonymous: true, by: Bob}
      - market_supply: apple
      - market_cancel: apple
      - leave_market
      - {expect: Ann, bank_balance: 40}
      - {expect: Bob, money: 440}
