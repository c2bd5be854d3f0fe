# What can be worn. Item ids 250 to 279. Weapons are in weapons.yaml.

cap:
  extends: base loose item
  item: 250
  name: {article: a, text: leather cap}
  wearable: head
  armour: 1
  weight: 1200

amulet:
  extends: base loose item
  item: 251
  name: {article: an, text: amber amulet}
  wearable: neck
  weight: 400

jerkin:
  extends: base loose item
  item: 252
  name: {article: a, text: jerkin}
  wearable: body
  armour: 3
  weight: 4000

shield:
  extends: base loose item
  item: 253
  name: {article: a, text: round shield}
  wearable: shield
  defence: 14
  weight: 4000

trousers:
  extends: base loose item
  item: 255
  name: trousers
  wearable: legs
  armour: 1
  weight: 1500

boots:
  extends: base loose item
  item: 256
  name: boots
  wearable: feet
  armour: 1
  weight: 900

# It runs down only while it is worn.
ring:
  extends: base loose item
  item: 258
  name: {article: a, text: glimmer ring}
  wearable: ring
  when_worn: glowing ring
  keeps_time: true
  shows_time: true
  weight: 80

glowing ring:
  extends: ring
  item: 259
  when_worn: false
  keeps_time: false
  when_removed: ring
  decays: {after: 10min}
  bonus: {health: {amount: 1, every: 3s}, mana: {amount: 1, every: 3s}}

iron helmet:
  extends: cap
  item: 260
  name: {article: an, text: iron helmet}
  armour: 5
  weight: 3000

mail shirt:
  extends: jerkin
  item: 261
  name: {text: mail shirt}
  armour: 7
  weight: 9000

cuirass:
  extends: jerkin
  item: 262
  name: {text: drakescale cuirass}
  armour: 12
  protection: {fire: 8, ice: -4}
  requirements: {level: 30, vocations: [knight, paladin]}
  weight: 11000

greaves:
  extends: trousers
  item: 263
  name: greaves
  armour: 5
  weight: 4500

kite shield:
  extends: shield
  item: 264
  name: {text: kite shield}
  defence: 25
  weight: 6000

swift boots:
  extends: boots
  item: 265
  name: swift boots
  armour: false
  bonus: {speed: 40}
  weight: 750

duelling ring:
  extends: base loose item
  item: 266
  name: {article: a, text: duelling ring}
  wearable: ring
  bonus:
    skills: [{skill: sword, plus: 3}, {skill: axe, plus: 3}, {skill: club, plus: 3}]
    critical: {chance: 10, percent: 50}
  weight: 90

# Each blow that it softens takes a charge.
warding amulet:
  extends: amulet
  item: 267
  name: {article: a, text: warding amulet}
  protection: {physical: 20, fire: 20}
  charges: 50

heirloom amulet:
  extends: amulet
  item: 268
  name: {text: heirloom amulet}
  description: Whoever dies wearing it loses nothing else.
  prevents_loss: true
