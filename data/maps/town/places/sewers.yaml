# The sewers, under the square. They begin at the door of cellar.yaml, and the ladder leads up beside the apothecary.
origin: [83, 102]
dress: true

legend:
  "#": [cellar floor, cellar wall]
  "T": [cellar floor, cellar wall, wall torch]
  ".": cellar floor
  "~": fen water
  "H": jetty north-south
  "b": [cellar floor, barrel]
  "x": [cellar floor, crate]
  "k": [cellar floor, sacks]
  "f": [cellar floor, brazier]
  "c": [cellar floor, cobweb]
  "o": [cellar floor, old bones]
  ":": [cellar floor, rubble]
  "g": [cellar floor, glowcaps]
  "I": [cellar floor, stone pillar]
  "L": [cellar floor, ladder]
  "A": [cellar floor, stone arch]
  ",": mud
  "v": [cellar floor, {prefab: spawner, spawner: cave bat}]
  "r": [cellar floor, {prefab: spawner, spawner: cellar rat}]
  "s": [mud, {prefab: spawner, spawner: scuttler}]

floors:
  8: |2
        ###T###T###
        #c..g.v..c#
        #.I~~~~~I.#
        #r.~~~~~..#
        #.I~~~~~Ig#
        #:...r..o.#           #...#
        ####A######T######T####.:.#
           #..:..r....g....r......#
           #.~~~~H~~~~~~~~H~~~~~..#
           #.~~~~H~~~~~~~~H~~~~~g.#
           #g..o....r...:....r...b#
           #.cL.##T###,,###########
           ######k.,,,,,,s,,#
                #x.s,~~~,,,,#
                #f.,,~~~,s,.#
                #b.,,,~,,,.f#
                #############

place:
  # The smugglers' cache.
  - {at: [97, 117, 8], prefab: chest, quest_chest: 2, contains: [cap, boots, health potion]}
