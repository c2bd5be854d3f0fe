# New characters are made from this one.
player:
  extends: base creature
  creature: player
  health: {now: 150, max: 150}
  mana: {now: 55, max: 55}
  level: 1
  capacity: 400
  corpse: fallen wanderer
  outfit: {look: 128, head: 115, body: 87, legs: 58, feet: 115}
  contains:
    - {prefab: jerkin, slot: 4}
    - {prefab: cudgel, slot: 6}
    - prefab: backpack
      slot: 3
      contains: [rope, shovel, torch, vial, {prefab: bread, count: 3}, {prefab: coin, count: 20}]

base npc:
  extends: base creature
  creature: npc
  speed: 100
  brain: {is_hostile: false, roams: 2, wanders_every: 4s}
