# A house of two floors, placed by its doorstep. The map adds the zones that make it a house.
origin: [-3, -7]
dress: true

legend:
  "=": brick wall
  "v": window
  "#": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "T": [wooden floor, brick wall, wall torch]
  "+": [wooden floor, {prefab: door, house_door: 1}]
  ".": wooden floor
  ",": carpet
  "o": [wooden floor, round table]
  "e": [wooden floor, chair facing east]
  "s": [wooden floor, chair]
  "u": [wooden floor, chair facing west]
  "S": [wooden floor, shelves]
  "Z": [wooden floor, bed head]
  "N": [wooden floor, bed foot]
  "r": [wooden floor, rug]
  "p": [wooden floor, potted plant]
  "C": [wooden floor, chest]
  "b": [wooden floor, barrel]
  "F": [wooden floor, fireplace]
  "^": [wooden floor, stairs up]
  "V": stairs down
  "*": [wooden floor, table, candles]

floors:
  0: |
    ==v=v==
    =SFb..#
    v....^w
    =s....#
    v*u.r.w
    =....p#
    =wT+#w#
  -1: |
    ==v=v==
    =Z*Z..#
    vN.N.Vw
    =.....#
    v.,,..w
    =C..eo#
    =w#w#w#

place:
  - {at: [-2, -6, -2], prefab: tiled_roof_6x6}
  - {at: [-1, -5, -2], prefab: chimney}
