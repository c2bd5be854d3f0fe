# Hollin Farm: the house, its yard and its fields. The rats in the wheat are a first hunt.
origin: [79, 68]
dress: true

legend:
  ".": grass
  "'": [grass, flowers]
  "+": [grass, fence]
  "H": [grass, hay bale]
  "P": [grass, apple tree]
  ":": path
  "W": [path, well]
  "C": [path, cart]
  "s": [path, sacks]
  "b": [path, barrel]
  "w": [field, wheat]
  "c": [field, cabbages]
  "_": field

  "1": [field, wheat, {prefab: spawner, spawner: field rat}]
  "2": [path, {prefab: spawner, spawner: hen}]
  "F": [path, {prefab: spawner, spawner: farmer}]

floors:
  7: |
    ++++++++++++++ .........P
    +wwwwww_wwwww+ ..........
    +ww1www_wwwww+ .........H
    +wwwwww_www1w+ .........H
    +wwwwww_wwwww+ ..........
    +_____________:.........'
    +wwwwww_ccccc+::sb':::b'.
    +ww1www______+:::2:::F:::
    +wwwwww_ccccc+H:W::::::2:
    +++++++_++++++HH:::C::::
           :            ::

place:
  - {at: [95, 68, 7], prefab: croft}
  - {at: [103, 69, 7], prefab: chest, quest_chest: 13, contains: [cap, pie, {prefab: egg, count: 3}]}
