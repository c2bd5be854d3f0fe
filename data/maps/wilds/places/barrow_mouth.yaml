# The ring of stones on the moor. Its stairs lead to maps/dungeon/.
origin: [159, 62]
dress: true

legend:
  ".": moor grass
  "h": [moor grass, heather]
  "I": [moor grass, standing stone]
  "g": [moor grass, gravestone]
  ":": path
  "-": crypt floor
  "#": [crypt floor, crypt wall]
  "n": [crypt floor, crypt arch]
  "B": [crypt floor, brazier]
  "r": [crypt floor, rubble]
  ">": stone stairs down

floors:
  7: |2
        .I...I.
      .hh..h..hh.
     .I.........I.
     h...#####..hh
    ..g..#r--#.g...
    I.h..#---#..h.I
    .hh..#->-#..hh.
    ...g.#--r#.g...
    I...B##n##B...I
     h...-----...h
     .I.h.:::.h.I.
       hh.:::.hh
