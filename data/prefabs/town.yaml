# What stands in a harbour town. Item ids 1000 to 1049.

harbour bell:
  extends: base obstacle
  item: 1000
  name: {article: a, text: harbour bell}

# It reaches over the tiles to its west and north.
fishing smack:
  extends: base obstacle
  item: 1001
  name: {article: a, text: fishing smack}
  light: {level: 2, colour: 207}

drying net:
  extends: base obstacle
  item: 1002
  name: {article: a, text: drying net}

flower tub:
  extends: base obstacle
  item: 1003
  name: {article: a, text: tub of flowers}

bread stall: {extends: fruit stall, item: 1004}
fish stall: {extends: fruit stall, item: 1005}
