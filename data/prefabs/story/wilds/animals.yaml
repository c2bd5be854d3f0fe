# The island's animals, from the weakest to the strongest. The chance of loot is in 100,000.

base livestock:
  extends: base monster
  speed: 80
  brain: {is_hostile: false, roams: 2, wanders_every: 3s}

hen:
  extends: base livestock
  name: {article: a, text: hen}
  outfit: 22
  health: {now: 10, max: 10}
  voices: {says: [Bok bok.]}
  corpse: dead hen
  loot: [{what: egg, chance: 50000}]

sheep:
  extends: base livestock
  name: {article: a, text: sheep}
  outfit: 21
  health: {now: 20, max: 20}
  voices: {says: [Baa.]}
  corpse: dead sheep
  loot: [{what: meat, chance: 70000}]

field rat:
  extends: base monster
  name: {article: a, text: field rat}
  outfit: 14
  health: {now: 15, max: 15}
  speed: 140
  bounty: 12
  melee: 6
  voices: {says: [Eek!]}
  corpse: dead rat
  loot: [{what: coin, count_max: 5}, {what: rat tail, chance: 50000}, {what: cheese, chance: 25000}]

shore crab:
  extends: base monster
  name: {article: a, text: shore crab}
  outfit: 15
  health: {now: 24, max: 24}
  speed: 110
  bounty: 20
  brain: {roams: 2}
  melee: 9
  armour: 1
  corpse: dead crab
  loot: [{what: crab claw, chance: 60000}, {what: fish, chance: 30000}, {what: pearl, chance: 4000}]

cave bat:
  extends: base monster
  name: {article: a, text: cave bat}
  outfit: 17
  health: {now: 30, max: 30}
  speed: 220
  bounty: 26
  brain: {stillness: 50}
  melee: 14
  corpse: dead bat
  loot: [{what: bat wing, chance: 60000, count_max: 2}]

wild boar:
  extends: base monster
  name: {article: a, text: wild boar}
  outfit: 16
  health: {now: 45, max: 45}
  speed: 150
  bounty: 40
  melee: 16
  armour: 1
  voices: {says: [Snort.]}
  corpse: dead boar
  loot: [{what: boar tusk, chance: 50000, count_max: 2}, {what: meat, chance: 60000}, {what: ham, chance: 20000}]

# The strongest of the moor hounds.
pack leader:
  extends: moor hound
  name: {text: pack leader}
  health: {now: 80, max: 80}
  bounty: 70
  melee: 26
  loot: [{what: hound pelt}, {what: ham, chance: 40000}]
