# All that the tests rely on is stated again, so that the default pack may change its own.
player:
  health: {now: 150, max: 150}
  mana: {now: 55, max: 55}
  level: 1
  capacity: 400
  corpse: fallen wanderer
  outfit: {look: 128, head: 115, body: 87, legs: 58, feet: 115, addons: 0}
  contains:
    - {prefab: jerkin, slot: 4}
    - {prefab: cudgel, slot: 6}
    - prefab: backpack
      slot: 3
      contains: [rope, shovel, torch, vial, {prefab: coin, count: 20}]
