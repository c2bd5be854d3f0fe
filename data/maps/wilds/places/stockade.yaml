# The bandits' stockade, in the north-east of Harrow Wood.
origin: [104, 29]
dress: true

legend:
  ":": path
  "+": [path, fence]
  "b": [path, barrel]
  "c": [path, crate]
  "k": [path, weapon rack]
  "H": [path, hay bale]
  "C": [path, cart]
  "B": [path, brazier]
  "x": [path, old bones]
  ".": forest floor

  "1": [path, {prefab: spawner, spawner: bandit}]
  "2": [path, {prefab: spawner, spawner: bandit archer}]

floors:
  7: |
    ++++++++++++++
    +cc::kk::.HHH+
    +b:::::2:::.H+
    +:::::::::::.+
    +.:1::::::::.+
    +.::::::::1::+
    +..:::::::::b+
    +.:C::::x::bb+
    +....B::B....+
    ++++++::++++++

place:
  - {at: [111, 34, 7], prefab: camp}
  - {at: [107, 30, 7], prefab: chest, quest_chest: 15, contains: [iron helmet, {prefab: coin, count: 90}]}
