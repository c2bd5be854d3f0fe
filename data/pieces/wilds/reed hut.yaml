# A reedling's hut, 4 by 4. It is placed by its north-west corner.
origin: [0, 0]
dress: true

legend:
  ".": jetty
  "#": [jetty, timber wall]
  "n": [jetty, doorway]
  "s": [jetty, sacks]

  "1": thatched corner north-west
  "2": thatched corner north-east
  "3": thatched corner south-west
  "4": thatched corner south-east
  "N": thatched eaves north
  "S": thatched eaves south
  "W": thatched eaves west
  "E": thatched eaves east
  "A": thatched peak

floors:
  -1: |2

     1N2
     WAE
     3S4
  0: |
    ####
    #s.#
    #..#
    ##n#
