# The hunters' lodge, the last safe roof before the moor and the fen.
origin: [140, 91]
dress: true

legend:
  ".": [wooden floor, protection zone]
  "#": [wooden floor, stone wall]
  "T": [wooden floor, stone wall, wall torch]
  "w": [wooden floor, stone window]
  "+": [wooden floor, protection zone, door]
  "b": [wooden floor, bed]
  "f": [wooden floor, fireplace]
  "k": [wooden floor, weapon rack]
  "t": [wooden floor, table]
  "c": [wooden floor, protection zone, chair facing east]
  "r": [wooden floor, protection zone, rug]
  "o": [wooden floor, barrel]

  "-": [flagstones, protection zone]
  "B": [flagstones, bench]
  "K": [flagstones, weapon rack]
  "O": [flagstones, barrel]
  "L": [flagstones, lamp]
  "H": [flagstones, protection zone, {prefab: spawner, spawner: huntmaster}]

  "1": slate corner north-west
  "2": slate corner north-east
  "3": slate corner south-west
  "4": slate corner south-east
  "N": slate eaves north
  "S": slate eaves south
  "W": slate eaves west
  "E": slate eaves east
  "5": slate hip north-west
  "6": slate hip north-east
  "7": slate hip south-west
  "8": slate hip south-east
  "^": slate slope north
  "v": slate slope south
  "(": slate slope west
  ")": slate slope east
  "<": slate ridge end west
  "=": slate ridge east-west
  ">": slate ridge end east

floors:
  6: |2

     1NNNNNNN2
     W5^^^^^6E
     W(5^^^6)E
     W((<=>))E
     W(7vvv8)E
     W7vvvvv8E
     3SSSSSSS4
  7: |
    ##########
    #kk..f..b#
    #....r...w
    #.ct....b#
    #.ct.....w
    #........#
    #o......o#
    ##w#T+T#w#
    OKK---H-BO
    ----------
     L------L

place:
  - {at: [146, 93, 6], prefab: chimney}
