# Trees, plants and stones. Those that extend "base border" can be walked over.

oak:
  extends: base wall
  item: 150
  name: {article: an, text: oak}

pine:
  extends: base wall
  item: 151
  name: {article: a, text: pine}

birch:
  extends: base wall
  item: 800
  name: {article: a, text: birch}

apple tree:
  extends: base wall
  item: 801
  name: {article: an, text: apple tree}

copper beech:
  extends: base wall
  item: 802
  name: {article: a, text: copper beech}

willow:
  extends: base wall
  item: 803
  name: {article: a, text: willow}

dead tree:
  extends: base obstacle
  item: 154
  name: {article: a, text: dead tree}

stump:
  extends: base obstacle
  item: 804
  name: {article: a, text: stump}

fallen log:
  extends: base obstacle
  item: 805
  name: {article: a, text: fallen log}

bush:
  extends: base obstacle
  item: 152
  name: {article: a, text: berry bush}

shrub:
  extends: base obstacle
  item: 806
  name: {article: a, text: shrub}

flowers:
  extends: base border
  item: 120
  name: flowers

tall grass:
  extends: base border
  item: 121
  name: tall grass

dry grass:
  extends: base border
  item: 807
  name: dry grass

fern:
  extends: base border
  item: 808
  name: {article: a, text: fern}

reeds:
  extends: base border
  item: 123
  name: reeds

heather:
  extends: base border
  item: 809
  name: heather

toadstools:
  extends: base border
  item: 810
  name: toadstools

glowcaps:
  extends: base border
  item: 811
  name: glowcaps
  light: {level: 2, colour: 65}

wheat:
  extends: base border
  item: 812
  name: wheat

cabbages:
  extends: base border
  item: 813
  name: cabbages

lily pads:
  extends: base border
  item: 814
  name: lily pads

pebbles:
  extends: base border
  item: 815
  name: pebbles

rubble:
  extends: base border
  item: 816
  name: rubble

boulder:
  extends: base obstacle
  item: 153
  name: {article: a, text: boulder}

standing stone:
  extends: base wall
  item: 155
  name: {article: a, text: standing stone}

stalagmites:
  extends: base obstacle
  item: 817
  name: stalagmites

crystals:
  extends: base obstacle
  item: 818
  name: glowing crystals
  light: {level: 4, colour: 101}

violet crystals:
  extends: crystals
  item: 819
  light: {colour: 155}

cobweb:
  extends: base border
  item: 124
  name: {article: a, text: cobweb}

old bones:
  extends: base border
  item: 820
  name: old bones
