# The upper floor and the roof of the house in island.yaml.
origin: [86, 99]

legend:
  "B": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "-": wooden floor
  "v": stairs down
  "r": [wooden floor, rug]
  "t": [wooden floor, table]
  "z": [wooden floor, bed]
  "L": [wooden floor, lamp]
  "/": roof

floors:
  6: |
    BBwBwBB
    B----zB
    Bv----B
    B--r--B
    BL---tB
    BwBwBwB
  5: |
    ///////
    ///////
    ///////
    ///////
    ///////
    ///////

place:
  - {at: [91, 103, 6], prefab: book, inscription: High water at dawn. Low water at noon.}
