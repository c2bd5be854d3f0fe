# What can be carried. Weights are in hundredths of an ounce. Item ids from 220.

coin:
  extends: base loose item
  item: 220
  name: {article: a, text: gold coin}
  stackable: true
  weight: 10

vial:
  extends: base loose item
  item: 221
  name: {article: a, text: vial}
  vessel: true
  weight: 180

apple:
  extends: base loose item
  item: 222
  name: {article: an, text: apple}
  stackable: true
  weight: 150

sword:
  extends: base loose item
  item: 223
  name: {article: a, text: short sword}
  description: Its edge has seen better days.
  weight: 3500

book:
  extends: base loose item
  item: 224
  name: {article: a, text: book}
  description: Tide tables, in a careful hand.
  weight: 1300

bag:
  extends: base loose item
  item: 225
  name: {article: a, text: bag}
  container: {capacity: 8}
  weight: 800
