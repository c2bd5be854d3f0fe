# Outlaws and worse, from the weakest to the strongest. The chance of loot is in 100,000.

bandit:
  extends: base monster
  name: {article: a, text: bandit}
  outfit: 18
  health: {now: 70, max: 70}
  speed: 170
  bounty: 65
  brain: {roams: 2, flees_at: 8}
  melee: 26
  defence: 5
  armour: 3
  voices: {says: ["Your purse, and be quick!", You walked a long way to be robbed.]}
  corpse: dead bandit
  loot:
    - {what: coin, count_max: 30}
    - {what: bread, chance: 30000}
    - {what: sword, chance: 10000}
    - {what: shield, chance: 10000}
    - {what: health potion, chance: 10000}

bandit archer:
  extends: bandit
  name: {text: bandit archer}
  outfit: 19
  health: {now: 55, max: 55}
  bounty: 70
  brain: {distance: 3}
  melee: 12
  abilities:
    - {chance: 55, magic: {aim: target, range: 6, damage: {max: 26}, meets_armour: true, missile: 3}}
  voices: {says: [Hold still.]}
  corpse: dead archer
  loot: [{what: coin, count_max: 25}, {what: arrow, chance: 70000, count_max: 10}, {what: bow, chance: 5000}]

# The barrow's rank and file.
bone thrall:
  extends: barrow guard
  name: {text: bone thrall}
  health: {now: 65, max: 65}
  speed: 140
  bounty: 70
  melee: 32
  abilities: false
  defence: 5
  armour: 3
  loot:
    - {what: coin, count_max: 20}
    - {what: grave dust, chance: 40000}
    - {what: ancient coin, chance: 15000}

# The brood mother's older young.
barrow spider:
  extends: broodling
  name: {text: barrow spider}
  health: {now: 70, max: 70}
  bounty: 80
  melee: {max: 34, conditions: [{kind: poison, total: 10}]}
  armour: 3
  loot: [{what: spider silk, chance: 60000}, {what: coin, chance: 50000, count_max: 20}]

cinder imp:
  extends: base monster
  name: {article: a, text: cinder imp}
  outfit: 20
  light: {level: 2, colour: 200}
  health: {now: 140, max: 140}
  speed: 200
  bounty: 150
  melee: 45
  abilities:
    - {chance: 35, magic: {aim: target, range: 5, element: fire, damage: {min: 15, max: 40}, missile: 4, effect: 16}}
  defence: 10
  armour: 8
  immunities: [burning]
  protection: {fire: 100, ice: -20}
  voices: {says: [Hee hee!, Burn a little!]}
  corpse: imp ashes
  loot:
    - {what: coin, count_max: 50}
    - {what: flame rune, chance: 10000}
    - {what: drake scale, chance: 4000}
    - {what: ruby, chance: 3000}
