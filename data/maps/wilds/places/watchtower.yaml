# What is left of a watchtower on the east cape. Hounds lair in it.
origin: [184, 72]
dress: true

legend:
  "-": flagstones
  "#": [flagstones, stone wall]
  "w": [flagstones, stone window]
  "n": [flagstones, stone arch]
  "r": [flagstones, rubble]
  "x": [flagstones, old bones]
  "i": [flagstones, broken pillar]
  "S": [flagstones, stone statue]
  "h": [moor grass, heather]
  "1": [flagstones, {prefab: spawner, spawner: moor hound}]

floors:
  7: |2
     ###w###
     #r---x#
    S#--1--w
    -n-x--hr
    i#1--hh
     #r--rh#
     ##w#r##

place:
  - {at: [187, 73, 7], prefab: chest, quest_chest: 16, contains: [bow, {prefab: arrow, count: 40}, ancient coin]}
