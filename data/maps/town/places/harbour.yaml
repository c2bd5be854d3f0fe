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

           ;                                    c
       ;    n  xbL   mk L  m  L  L  m  m   Lxxbm  n ;
     .         ===  +==========  ========  ======    r
      R   r  .      |     r        r               .
        .           |        r                         R
                   m|                 S
                    |  S     L    x          S
                    |        m    m
                    |        ^^^^^^      bm
                    _   |        S       ^^
                     Y f|
                  f     |
                  ======

place:
  - {at: [102, 117, 7], prefab: sign, inscription: "Ferry: ask Corvin, at the end of the jetty, for a passage."}
