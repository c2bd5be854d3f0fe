# The quay, the mole, the jetties and the beaches.
origin: [73, 115]
dress: true

legend:
  "L": lamp
  "f": brazier
  "_": bench
  "b": barrel
  "x": crate
  "k": sacks
  "c": cart
  "Y": stone statue
  "m": mooring post
  "r": rowing boat
  "S": fishing smack
  "n": drying net
  "+": [quay south, quay east]
  ".": pebbles
  "R": boulder
  "=": quay south
  "|": quay east
  "^": jetty piles
  ";": dry grass

floors:
  7: |2
                n n bx                          k
                                     xb
           ;                                    c
       ;    n  xbL   mkL bxmn L  L  m  m   Lxxbm  n ;
     .         ===  +==========  ========  ======    r
      R   r  .      |   r                          .
        .           |         r     S                  R
                   m|      S
                    |        L    x     r    S
                    | S      m    m
                    |        ^^^^^^      bm
                    _   |        S       ^^
                     Y f|
                  f     |
                  ======

place:
  - {at: [103, 118, 7], prefab: sign, inscription: "Ferry: ask Corvin, at the end of the jetty, for a passage."}
