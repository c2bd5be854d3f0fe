# The depot. Each locker opens one's own chest, inbox and the market.
origin: [84, 97]
dress: true

legend:
  "=": brick wall
  "v": window
  "!": [brick wall, wall torch]
  "#": [wooden floor, brick wall]
  "w": [wooden floor, window]
  "T": [wooden floor, brick wall, wall torch]
  "+": [wooden floor, protection zone, doorway]
  ".": [wooden floor, protection zone]
  ",": [carpet, protection zone]
  "_": [wooden floor, protection zone, bench]
  "p": [wooden floor, protection zone, potted plant]
  "L": [wooden floor, protection zone, locker]
  "b": [wooden floor, protection zone, barrel]
  "x": [wooden floor, protection zone, crate]
  "k": [wooden floor, protection zone, sacks]
  "M": [wooden floor, protection zone, mailbox]
  "U": [wooden floor, protection zone, dustbin]

floors:
  7: |
    ==!=v=!==
    =LxLxLxL#
    =.......w
    vk.,,,..#
    =b.,,,.M#
    v..,,,..w
    =p_...xU#
    =#wT+Tw##

place:
  - {at: [85, 98, 6], prefab: tiled_roof_8x7}
  - {at: [91, 99, 6], prefab: chimney}
  - at: [90, 105, 7]
    prefab: depot sign
    inscription: "Depot, post and market. Use a locker: what you leave there is safe."
