# The two terraces of the Crags, for levels 7 to 10. Each has ground over all but its cliff's north and west rims.
origin: [124, 22]
dress: true

legend:
  "-": rock
  "#": [rock, cliff]
  "p": [rock, pebbles]
  "o": [rock, boulder]
  "I": [rock, standing stone]
  "P": [rock, pine]
  "r": [rock, rubble]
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



                       p---
                   ppp-I--I-
                  --.s--------
                 --`.-------I-p
                  --I-1------pp
                  -------------
                    -------
                     -->---
  6: |2
                  -P
             ------p---------o
           ---h.----..#####A--
          --.``h--##########-r
         --``..--#############P-
       --2h`..h-###############-1--
      p-..hA.h`.###############`.A-p
      p.A...---`A##############AAh`--
      -.`...---`h##############.h.h.--
      -.h...---.Ap-########hh.hh.``.`-
      -`....--pAh---###<###..hA`h`..h-
      -.A..-----p--AA.....hA....`.h`A---
      -A`h--2h-p--A.h.....A.AA.`A..A--hoo
     ppA.h--p-----.hh.....h.A......2----o
    ---h.h.-----..`.A``.`..A`.A....------
      --------p----.h.`Ahh.h`h.A...---p-o
       -   ------1---A.`..h.h`.A....1oo---
       -    pp----p-------ph```.......`p--
             p--o----rp---ph.A.h`h``A`.-o
               --p----..A`-p-o---------P
               --o----.AAh-
               --o-->---p--

place:
  - {at: [131, 31, 6], prefab: camp}
  - {at: [154, 37, 6], prefab: camp}
  - {at: [144, 28, 5], prefab: brazier}
  - {at: [146, 28, 5], prefab: chest, quest_chest: 21, contains: [greaves, sapphire]}
