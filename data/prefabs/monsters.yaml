# Monsters, from the weakest to the strongest. maps/wilds/ and maps/dungeon/ say where they live.
# The chance of loot is in 100,000; any other chance is a percent.

base monster:
  extends: base creature
  brain: {roams: 4}

# It only ever runs.
heath hare:
  extends: base monster
  name: {article: a, text: heath hare}
  outfit: 1
  health: {now: 12, max: 12}
  speed: 200
  brain: {flees_at: 12}
  tameable: 200
  corpse: small carcass
  loot: [{what: meat, chance: 85000}]

scuttler:
  extends: base monster
  name: {article: a, text: scuttler}
  outfit: 2
  health: {now: 20, max: 20}
  speed: 130
  bounty: 10
  brain: {roams: 2}
  melee: 7
  defence: 2
  armour: 1
  voices: {says: [Click. Click.]}
  tameable: 200
  corpse: cracked shell
  loot: [{what: coin, count_max: 6}, {what: fish, chance: 40000}]

fen adder:
  extends: base monster
  name: {article: a, text: fen adder}
  outfit: 3
  health: {now: 25, max: 25}
  speed: 120
  bounty: 16
  melee: {max: 8, conditions: [{kind: poison, total: 15}]}
  immunities: [poison]
  protection: {earth: 100, fire: -10}
  voices: {says: [Hsss.]}
  tameable: 205
  corpse: small carcass
  loot: [{what: mushroom, chance: 20000}]

moor hound:
  extends: base monster
  name: {article: a, text: moor hound}
  outfit: 4
  health: {now: 45, max: 45}
  speed: 190
  bounty: 25
  brain: {flees_at: 8}
  melee: 18
  defence: 4
  armour: 2
  voices: {says: [Grrr.], yells: [Arooo!]}
  tameable: 255
  corpse: carcass
  loot: [{what: meat, chance: 60000, count_max: 2}, {what: ham, chance: 15000}]

# It keeps its distance, and throws stones.
reedling:
  extends: base monster
  name: {article: a, text: reedling}
  outfit: 5
  health: {now: 60, max: 60}
  speed: 160
  bounty: 35
  brain: {distance: 4, flees_at: 12, retargets_every: 4s, retarget_chance: 10}
  melee: 10
  abilities:
    - {chance: 60, magic: {aim: target, range: 6, damage: {max: 22}, meets_armour: true, missile: 10}}
  defence: 6
  armour: 4
  voices: {says: [Our fen! Ours!, "Duck, longshanks!"]}
  tameable: 300
  corpse: reedling remains
  loot:
    - {what: coin, chance: 70000, count_max: 15}
    - {what: javelin, chance: 20000, count_max: 2}
    - {what: fish, chance: 30000}
    - {what: hatchet, chance: 8000}

# It heals itself, and lays poison.
reedling elder:
  extends: reedling
  name: {text: reedling elder}
  outfit: 6
  health: {now: 110, max: 110}
  bounty: 80
  abilities:
    - {chance: 40, magic: {aim: target, range: 6, element: earth, damage: {min: 10, max: 30}, missile: 15}}
    - {every: 4s, chance: 15, magic: {aim: target, range: 6, field: poison field, missile: 15}}
    - {chance: 35, magic: {health: {min: 15, max: 30}, effect: 13}}
  immunities: [poison]
  protection: {earth: 100}
  voices: {says: [The mud mends me., Sink and be still.]}
  tameable: {mana: 450, by_summoning: false}
  loot:
    - {what: coin, chance: 80000, count_max: 30}
    - {what: thorn rod, chance: 5000}
    - {what: bag, chance: 25000, contents: [antidote, {what: blank rune, chance: 50000}]}

# Its mind is in systems/monsters/ambusher.lua.
mire lurker:
  extends: base monster
  name: {article: a, text: mire lurker}
  outfit: 7
  health: {now: 160, max: 160}
  speed: 150
  body: venom
  bounty: 100
  ambusher: {reach: 2}
  melee: 45
  abilities:
    - {chance: 20, magic: {aim: target, range: 3, conditions: [{kind: drunk, lasts: 10s}], effect: 9}}
  defence: 8
  armour: 8
  protection: {earth: 60, energy: -10}
  corpse: ichor
  loot: [{what: coin, count_max: 40}, {what: iron helmet, chance: 6000}, {what: duelling ring, chance: 1500}]

broodling:
  extends: base monster
  name: {article: a, text: broodling}
  outfit: 8
  health: {now: 30, max: 30}
  speed: 200
  body: venom
  bounty: 15
  melee: 14
  corpse: ichor

