# What players strike with. New item ids are from 280 to 309.

base weapon:
  extends: base loose item
  wearable: weapon

# Melee.

cudgel:
  extends: base weapon
  item: 280
  name: {article: a, text: cudgel}
  weapon: {attack: 10, skill: club}
  defence: 7
  weight: 1900

war hammer:
  extends: base weapon
  item: 281
  name: {article: a, text: war hammer}
  weapon: {attack: 30, skill: club, serves_the_unready: true}
  defence: 14
  requirements: {level: 20}
  weight: 6000

sword:
  extends: base weapon
  item: 223
  name: {article: a, text: short sword}
  description: Its edge has seen better days.
  weapon: {attack: 14, skill: sword}
  defence: {value: 12, modifier: 1}
  weight: 3500

greatsword:
  extends: base weapon
  item: 254
  name: {article: a, text: greatsword}
  wearable: two_handed
  weapon: {attack: 32, skill: sword}
  defence: 22
  weight: 7000

# Each blow makes a second roll, of fire.
ember blade:
  extends: base weapon
  item: 282
  name: {article: an, text: ember blade}
  weapon: {attack: 24, skill: sword, element: fire, element_attack: 11, serves_the_unready: true}
  defence: {value: 20, modifier: 1}
  requirements: {level: 30}
  light: {level: 3, colour: 199}
  weight: 2300

hatchet:
  extends: base weapon
  item: 283
  name: {article: a, text: hatchet}
  weapon: {attack: 15, skill: axe}
  defence: 8
  weight: 3500

bearded axe:
  extends: base weapon
  item: 284
  name: {article: a, text: bearded axe}
  weapon: {attack: 28, skill: axe, serves_the_unready: true}
  defence: 16
  requirements: {level: 15}
  weight: 5100

# At a distance.

bow:
  extends: base weapon
  item: 285
  name: {article: a, text: bow}
  wearable: two_handed
  weapon: {kind: distance, range: 6, fires: arrow}
  weight: 3100

arrow:
  extends: base loose item
  item: 257
  name: {article: an, text: arrow}
  wearable: ammunition
  stackable: true
  projectile: {kind: arrow, attack: 25, missile: 3}
  weight: 70

venom arrow:
  extends: arrow
  item: 286
  name: {article: a, text: venom arrow}
  projectile: {attack: 21, missile: 6}
  magic: {aim: target, conditions: [{kind: poison, total: 30}]}

# It is thrown, and mostly can be picked up again.
javelin:
  extends: base weapon
  item: 287
  name: {article: a, text: javelin}
  stackable: true
  weapon: {attack: 25, kind: distance, range: 4}
  projectile: {missile: 1, hit_class: 75, break_chance: 5}
  weight: 2000

# Wands and rods never miss, and take mana for each shot.

spark wand:
  extends: base weapon
  item: 288
  name: {article: a, text: spark wand}
  weapon: {kind: wand, range: 3, mana: 2}
  magic: {aim: target, element: energy, damage: {min: 8, max: 18}, missile: 5}
  requirements: {level: 6, vocations: [sorcerer]}
  weight: 1900

thorn rod:
  extends: spark wand
  item: 289
  name: {text: thorn rod}
  magic: {element: earth, missile: 15}
  requirements: {vocations: [druid]}
