# A thatched cottage, placed by its doorstep. The map adds the zones that make it a house.
origin: [-3, -6]
dress: true

legend:
  "=": timber wall
  "v": timber window
  "#": [wooden floor, timber wall]
  "w": [wooden floor, timber window]
  "+": [wooden floor, {prefab: door, house_door: 1}]
  ".": wooden floor
  "S": [wooden floor, shelves]
  "Z": [wooden floor, bed head]
  "N": [wooden floor, bed foot]
  "r": [wooden floor, rug]
  "p": [wooden floor, potted plant]
  "C": [wooden floor, chest]
  "F": [wooden floor, fireplace]
  "@": [wooden floor, round table, candles]

floors:
  0: |
    ==v=v=
    =ZFSC#
    vN...w
    =..r.#
    =p..@#
    =w#+w#

place:
  - {at: [-2, -5, -1], prefab: thatched_roof_5x5}
  - {at: [-1, -4, -1], prefab: chimney}
