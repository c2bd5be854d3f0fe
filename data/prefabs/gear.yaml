# What can be worn. Item ids from 250.

cap:
  extends: base loose item
  item: 250
  name: {article: a, text: leather cap}
  wearable: head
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
  weight: 4000

shield:
  extends: base loose item
  item: 253
  name: {article: a, text: round shield}
  wearable: shield
  weight: 4000

greatsword:
  extends: base loose item
  item: 254
  name: {article: a, text: greatsword}
  wearable: two_handed
  weight: 7000

trousers:
  extends: base loose item
  item: 255
  name: trousers
  wearable: legs
  weight: 1500

boots:
  extends: base loose item
  item: 256
  name: boots
  wearable: feet
  weight: 900

arrow:
  extends: base loose item
  item: 257
  name: {article: an, text: arrow}
  wearable: ammunition
  stackable: true
  weight: 70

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
