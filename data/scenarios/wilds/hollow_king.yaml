# "The Hollow King", on the pack's own map.
marks:
  porch: [146, 100, 7]
  diggers chest: [155, 50, 8]
  armoury: [165, 77, 9]
  mail chest: [162, 80, 9]
  shield chest: [168, 80, 9]
  hall: [178, 69, 10]
  south-west: [172, 68, 10]
  north-west: [172, 58, 10]
  north-east: [184, 58, 10]
  south-east: [184, 68, 10]
  hoard: [178, 50, 10]

scenarios:
  # Ann has Issa's sword, what the chests of the strand, the abbey and the stockade give, and 450 gold for potions.
  - name: A knight of level 10 finishes The Hollow King from the temple
    players:
      Ann:
        level: {number: 10, experience: 9300}
        vocation: knight
        health: {now: 215, max: 215}
        capacity: 520
        skills: {sword: {level: 16}, shielding: {level: 14}}
        wears: [lark blade, shield, iron helmet, trousers, boots]
        money: 450
    steps:
      - {go_to: porch, fights: true}
      - talk: [hi, king, "yes", buy 10 health potion, "yes"]
      - {expect: Ann, quest_values: [{quest: 11, value: 1}], money: 0}

      - {go_to: diggers chest, fights: true, heals_with: health potion}
      - use: diggers chest
      - {go_to: armoury, fights: true, heals_with: health potion}
      - {slay: barrow guard, heals_with: health potion}
      - go_to: mail chest
      - use: mail chest
      - {move: mail shirt, slot: body}
      - go_to: shield chest
      - use: shield chest
      - {move: kite shield, slot: shield}

      - {go_to: hall, fights: true, heals_with: health potion}
      - {go_to: south-west, heals_with: health potion}
      - use: south-west
      - {go_to: north-west, heals_with: health potion}
      - use: north-west
      - {go_to: north-east, heals_with: health potion}
      - use: north-east
      - {go_to: south-east, heals_with: health potion}
      - use: south-east
      - {expect: Ann, told: The last crystal breaks. Strike now!}

      # She dodges no spikes and outlasts his rally, which is the dearest way to win.
      - {slay: hollow king, heals_with: health potion}
      - {expect: Ann, told: {containing: The Hollow King has fallen}}

      - go_to: hoard
      - use: hoard
      - {go_to: porch, fights: true, heals_with: health potion}
      - talk: [hi, king, king]
      - {expect: Ann, heard: {containing: you have done your share}, holds: [crown, duelling ring], money: 1000}
