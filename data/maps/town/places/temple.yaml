# The temple, where characters start and where the dead wake.
# A wall stands at the south-east edge of its tile, so the north and west walls have the street under them.
origin: [95, 95]
dress: true

legend:
  "=": temple wall
  "v": temple window
  "?": [temple wall, blue banner]
  "#": [marble floor, temple wall]
  "w": [marble floor, temple window]
  "T": [marble floor, temple wall, wall torch]
  "+": [marble floor, protection zone, temple arch]
  ".": [marble floor, protection zone]
  ",": [carpet, protection zone]
  "_": [marble floor, protection zone, bench]
  "R": [marble floor, protection zone, blue rug]
  "p": [marble floor, protection zone, potted plant]
  "f": [marble floor, protection zone, brazier]
  "I": [marble floor, protection zone, pillar]
  "A": [marble floor, protection zone, altar]
  "Y": [marble floor, protection zone, statue]

floors:
  7: |
    ==v=?=?=v==
    =Yf.,A,pfY#
    v...,,,...w
    =p..,,,..p#
    =_R.,,,.R_#
    v...,,,...w
    =I..,,,..I#
    =_R.,,,.R_#
    vf..,,,..fw
    =w#T+++T#w#

place:
  - {at: [96, 96, 6], prefab: slate_roof_10x9}
  - {at: [100, 96, 7], prefab: candles}
  - {at: [102, 100, 7], prefab: lever}
  - {at: [98, 100, 7], prefab: pressure switch}    # a ground, so it takes the marble's place
