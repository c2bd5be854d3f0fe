# The smithy, east of the square. The smith works in the yard before it.
origin: [113, 109]
dress: true

legend:
  "=": brick wall
  "v": window
  "!": [brick wall, wall torch]
  "#": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "+": [wooden floor, door]
  ".": wooden floor
  "z": [wooden floor, bed]
  "r": [wooden floor, rug]
  "b": [wooden floor, barrel]
  "x": [wooden floor, crate]
  "k": [wooden floor, sacks]
  "W": [wooden floor, weapon rack]
  "*": [wooden floor, table, candles]

floors:
  7: |
    ==!=v=
    =WWxz#
    v....w
    =b.r.#
    =k..*#
    =w+#w#

place:
  - {at: [114, 110, 6], prefab: slate_roof_5x5}
  - {at: [115, 111, 6], prefab: chimney}
  - {at: [111, 110, 7], prefab: forge}
  - {at: [110, 110, 7], prefab: weapon rack}
  - {at: [110, 112, 7], prefab: anvil}
  - {at: [110, 114, 7], prefab: barrel}
  - {at: [111, 114, 7], prefab: weapon rack}
  - {at: [109, 110, 7], prefab: smithy sign, inscription: "Garrick: arms and armour, bought and sold."}
