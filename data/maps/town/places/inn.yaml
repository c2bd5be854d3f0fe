# The Lark and Lantern: a taproom, with three bedrooms over it.
origin: [114, 96]
dress: true

legend:
  "=": timber wall
  "v": timber window
  "!": [timber wall, wall torch]
  "#": [wooden floor, timber wall]
  "w": [wooden floor, timber window]
  "T": [wooden floor, timber wall, wall torch]
  "+": [wooden floor, door]
  ".": wooden floor
  ",": carpet
  "t": [wooden floor, table]
  "n": [wooden floor, chair facing north]
  "e": [wooden floor, chair facing east]
  "s": [wooden floor, chair]
  "u": [wooden floor, chair facing west]
  "B": [wooden floor, bookshelf]
  "S": [wooden floor, shelves]
  "z": [wooden floor, bed]
  "r": [wooden floor, rug]
  "R": [wooden floor, blue rug]
  "p": [wooden floor, potted plant]
  "-": [wooden floor, counter]
  "|": [wooden floor, counter north-south]
  "J": [wooden floor, counter corner]
  "b": [wooden floor, barrel]
  "k": [wooden floor, sacks]
  "F": [wooden floor, fireplace]
  "^": [wooden floor, stairs up]
  "V": stairs down
  "*": [wooden floor, table, candles]
  "@": [wooden floor, round table, candles]

floors:
  7: |
    ==!=v==!==
    =bSS.bF..#
    v....|r.^w
    =.---J...#
    =.....s..#
    ve@u..t.sw
    =.....n.*#
    =pk....kb#
    =w#wT+Tw##
  6: |
    ==v==v==v=
    =z*#z*#..#
    v.r#.R#.Vw
    =#+##+#..#
    =........#
    v..,,,.#+#
    =......#.w
    =Bpe@u.#z#
    =w#w##w###

place:
  - {at: [115, 97, 5], prefab: tiled_roof_9x8}
  - {at: [120, 98, 5], prefab: chimney}
  - {at: [116, 99, 7], prefab: vial, liquid: beer}
  - {at: [120, 101, 7], prefab: pie}
  - {at: [121, 105, 7], prefab: inn sign, inscription: "The Lark and Lantern. Hot pies and cold gossip."}
