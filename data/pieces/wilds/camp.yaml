# A fire, with seats and stores around it. It brings no ground, so it suits any.
origin: [-2, -2]

legend:
  "f": campfire
  "l": fallen log
  "u": stump
  "s": sacks
  "c": crate

floors:
  0: |2
      l s
        c
    u f
