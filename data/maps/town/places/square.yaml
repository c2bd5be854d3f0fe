# The market square, and the bell yard east of the temple.
origin: [92, 98]
dress: true

legend:
  "L": lamp
  "_": bench
  "b": barrel
  "x": crate
  "k": sacks
  "c": cart
  "W": well
  "O": fountain
  "1": fruit stall
  "2": greens stall
  "3": bread stall
  "4": fish stall
  "u": flower tub
  "-": low wall
  "Y": stone statue
  "B": harbour bell
  "a": apple tree
  "C": copper beech
  "o": shrub
  '"': flowers

floors:
  7: |2
                   u u
                    B


                    --
                     -
                    --
       Yu       uY



     k32 1     4 4b
           """    x
          L"O"L
       c _ """ _  W
          u   u
       "a"      "C"
       o""      ""o

place:
  - {at: [108, 103, 7], prefab: stone stairs down east}    # to cellar.yaml
  - {at: [93, 113, 7], prefab: grate}                      # to sewers.yaml
  - at: [97, 105, 7]
    prefab: sign
    inscription: "Larkholm. West: depot and bank. East: inn and smithy. South: the ferry. North: houses."
  - {at: [106, 102, 7], prefab: sign, inscription: "The bell cellar. Mind the rats."}
