# Food and potions. New item ids are from 310 to 329.

base food:
  extends: base loose item
  stackable: true

apple:
  extends: base food
  item: 222
  name: {article: an, text: apple}
  food: {feeds: 72s, sound: Crunch.}
  weight: 150

cheese:
  extends: base food
  item: 310
  name: {text: cheese, plural: pieces of cheese}
  food: 108s
  weight: 400

bread:
  extends: base food
  item: 311
  name: {text: bread, plural: loaves of bread}
  food: {feeds: 120s, sound: Crunch.}
  weight: 500

fish:
  extends: base food
  item: 312
  name: {article: a, text: fish, plural: fish}
  food: 144s
  weight: 520

meat:
  extends: base food
  item: 313
  name: {text: meat, plural: pieces of meat}
  food: 180s
  weight: 1300

mushroom:
  extends: base food
  item: 314
  name: {article: a, text: mushroom}
  food: 264s
  weight: 20

ham:
  extends: base food
  item: 315
  name: {article: a, text: ham}
  food: 360s
  weight: 2000

drake steak:
  extends: base food
  item: 316
  name: {article: a, text: drake steak}
  food: 720s
  weight: 3000

empty flask:
  extends: base loose item
  item: 320
  name: {article: an, text: empty flask}
  stackable: true
  weight: 160

base potion:
  extends: base loose item
  stackable: true
  tool: true
  potion: {leaves: empty flask}
  magic: {effect: 13}
  weight: 270

health potion:
  extends: base potion
  item: 321
  name: {article: a, text: health potion}
  magic: {health: {min: 125, max: 175}}

strong health potion:
  extends: base potion
  item: 322
  name: {article: a, text: strong health potion}
  magic: {health: {min: 250, max: 350}}
  requirements: {level: 50, vocations: [knight, paladin]}

mana potion:
  extends: base potion
  item: 323
  name: {article: a, text: mana potion}
  magic: {mana: {min: 75, max: 125}}

antidote:
  extends: base potion
  item: 324
  name: {article: an, text: antidote}
  magic: {cures: [poison]}
