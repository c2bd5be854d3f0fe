# Hollin Farm's sheepfold.
origin: [115, 72]
dress: true

legend:
  ".": grass
  ",": [grass, tall grass]
  "'": [grass, flowers]
  "#": [grass, low wall]
  "H": [grass, hay bale]
  "T": [grass, oak]
  "1": [grass, {prefab: spawner, spawner: sheep}]

floors:
  7: |
    ##########
    #HH..,,..#
    #..1..,T.#
    ......1..#
    ..'....,,#
    #.''1..,.#
    #,.....1.#
    ##########
