# What lines the streets: gates, lamps, signs, the graveyard and the training yard.
origin: [73, 85]
dress: true

legend:
  "L": lamp
  "f": brazier
  "_": bench
  "h": hay bale
  "-": low wall
  "I": stone pillar
  "Y": stone statue
  "g": gravestone
  "+": fence
  "#": hedge

floors:
  7: |2
                                         I  I
                           g Y g         f  f

                           g  g
                            g  g
                           _
           L      L        -- --            L
                                 L
                          L
      ++++ +++ ++++ ++++
      +
      +h
                                      _
                                         L






    If  L      L                         L    L       fI


    If######                                          fI

                                                    h
                                                    h


                                                  L
              L

place:
  - {at: [77, 95, 7], prefab: training post, training_post: sword}
  - {at: [81, 95, 7], prefab: training post, training_post: axe}
  - {at: [82, 95, 7], prefab: training post, training_post: club}

  - {at: [88, 94, 7], prefab: spawner, spawner: hen}
  - {at: [80, 95, 7], prefab: spawner, spawner: hen}

  - at: [78, 93, 7]
    prefab: sign
    inscription: "Training yard. Using a post logs you out, and you train while you are away."
  - {at: [110, 94, 7], prefab: sign, inscription: "Houses for sale. Stand at a door and say !house."}
  - {at: [113, 88, 7], prefab: sign, inscription: "North: Hollin Farm and the Harrow Wood."}
  - {at: [75, 105, 7], prefab: sign, inscription: "West: Gull Strand."}
  - {at: [122, 108, 7], prefab: sign, inscription: "East: the dunes, the lodge and the moor."}
