# "The Lark's Day", on the pack's own map.
marks:
  dawn stone: [75, 46, 7]
  noon stone: [93, 35, 7]
  dusk stone: [75, 35, 7]
  night stone: [93, 46, 7]
  heather lever: [88, 38, 7]
  fountain lever: [80, 38, 7]
  stone lever: [88, 43, 7]
  fire lever: [80, 43, 7]
  gate: [84, 36, 7]
  flower: [84, 40, 8]
  garden: [103, 65, 7]

scenarios:
  - name: A player of level 4 finishes The Lark's Day from the temple
    players:
      Ann: {level: {number: 4, experience: 400}, wears: [sword, shield, cap], carries: [2 health potion], money: 0}
    steps:
      - {go_to: garden, fights: true}
      - talk: [hi, task, "yes", bye]
      - {expect: Ann, quest_values: [{quest: 10, value: 1}]}

      - {go_to: dawn stone, fights: true, heals_with: health potion}
      - read: dawn stone
      - {go_to: dusk stone, fights: true, heals_with: health potion}
      - read: dusk stone
      - {go_to: noon stone, fights: true, heals_with: health potion}
      - read: noon stone
      - {go_to: night stone, fights: true, heals_with: health potion}
      - read: night stone
      - expect: Ann
        reads:
          - At dawn the lark wakes in the heather.
          - At noon the lark drinks at the fountain.
          - At dusk the lark sings on the tall stone.
          - At night the lark sleeps by the fire.

      - {go_to: [84, 41, 7], fights: true, heals_with: health potion}
      - use: heather lever
      - use: fountain lever
      - use: stone lever
      - use: fire lever
      - {go_to: [84, 39, 8], fights: true, heals_with: health potion}
      - use: flower
      - {expect: Ann, holds: 1 moonflower, quest_values: [{quest: 10, value: 2}]}

      # The gate has come down meanwhile, and the lever behind it lets her out.
      - wait: 61s
      - go_to: [85, 35, 7]
      - {expect: gate, holds: portcullis}
      - use: [86, 35, 7]
      - {go_to: garden, fights: true, heals_with: health potion}
      - talk: [hi, moonflower, moonflower]
      - {expect: Ann, quest_values: [{quest: 10, value: 3}], holds: [1 lark blade, 0 moonflower], money: 150}

  - name: Issa pays only one who picked the flower
    players:
      Ann: {at: garden, carries: [moonflower]}
    steps:
      - talk: [hi, task, "yes", moonflower]
      - {expect: Ann, quest_values: [{quest: 10, value: 1}], holds: [0 lark blade, 1 moonflower]}

  - name: The bed gives one moonflower, and another only for one that is lost
    players: {Ann: [84, 39, 8]}
    steps:
      - use: flower
      - use: flower
      - {expect: Ann, holds: 1 moonflower, told: {containing: One is enough}}
      - destroy: moonflower
      - use: flower
      - {expect: Ann, holds: 1 moonflower}
