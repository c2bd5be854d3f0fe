# Heron Hall. Its zones are in ../houses.yaml.
origin: [115, 85]
dress: true

legend:
  "=": stone wall
  "v": stone window
  "?": [stone wall, blue banner]
  "#": [wooden floor, stone wall]
  "w": [wooden floor, stone window]
  "T": [wooden floor, stone wall, wall torch]
  "+": [wooden floor, {prefab: door, house_door: 1}]
  ".": wooden floor
  "t": [wooden floor, table]
  "s": [wooden floor, chair]
  "B": [wooden floor, bookshelf]
  "Z": [wooden floor, bed head]
  "N": [wooden floor, bed foot]
  "p": [wooden floor, potted plant]
  "C": [wooden floor, chest]
  "F": [wooden floor, fireplace]
  "W": [wooden floor, weapon rack]
  "*": [wooden floor, table, candles]

floors:
  7: |
    ==v?=?v==
    =ZBWFWBZ#
    vN.....Nw
    =..sss..#
    vC.t*t.Cw
    =p.....p#
    =w#T+T#w#

place:
  - {at: [116, 86, 6], prefab: slate_roof_8x6}
  - {at: [119, 87, 6], prefab: chimney}
