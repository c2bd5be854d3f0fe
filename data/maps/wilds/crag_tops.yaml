# The two terraces of the Crags, for levels 7 to 10. Each has ground over all but its cliff's north and west rims.
origin: [124, 22]
dress: true

legend:
  "-": rock
  "#": [rock, cliff]
  "p": [rock, pebbles]
  "o": [rock, boulder]
  "d": [rock, dry grass]
  "P": [rock, pine]
  "r": [rock, rubble]
  "I": [rock, standing stone]
  "<": [rock, ramp up]
  ".": moor grass
  "h": [moor grass, heather]
  "`": [moor grass, dry grass]
  "A": [moor grass, pine]
  "s": [moor grass, standing stone]
  ">": ramp down

  "1": [rock, {prefab: spawner, spawner: bandit archer}]
  "2": [rock, {prefab: spawner, spawner: bandit}]

floors:
  5: |2



                       d---
                   dpd-I--I-
                  --.s--------
                 --`.-------I-p
                  --I-1------pp
                  -------------
                    -------
                     -->---
  6: |2
                  -o
             d-----d---------o
           --ph.----..#####Ad-
          --.``h--##########-d
         --``..--#############o-
       p-2h`..h-###############-1--
      p-..hA.h`.###############`.A-P
      p.A...--d`A##############AAh`--
      -.`...---`h##############.h.h.--
      -.h...---.Ad-########hh.hh.``.`-
      -`....--PAh---###<###..hA`h`..h-
      -.A..----rp--AA.....hA....`.h`A---
      pA`hpp2h-p--A.h.....A.AA.`A..Ad-hoo
     dpA.h--Pr--pp.hh.....h.A......2---ro
    ---h.h.---r-..`.A``.`..A`.A....------
      ---r-r--p--d-.h.`Ahh.h`h.A...---Pro
       -   r-p--1o---A.`..h.h`.A....1oo---
       p    do--p-P-------ph```.......`d--
             p--o----do-r-Ph.A.h`h``A`.-o
               --P----..A`-Ppo--pd-p---o
               --o----.AAh-
               --o-->---P--

place:
  - {at: [131, 31, 6], prefab: camp}
  - {at: [154, 37, 6], prefab: camp}
  - {at: [144, 28, 5], prefab: brazier}
  - {at: [146, 28, 5], prefab: chest, quest_chest: 21, contains: [greaves, sapphire]}
