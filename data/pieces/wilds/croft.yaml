# A thatched home of one room, 8 by 6. It is placed by its north-west corner.
origin: [0, 0]
dress: true

legend:
  ".": wooden floor
  "#": [wooden floor, timber wall]
  "w": [wooden floor, timber window]
  "+": [wooden floor, door]
  "b": [wooden floor, bed]
  "f": [wooden floor, fireplace]
  "s": [wooden floor, shelves]
  "t": [wooden floor, round table]
  "c": [wooden floor, chair facing east]
  "r": [wooden floor, rug]

  "1": thatched corner north-west
  "2": thatched corner north-east
  "3": thatched corner south-west
  "4": thatched corner south-east
  "N": thatched eaves north
  "S": thatched eaves south
  "W": thatched eaves west
  "E": thatched eaves east
  "5": thatched hip north-west
  "6": thatched hip north-east
  "7": thatched hip south-west
  "8": thatched hip south-east
  "^": thatched slope north
  "v": thatched slope south
  "(": thatched slope west
  ")": thatched slope east
  "<": thatched ridge end west
  "=": thatched ridge east-west
  ">": thatched ridge end east

floors:
  -1: |2

     1NNNNN2
     W5^^^6E
     W(<=>)E
     W7vvv8E
     3SSSSS4
  0: |
    ########
    #b..f.s#
    #...r..w
    #ct....#
    #......#
    ##w#+#w#

place:
  - {at: [5, 2, -1], prefab: chimney}
