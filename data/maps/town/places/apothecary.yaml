# The apothecary, west of the square.
origin: [84, 109]
dress: true

legend:
  "=": timber wall
  "v": timber window
  "!": [timber wall, wall torch]
  "#": [wooden floor, timber wall]
  "w": [wooden floor, timber window]
  "+": [wooden floor, doorway]
  ".": wooden floor
  "n": [wooden floor, chair facing north]
  "B": [wooden floor, bookshelf]
  "S": [wooden floor, shelves]
  "r": [wooden floor, rug]
  "p": [wooden floor, potted plant]
  "|": [wooden floor, counter north-south]
  "b": [wooden floor, barrel]
  "k": [wooden floor, sacks]
  "Q": [wooden floor, cauldron]
  "*": [wooden floor, table, candles]

floors:
  7: |
    ==v=!=v=
    =SS|SSp#
    vQ.|.r.+
    =......w
    =kB*.nb#
    =w#w#w##

place:
  - {at: [85, 110, 6], prefab: thatched_roof_7x5}
  - {at: [86, 111, 6], prefab: chimney}
  - {at: [92, 110, 7], prefab: apothecary sign, inscription: "Ysolde: potions and runes."}
