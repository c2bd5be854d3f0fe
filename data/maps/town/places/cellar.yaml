# The bell cellar, for a first fight. Its shut door keeps out what lives in sewers.yaml.
origin: [107, 100]
dress: true

legend:
  "#": [cellar floor, cellar wall]
  "T": [cellar floor, cellar wall, wall torch]
  ".": cellar floor
  "+": [cellar floor, door]
  "<": [cellar floor, stone stairs up west]
  "b": [cellar floor, barrel]
  "x": [cellar floor, crate]
  "k": [cellar floor, sacks]
  "S": [cellar floor, shelves]
  "f": [cellar floor, brazier]
  "c": [cellar floor, cobweb]
  "o": [cellar floor, old bones]
  ":": [cellar floor, rubble]
  "t": [cellar floor, table, candles]
  "r": [cellar floor, {prefab: spawner, spawner: cellar rat}]
  "R": [cellar floor, {prefab: spawner, spawner: {choices: tallow rat, interval: 15s}}]

floors:
  8: |
    ##T###T##
    #cSS.kbb#
    #.....:k#
    #<...R..#
    #.....r.#
    #fx.o..t#
    ####+####
