# Things that burn and give light.

lamp:
  extends: base obstacle
  item: 165
  name: {article: a, text: lamp}
  light: {level: 6, colour: 207}

brazier:
  extends: base obstacle
  item: 166
  name: {article: a, text: brazier}
  light: {level: 7, colour: 206}
  animated: true

# It goes on the tile of an east-west wall.
wall torch:
  extends: base overhead
  item: 845
  name: {article: a, text: wall torch}
  light: {level: 5, colour: 206}
  animated: true
wall torch north-south: {extends: wall torch, item: 846}

campfire:
  extends: base obstacle
  item: 847
  name: {article: a, text: campfire}
  light: {level: 6, colour: 206}
  animated: true

fireplace:
  extends: base obstacle
  item: 848
  name: {article: a, text: fireplace}
  light: {level: 5, colour: 206}
  animated: true

forge:
  extends: base obstacle
  item: 849
  name: {article: a, text: forge}
  light: {level: 4, colour: 206}
  animated: true

cauldron:
  extends: base obstacle
  item: 850
  name: {article: a, text: cauldron}
  light: {level: 2, colour: 206}
  animated: true

candles:
  extends: base fixture
  item: 851
  name: candles
  light: {level: 3, colour: 206}
  animated: true