barrow guard:
  extends: base monster
  name: {article: a, text: barrow guard}
  outfit: 9
  health: {now: 130, max: 130}
  speed: 160
  body: bone
  bounty: 90
  brain: {pushes_items: true}
  melee: 50
  abilities:
    - {chance: 15, magic: {aim: target, range: 1, element: life_drain, damage: {min: 8, max: 20}, effect: 14}}
  defence: 12
  armour: 10
  immunities: [poison, bleeding]
  protection: {death: 100, holy: -25}
  corpse: heap of bones
  loot:
    - {what: coin, chance: 80000, count_max: 35}
    - {what: shield, chance: 12000}
    - {what: mail shirt, chance: 5000}
    - {what: bearded axe, chance: 3000}

# It fades from sight, until it is hurt.
grave light:
  extends: base monster
  name: {article: a, text: grave light}
  outfit: 10
  light: {level: 3, colour: 143}
  health: {now: 120, max: 120}
  speed: 210
  body: energy
  bounty: 130
  brain: {distance: 3, stillness: 60}
  abilities:
    - {chance: 50, magic: {aim: target, range: 5, element: energy, damage: {min: 15, max: 40}, missile: 5}}
    - {chance: 20, magic: {aim: target, range: 5, element: mana_drain, damage: {min: 10, max: 30}, effect: 2}}
    - {every: 4s, chance: 30, magic: {conditions: [{kind: invisible, lasts: 6s}], effect: 13}}
  immunities: [poison, electrified, bleeding, paralysis]
  protection: {physical: 30, energy: 100}
  voices: {says: [This way..., A little further...]}
  corpse: pale dust
  loot: [{what: spark rune, chance: 30000, count_max: 3}, {what: spark wand, chance: 5000}]

# It calls its young, and slows its prey.
brood mother:
  extends: base monster
  name: {article: a, text: brood mother}
  outfit: 11
  health: {now: 420, max: 420}
  speed: 220
  body: venom
  bounty: 350
  brain: {pushes_items: true, pushes_creatures: true, crosses: [earth]}
  melee: {max: 90, conditions: [{kind: poison, total: 60, total_most: 100}]}
  abilities:
    - chance: 15
      magic: {aim: target, range: 5, conditions: [{kind: paralysis, speed: -500, lasts: 8s}], missile: 15}
    - {chance: 10, magic: {conditions: [{kind: haste, speed: 400, lasts: 5s}], effect: 14}}
  summoner: {calls: [{what: broodling, chance: 25}], most: 3}
  defence: 16
  armour: 16
  immunities: [poison]
  protection: {earth: 100, fire: -15}
  corpse: ichor
  loot:
    - {what: coin, count_max: 90}
    - {what: venom arrow, chance: 40000, count_max: 12}
    - {what: greaves, chance: 9000}
    - {what: swift boots, chance: 1500}

barrow king:
  extends: barrow guard
  name: {text: barrow king}
  outfit: 12
  health: {now: 750, max: 750}
  speed: 200
  bounty: 650
  sees_invisible: true
  brain: {retargets_every: 4s, retarget_chance: 15}
  melee: 120
  abilities:
    - {chance: 20, magic: {radius: 4, element: death, damage: {min: 40, max: 90}, effect: 18}}
    - {chance: 15, magic: {aim: ahead, length: 6, element: ice, damage: {min: 50, max: 110}, effect: 44}}
    - {chance: 15, magic: {health: {min: 40, max: 80}, effect: 13}}
  summoner: {calls: [{what: barrow guard, every: 4s, chance: 20}], most: 2}
  defence: 24
  armour: 22
  voices: {says: ["Who lifts my stone?", I was buried with an army.], yells: [Kneel!]}
  loot:
    - {what: coin, count_max: 150}
    - {what: doom rune, chance: 15000, count_max: 2}
    - {what: war hammer, chance: 10000}
    - {what: warding amulet, chance: 10000}
    - {what: heirloom amulet, chance: 500}

cinder drake:
  extends: base monster
  name: {article: a, text: cinder drake}
  outfit: 13
  health: {now: 1100, max: 1100}
  speed: 190
  bounty: 900
  sees_invisible: true
  brain: {flees_at: 200, stillness: 80, pushes_items: true, pushes_creatures: true}
  melee: 140
  abilities:
    - chance: 20
      magic: {aim: ahead, length: 7, spread: 3, element: fire, damage: {min: 90, max: 160}, effect: 7}
    - chance: 20
      magic: {aim: target, range: 7, radius: 3, element: fire, damage: {min: 50, max: 110}, missile: 4, effect: 7}
    - {every: 4s, chance: 10, magic: {aim: target, range: 7, radius: 2, field: fire field, missile: 4}}
    - {chance: 15, magic: {health: {min: 40, max: 70}, effect: 13}}
  defence: 26
  armour: 26
  immunities: [burning, paralysis]
  protection: {fire: 100, earth: 60, ice: -15}
  voices: {yells: [Hrrraaa!]}
  corpse: slain drake
  loot:
    - {what: platinum coin, count_max: 3}
    - {what: drake steak, chance: 65000, count_max: 3}
    - {what: kite shield, chance: 12000}
    - {what: ember blade, chance: 3000}
    - {what: cuirass, chance: 2000}
